"""Questions for the coach and its replies, as the JSON that travels to a worker or a thread.

A question has the rules and the clues, and never a secret that is still in play. For a review,
`rows` numbers the clues that are only known, and then the first that is to be reviewed: `1 2 41`.

| Topic     | Options        | Answer                                        |
|-----------|----------------|-----------------------------------------------|
| "left"    |                | `list[int]`: the codes left after each row    |
| "hint"    | notes, present | `Hint`; logic/notes.py has the options' form  |
| "best"    |                | `BestGuess`                                   |
| "solve"   | strategy       | `Solution`, without its `facts`               |
| "review"  | rows           | `list[ReviewedGuess]`, of one clue or more    |
| "par"     |                | `float`: the coach's average on this board    |
| "own-game"| secret         | `tuple[Clue, ...]`: how the coach cracks it   |
| "puzzle"  | seed, grade    | `Puzzle`                                      |
| "explain" |                | `Puzzle`, if the clues leave exactly one code |
| "level"   | n              | `Puzzle`: that level of the ladder            |
| "exercise"| lesson, seed   | `Exercise`                                    |
| "read"    | text, board    | `Pasted`; a board of "chosen" keeps the rules |
| "sheet"   | seed, grade, n | `str`: a worksheet of n puzzles, as HTML      |
"""

import json
from collections.abc import Sequence
from typing import Literal, TypeAlias

from codebreaker.coach import answers
from codebreaker.coach.logic.facts import Fact
from codebreaker.game.rules import Rules, rules_to_json
from codebreaker.game.scoring import Clue, Feedback

Topic: TypeAlias = Literal[
    "left",
    "hint",
    "best",
    "solve",
    "review",
    "par",
    "own-game",
    "puzzle",
    "explain",
    "read",
    "sheet",
    "level",
    "exercise",
]

# MicroPython's JSON is quadratic on a long text, so one follows the question as it is.
TEXT_FOLLOWS = "\x1e"

# All that an answer may be made of, besides JSON's own types and tuples.
_RECORDS = (
    Clue,
    Fact,
    Feedback,
    Rules,
    answers.BestGuess,
    answers.Exercise,
    answers.Hint,
    answers.Mend,
    answers.Pasted,
    answers.Puzzle,
    answers.Remark,
    answers.ReviewedGuess,
    answers.Solution,
)
_BY_NAME: dict[str, type] = {record.__name__: record for record in _RECORDS}


def write_question(
    identity: int, topic: Topic, rules: Rules, clues: Sequence[Clue], options: dict[str, str]
) -> str:
    board, rows = rules_to_json(rules), [clue_to_json(clue) for clue in clues]
    short = {key: value for key, value in options.items() if key != "text"}
    head = {"id": identity, "topic": topic, "rules": board, "clues": rows, "options": short}
    return json.dumps(head) + (TEXT_FOLLOWS + options["text"] if "text" in options else "")


def write_reply(identity: object, answer: object, refusal: str = "") -> str:
    return json.dumps({"id": identity, "answer": _pack(answer), "refusal": refusal})


def read_reply(text: str) -> tuple[int, object | None, str]:
    """The question's id, and then either its answer or the sentence that refuses it."""
    reply = json.loads(text)
    return reply["id"], _unpack(reply["answer"]), reply["refusal"]


def clue_to_json(clue: Clue) -> dict[str, object]:
    return {"guess": clue.guess, "exact": clue.feedback.exact, "misplaced": clue.feedback.misplaced}


def _pack(value: object) -> object:
    """A record or a tuple becomes an object whose one key names its type."""
    if isinstance(value, list):
        return [_pack(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [_pack(item) for item in value]}
    if isinstance(value, _RECORDS):
        fields = {name: _pack(item) for name, item in value.__dict__.items() if name[0] != "_"}
        return {type(value).__name__: fields}
    return value


def _unpack(value: object) -> object:
    if isinstance(value, list):
        return [_unpack(item) for item in value]
    if not isinstance(value, dict):
        return value
    ((kind, content),) = value.items()
    if kind == "tuple":
        return tuple([_unpack(item) for item in content])
    return _BY_NAME[kind](**{name: _unpack(item) for name, item in content.items()})
