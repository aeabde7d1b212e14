"""The one entry for a front end: a command and the time go in, effects and a screen come out."""

from dataclasses import dataclass, field

from codebreaker.game.errors import InputError
from codebreaker.play import dialogs, wording
from codebreaker.play.context import Context, Device, Handlers
from codebreaker.play.effects import Effect
from codebreaker.play.home import Home, open_link
from codebreaker.play.screens import Screen

_DOUBLE_PRESS_MS = 400
# These come from the device, not the player, and so leave a refusal or notice on show.
_EVENTS = ("tick", "visibility", "reply", "coach-failed", "link")


@dataclass(frozen=True)
class Command:
    """`doubled` marks a second Enter, click or tap with no other input since the first."""

    name: str
    value: str = field(default="", repr=False)
    doubled: bool = False


class Session:
    def __init__(self, device: Device) -> None:
        self.context = Context(device, Home)
        self._refusal = ""
        self._moved_at: int | None = None
        self._wake_in: int | None = None

    def handle(self, command: Command, now: int) -> list[Effect]:
        """`now` is monotonic, in milliseconds. A command that is not on offer does nothing."""
        context = self.context
        context.now = now
        handler = self._handlers().get(command.name)
        if handler and not self._is_bounce(command, now):
            if command.name not in _EVENTS:
                self._refusal = context.notice = ""
                self._moved_at = None
            moves = context.moves
            try:
                handler(command.value)
            except InputError as error:
                self._refusal = wording.sentence(str(error))
                context.announce(self._refusal)
            if context.moves != moves:
                self._moved_at = now
        self._wake_in = context.scene.settle()
        effects = list(context.effects)
        context.effects.clear()
        return effects

    def screen(self) -> Screen:
        """The screen as of the last command."""
        context = self.context
        return Screen(
            context.scene.screen(),
            context.popups[-1].dialog() if context.popups else None,
            context.stage,
            context.preferences,
            self._refusal,
            context.notice,
            context.scene.at_stake,
            self._wake_in,
        )

    def _is_bounce(self, command: Command, now: int) -> bool:
        """Whether this press was aimed at the screen that the last one just replaced."""
        if not command.doubled or command.name in _EVENTS or self._moved_at is None:
            return False
        return now - self._moved_at < _DOUBLE_PRESS_MS

    def _handlers(self) -> Handlers:
        context = self.context
        handlers: Handlers = {
            "visibility": self._visibility,
            "reply": context.coach.receive,
            "coach-failed": context.coach.fail,
            "go-back": self._go_back,
            "dismiss": lambda _: None,
            "link": lambda fragment: open_link(context, fragment),
        }
        handlers.update(dialogs.handlers(context))
        handlers.update((context.popups[-1] if context.popups else context.scene).handlers())
        return handlers

    def _go_back(self, _: str) -> None:
        """The device's own Back: one step out of wherever the player is."""
        offered = self._handlers()
        # The way out of a game's last review is through its result, which would otherwise be lost.
        onward = () if self.context.scene.at_stake else ("proceed",)
        for name in ("close", "back") + onward + ("reset",):
            if name in offered:
                offered[name]("")
                return

    def _visibility(self, state: str) -> None:
        self.context.visible = state == "visible"
        if self.context.visible:
            # Another tab may have changed anything that is stored.
            self.context.reread_preferences()
            self.context.records.revision += 1
