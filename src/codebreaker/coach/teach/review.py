"""The review of one guess: its skill, from what the player knew, apart from its luck."""

from dataclasses import replace

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess, guess_cost
from codebreaker.coach.logic.certainties import telling_rows
from codebreaker.coach.teach.best_guess import worst_case
from codebreaker.game.errors import IllegalMoveError
from codebreaker.game.scoring import Clue, Feedback, row_against

_STRONG, _SOUND = 90, 75
_VERY_LUCKY, _LUCKY, _UNLUCKY, _VERY_UNLUCKY = 90, 75, 25, 10
_FEW = 10  # codes; so few that the chance to win at once matters


def review_guess(field: Field, clue: Clue) -> ReviewedGuess:
    """`field` is what the player knew before playing `clue`."""
    parts = field.partition(clue.guess)
    after = sum(size for feedback, size in parts if feedback == clue.feedback)
    if not after:
        raise IllegalMoveError("No code fits these clues.")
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
    left = outcomes[[feedback for feedback, _ in parts].index(got)][0]
    halves = sum(size * ((other > left) + (other >= left)) for other, size in outcomes)
    total = sum(size for _, size in parts)
    return (100 * halves + total) // (2 * total)


def _comment(field: Field, reviewed: ReviewedGuess, against: int | None) -> str:
    before, after, best = reviewed.before, reviewed.after, reviewed.best
    if reviewed.exact == field.rules.positions:
        if before == 1:
            return "Only one code fitted the clues, and you found it."
        return f"You picked the secret from the {before:,} codes that still fitted."
    if after == before:
        return _nothing_new(field, reviewed, against)

    skill, luck = reviewed.skill, reviewed.luck
    if skill < _SOUND:
        return _better_choice(field, best, after, against)
    if reviewed.guess == best:
        verdict = "The coach’s own choice"
    elif skill == 100:
        verdict = "As good as the coach’s choice"
    else:
        verdict = f"A {'strong' if skill >= _STRONG else 'sound'} {'test' if against else 'guess'}"
    result = f"it cut {before:,} codes to {after:,}"
    if against:
        result = f"guess {against} had ruled it out as the secret, but {result}"
    if luck > _LUCKY:
        result += ", with great luck" if luck >= _VERY_LUCKY else ", with some luck"
    elif luck < _UNLUCKY:
        result += f", despite {'a very' if luck <= _VERY_UNLUCKY else 'an'} unlucky score"
    return f"{verdict}: {result}."


def _nothing_new(field: Field, reviewed: ReviewedGuess, against: int | None) -> str:
    """For a guess that ruled out no code. Each one of a run gets its own words."""
    best, count = reviewed.best, field.count
    run = len(field.clues) + 1 - max([0] + telling_rows(field))
    if run > 2:
        way_out = f"only {best} fitted" if count == 1 else "one that fits every clue always helps"
        return f"That made {run} guesses in a row with nothing new: {way_out}."
    if count == 1:
        lead = f"The clues {'already' if run == 1 else 'still'} pointed to {best}"
        return f"{lead}, and guess {against} ruled this one out."
    if run == 2:
        return f"The same {count:,} codes were left again, and {best} would have narrowed them."
    return f"Your earlier clues already told you what this would score, so {best} was sharper."


def _better_choice(field: Field, best: str, after: int, against: int | None) -> str:
    worst = worst_case(field, best)
    if worst < after:
        sure = "single out the secret" if worst == 1 else f"leave at most {worst:,}"
        return f"It narrowed the field, though {best} was sure to {sure}."
    if against is None:
        return f"This could have been the secret, though {best} was a sharper test."
    if field.count <= _FEW and row_against(field.clues, best) is None:
        return f"Guess {against} had ruled this code out, while {best} had a chance to win."
    return f"Guess {against} had ruled this code out, and {best} was a sharper test."
