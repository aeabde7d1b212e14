"""What the shared layer asks of a front end."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Effect:
    """Something for the front end to do.

    announce  say `text` to a screen reader
    copy      put `text` on the clipboard; then send "copied", or "copy-failed" with the text
    share     hand `text` to the device's share sheet
    download  save `text` as the file `name`
    pick      let the player pick a file; send "import" with its text, or "import-failed" with why
    ask       give `text` to `coach.service.serve`; send its reply as "reply", or "coach-failed"
    warm-up   the coach is about to be asked
    cancel    the coach may drop what it was asked
    """

    kind: Literal["announce", "copy", "share", "download", "pick", "ask", "warm-up", "cancel"]
    text: str = field(default="", repr=False)
    name: str = ""
