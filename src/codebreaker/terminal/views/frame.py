"""A whole screen: the heading, the body, a message, the buttons, and any dialog on top."""

from dataclasses import dataclass

from rich.text import Text

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play import wording
from codebreaker.play.screens import Action, AnalysisScreen, HomeScreen, Screen, TableScreen
from codebreaker.terminal.views import analysis, dialogs, home, ink, table
from codebreaker.terminal.views.controls import Control, Target, buttons, light, targets
from codebreaker.terminal.views.layout import (
    Lines,
    Viewpoint,
    centre,
    fit,
    flow,
    indent,
    spread,
    wrap,
)

_WIDEST = 88
_COMPACT_HEIGHT = 26
_ROOMY_HEIGHT = 34  # from here, the board has a blank line between its rows
_MENU = [Action("Settings", "settings"), Action("How to play", "help"), Action("Quit", "quit")]
# Enter passes these by, as it does in a form.
_FIELDS = ("choose", "seed")


@dataclass(frozen=True)
class Frame:
    lines: Lines
    targets: list[Target]
    entered: Control | None  # what Enter would press


def draw(screen: Screen, viewpoint: Viewpoint, columns: int, rows: int) -> Frame:
    """Exactly `rows` lines of `columns` cells. Drops a focus or a scroll that has no place now."""
    width = min(columns - 2, _WIDEST)
    height = _ROOMY_HEIGHT if rows >= _ROOMY_HEIGHT else min(rows, _COMPACT_HEIGHT)
    viewpoint.reach = range(1)
    if screen.dialog:
        under = _page(screen, Viewpoint(), width, height)
        message = _message(screen, width)
        over = dialogs.draw(screen.dialog, screen.preferences, viewpoint, width, height - 3)
        lines = _overlay(under, over, width)[: -len(message)] + message
    else:
        lines = _page(screen, viewpoint, width, height)
    viewpoint.scroll_by(0)

    lines = [Text()] * ((rows - height) // 2) + indent(lines, (columns - width) // 2)
    lines = [fit(line, columns) for line in (lines + [Text()] * rows)[:rows]]
    found = targets(lines)
    controls = [target.control for target in found]
    if viewpoint.focus not in controls:
        viewpoint.focus = None
    entered = viewpoint.focus
    if entered is None or entered.command in _FIELDS:
        entered = next((control for control in controls if control.key == "Enter"), None)
    for target in found:
        if target.control in (entered, viewpoint.focus):
            light(lines[target.y], target)
    return Frame(lines, found, entered)


def _page(screen: Screen, viewpoint: Viewpoint, width: int, height: int) -> Lines:
    body = screen.body
    name, status, menu = "", Text(), _MENU
    if isinstance(body, TableScreen):
        name, status = _short_name(body.match.rules), table.status(body)
        actions, menu = table.actions(body, viewpoint), table.menu(body) + _MENU
    elif isinstance(body, AnalysisScreen):
        name, status = _short_name(body.rules), Text(body.title, ink.STRONG)
        actions = analysis.actions(body, viewpoint)
    else:
        actions = home.ACTIONS

    title = Text.assemble(("Codebreaker", ink.ACCENT), (f"  {name}", ink.QUIET))
    if len(title) + len(status) >= width:
        title = Text("Codebreaker", ink.ACCENT)
    top = [spread(title, status, width), Text()]
    lesser = buttons(menu)
    for item in lesser:
        item.stylize(ink.QUIET)
    bottom = centre(flow(buttons(actions), width) + flow(lesser, width), width)
    bottom = [Text()] * (len(bottom) + 1) if screen.dialog else _message(screen, width) + bottom

    room = max(1, height - len(top) - len(bottom))
    if isinstance(body, TableScreen):
        middle = table.draw(body, screen.preferences, viewpoint, width, room)
    elif isinstance(body, AnalysisScreen):
        middle = analysis.draw(body, viewpoint, width, room)
    else:
        assert isinstance(body, HomeScreen)
        middle = home.draw(body, viewpoint, width, room)
    return top + (middle + [Text()] * room)[:room] + bottom


def _short_name(rules: Rules) -> str:
    name = wording.EDITION_NAMES[rules.edition]
    if rules.edition != CLASSIC.name:
        return name
    return f"{name} {rules.positions}×{rules.symbols}{'' if rules.repeats else ', no repeats'}"


def _message(screen: Screen, width: int) -> Lines:
    text, style = (screen.refusal, ink.BAD) if screen.refusal else (screen.notice, ink.STRONG)
    return centre(wrap(ink.harmless(text), width, style), width) or [Text()]


def _overlay(under: Lines, over: Lines, width: int) -> Lines:
    """What lies under is greyed, and loses its controls with its styles."""
    lines = [Text(fit(line, width).plain, ink.QUIET) for line in under]
    top = max(0, (len(under) - len(over)) // 2)
    return (lines[:top] + centre(over, width) + lines[top + len(over) :])[: len(under)]
