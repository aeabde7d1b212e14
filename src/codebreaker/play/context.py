"""What a scene may use of the world around it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeAlias

from codebreaker.game.seeds import ENTROPY_BYTES, fresh_seed
from codebreaker.play.coach_line import CoachLine
from codebreaker.play.effects import Effect
from codebreaker.play.screens import Action, Body, Dialog
from codebreaker.play.setup import Setup
from codebreaker.records.storage import Storage
from codebreaker.records.store import Records

Handlers: TypeAlias = dict[str, Callable[[str], None]]


class Device(Protocol):
    """What only a front end can know."""

    @property
    def storage(self) -> Storage: ...

    @property
    def address(self) -> str:
        """The page's address, or "" where a link would be dead for a friend."""

    @property
    def can_share(self) -> bool: ...

    def entropy(self, count: int) -> bytes: ...

    def today(self) -> str:
        """The local date, as YYYY-MM-DD."""

    def epoch_ms(self) -> int: ...


class Scene:
    """One thing that a player can be doing. Its commands are those that it offers just now."""

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose something."""
        return False

    def handlers(self) -> Handlers:
        raise NotImplementedError

    def screen(self) -> Body:
        raise NotImplementedError

    def introduce(self) -> None:
        """Tell a screen reader where the player now is, if where focus lands does not."""

    def settle(self) -> int | None:
        """Catch up with the time and the preferences, and say how soon to do so again."""
        return None


class Popup:
    """A dialog over the scene. While it is open, it alone takes the player's commands."""

    def __init__(self, dialog: Dialog, handlers: Handlers | None = None) -> None:
        self._dialog = dialog
        self._handlers = handlers or {}

    def handlers(self) -> Handlers:
        return self._handlers

    def dialog(self) -> Dialog:
        return self._dialog


class Context:
    def __init__(self, device: Device, home: Callable[["Context"], Scene]) -> None:
        self.device = device
        self.now = 0
        self.visible = True
        self.effects: list[Effect] = []
        self.notice = ""
        self.stage = 0
        self.moves = 0
        self.times_saving_chosen = 0
        self.setup = Setup()
        self.records = Records(device.storage, self.notify)
        self.preferences = self.records.preferences()
        self.coach = CoachLine(self.effects)
        self._coach_accepted = self.preferences.codes_left or self.preferences.warn
        self._home = home
        self.popups: list[Popup] = []
        self.scene = home(self)

    def go(self, scene: Scene) -> None:
        """Change scene. Nothing that the old one asked of the coach reaches the new one."""
        self.coach.cancel()
        self.popups.clear()
        self.scene = scene
        self.new_stage()
        scene.introduce()

    def go_home(self) -> None:
        self.go(self._home(self))

    def new_stage(self) -> None:
        self.stage += 1
        self.moved_on()

    def moved_on(self) -> None:
        """Note a step that a doubled key must not take twice."""
        self.moves += 1

    def open(self, popup: Popup) -> None:
        self.popups.append(popup)
        self.moved_on()

    def close(self) -> None:
        self.popups.pop()
        self.moved_on()

    def confirm(
        self, title: str, text: str, label: str, then: Callable[[], None], harmless: bool = False
    ) -> None:
        """Unless it is `harmless`, Enter cancels: a slip must not throw a game away."""

        def accept(_: str) -> None:
            self.close()
            then()

        actions = (
            Action("Cancel", "close", "", not harmless),
            Action(label, "confirm", "", harmless),
        )
        self.open(Popup(Dialog("confirm", title, text, actions), {"confirm": accept}))

    def with_coach(self, then: Callable[[], None]) -> None:
        """Go ahead once the player knows what the coach's help costs."""

        def accept() -> None:
            self._coach_accepted = True
            then()

        if self._coach_accepted:
            then()
        else:
            text = "Help from the coach marks a round as assisted, and keeps it out of your bests."
            self.confirm("Ask the coach?", text, "Use the coach", accept, harmless=True)
            self.coach.warm_up()

    def reread_preferences(self) -> None:
        """Follow other tabs, but not in the aids: those would mark this tab's round as assisted."""
        stored = self.records.preferences()
        self.preferences = replace(
            self.preferences, save=stored.save, auto_continue=stored.auto_continue
        )

    def prefer(self, name: str, on: bool) -> None:
        self.preferences = self.preferences.choosing(name, on)
        self.times_saving_chosen += name == "save" and on
        if not self.records.prefer(name, on) and not self.notice:
            self.notify("That choice could not be stored, and lasts only for this visit.")

    def leave(self, lost: str) -> None:
        """Go home, asking first if the scene has something at stake."""
        if self.scene.at_stake:
            text = f"{lost} will be lost, and you go back to the start."
            self.confirm("Reset this game?", text, "Reset", self.go_home)
        else:
            self.go_home()

    def fresh_seed(self) -> str:
        return fresh_seed(self.device.entropy(ENTROPY_BYTES))

    def announce(self, text: str) -> None:
        self.effects.append(Effect("announce", text))

    def notify(self, text: str) -> None:
        self.notice = text
        self.announce(text)
