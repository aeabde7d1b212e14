"""Analyse game: a line for each guess, with the field narrowing, and one guess in detail."""

import math

from rich.text import Text

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.play.screens import Action, AnalysisScreen
from codebreaker.terminal.views import ink
from codebreaker.terminal.views.controls import Control, pressable
from codebreaker.terminal.views.layout import Lines, Viewpoint, fit, paragraphs, spread, wrap

_FIGURES = "{:>10} {:>5} {:>4}"
_DETAIL_HEIGHT = 3
_SNUG_WIDTH = 76


def actions(analysis: AnalysisScreen, viewpoint: Viewpoint) -> list[Action]:
    number = viewpoint.row + 1
    retry = [Action(f"Retry from guess {number}", "retry", str(number))] if analysis.clues else []
    return list(analysis.actions) + retry


def draw(analysis: AnalysisScreen, viewpoint: Viewpoint, width: int, height: int) -> Lines:
    rules = analysis.rules
    tight = width < _SNUG_WIDTH
    secret = Text.assemble("     ", ink.code(rules, analysis.secret), "  ")
    played_width = len(secret) + ink.feedback_width(rules, tight) + 2
    titles = Text(_FIGURES.format("Codes left", "Skill", "Luck"), ink.QUIET)

    def line(played: Text, left: int, *figures: str) -> Text:
        bar = _bar(left, rules.size, width - played_width - len(titles) - 1)
        start = Text.assemble(fit(played, played_width), bar)
        return spread(start, Text(_FIGURES.format(f"{left:,}", *figures)), width)

    rows = []
    for index, clue in enumerate(analysis.clues):
        is_open = index == viewpoint.row
        label = f"{'▸' if is_open else ' '}{index + 1:>3}", ink.LIT if is_open else ink.QUIET
        counts = ink.feedback(rules, clue.feedback, tight)
        text = Text.assemble(label, " ", ink.code(rules, clue.guess), "  ", counts)
        if index < len(analysis.rows):
            row = analysis.rows[index]
            text = line(text, row.after, str(row.skill), str(row.luck))
        rows.append(pressable(text, Control("open-row", str(index))))

    top = wrap(analysis.verdict, width, ink.STRONG) + [
        spread(Text("↑ ↓ choose a guess", ink.QUIET), titles, width),
        line(Text.assemble(secret, ("Secret", ink.QUIET)), rules.size, "", ""),
    ]
    opened = analysis.rows[viewpoint.row : viewpoint.row + 1]
    detail = _detail(viewpoint.row + 1, opened[0], width) if opened else []
    room = height - len(top) - 1 - max(len(detail), _DETAIL_HEIGHT)
    if 2 * len(rows) < room:
        return paragraphs(top[:-2], top[-2:], *[[row] for row in rows], detail)
    return paragraphs(top + viewpoint.window(rows, room, keep=viewpoint.row), detail)


def _bar(left: int, size: int, width: int) -> Text:
    """On a log scale, where equal steps are equal gains of information."""
    if width < 1:
        return Text()
    return Text("■" * (1 + round((width - 1) * math.log(max(left, 1)) / math.log(size))), "cyan")


def _detail(number: int, row: ReviewedGuess, width: int) -> Lines:
    fitted = "fitted" if row.consistent else "did not fit"
    facts = f"Guess {number} {fitted} the clues. The coach’s choice was {row.best}."
    return ink.quoted(wrap(facts, width - 2, ink.STRONG) + wrap(row.comment, width - 2))
