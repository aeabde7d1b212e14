"""The notes grid, and the shortcuts that come out with it."""

from codebreaker.game.rules import Rules
from codebreaker.language.gettext import N_, _
from codebreaker.play import wording
from codebreaker.play.commands import MARK
from codebreaker.play.offers import Offer
from codebreaker.play.parts.notes import MARK_NAMES, Notes
from codebreaker.web.views.board import peg
from codebreaker.web.views.controls import drawn_as, press, unseen
from codebreaker.web.views.markup import Html, el, region
from codebreaker.web.views.memory import remembered, remembered_once

_ORDINALS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))
_MOST_ACROSS = 8  # as many targets of 44 px as fit a phone


@remembered_once
def notes_panel(notes: Notes, shortcuts: list[Offer]) -> Html:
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
    panel = el(
        "section.panel.notes",
        el("h2", _("Notes")),
        el("table", el("tbody", rows), role="grid", aria_label=_("Notes")),
        el("div.shortcuts", drawn_as("tool", shortcuts)) if shortcuts else None,
        el("p.fine", _("Press once to rule out, twice for certain.")),
        id="notes",
        aria_label=_("Notes and shortcuts"),
    )
    return region(panel)


@remembered
def _heading(rules: Rules, symbol: str) -> Html:
    whole = press(
        "note",
        MARK,
        symbol,
        peg(rules, symbol),
        unseen(symbol),
        aria_label=_("Rule out {symbol} everywhere", symbol=wording.symbol_name(rules, symbol)),
        tabindex=0 if symbol == rules.alphabet[0] else -1,
    )
    return el("th", whole, scope="col")


@remembered
def _cell(rules: Rules, symbol: str, position: int, mark: str) -> Html:
    name = _(
        "{symbol} in position {number}: {mark}",
        symbol=wording.symbol_name(rules, symbol),
        number=position + 1,
        mark=_(MARK_NAMES[mark]),
    )
    square = press(
        "note",
        MARK,
        f"{symbol}:{position}",
        aria_label=name,
        data_mark=mark,
        data_text=_(_ORDINALS[position]),
        tabindex=-1,
    )
    return el("td", square)
