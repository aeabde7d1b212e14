"""Puzzles: clues that exactly one code fits, with none to spare, and the steps to it."""

import hashlib
from dataclasses import dataclass

from codebreaker.coach.answers import GRADES
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic.certainties import prover_for
from codebreaker.coach.logic.facts import facts_of
from codebreaker.coach.logic.prover import Derivation, Prover, deal
from codebreaker.coach.logic.steps import Step
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, score
from codebreaker.game.seeds import secret_for

# For easy and medium: the most steps of the worked solution that are inside suppositions.
_MOST_SUPPOSED = (0, 4)
MOST_SUPPOSITIONS = 8
LONGEST_SUPPOSITION = 4
# The `choice` of `deal`, from the plainest clues to the least plain, and each grade's first.
_CHOICES = (256, 64, 8, 2, 1, -2, -3)
_FIRST_CHOICE = (2, 4, 5)
_ATTEMPTS = 60


@dataclass(frozen=True)
class Worked:
    """A puzzle before it is put into words."""

    field: Field  # of one code
    grade: str
    steps: list[Step]  # none, if clues from elsewhere allow no short ones


def deal_puzzle(rules: Rules, seed: str, grade: str, chosen: str | None = None) -> Worked:
    """A board too small to have the grade gives its nearest."""
    wanted = GRADES.index(grade)
    nearest: tuple[int, list[Clue]] | None = None
    choice = _FIRST_CHOICE[wanted]
    for attempt in range(_ATTEMPTS):
        # Not the seed's own secret: a puzzle must not give away a game on the same seed.
        key = f"puzzle/{grade}/{attempt}/{seed}"
        secret = chosen or secret_for(rules, key)
        clues = _lean_clues(rules, secret, key, _CHOICES[choice])
        derivation = Prover(rules, clues).derive(
            facts_of(secret), MOST_SUPPOSITIONS if wanted else 0, LONGEST_SUPPOSITION
        )
        hardness = _hardness(derivation)
        is_trivial = any(clue.guess == secret for clue in clues)
        if derivation and hardness == wanted and not is_trivial:
            return worked(Field(rules, clues), derivation)
        miss = abs(hardness - wanted) + len(GRADES) * (is_trivial + (derivation is None))
        if nearest is None or miss < nearest[0]:
            nearest = (miss, clues)
        choice = max(choice - 1, 0) if hardness > wanted else min(choice + 1, len(_CHOICES) - 1)
    assert nearest
    return work_out(Field(rules, nearest[1]))


def work_out(field: Field) -> Worked:
    """The field must hold exactly one code."""
    goal = facts_of(field.code_at(0))
    return worked(field, prover_for(field).derive(goal, MOST_SUPPOSITIONS, LONGEST_SUPPOSITION))


def _lean_clues(rules: Rules, secret: str, key: str, choice: int) -> list[Clue]:
    seed = int.from_bytes(hashlib.sha256(key.encode()).digest()[:3], "big")
    clues = deal(rules, secret, seed, choice)
    rows = Prover(rules, clues).fewest_rows([facts_of(secret)])[0]
    return [clues[row - 1] for row in rows] if rows else [Clue(secret, score(secret, secret))]


def _hardness(derivation: Derivation | None) -> int:
    """An index into the grades, or one more than the last if there is no worked solution."""
    if derivation is None:
        return len(GRADES)
    return sum(derivation.supposed > most for most in _MOST_SUPPOSED)


def worked(field: Field, derivation: Derivation | None) -> Worked:
    grade = GRADES[min(_hardness(derivation), len(GRADES) - 1)]
    return Worked(field, grade, derivation.steps() if derivation else [])
