"""Answers the questions of coach/messages.py, in the page's worker and in the terminal alike."""

import json

from codebreaker.coach.advice import advise
from codebreaker.coach.analysis import review_guess
from codebreaker.coach.conflicts import find_conflict
from codebreaker.coach.deductions import codes_left
from codebreaker.coach.engine.field import Field
from codebreaker.coach.hints import hint
from codebreaker.coach.messages import Solution
from codebreaker.coach.puzzles import explain, make_puzzle
from codebreaker.game.errors import IllegalMoveError, InputError, MalformedError
from codebreaker.game.rules import Rules, rules_from_json
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.game.text import quote

_CODES_SHOWN = 12


def serve(message: str) -> str:
    """The reply to one question. Both are JSON."""
    try:
        question = json.loads(message)
    except (ValueError, RuntimeError):  # nesting too deep is a RuntimeError
        question = None
    if not isinstance(question, dict):
        return json.dumps({"id": None, "error": "a question is a JSON object"})
    try:
        return json.dumps({"id": question.get("id"), "answer": _answer(question)})
    except InputError as error:
        return json.dumps({"id": question.get("id"), "error": str(error)})


def _answer(question: dict[str, object]) -> object:
    topic, rules = _text(question, "topic"), rules_from_json(question.get("rules"))
    if topic == "puzzle":
        return make_puzzle(rules, _text(question, "seed"), _text(question, "grade"))
    clues = _read_clues(rules, question.get("clues"))
    if topic == "review":
        if not clues:
            raise IllegalMoveError("there is no guess to review")
        return review_guess(Field(rules, clues[:-1]), clues[-1])
    field = Field(rules, clues)
    if topic == "left":
        return {"left": codes_left(field)}
    if topic == "solve":
        return _solve(field)
    if topic == "explain":
        return explain(field)
    if topic not in ("hint", "best"):
        raise MalformedError(f"there is no topic {quote(topic)}")
    if not field.count:
        raise IllegalMoveError("no code fits these clues")
    return hint(field) if topic == "hint" else advise(field)


def _solve(field: Field) -> Solution:
    return {
        "left": codes_left(field),
        "codes": field.codes(_CODES_SHOWN),
        "advice": advise(field) if field.count else None,
        "conflict": None if field.count else find_conflict(field),
    }


def _text(value: dict[str, object], key: str) -> str:
    text = value.get(key)
    if not isinstance(text, str):
        raise MalformedError(f"the {key} is missing, or is not text")
    return text


def _read_clues(rules: Rules, value: object) -> list[Clue]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise MalformedError("the clues are a list of objects")
    clues = []
    for item in value:
        exact, misplaced = item.get("exact"), item.get("misplaced")
        if type(exact) is not int or type(misplaced) is not int:
            raise MalformedError("feedback is two whole numbers")
        # Counts that no code could give are left for "solve" to find, and to offer mends for.
        clues.append(Clue(rules.parse(_text(item, "guess")), Feedback(exact, misplaced)))
    return clues
