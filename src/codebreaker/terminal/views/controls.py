"""Things to press. A view marks them in its text, and they are found again once it is laid out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rich.style import Style
from rich.text import Text

from codebreaker.play.screens import Action
from codebreaker.terminal.views.ink import ACCENT, LIT, PICKED

# No key is a letter from a to j while a code is being typed: those are 5.10's symbols.
_KEYS = {
    "about": "A",
    "analyse": "A",
    "challenge": "F",
    "close": "Esc",
    "confirm": "Y",
    "copy-summary": "C",
    "daily": "D",
    "download-result": "D",
    "erase-scores": "X",
    "export": "E",
    "give-up": "X",
    "help": "L",
    "hide-advice": "Esc",
    "hint": "?",
    "notes": "N",
    "other-round": "O",
    "pause": "P",
    "quick": "K",
    "quit": "Q",
    "records": "R",
    "reset": "R",
    "retry": "R",
    "reveal": "V",
    "settings": "S",
    "use-best": "U",
}


@dataclass(frozen=True)
class Control:
    """A command, and what reaches it besides the mouse and its key.

    tab     Tab and the arrows
    arrows  the arrows
    row     Left and Right, from a neighbour
    """

    command: str
    value: str = ""
    key: str = ""
    reach: Literal["tab", "arrows", "row", "mouse"] = "mouse"


@dataclass(frozen=True)
class Target:
    """Where a control ended up."""

    control: Control
    y: int
    left: int
    right: int


def pressable(text: Text, control: Control) -> Text:
    marked = text.copy()
    marked.stylize(Style(meta={"control": vars(control)}))
    return marked


def button(action: Action) -> Text:
    """One that has no key of its own is still reached by Tab and the mouse."""
    key = "Enter" if action.main else _KEYS.get(action.command, "")
    gap = "  " if action.main else " "
    text = Text.assemble(" ", (key or "›", ACCENT), f"{gap}{action.label} ")
    return pressable(text, Control(action.command, action.value, key, "tab"))


def buttons(actions: Iterable[Action]) -> list[Text]:
    """The main one first."""
    return [button(action) for action in sorted(actions, key=lambda action: not action.main)]


def light(line: Text, target: Target) -> None:
    control = target.control
    key = len(" Enter ") if control.key == "Enter" else 0
    line.stylize(PICKED if control.command == "mark" else LIT, target.left + key, target.right)


def targets(lines: list[Text]) -> list[Target]:
    """In reading order."""
    found = [
        Target(Control(**span.style.meta["control"]), y, span.start, span.end)
        for y, line in enumerate(lines)
        for span in line.spans
        if isinstance(span.style, Style) and "control" in span.style.meta
    ]
    return sorted(found, key=lambda target: (target.y, target.left))
