"""The notes grid, and the shortcuts that come out with it."""

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.play import wording
from codebreaker.play.notes import MARK_NAMES, Notes
from codebreaker.web.views.board import peg
from codebreaker.web.views.controls import press, tool, unseen
from codebreaker.web.views.markup import Html, el, region
from codebreaker.web.views.memory import remembered

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_MOST_ACROSS = 8  # as many targets of 44 px as fit a phone
_SHORTCUTS = {
    "copy": ("Copy", "Copy an earlier row"),
    "hold": ("Hold", "Hold this peg for the next row"),
    "fill": ("Fill", "Fill the rest"),
}


@remembered
def notes_panel(notes: Notes, shortcuts: tuple[str, ...]) -> Html:
    """Symbols go across and positions down. It is one tab stop: the arrow keys move within it."""
    rules = notes.rules
    across = rules.symbols if rules.symbols <= _MOST_ACROSS else rules.symbols // 2
    rows = []
    for start in range(0, rules.symbols, across):
        symbols = rules.alphabet[start : start + across]
        rows.append(el("tr", [_heading(rules, symbol) for symbol in symbols]))
        for position in range(rules.positions):
            cells = [_cell(rules, s, position, notes.line(s)[position]) for s in symbols]
            rows.append(el("tr", cells))
    tools = [
        tool(_SHORTCUTS[command][0], command, aria_label=_SHORTCUTS[command][1])
        for command in (shortcuts if rules.edition == CLASSIC.name else ())
    ]
    panel = el(
        "section.panel.notes",
        el("h2", "Notes"),
        el("table", el("tbody", rows), role="grid", aria_label="Notes"),
        el("div.shortcuts", tools) if tools else None,
        el("p.fine", "Press once to rule out, twice for certain."),
        id="notes",
        aria_label="Notes and shortcuts",
    )
    return region(panel)


def _name(rules: Rules, symbol: str) -> str:
    return wording.colour(symbol) if rules.edition == CLASSIC.name else symbol


@remembered
def _heading(rules: Rules, symbol: str) -> Html:
    whole = press(
        "note",
        "mark",
        symbol,
        peg(rules, symbol),
        unseen(symbol),
        aria_label=f"Rule out {_name(rules, symbol)} everywhere",
        tabindex=0 if symbol == rules.alphabet[0] else -1,
    )
    return el("th", whole, scope="col")


@remembered
def _cell(rules: Rules, symbol: str, position: int, mark: str) -> Html:
    square = press(
        "note",
        "mark",
        f"{symbol}:{position}",
        aria_label=f"{_name(rules, symbol)} in position {position + 1}: {MARK_NAMES[mark]}",
        data_mark=mark,
        data_text=_ORDINALS[position],
        tabindex=-1,
    )
    return el("td", square)
