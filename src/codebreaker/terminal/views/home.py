"""The start screen, where Reset leads. It opens on the rules that were just played."""

from rich.text import Text

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play import setup, wording
from codebreaker.play.screens import Action, HomeScreen
from codebreaker.terminal.views import ink
from codebreaker.terminal.views.controls import Control, pressable
from codebreaker.terminal.views.layout import (
    Lines,
    Viewpoint,
    beside,
    box,
    centre,
    flow,
    paragraphs,
    wrap,
)

ACTIONS = [
    Action("Start game", "start", main=True),
    Action("Quick play", "quick"),
    Action("Daily code", "daily"),
]
SEED = Control("seed", reach="tab")

_WIDEST = 66
_LABEL_WIDTH = 12


def draw(home: HomeScreen, viewpoint: Viewpoint, width: int, height: int) -> Lines:
    chosen = home.setup
    inner = min(width - 2, _WIDEST)
    room = inner - _LABEL_WIDTH

    def row(label: str, name: str, options: dict[object, str]) -> Lines:
        current = getattr(chosen, name)
        options.setdefault(current, str(current))  # a board that only the command line offers
        items = [_option(name, value, text, value == current) for value, text in options.items()]
        return _labelled(label, flow(items, room, gap=0))

    rows = [
        row("Edition", "edition", {name: wording.EDITION_NAMES[name] for name in setup.PRESETS}),
        row("Players", "players", {1: "Solo", 2: "Two players"}),
    ]
    if chosen.edition == CLASSIC.name:
        rows += [
            row("Positions", "positions", {count: str(count) for count in setup.POSITIONS}),
            row("Colours", "symbols", {count: str(count) for count in setup.SYMBOLS}),
            row("Repeats", "repeats", {True: "On", False: "Off"}),
        ]
    else:
        rows.append(_labelled("Code", wrap(" " + wording.board(chosen.rules), room)))
    if chosen.players == 1:
        rows.append(_labelled("Seed", [_seed(chosen.seed, room - 3, viewpoint.focus == SEED)]))
    form = box(inner, [Text(), *paragraphs(*rows), Text()], title="Customise this game")
    how = wrap("↑ ↓ choose a line, ← → change it", width, ink.QUIET)
    lines = paragraphs([ink.code(Rules(), Rules().alphabet)], form + how)
    return viewpoint.window(centre(lines, width), height)


def _labelled(label: str, lines: Lines) -> Lines:
    return beside([Text(f"  {label}".ljust(_LABEL_WIDTH), ink.QUIET)], lines, 0)


def _option(name: str, value: object, label: str, chosen: bool) -> Text:
    text = Text.assemble((f" ● {label} ", ink.STRONG) if chosen else f" ○ {label} ")
    choice = f"{name}={str(value).lower()}"
    return pressable(text, Control("choose", choice, reach="tab" if chosen else "row"))


def _seed(seed: str, width: int, focused: bool) -> Text:
    if seed or focused:
        text = Text(f" {ink.harmless(seed)[-max(1, width) :]}{'_' if focused else ''} ")
    else:
        text = Text.assemble((" a fresh one, or type your own ", ink.QUIET))
    return pressable(text, SEED)
