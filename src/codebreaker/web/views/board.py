"""Pegs, feedback and the list of guesses."""

from codebreaker.game.rules import Rules, edition_of, legend_of, symbol_of
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.language.gettext import _, number, paragraph
from codebreaker.play import wording
from codebreaker.play.parts.draft import GAP
from codebreaker.play.screen import Board, RowAction
from codebreaker.web.views.controls import icon, press, unseen
from codebreaker.web.views.markup import Child, Html, el, region
from codebreaker.web.views.memory import remembered, remembered_once


@remembered
def peg(rules: Rules, symbol: str) -> Html:
    """The style sheet writes the symbol, so that a row's text is its one spoken sentence."""
    if symbol == GAP:
        return el("span.hole")
    return el("span.letter" if edition_of(rules).typed else "span.peg", data_symbol=symbol)


def pegs(rules: Rules, code: str) -> Html:
    return el("span.pegs", [el("span", peg(rules, symbol)) for symbol in code], aria_hidden="true")


def code(rules: Rules, text: str) -> Html:
    """A code that stands alone."""
    return el("span.code", unseen(wording.spoken(rules, text)), pegs(rules, text))


def _feedback(rules: Rules, counts: Feedback) -> Html:
    if edition_of(rules).typed:
        return el("span.counts", data_text=wording.feedback(rules, counts), aria_hidden="true")
    kinds = ["i.exact"] * counts.exact + ["i.misplaced"] * counts.misplaced
    kinds += ["i"] * (rules.positions - len(kinds))
    return el("span.feedback", [el(kind) for kind in kinds], aria_hidden="true")


def clue_cells(rules: Rules, row: int, clue: Clue) -> Child:
    return [
        unseen(wording.row(rules, row, clue)),
        el("span.number", data_text=row, aria_hidden="true"),
        pegs(rules, clue.guess),
        _feedback(rules, clue.feedback),
    ]


@remembered
def _row(
    rules: Rules, row: int, clue: Clue, lit: bool, left: int | None, action: RowAction | None
) -> Html:
    extras = []
    if left is not None:
        extras.append(unseen(f"({wording.codes_left(left)})"))
        # Translators: a caption under the number of codes left.
        extras.append(
            el("span.left", data_text=number(left), data_unit=_("left"), aria_hidden="true")
        )
    if action:
        command, label = action.command, _(action.label, number=row)
        extras.append(press("cover", command, str(row), icon(command.icon), aria_label=label))
    won = ".won" if clue.feedback.exact == rules.positions else ""
    return el("li.row" + won + (".lit" if lit else ""), clue_cells(rules, row, clue), extras)


@remembered
def _empty_row(rules: Rules, row: int) -> Html:
    holes = pegs(rules, GAP * rules.positions)
    return el("div.row", el("span.number", data_text=row), holes, el("span.feedback"))


def _row_list(board: Board) -> Child:
    rules, left = board.rules, board.left or ()
    rows = [
        _row(
            rules,
            row,
            clue,
            row in board.lit,
            left[row - 1] if row <= len(left) else None,
            board.action,
        )
        for row, clue in enumerate(board.clues, 1)
    ]
    last = (rules.max_guesses or 0) if board.live else 0
    empty = [_empty_row(rules, row) for row in range(len(rows) + 1, last + 1)]
    # Safari drops the role of a list that has no markers, unless it is spelled out.
    played = el("ol", rows, role="list", aria_label=_("Guesses"))
    return [played, el("div.spare", empty, aria_hidden="true") if empty else None]


@remembered
def legend(rules: Rules) -> Html:
    """What the feedback means."""
    if symbol_of(rules) != "colour":
        return el("p.legend", legend_of(rules))
    lines = [
        el("p", el("span.feedback", el("i." + kind)), meaning)
        for kind, meaning in (
            ("exact", _("Exact: right colour, right place")),
            ("misplaced", _("Misplaced: right colour, wrong place")),
        )
    ]
    repeats = _("Colours can repeat.") if rules.repeats else _("No colour repeats.")
    return el("div.legend", lines, el("p.fine", paragraph([_("Marks never say which."), repeats])))


@remembered_once
def tray(board: Board) -> Child:
    """The board of a screen that stays put. It can scroll, so the keyboard must reach it."""
    rules = board.rules
    style = "section.tray" + ".counted" * bool(board.left and board.clues)
    style += ".roomy" * (edition_of(rules).typed or not board.live)
    key = legend(rules) if board.legend else None
    inside = [_row_list(board), el("p.legend", board.note) if board.note else None]
    inside.append(None if board.live else key)
    shown = el(style, inside, id="tray", aria_label=_("Board"), tabindex=0)
    return [region(shown), key if board.live else None]


def slab(board: Board) -> Html:
    """A board on a page that scrolls."""
    name = el("h3", board.title) if board.title else None
    rows = _row_list(board) if board.clues else None
    return el("div.tray", name, secret_row(board), rows, data_positions=board.rules.positions)


def secret_row(board: Board) -> Html | None:
    """In the same columns as the guesses, so that the eye can compare them."""
    if board.secret is None:
        return None
    spoken = unseen(_("Secret: {code}", code=wording.spoken(board.rules, board.secret)))
    caption = el("span.caption", data_text=_("Secret"), aria_hidden="true")
    return el("p.row.secret", spoken, el("span.number"), pegs(board.rules, board.secret), caption)
