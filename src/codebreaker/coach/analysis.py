"""The review of one guess: its skill, from what the player knew, apart from its luck."""

from codebreaker.coach.advice import worst_case
from codebreaker.coach.field import Field
from codebreaker.coach.messages import Reviewed
from codebreaker.coach.strategy import best_guess, guess_cost
from codebreaker.game.errors import IllegalMoveError
from codebreaker.game.scoring import Clue, Feedback, row_against

_STRONG, _SOUND = 90, 75
_LUCKY, _UNLUCKY = 75, 25


def review_guess(field: Field, clue: Clue) -> Reviewed:
    """`field` is what the player knew before playing `clue`."""
    parts = field.partition(clue.guess)
    after = sum(size for feedback, size in parts if feedback == clue.feedback)
    if not after:
        raise IllegalMoveError("no code fits these clues")
    best = best_guess(field)
    against = row_against(field.clues, clue.guess)
    is_idle = len(parts) == 1 and against is not None
    reviewed: Reviewed = {
        "guess": clue.guess,
        "exact": clue.feedback.exact,
        "misplaced": clue.feedback.misplaced,
        "before": field.count,
        "after": after,
        "consistent": against is None,
        "best": best,
        "skill": 0 if is_idle else _skill(field, clue.guess, best),
        "luck": _luck(parts, clue.feedback, field.rules.positions),
        "comment": "",
    }
    reviewed["comment"] = _comment(field, reviewed, against)
    return reviewed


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


def _comment(field: Field, reviewed: Reviewed, against: int | None) -> str:
    before, after, best = reviewed["before"], reviewed["after"], reviewed["best"]
    if reviewed["exact"] == field.rules.positions:
        if before == 1:
            return "Only one code fitted the clues, and you found it."
        return f"You picked the secret from the {before:,} codes that still fitted."
    if before == 1:
        return f"The clues already pointed to {best}, and guess {against} ruled this one out."
    if after == before:
        return f"The earlier clues already settled this score, so {best} would have told you more."

    skill, luck = reviewed["skill"], reviewed["luck"]
    if skill < _SOUND:
        verdict = f"It narrowed the field, but {best} was a sharper test"
        if worst_case(field, best) < after:
            return f"{verdict}, sure to leave at most {worst_case(field, best):,}."
        if against:
            return f"Guess {against} had ruled this code out, and {best} was a sharper test."
        return f"This could have been the secret, though {best} was a sharper test."
    if reviewed["guess"] == best:
        verdict = "The coach’s own choice"
    elif skill == 100:
        verdict = "As good as the coach’s choice"
    else:
        verdict = f"A {'strong' if skill >= _STRONG else 'sound'} {'test' if against else 'guess'}"
    if against:
        verdict += f" (guess {against} had ruled it out as the secret)"
    if luck >= _LUCKY:
        return f"{verdict}, and a lucky score left only {after:,}."
    if luck <= _UNLUCKY:
        return f"{verdict}, though an unlucky score left {after:,}."
    return f"{verdict}, which cut {before:,} codes to {after:,}."
