"""The account of a game: the coach's average, plus the player's choices, plus chance.

The page imports this module, so it must not import the engine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.game.scoring import Clue, Feedback, row_against

Habit: TypeAlias = Literal["repeat", "one-symbol", "last-code", "against", "no-test"]

_SLIP = 0.1  # guesses; a row that loses less is not worth a word
_HABIT = 0.3  # guesses; nor is a habit that loses less in a whole game


@dataclass(frozen=True)
class Account:
    """In guesses. For a solved game, `par + choices + chance` is `guesses`."""

    guesses: int
    par: float
    choices: float
    chance: float | None  # None unless it was solved
    costliest: int | None  # the row that lost most, and the first on a tie
    habit: Habit | None


def account_of(par: float, rows: Sequence[ReviewedGuess]) -> Account:
    losses = [row.lost for row in rows]
    choices, most = round(10_000 * sum(losses)) / 10_000, max(losses)
    solved = rows[-1].exact == len(rows[-1].guess)
    return Account(
        len(rows),
        par,
        choices,
        len(rows) - (par + choices) if solved else None,
        losses.index(most) + 1 if most >= _SLIP else None,
        _habit(rows),
    )


def in_tenths(account: Account) -> tuple[int, int, int]:
    """Par, choices and chance. Chance takes up the rounding, so that they still add up."""
    par, choices = int(10 * account.par + 0.5), int(10 * account.choices + 0.5)
    return par, choices, 10 * account.guesses - par - choices


def _habit(rows: Sequence[ReviewedGuess]) -> Habit | None:
    """The one that lost most. A row counts towards one habit at most."""
    plain = {row.guess for row in rows if len(set(row.guess)) == 1 and row.lost and row.before > 1}
    played: set[str] = set()
    telling: tuple[Clue, ...] = ()
    costs: dict[Habit, float] = {}
    for row in rows:
        habit: Habit | None = None
        if row.guess in played:
            habit = "repeat"
        elif row.guess in plain and len(plain) > 1:
            habit = "one-symbol"
        elif row.lost >= _SLIP and not row.consistent:
            habit = "last-code" if row.before == 1 else "against"
        elif row.lost >= _SLIP and row_against(telling, row.best):
            habit = "no-test"
        if habit:
            costs[habit] = costs.get(habit, 0) + row.lost
        played.add(row.guess)
        if row.after < row.before:
            telling += (Clue(row.guess, Feedback(row.exact, row.misplaced)),)
    named = [(cost, habit) for habit, cost in costs.items() if cost >= _HABIT]
    return max(named)[1] if named else None
