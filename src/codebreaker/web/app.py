"""The page's Python entry. JavaScript sends it commands, and gets back markup and effects."""

import json
from typing import Protocol

from codebreaker.language.gettext import _
from codebreaker.play.screens import HomeScreen
from codebreaker.play.session import Command, Session
from codebreaker.records.storage import StorageError
from codebreaker.web.views.page import render


class Host(Protocol):
    """static/device.js."""

    address: str
    canShare: bool  # noqa: N815

    def entropy(self, count: int) -> str: ...

    def today(self) -> str: ...

    def epoch(self) -> str: ...

    def storage(self, operation: str, key: str, text: str) -> str:
        """JSON: `{"value": ...}`, or `{"error": "full" or "blocked"}`."""


class BrowserStorage:
    def __init__(self, host: Host) -> None:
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
        reply = json.loads(self._host.storage(operation, key, text))
        if "error" in reply:
            if reply["error"] == "full":
                raise StorageError(_("This browser’s storage is full."))
            raise StorageError(_("This browser’s storage is blocked."))
        value: str | None = reply.get("value")
        return value


class Browser:
    """The page's `Device`."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.storage = BrowserStorage(host)
        self.address = host.address
        self.can_share = host.canShare

    def entropy(self, count: int) -> bytes:
        return bytes([int(byte) for byte in self._host.entropy(count).split(",")])

    def today(self) -> str:
        return self._host.today()

    def epoch_ms(self) -> int:
        return int(self._host.epoch())


class App:
    def __init__(self, host: Host) -> None:
        self._session = Session(Browser(host))

    def send(self, message: str) -> str:
        """Both ways it is text, so that no object is shared between the two heaps."""
        name, value, doubled, now = json.loads(message)
        effects = self._session.handle(Command(name, value, doubled), now)
        screen = self._session.screen()
        rest = {
            "stage": screen.stage,
            "atStake": screen.at_stake,
            "atHome": isinstance(screen.body, HomeScreen) and not screen.dialog,
            "wakeIn": screen.wake_in,
            "effects": [[effect.kind, effect.text, effect.name] for effect in effects],
        }
        # Quoting the markup as JSON would take longer than making it. It never holds this comment.
        return "<!---->".join(render(screen) + (json.dumps(rest),))
