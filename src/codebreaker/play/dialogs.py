"""The dialogs that can open over any scene."""

from collections.abc import Callable

from codebreaker.game.errors import InputError
from codebreaker.game.text import plural, whole_number
from codebreaker.play import wording
from codebreaker.play.context import Context, Handlers, Popup
from codebreaker.play.effects import Effect
from codebreaker.play.screens import Action, Dialog, DialogKind
from codebreaker.records.formats import LARGEST_FILE
from codebreaker.records.model import PREFERENCES
from codebreaker.records.statistics import statistics
from codebreaker.records.storage import StorageError

_AIDS = ("codes_left", "warn")
_MENU = (
    Action("How to play", "help"),
    Action("Records", "records"),
    Action("Rate this game", "rate"),
    Action("About", "about"),
)


def handlers(context: Context) -> Handlers:
    """The commands that are always on offer."""

    def page(kind: DialogKind, title: str, *actions: Action) -> Callable[[str], None]:
        return lambda _: context.open(Popup(Dialog(kind, title, actions=actions)))

    offered: Handlers = {
        "help": page("help", "How to play"),
        "about": page("about", "About"),
        "settings": page("settings", "Settings", *_MENU),
        "records": lambda _: context.open(_Records(context)),
        "rate": lambda _: context.open(_Rating(context)),
        "prefer": lambda choice: _prefer(context, choice),
        "copied": lambda _: context.notify("Copied."),
        "copy-failed": lambda text: _show_to_copy(context, text),
    }
    if context.popups:
        offered["close"] = lambda _: context.close()
    return offered


def _prefer(context: Context, choice: str) -> None:
    """`choice` is like `save=true`."""
    name, _, value = choice.partition("=")

    if name in _AIDS and value == "true":
        context.with_coach(lambda: context.prefer(name, True))
    elif name in PREFERENCES:
        context.prefer(name, value == "true")


def choose(context: Context, choice: str) -> None:
    context.setup = context.setup.choose(choice)


class BoardChoice(Popup):
    """Pick a board, then start something on it."""

    def __init__(self, context: Context, dialog: Dialog, start: Callable[[], None]) -> None:
        super().__init__(
            dialog, {"choose": lambda c: choose(context, c), "start": lambda _: start()}
        )
        self._context = context

    def dialog(self) -> Dialog:
        base = self._dialog
        return Dialog(base.kind, base.title, base.text, base.actions, setup=self._context.setup)


def hand_over(context: Context, title: str, text: str, offer: str) -> None:
    """Show `offer` for the player to copy or share."""
    dialog = Dialog("handover", title, text, _passing_actions(context), offer)
    context.open(Popup(dialog, _passing_handlers(context, offer)))


def _show_to_copy(context: Context, offer: str) -> None:
    text = "This device would not copy it. Select the text and copy it yourself."
    context.open(Popup(Dialog("handover", "Copy by hand", text, handover=offer)))


def _passing_actions(context: Context) -> tuple[Action, ...]:
    share = (Action("Share", "share-text"),) if context.device.can_share else ()
    return share + (Action("Copy", "copy-text", main=True),)


def _passing_handlers(context: Context, offer: str) -> Handlers:
    return {
        "copy-text": lambda _: context.effects.append(Effect("copy", offer)),
        "share-text": lambda _: context.effects.append(Effect("share", offer)),
    }


class _Rating(Popup):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._stars = 0

    def _line(self) -> str:
        stars = "★" * self._stars + "☆" * (5 - self._stars)
        line = (
            f"I give Codebreaker {stars} ({self._stars} out of 5). {self._context.device.address}"
        )
        return line.strip() if self._stars else ""

    def _rate(self, value: str) -> None:
        self._stars = min(whole_number(value) or 0, 5)

    def handlers(self) -> Handlers:
        offered = _passing_handlers(self._context, self._line()) if self._stars else {}
        offered["stars"] = self._rate
        return offered

    def dialog(self) -> Dialog:
        text = "The page sends nothing. Choose your stars, and you get a line to pass on yourself."
        actions = _passing_actions(self._context) if self._stars else ()
        return Dialog("rate", "Rate this game", text, actions, self._line(), self._stars)


class _Records(Popup):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._read()

    def _read(self) -> None:
        self._results = self._context.records.results()
        self._revision = self._context.records.revision
        self._figures = statistics(self._results, self._context.device.today())

    def handlers(self) -> Handlers:
        context = self._context
        text = "Every best, statistic and streak on this device will be gone for good."
        return {
            "export": self._export,
            "pick-file": self._pick,
            "import": self._import,
            "import-failed": self._refuse,
            "erase-scores": lambda _: context.confirm(
                "Erase device scores?", text, "Erase", self._erase
            ),
        }

    def dialog(self) -> Dialog:
        if self._revision != self._context.records.revision:
            self._read()
        export = (Action("Export records", "export"),) if self._results else ()
        rest = (
            Action("Import records", "pick-file"),
            Action("Erase device scores", "erase-scores"),
        )
        return Dialog("records", "Records", actions=export + rest, statistics=self._figures)

    def _export(self, _: str) -> None:
        text = self._context.records.export()
        self._context.effects.append(Effect("download", text, "codebreaker-records.json"))
        if len(text) > LARGEST_FILE:
            self._context.notify(wording.EXPORT_TOO_LARGE)

    def _pick(self, _: str) -> None:
        if not self._context.preferences.save:
            raise InputError("turn on Save my bests on this device first: importing stores records")
        self._context.effects.append(Effect("pick", str(LARGEST_FILE)))

    def _import(self, text: str) -> None:
        try:
            count = self._context.records.import_(text)
        except (InputError, StorageError) as error:
            self._refuse(str(error))
        else:
            added = f"Added {plural(count, 'game')}." if count else "Those games are here already."
            self._context.notify(added)

    def _refuse(self, reason: str) -> None:
        causes = {"large": "it is larger than 32 MB", "unreadable": "it could not be read"}
        raise InputError(f"the file was not imported: {causes.get(reason, reason)}")

    def _erase(self) -> None:
        try:
            self._context.records.erase()
        except StorageError as error:
            raise InputError(f"the scores were not erased, because {error}") from None
        self._context.notify("The scores on this device are erased.")
