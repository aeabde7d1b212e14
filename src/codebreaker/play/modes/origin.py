"""Where a secret came from, which decides what its result counts for."""

from dataclasses import dataclass, field
from typing import Literal

from codebreaker.language.gettext import N_, _

_OCCASIONS = {"daily": N_("Daily"), "retry": N_("Retry")}


@dataclass(frozen=True)
class Origin:
    """A seed is `drawn` by the device for this round, or `given` by the player or a link."""

    kind: Literal["drawn", "given", "daily", "retry", "friend"]
    seed: str = field(default="", repr=False)
    date: str | None = None  # of a daily

    def details(self) -> tuple[str, ...]:
        return (_(_OCCASIONS[self.kind]),) if self.kind in _OCCASIONS else ()
