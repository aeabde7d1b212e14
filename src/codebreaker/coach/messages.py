"""What a front end asks the coach, and what it gets back. All of it travels as JSON.

A question has the rules and the clues, and no place for a secret. Rows are numbered from 1.
The reply is `{"id": ..., "answer": ...}`, or `{"id": ..., "error": "why"}`.
"""

from typing import Literal, TypeAlias, TypedDict

from codebreaker.game.scoring import Clue, Feedback

GRADES = ("easy", "medium", "hard")

Topic: TypeAlias = Literal["left", "hint", "best", "solve", "review", "puzzle", "explain"]


class ClueJson(TypedDict):
    guess: str
    exact: int
    misplaced: int


class Question(TypedDict):
    id: int
    topic: Topic
    rules: dict[str, object]
    clues: list[ClueJson]
    seed: str  # only for "puzzle"
    grade: str  # only for "puzzle"


class Remark(TypedDict):
    """Something the coach says, and the rows that it rests on."""

    text: str
    rows: list[int]


class Left(TypedDict):
    """The answer to "left"."""

    left: list[int]  # codes left after each row


class Hint(TypedDict):
    """The answer to "hint": the two steps that come before the best guess."""

    nudge: Remark
    fact: Remark


class BestGuess(Remark):
    """The answer to "best"."""

    guess: str


class Mend(TypedDict):
    """One changed answer that ends a contradiction."""

    row: int
    exact: int
    misplaced: int


class Conflict(Remark):
    """`rows` is the first smallest set of rows that no code fits."""

    slip: int | None  # the likely slip; None if no single row mends it
    mends: list[Mend]  # the likeliest first


class Solution(Left):
    """The answer to "solve". Exactly one of `advice` and `conflict` is set."""

    codes: list[str]  # the first twelve codes left
    advice: BestGuess | None
    conflict: Conflict | None


class Reviewed(ClueJson):
    """The answer to "review", about the last of the clues."""

    before: int
    after: int
    consistent: bool
    best: str
    skill: int
    luck: int
    comment: str


class Puzzle(TypedDict):
    """The answer to "puzzle", and to "explain" when the clues leave exactly one code."""

    clues: list[ClueJson]
    grade: str
    solution: str
    steps: list[Remark]


def clue_to_json(clue: Clue) -> ClueJson:
    return {"guess": clue.guess, "exact": clue.feedback.exact, "misplaced": clue.feedback.misplaced}


def clue_from_json(value: ClueJson) -> Clue:
    return Clue(value["guess"], Feedback(value["exact"], value["misplaced"]))
