"""A screen's parts in their places. What only some screens have is imported when it is wanted."""

from codebreaker.game.rules import Rules, edition_of
from codebreaker.language.gettext import _
from codebreaker.play import wording
from codebreaker.play.commands import HINT
from codebreaker.play.offers import Offer
from codebreaker.play.screen import Card, Counts, Ending, Entry, Header, Panel, Screen
from codebreaker.web.views import board
from codebreaker.web.views.blocks import blocks
from codebreaker.web.views.controls import button, buttons, drawn_as, icon
from codebreaker.web.views.entry import code_entry
from codebreaker.web.views.markup import Child, Html, el, region
from codebreaker.web.views.memory import remembered_once

_CONFETTI = "1234567" * 3


def frame(screen: Screen, message: Child) -> Html:
    """The board stays put above a dock that never moves, unless there are blocks to scroll to."""
    entry = screen.entry
    rules = screen.boards[0].rules if screen.boards else Rules()
    if isinstance(entry, Entry):
        rules = entry.draft.rules
    return el(
        "div.game.flow" if screen.blocks else "div.game.fixed",
        _top_bar(screen.header, screen.offers_at("lead"), screen.offers_at("trail")),
        el("main", _flowing(screen, message) if screen.blocks else _fixed(screen, message)),
        data_positions=rules.positions,
        data_symbols=rules.symbols,
        data_typed=edition_of(rules).typed,
    )


def _fixed(screen: Screen, message: Child) -> Child:
    entry, ending = screen.entry, screen.ending
    surface = [board.tray(shown) for shown in screen.boards]
    if screen.card:
        surface.append(_card(screen.card, screen.offers_at("card")))
    secrets = [board.secret_row(shown) for shown in screen.boards]
    closing = _banner(ending, secrets, "p.fine") if ending else None
    notes = None
    if isinstance(entry, Entry) and entry.notes and entry.noting:
        from codebreaker.web.views.notes import notes_panel

        notes = notes_panel(entry.notes, screen.offers_at("notes"))
    return [surface, _dock(screen, message, closing), _panel(screen), notes]


def _flowing(screen: Screen, message: Child) -> Child:
    from codebreaker.web.views.reviews import reviewed

    boards = [board.slab(b) if b.reviews is None else reviewed(b) for b in screen.boards]
    content = blocks(screen.blocks, "do")
    if screen.ending:
        lines = [el("p", line) for line in screen.ending.lines]
        details = el("section.panel.details", lines, content, aria_label=_("Details"))
        main = [el("div.column", _banner(screen.ending, None, "p.badge"), boards), details]
    else:
        overview = el("section.panel.overview", content, aria_label=_("Overview"))
        main = [overview, el("div.column", boards)]
    return [main, _panel(screen), _dock(screen, message, None)]


@remembered_once
def _top_bar(header: Header, lead: list[Offer], trail: list[Offer]) -> Html:
    details = [el("span", detail) for detail in header.details]
    if header.active_ms is not None:
        details.append(el("span", wording.duration(header.active_ms), role="timer"))
    if header.assisted:
        details.append(el("span.badge", _("Assisted")))
    return region(
        el(
            "header.top",
            el("div.tools", drawn_as("tool", lead)),
            el("div.status", el("h1", header.title), el("p", details) if details else None),
            el("div.tools", drawn_as("tool", trail)),
            id="top",
        )
    )


def _dock(screen: Screen, message: Child, closing: Child) -> Html:
    entry, offers = screen.entry, screen.offers_at("dock")
    if not (entry or offers):
        return el("div.messages.loose", message)
    controls: Child = None
    if isinstance(entry, Counts):
        from codebreaker.web.views.counts import counts_entry

        controls = counts_entry(entry, drawn_as("tool", screen.offers_at("entry")))
    elif entry:
        controls = code_entry(entry, drawn_as("icon", screen.offers_at("entry")))
    messages = region(el("div.messages", message, id="messages"))
    return el("div.dock", messages, closing, controls, _actions(offers, bool(entry)), id="dock")


@remembered_once
def _actions(offers: list[Offer], entering: bool) -> Html:
    """Beside an entry, the main button needs the room, so those that have an icon are small."""
    row = [
        button(offer, "do", "tool" if entering and offer.command.icon else "button", not entering)
        for offer in offers
    ]
    return el("div.actions", row)


def _card(card: Card, offers: list[Offer]) -> Html:
    """Its buttons sit far from the one that led here."""
    return el(
        "section.tray.curtain",
        icon(card.icon),
        el("h2", card.title),
        el("p.prompt", "\n".join(card.lines)),
        el("p.fine", card.note) if card.note else None,
        buttons(offers, focus=True),
    )


def _panel(screen: Screen) -> Html | None:
    has_pegs = any(not edition_of(shown.rules).typed for shown in screen.boards)
    return _coach(screen.panel, screen.offers_at("panel"), has_pegs) if screen.panel else None


def _with_pegs(pieces: tuple[str, ...]) -> Child:
    """These pegs hold their symbols as text, so the sentence is still read and copied whole."""
    return [
        el("span.said", [el("span.peg", symbol, data_symbol=symbol) for symbol in piece])
        if index % 2
        else piece
        for index, piece in enumerate(pieces)
    ]


@remembered_once
def _coach(panel: Panel, offers: list[Offer], has_pegs: bool) -> Html:
    """A panel that can be closed keeps its buttons outside its words, which may scroll."""
    icons = [offer for offer in offers if offer.command.icon and offer.command != HINT]
    others = [offer for offer in offers if offer not in icons]
    onward = buttons(others)
    crowded = bool(icons) and len(offers) > 2  # a phone has no room for so many by the title
    lead = [None if crowded else onward, drawn_as("icon", icons)] if icons else None
    said = el("p", _with_pegs(panel.pieces) if has_pegs and panel.pieces else panel.text)
    return region(
        el(
            "section.panel.coach.busy" if panel.busy else "section.panel.coach",
            el("div.lead", el("h2", panel.title), lead),
            el("div.words", said, None if icons else onward, id="words", tabindex=0),
            el("div.lead.foot", onward) if crowded else None,
            id="coach",
            aria_label=_("Coach"),
        )
    )


def _banner(ending: Ending, secret: Child, note_style: str) -> Html:
    pieces = [el("i", data_symbol=symbol) for symbol in _CONFETTI]
    return el(
        "div.banner.won" if ending.won else "div.banner",
        el("div.confetti", pieces, aria_hidden="true") if ending.cheer else None,
        el("h2", ending.headline, id="headline"),
        secret,
        el(note_style, ending.note) if ending.note or secret else None,
    )
