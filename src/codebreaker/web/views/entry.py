"""Where a code is entered: the draft row and colours, or a text field; and the notes."""

from collections.abc import Sequence

from codebreaker.game.rules import CLASSIC, FIVE_TEN
from codebreaker.play import wording
from codebreaker.play.draft import GAP, Draft
from codebreaker.play.notes import MARK_NAMES, RULED_OUT, Notes
from codebreaker.play.screens import Action
from codebreaker.web.views.board import peg
from codebreaker.web.views.controls import button, icon, press, text_field, tool
from codebreaker.web.views.markup import Child, Html, el, flag


def entry(draft: Draft, label: str, notes: Notes | None = None) -> Child:
    if draft.typed:
        return _field(draft, label)
    return [_draft_row(draft, label), _palette(draft, notes)]


def _field(draft: Draft, label: str) -> Html:
    letters = draft.rules.edition == FIVE_TEN
    field = text_field(
        "code",
        "text",
        draft.text,
        inputmode="text" if letters else "numeric",
        placeholder="five letters, a to j" if letters else "four different digits",
        data_focus=True,
        data_board=True,
    )
    return el("label.field.typed", el("span", label), field)


def _draft_row(draft: Draft, label: str) -> Html:
    slots = []
    for position, symbol in enumerate(draft.text):
        selected, held = position == draft.selected, position in draft.held
        content = "empty" if symbol == GAP else wording.colour(symbol)
        slots.append(
            press(
                "slot.held" if held else "slot",
                "select",
                str(position),
                peg(draft.rules, symbol),
                icon("hold") if held else None,
                role="radio",
                aria_checked=flag(selected),
                aria_label=f"Position {position + 1}: {content}{', held' if held else ''}",
                tabindex=0 if selected else -1,
                data_focus=selected,
                data_board=True,
            )
        )
    return el(
        "div.row.draft",
        el("span.number"),
        el("div.pegs", slots, role="radiogroup", aria_label=label),
        press("tool", "erase", "", icon("erase"), aria_label="Delete", title="Delete"),
    )


def _palette(draft: Draft, notes: Notes | None) -> Html:
    colours = []
    for symbol in draft.rules.alphabet:
        struck = notes is not None and notes.line(symbol)[draft.selected] == RULED_OUT
        style = "colour.struck" if struck else "colour"
        name = wording.colour(symbol)
        colours.append(press(style, "symbol", symbol, peg(draft.rules, symbol), aria_label=name))
    return el("div.palette", colours, role="group", aria_label="Colours")


def action_row(actions: Sequence[Action], notes_open: bool = False, focus: bool = False) -> Html:
    row = []
    for action in actions:
        if action.command == "notes":
            row.append(tool(action.label, "notes", aria_expanded=flag(notes_open)))
        elif action.command == "hint":
            row.append(tool(action.label, "hint"))
        else:
            row.append(button(action, focus=focus and action.main))
    return el("div.actions", row)


def notes_panel(notes: Notes, draft: Draft) -> Html:
    """One tab stop: the arrow keys move within the grid."""
    rules = notes.rules
    numbers = [el("th", str(p + 1), scope="col") for p in range(rules.positions)]
    lines = [el("tr", el("th", "Position", scope="col"), numbers)]
    for symbol in rules.alphabet:
        name = wording.colour(symbol) if rules.edition == CLASSIC else symbol
        whole = press(
            "note",
            "mark",
            symbol,
            peg(rules, symbol),
            aria_label=f"Rule out {name} everywhere",
            tabindex=0 if len(lines) == 1 else -1,
        )
        cells = [_note(name, symbol, p, mark) for p, mark in enumerate(notes.line(symbol))]
        lines.append(el("tr", el("th", whole, scope="row"), cells))
    return el(
        "section.panel.notes",
        el("h2", "Notes"),
        el("p.fine", "Press a square once to rule it out, twice if you are certain."),
        None if draft.typed else _shortcuts(draft),
        el("table", el("tbody", lines), role="grid", aria_label="Notes"),
        id="notes",
        aria_label="Notes and shortcuts",
    )


_notes_drawn: dict[str, Html] = {}  # at most three marks for each symbol of each position


def _note(name: str, symbol: str, position: int, mark: str) -> Html:
    label = f"{name} in position {position + 1}: {MARK_NAMES[mark]}"
    if label not in _notes_drawn:
        cell = f"{symbol}:{position}"
        square = press("note", "mark", cell, aria_label=label, data_mark=mark, tabindex=-1)
        _notes_drawn[label] = el("td", square)
    return _notes_drawn[label]


def _shortcuts(draft: Draft) -> Html:
    holds = [
        press(
            "tool",
            "hold",
            str(position),
            icon("hold"),
            "Hold",
            aria_label=f"Hold position {position + 1}",
            aria_pressed=flag(position in draft.held),
        )
        for position in range(draft.rules.positions)
    ]
    return el("div.shortcuts", tool("Fill", "fill", aria_label="Fill the rest"), holds)
