"""The notes grid, and the shortcuts that come out with it."""

from codebreaker.game.rules import CLASSIC, Rules
from codebreaker.play import wording
from codebreaker.play.notes import MARK_NAMES, Notes
from codebreaker.web.views.board import peg
from codebreaker.web.views.controls import icon, press, tool
from codebreaker.web.views.markup import Html, el, flag, region
from codebreaker.web.views.memory import remembered


@remembered
def notes_panel(notes: Notes, held: tuple[int, ...]) -> Html:
    """The grid is one tab stop: the arrow keys move within it."""
    rules = notes.rules
    numbers = [el("th", str(position + 1), scope="col") for position in range(rules.positions)]
    heading = el("tr", el("th", "Position", scope="col"), numbers)
    lines = [_line(rules, symbol, marks) for symbol, marks in zip(rules.alphabet, notes.lines)]
    return region(
        el(
            "section.panel.notes",
            el("h2", "Notes"),
            el("p.fine", "Press a square once to rule it out, twice if you are certain."),
            _shortcuts(rules.positions, held) if rules.edition == CLASSIC else None,
            el("table", el("tbody", heading, lines), role="grid", aria_label="Notes"),
            id="notes",
            aria_label="Notes and shortcuts",
        )
    )


@remembered
def _line(rules: Rules, symbol: str, marks: str) -> Html:
    name = wording.colour(symbol) if rules.edition == CLASSIC else symbol
    whole = press(
        "note",
        "mark",
        symbol,
        peg(rules, symbol),
        aria_label=f"Rule out {name} everywhere",
        tabindex=0 if symbol == rules.alphabet[0] else -1,
    )
    cells = []
    for position, mark in enumerate(marks):
        label = f"{name} in position {position + 1}: {MARK_NAMES[mark]}"
        cell = f"{symbol}:{position}"
        cells.append(
            el("td", press("note", "mark", cell, aria_label=label, data_mark=mark, tabindex=-1))
        )
    return el("tr", el("th", whole, scope="row"), cells)


@remembered
def _shortcuts(positions: int, held: tuple[int, ...]) -> Html:
    holds = [
        press(
            "tool",
            "hold",
            str(position),
            icon("hold"),
            "Hold",
            aria_label=f"Hold position {position + 1}",
            aria_pressed=flag(position in held),
        )
        for position in range(positions)
    ]
    return el("div.shortcuts", tool("Fill", "fill", aria_label="Fill the rest"), holds)
