"""Where a code is entered: the draft row and colours, or a text field."""

from collections.abc import Sequence

from codebreaker.game.editions import FIVE_TEN
from codebreaker.game.rules import Rules
from codebreaker.play import wording
from codebreaker.play.draft import GAP, Draft
from codebreaker.play.notes import RULED_OUT, Notes
from codebreaker.play.screens import Action
from codebreaker.web.views.board import peg
from codebreaker.web.views.controls import button, icon, press, text_field, tool
from codebreaker.web.views.markup import Child, Html, el, flag, region
from codebreaker.web.views.memory import remembered

_DELETE = press("tool", "erase", "", icon("erase"), aria_label="Delete", title="Delete")


def entry(draft: Draft, label: str, notes: Notes | None = None) -> Child:
    if draft.typed:
        return _field(draft, label)
    marks = "".join([line[draft.selected] for line in notes.lines]) if notes else ""
    return [_draft_row(draft, label), _palette(draft.rules, marks)]


def _field(draft: Draft, label: str) -> Html:
    letters = draft.rules.edition == FIVE_TEN.name
    field = text_field(
        "code",
        "text",
        draft.text,
        inputmode="text" if letters else "numeric",
        placeholder="five letters, a to j" if letters else "four different digits",
        data_focus=True,
        data_board=True,
    )
    return el("label.field.typed", el("span", label), region(field))


def _draft_row(draft: Draft, label: str) -> Html:
    slots = [
        _slot(draft.rules, position, symbol, position == draft.selected, position in draft.held)
        for position, symbol in enumerate(draft.text)
    ]
    pegs = el("div.pegs", slots, id="draft", role="radiogroup", aria_label=label)
    return el("div.row.draft", el("span.number"), region(pegs), _DELETE)


@remembered
def _slot(rules: Rules, position: int, symbol: str, selected: bool, held: bool) -> Html:
    content = "empty" if symbol == GAP else wording.colour(symbol)
    return press(
        "slot.held" if held else "slot",
        "select",
        str(position),
        peg(rules, symbol),
        icon("hold") if held else None,
        role="radio",
        aria_checked=flag(selected),
        aria_label=f"Position {position + 1}: {content}{', held' if held else ''}",
        tabindex=0 if selected else -1,
        data_focus=selected,
        data_board=True,
    )


@remembered
def _palette(rules: Rules, marks: str) -> Html:
    """`marks` are the notes for the selected position. A colour ruled out there is drawn small."""
    colours = []
    for index, symbol in enumerate(rules.alphabet):
        style = "colour.struck" if marks[index : index + 1] == RULED_OUT else "colour"
        name = wording.colour(symbol)
        colours.append(press(style, "symbol", symbol, peg(rules, symbol), aria_label=name))
    return region(el("div.palette", colours, id="palette", role="group", aria_label="Colours"))


def action_row(actions: Sequence[Action], notes_open: bool = False, focus: bool = False) -> Html:
    return el("div.actions", [_action(action, notes_open, focus) for action in actions])


@remembered
def _action(action: Action, notes_open: bool, focus: bool) -> Html:
    if action.command == "notes":
        return tool(action.label, "notes", aria_expanded=flag(notes_open))
    if action.command == "hint":
        return tool(action.label, "hint")
    return button(action, focus=focus and action.main)
