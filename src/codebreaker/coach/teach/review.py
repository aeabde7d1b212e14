"""The review of one guess: its skill, from what the player knew, apart from its luck."""

from dataclasses import replace

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess, guess_cost
from codebreaker.coach.logic.certainties import telling_rows
from codebreaker.coach.teach.best_guess import worst_case
from codebreaker.game.errors import IllegalMoveError
from codebreaker.game.scoring import Clue, Feedback, row_against
from codebreaker.language.gettext import _, ngettext, number, paragraph

_STRONG, _SOUND = 90, 75
_VERY_LUCKY, _LUCKY, _UNLUCKY, _VERY_UNLUCKY = 90, 75, 25, 10
_FEW = 10  # codes; so few that the chance to win at once matters


def review_guess(field: Field, clue: Clue) -> ReviewedGuess:
    """`field` is what the player knew before playing `clue`."""
    parts = field.partition(clue.guess)
    after = sum(size for feedback, size in parts if feedback == clue.feedback)
    if not after:
        raise IllegalMoveError(_("No code fits these clues."))
    best = best_guess(field)
    against = row_against(field.clues, clue.guess)
    is_idle = len(parts) == 1 and against is not None
    reviewed = ReviewedGuess(
        guess=clue.guess,
        exact=clue.feedback.exact,
        misplaced=clue.feedback.misplaced,
        before=field.count,
        after=after,
        consistent=against is None,
        best=best,
        skill=0 if is_idle else _skill(field, clue.guess, best),
        luck=_luck(parts, clue.feedback, field.rules.positions),
        comment="",
    )
    return replace(reviewed, comment=_comment(field, reviewed, against))


def _skill(field: Field, guess: str, best: str) -> int:
    """100, less a point for each hundredth of a turn that the guess loses on average."""
    if guess == best:
        return 100
    lost = guess_cost(field, guess) - guess_cost(field, best)
    return max(0, min(100, 100 * (field.count - lost) // field.count))


def _luck(parts: list[tuple[Feedback, int]], got: Feedback, positions: int) -> int:
    """The share of the possible secrets that would have left more codes. Ties count half."""
    outcomes = [(0 if feedback.exact == positions else size, size) for feedback, size in parts]
    left = outcomes[[feedback for feedback, size in parts].index(got)][0]
    halves = sum(size * ((other > left) + (other >= left)) for other, size in outcomes)
    total = sum(size for feedback, size in parts)
    return (100 * halves + total) // (2 * total)


def _comment(field: Field, reviewed: ReviewedGuess, against: int | None) -> str:
    before, after = reviewed.before, reviewed.after
    if reviewed.exact == field.rules.positions:
        if before == 1:
            return _("Only one code fitted the clues, and you found it.")
        return ngettext(
            "You picked the secret from the {count} code that still fitted.",
            "You picked the secret from the {count} codes that still fitted.",
            before,
        )
    ruled_out = _("Guess {row} had ruled it out as the secret.", row=against) if against else ""
    if after == before:
        return _nothing_new(field, reviewed.best, ruled_out)
    if reviewed.skill < _SOUND:
        return paragraph([ruled_out, _better_choice(field, reviewed)])
    cut = ngettext(
        "It cut {count} code to {after}.",
        "It cut {count} codes to {after}.",
        before,
        after=number(after),
    )
    return paragraph([_praise(reviewed), ruled_out, cut, _fortune(reviewed.luck)])


def _praise(reviewed: ReviewedGuess) -> str:
    if reviewed.guess == reviewed.best:
        return _("The coach’s own choice.")
    if reviewed.skill == 100:
        return _("As good as the coach’s choice.")
    return _("A strong guess.") if reviewed.skill >= _STRONG else _("A sound guess.")


def _fortune(luck: int) -> str:
    if luck > _LUCKY:
        return _("That was very lucky.") if luck >= _VERY_LUCKY else _("That was lucky.")
    if luck < _UNLUCKY:
        return _("That was very unlucky.") if luck <= _VERY_UNLUCKY else _("That was unlucky.")
    return ""


def _nothing_new(field: Field, best: str, ruled_out: str) -> str:
    """For a guess that ruled out no code. Each one of a run gets its own words."""
    run = len(field.clues) + 1 - max([0] + telling_rows(field))
    lead = _("Your earlier clues already told you what this would score.")
    if run > 1:
        lead = ngettext(
            "That made {count} guess in a row with nothing new.",
            "That made {count} guesses in a row with nothing new.",
            run,
        )
    if field.count == 1:
        return paragraph([lead, ruled_out, _("Only {code} fitted.", code=best)])
    return paragraph([lead, _("A sharper test was {code}.", code=best)])


def _better_choice(field: Field, reviewed: ReviewedGuess) -> str:
    best, worst = reviewed.best, worst_case(field, reviewed.best)
    if worst < reviewed.after:
        return ngettext(
            "It narrowed the field, though {code} was sure to leave just {count} code.",
            "It narrowed the field, though {code} was sure to leave at most {count} codes.",
            worst,
            code=best,
        )
    if not reviewed.consistent and field.count <= _FEW and not row_against(field.clues, best):
        return _("Playing {code} had a chance to win.", code=best)
    return _("A sharper test was {code}.", code=best)
