"""Analyse game."""

import math

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.game.text import plural
from codebreaker.play.screens import Action, AnalysisScreen
from codebreaker.web.views import board
from codebreaker.web.views.controls import bar, button
from codebreaker.web.views.entry import action_row
from codebreaker.web.views.frame import bar_tool, dock, frame, top_bar
from codebreaker.web.views.markup import Child, Html, el

_MEANINGS = "Skill judges a guess by what you knew. Luck is whether it told you more than usual."
_BAND = 26  # the height of a guess in the picture
_MIDDLE, _REACH = 166, 96


def analysis(screen: AnalysisScreen, message: Child) -> Html:
    overview = el(
        "section.panel.overview",
        el("p.verdict", screen.verdict, id="verdict", tabindex=-1, data_focus=True),
        _funnel(screen),
        board.secret_row(screen.rules, screen.secret),
        el("p.fine", _MEANINGS),
        aria_label="Overview",
    )
    cards = [_card(screen, index) for index in range(len(screen.clues))]
    return frame(
        screen.rules,
        "flow",
        top_bar(screen.title, None, bar_tool("Back", "back", "back")),
        overview,
        el("ol.column", cards, role="list", aria_label="Guesses"),
        dock(message, action_row(screen.actions)),
    )


def _funnel(screen: AnalysisScreen) -> Html:
    """The field narrowing. Widths are logarithmic: a halving looks the same at any size."""
    size = screen.rules.size
    counts = [size] + [row.after for row in screen.rows]
    reaches = [2 + round(_REACH * math.log(count) / math.log(size)) for count in counts]
    shapes = []
    for index, count in enumerate(counts):
        y, reach = 10 + index * _BAND, reaches[index]
        if index:
            top, wide = y - _BAND + 1, reaches[index - 1]
            corners = ((-wide, top), (wide, top), (reach, y), (-reach, y))
            points = " ".join([f"{_MIDDLE + x},{height}" for x, height in corners])
            shapes.append(el("polygon", points=points))
        shapes.append(el("text.name", f"Guess {index}" if index else "Start", x=0, y=y + 4))
        shapes.append(el("text.count", f"{count:,}", x=330, y=y + 4))
    label = "Codes left: " + ", then ".join([f"{count:,}" for count in counts])
    box = f"0 0 330 {20 + len(screen.clues) * _BAND}"
    return el("svg.funnel", shapes, viewBox=box, role="img", aria_label=label)


def _card(screen: AnalysisScreen, index: int) -> Html:
    number = index + 1
    head = el("div.row", board.clue_cells(screen.rules, number, screen.clues[index]))
    if index >= len(screen.rows):
        return el("li.tray.card", head)
    retry = button(Action(f"Retry from guess {number}", "retry", str(number)))
    return el("li.tray.card", head, el("div.review", _review(screen, screen.rows[index]), retry))


def _review(screen: AnalysisScreen, row: ReviewedGuess) -> Child:
    fit = "Fitted the clues" if row.consistent else "A test: it did not fit the clues"
    if row.before == screen.rules.size:
        fit = "The opening"
    meters = [
        el("p.meter", el("span", name), " ", bar(figure, 100), el("b", str(figure)))
        for name, figure in (("Skill", row.skill), ("Luck", row.luck))
    ]
    return [
        el(
            "p.facts",
            el("b", f"{plural(row.before, 'code')} → {row.after:,}"),
            el("span.fine", " ", fit),
        ),
        el("div.pair", meters),
        el("p", row.comment),
        el("p.choice", el("span.fine", "Coach’s choice "), board.code(screen.rules, row.best)),
    ]
