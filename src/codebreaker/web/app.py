"""The page's Python entry. JavaScript sends it commands, and gets back markup and effects."""

import json
from typing import Protocol

from codebreaker.language.compact import speak
from codebreaker.language.gettext import _
from codebreaker.play.commands import CLUES, IMPORT, NOTICE, TRANSLATED
from codebreaker.play.offers import Command, Offer
from codebreaker.play.outbox import Effect
from codebreaker.play.screen import Frame, Screen
from codebreaker.play.session import Session
from codebreaker.records.storage import StorageError
from codebreaker.web.views.markup import Html
from codebreaker.web.views.page import draw
from codebreaker.web.views.patches import patches

_LONG = 50_000  # characters


class Host(Protocol):
    """static/device.js. Long texts pass as they are: MicroPython's JSON is quadratic on them."""

    address: str
    isPublic: bool  # noqa: N815
    canShare: bool  # noqa: N815
    languages: str  # as JSON

    def speak(self, preference: str) -> None:
        """Fetches a language, and then sends TRANSLATED."""

    def lookUp(self, key: str) -> str: ...  # noqa: N802

    def entropy(self, count: int) -> str: ...

    def today(self) -> str: ...

    def leftToday(self) -> int: ...  # noqa: N802

    def epoch(self) -> str: ...

    def storage(self, area: str, operation: str, key: str, text: str) -> str:
        """`=` and the value, or nothing if there is none; or else `full` or `blocked`."""

    def file(self, text: str | None = None) -> str:
        """Takes what was picked or pasted, or leaves a file to download or a long question."""


class BrowserStorage:
    def __init__(self, host: Host, area: str) -> None:
        self._area = area
        self._host = host

    def keys(self) -> list[str]:
        joined = self._call("keys")
        return joined.split("\n") if joined else []

    def read(self, key: str) -> str | None:
        return self._call("read", key)

    def write(self, key: str, text: str) -> None:
        self._call("write", key, text)

    def remove(self, key: str) -> None:
        self._call("remove", key)

    def _call(self, operation: str, key: str = "", text: str = "") -> str | None:
        reply = self._host.storage(self._area, operation, key, text)
        if reply == "full":
            raise StorageError(_("This browser’s storage is full."))
        if reply == "blocked":
            raise StorageError(_("This browser’s storage is blocked."))
        return reply[1:] if reply else None


class Browser:
    """The page's `Device`."""

    is_terminal = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self.storage = BrowserStorage(host, "localStorage")
        self.tab_storage = BrowserStorage(host, "sessionStorage")
        self.address = host.address
        self.is_public = host.isPublic
        self.can_share = host.canShare
        speak(host.lookUp)

    def languages(self) -> list[tuple[str, str]]:
        return [(code, name) for code, name in json.loads(self._host.languages)]

    def speak(self, preference: str) -> None:
        self._host.speak(preference)

    def entropy(self, count: int) -> bytes:
        return bytes([int(byte) for byte in self._host.entropy(count).split(",")])

    def today(self) -> str:
        return self._host.today()

    def ms_left_today(self) -> int:
        return self._host.leftToday()

    def epoch_ms(self) -> int:
        return int(self._host.epoch())


class App:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._session = Session(Browser(host))
        self._undrawn = ""
        self._shown: tuple[Frame, Html] | None = None
        self._effects: list[Effect] = []

    def send(self, message: str) -> str:
        """Both ways it is text, so that no object is shared between the two heaps.

        After an ImportError, static/commands.js fetches the rest of the Python and sends the same
        message again. A handler imports before it changes anything, so it can simply run again;
        once it has run, only the catching up and the drawing are left to do.
        """
        name, value, doubled, now = json.loads(message)
        if message != self._undrawn:
            if name == TRANSLATED.name and value:
                name, value = NOTICE.name, _("That language did not load. Check your connection.")
            elif name == TRANSLATED.name:
                speak(self._host.lookUp)
            value = self._host.file() if name in (IMPORT.name, CLUES.name) else value
            self._session.take(Command(name), value, now, doubled)
            self._undrawn = message
        self._effects += self._session.catch_up(now)
        frame = self._session.frame()
        body, dialog = draw(frame)
        same = self._shown and self._shown[0].screen_id == frame.screen_id
        changes = patches(self._shown[1] if self._shown and same else None, body)
        rest = {
            "patches": [change[:2] for change in changes],
            "theme": self._session.preferences.theme,
            "cue": self._cue(frame),
            "screenId": frame.screen_id,
            "dialogId": frame.dialog_id,
            "keys": _keys(frame.screen),
            "atStake": frame.at_stake,
            "depth": frame.depth,
            "wakeIn": frame.wake_in,
            "effects": [self._pack(effect) for effect in self._effects],
        }
        self._undrawn, self._effects, self._shown = "", [], (frame, body)
        # Quoting the markup as JSON would take longer than making it. It never holds this comment.
        return "<!---->".join([json.dumps(rest), dialog] + [change[2] for change in changes])

    def _cue(self, frame: Frame) -> list[str]:
        if not (self._shown and self._session.preferences.sound):
            return []
        from codebreaker.web.views.cues import cue

        return cue(self._shown[0], frame)

    def _pack(self, effect: Effect) -> list[str]:
        if effect.kind == "download" or (effect.kind == "ask" and len(effect.text) > _LONG):
            self._host.file(effect.text)
            return [effect.kind, "", effect.name]
        return [effect.kind, effect.text, effect.name]


def _keys(screen: Screen) -> dict[str, tuple[str, str]]:
    """The command and value that each key sends while focus is on the board."""
    return {
        "Enter" if offer.main else offer.command.key: (offer.command.name, offer.value)
        for offer in screen.offers
        if isinstance(offer, Offer) and (offer.main or offer.command.key)
    }
