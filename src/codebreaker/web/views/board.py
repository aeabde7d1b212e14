"""Pegs, feedback and the list of guesses."""

from collections.abc import Sequence

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.game.text import plural
from codebreaker.play import wording
from codebreaker.play.draft import GAP
from codebreaker.web.views.controls import icon, press, unseen
from codebreaker.web.views.markup import Child, Html, el, region
from codebreaker.web.views.memory import remembered

_ROW_BUTTONS = {"copy": "Copy guess", "edit": "Mend guess"}


@remembered
def peg(rules: Rules, symbol: str) -> Html:
    """The style sheet writes the symbol, so that a row's text is its one spoken sentence."""
    if symbol == GAP:
        return el("span.hole")
    return el("span.peg" if rules.edition == CLASSIC.name else "span.letter", data_symbol=symbol)


def pegs(rules: Rules, code: str) -> Html:
    return el("span.pegs", [el("span", peg(rules, symbol)) for symbol in code], aria_hidden="true")


def code(rules: Rules, text: str) -> Html:
    """A code that stands alone."""
    return el("span.code", unseen(wording.spoken(rules, text)), pegs(rules, text))


def _feedback(rules: Rules, counts: Feedback) -> Html:
    if rules.edition != CLASSIC.name:
        text = wording.feedback(rules, counts)
        return el("span.counts", data_text=text, aria_hidden="true")
    kinds = ["i.exact"] * counts.exact + ["i.misplaced"] * counts.misplaced
    kinds += ["i"] * (rules.positions - len(kinds))
    return el("span.feedback", [el(kind) for kind in kinds], aria_hidden="true")


def clue_cells(rules: Rules, number: int, clue: Clue) -> Child:
    return [
        unseen(wording.row(rules, number, clue)),
        el("span.number", data_text=number, aria_hidden="true"),
        pegs(rules, clue.guess),
        _feedback(rules, clue.feedback),
    ]


@remembered
def _row(rules: Rules, number: int, clue: Clue, lit: bool, left: int | None, action: str) -> Html:
    extras = []
    if left is not None:
        extras.append(unseen(f"({plural(left, 'code')} left)"))
        extras.append(el("span.left", data_text=f"{left:,}", aria_hidden="true"))
    if action:
        label = f"{_ROW_BUTTONS[action]} {number}"
        extras.append(
            press("cover", action, str(number), icon(action), scope="row", aria_label=label)
        )
    won = ".won" if clue.feedback.exact == rules.positions else ""
    return el("li.row" + won + (".lit" if lit else ""), clue_cells(rules, number, clue), extras)


@remembered
def _empty_row(rules: Rules, number: int) -> Html:
    holes = pegs(rules, GAP * rules.positions)
    return el("div.row", el("span.number", data_text=number), holes, el("span.feedback"))


def row_list(
    rules: Rules,
    clues: Sequence[Clue],
    lit: Sequence[int] = (),
    left: Sequence[int] = (),
    action: str = "",
    spare: bool = False,
) -> Child:
    """`action` makes each row a button; `spare` adds the rows that are still to be played."""
    rows = [
        _row(
            rules,
            number,
            clue,
            number in lit,
            left[number - 1] if left[number - 1 :] else None,
            action,
        )
        for number, clue in enumerate(clues, 1)
    ]
    last = (rules.max_guesses or 0) if spare else 0
    empty = [_empty_row(rules, number) for number in range(len(clues) + 1, last + 1)]
    # Safari drops the role of a list that has no markers, unless it is spelled out.
    played = el("ol", rows, role="list", aria_label="Guesses")
    return [played, el("div.spare", empty, aria_hidden="true") if empty else None]


@remembered
def legend(rules: Rules) -> Html:
    """What the feedback means."""
    if rules.edition != CLASSIC.name:
        return el("p.legend", wording.legend(rules))
    lines = [
        el("p", el("span.feedback", el("i." + kind)), el("b", name), ": ", meaning)
        for kind, name, meaning in (
            ("exact", "Exact", "right colour, right place"),
            ("misplaced", "Misplaced", "right colour, wrong place"),
        )
    ]
    repeats = "Colours can repeat." if rules.repeats else "No colour repeats."
    return el("div.legend", lines, el("p.fine", "Marks never say which. ", repeats))


def tray(*children: Child, counted: bool = False, roomy: bool = False) -> Html:
    """The board proper. It can scroll, so the keyboard must be able to reach it."""
    style = "section.tray" + ".counted" * counted + ".roomy" * roomy
    return region(el(style, children, id="tray", aria_label="Board", tabindex=0))


def secret_row(rules: Rules, secret: str, label: str = "Secret") -> Html:
    """In the same columns as the guesses, so that the eye can compare them."""
    spoken = unseen(f"{label}: {wording.spoken(rules, secret)}")
    caption = el("span.caption", data_text=label, aria_hidden="true")
    return el("p.row.secret", spoken, el("span.number"), pegs(rules, secret), caption)
