"""Where a code is entered: the draft row and colours, or a text field."""

from codebreaker.game.rules import Rules, symbol_of
from codebreaker.language.gettext import _
from codebreaker.play import commands, wording
from codebreaker.play.parts.draft import GAP, Draft
from codebreaker.play.parts.notes import RULED_OUT
from codebreaker.play.screen import Entry
from codebreaker.web.views.board import peg
from codebreaker.web.views.controls import icon, press, text_field
from codebreaker.web.views.markup import Child, Html, el, flag, region
from codebreaker.web.views.memory import remembered


def code_entry(entry: Entry, beside: Child) -> Child:
    draft, notes = entry.draft, entry.notes
    if draft.typed:
        return _field(draft, entry.label)
    slots = [
        _slot(draft.rules, position, symbol, position == draft.selected, position in draft.held)
        for position, symbol in enumerate(draft.text)
    ]
    pegs = el("div.pegs", slots, id="draft", role="radiogroup", aria_label=entry.label)
    marks = "".join([line[draft.selected] for line in notes.lines]) if notes else ""
    row = el("div.row.draft", el("span.number"), region(pegs), beside)
    return [row, _palette(draft.rules, marks)]


def _field(draft: Draft, label: str) -> Html:
    field = text_field(
        "code",
        commands.TEXT,
        draft.text,
        inputmode="text" if symbol_of(draft.rules) == "letter" else "numeric",
        placeholder=wording.board(draft.rules),
        data_focus=True,
        data_board=True,
    )
    return el("label.field.typed", el("span", label), region(field))


@remembered
def _slot(rules: Rules, position: int, symbol: str, selected: bool, held: bool) -> Html:
    number = position + 1
    if symbol == GAP:
        name = _("Position {number}: empty", number=number)
    elif held:
        name = _(
            "Position {number}: {symbol}, held",
            number=number,
            symbol=wording.symbol_name(rules, symbol),
        )
    else:
        name = _(
            "Position {number}: {symbol}", number=number, symbol=wording.symbol_name(rules, symbol)
        )
    return press(
        "slot.held" if held else "slot",
        commands.SELECT,
        str(position),
        peg(rules, symbol),
        icon("hold") if held else None,
        role="radio",
        aria_checked=flag(selected),
        aria_label=name,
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
        name = wording.symbol_name(rules, symbol)
        colours.append(press(style, commands.SYMBOL, symbol, peg(rules, symbol), aria_label=name))
    name = _("Colours") if symbol_of(rules) == "colour" else _("Digits")
    return region(el("div.palette", colours, id="palette", role="group", aria_label=name))
