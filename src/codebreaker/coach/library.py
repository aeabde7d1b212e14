"""The jobs of `solve`, `review` and `puzzle`, for scripts. The page never loads this module."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from codebreaker.clues.cluefile import MOST_CLUES
from codebreaker.clues.notation import parse_clue
from codebreaker.coach.advice import advise
from codebreaker.coach.analysis import review_guess
from codebreaker.coach.conflicts import find_conflict
from codebreaker.coach.deductions import Certainties, codes_left, deduce
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import BEST, strategy_number
from codebreaker.coach.messages import clue_from_json
from codebreaker.coach.puzzles import make_puzzle
from codebreaker.coach.words import Words, capital
from codebreaker.game.errors import InputError, MalformedError
from codebreaker.game.game import Game
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue
from codebreaker.game.text import quote

_CODES_LISTED = 100
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Remark:
    """Something the coach says, and the rows that it rests on, numbered from 1."""

    text: str
    rows: list[int]


@dataclass(frozen=True)
class Mend:
    """One changed answer that ends a contradiction."""

    row: int
    exact: int
    misplaced: int


@dataclass(frozen=True)
class Solution:
    """If no code fits, `best` is None and `conflict` has the rows that clash."""

    clues: tuple[Clue, ...]
    left: list[int]  # codes left after each row
    remaining: int
    codes: list[str]  # the first 100
    facts: list[Remark]
    best: str | None
    comment: str  # why that guess, or why those rows clash
    conflict: list[int]
    slip: int | None
    mends: list[Mend]  # the likeliest first


@dataclass(frozen=True)
class ReviewedGuess:
    guess: str
    exact: int
    misplaced: int
    before: int
    after: int
    consistent: bool
    best: str
    skill: int
    luck: int
    comment: str


@dataclass(frozen=True)
class Puzzle:
    clues: tuple[Clue, ...]
    grade: str
    solution: str
    steps: list[Remark]


def solve(rules: Rules, clues: Iterable[Clue | str] = (), strategy: str = BEST) -> Solution:
    """The codes that fit `clues`, what is certain, and the next guess. A clue may be `1122=1,0`."""
    strategy_number(strategy)
    field = Field(rules, _checked(rules, clues))
    counts = (field.clues, codes_left(field), field.count, field.codes(_CODES_LISTED))
    if not field.count:
        conflict = find_conflict(field)
        mends = [Mend(**mend) for mend in conflict["mends"]]
        return Solution(
            *counts, [], None, conflict["text"], conflict["rows"], conflict["slip"], mends
        )
    words = Words(rules)
    facts = [
        Remark(f"{capital(words.facts([deduction.fact]))}.", deduction.rows)
        for deduction in deduce(field, Certainties(field).facts())
    ]
    advice = advise(field, strategy)
    return Solution(*counts, facts, advice["guess"], advice["text"], [], None, [])


def review(rules: Rules, secret: str, guesses: Iterable[str]) -> list[ReviewedGuess]:
    """The analysis of a game, finished or not. Skill does not depend on the secret."""
    place = "the secret"
    try:
        game = Game.from_secret(rules, secret)
        for number, guess in enumerate(_several(guesses), 1):
            place = f"guess {number}"
            game = game.guess(guess)
    except InputError as error:
        raise type(error)(f"in {place}, {error}") from None
    field = Field(rules)
    reviewed = []
    for clue in game.clues:
        reviewed.append(ReviewedGuess(**review_guess(field, clue)))
        field = field.narrow(clue)
    return reviewed


def puzzle(rules: Rules, seed: str, grade: str = "easy") -> Puzzle:
    """Clues that exactly one code fits, with none to spare. `grade` is easy, medium or hard."""
    made = make_puzzle(rules, seed, grade)
    clues = tuple(clue_from_json(clue) for clue in made["clues"])
    steps = [Remark(**step) for step in made["steps"]]
    return Puzzle(clues, made["grade"], made["solution"], steps)


def _several(items: Iterable[_Item]) -> Iterable[_Item]:
    """A string is iterable too, and would be read a character at a time."""
    if isinstance(items, str):
        raise TypeError("expected a list, not one string")
    return items


def _checked(rules: Rules, clues: Iterable[Clue | str]) -> list[Clue]:
    checked = []
    for number, clue in enumerate(_several(clues), 1):
        if number > MOST_CLUES:
            raise MalformedError(f"there can be at most {MOST_CLUES:,} clues")
        try:
            if isinstance(clue, str):
                checked.append(parse_clue(rules, clue))
            else:
                rules.check_feedback(clue.feedback)
                checked.append(Clue(rules.parse(clue.guess), clue.feedback))
        except InputError as error:
            raise type(error)(f"clue {number}, {quote(str(clue))}: {error}") from None
    return checked
