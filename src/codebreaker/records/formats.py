"""The stored and exported texts. Readers trust nothing, and check the shape of every value."""

import json
import re
from typing import Any

from codebreaker.game.errors import InputError, MalformedError
from codebreaker.game.json_text import json_text
from codebreaker.game.rules import Rules
from codebreaker.records.dates import day_number
from codebreaker.records.model import KINDS, PREFERENCES, Preferences, Result

VERSION = 1
LARGEST_FILE = 1024 * 1024

_EXPORT = "codebreaker-records"
_COLUMNS = [
    "id",
    "date",
    "edition",
    "positions",
    "symbols",
    "repeats",
    "solved",
    "guesses",
    "active_ms",
    "kind",
]
_TYPES = [str, str, str, int, int, bool, bool, int, int, str]
_ID = re.compile("[0-9a-f]" * 12 + "-" + "[0-9a-f]" * 8)
# Reading a number takes MicroPython time that grows with the square of its length.
_HUGE_NUMBER = re.compile("[0-9]" * 20)
# The largest file holds under half as many results. Past this, empty lists would fill the memory.
_MOST_CONTAINERS = 30_000
# Thousands of results share a few boards. Only legal ones get in, and there are under a hundred.
_BOARDS: dict[tuple[int, int, bool, str], Rules] = {}


class NewerFormatError(InputError):
    """Written by a later release."""


def write_preferences(preferences: Preferences) -> str:
    document: dict[str, object] = {name: getattr(preferences, name) for name in PREFERENCES}
    document["version"] = VERSION
    return json_text(document)


def read_preferences(text: str) -> Preferences:
    document = _versioned(_load(text))
    values = {name: document[name] for name in PREFERENCES if name in document}
    if not all(isinstance(value, bool) for value in values.values()):
        raise MalformedError("it is damaged: a preference is neither on nor off")
    return Preferences(**values)


def write_result(result: Result) -> str:
    # An import writes thousands, and `json.dumps` is far quicker than `json_text`.
    return '{"result": ' + json.dumps(_to_row(result)) + f', "version": {VERSION}}}'


def read_result(text: str) -> Result:
    return _from_row(_versioned(_load(text)).get("result"), "the result")


def write_export(results: list[Result]) -> str:
    """A result is a row, not an object, so that the largest file holds twice as many."""
    rows = [_to_row(result) for result in results]
    document = {"format": _EXPORT, "version": VERSION, "columns": _COLUMNS, "results": rows}
    return json_text(document, depth=2) + "\n"


def read_export(text: str) -> list[Result]:
    document = _load(text)
    if document.get("format") != _EXPORT:
        raise MalformedError("it is not a file of Codebreaker records")
    rows = _versioned(document).get("results")
    if document.get("columns") != _COLUMNS or not isinstance(rows, list):
        raise MalformedError("it is damaged: its table of results is missing or changed")
    return [_from_row(row, f"result {number}") for number, row in enumerate(rows, 1)]


def _load(text: str) -> dict[str, Any]:
    if len(text) > LARGEST_FILE:
        raise MalformedError("it is larger than 1 MB")
    if text.startswith("\ufeff"):
        text = text[1:]
    if not text.lstrip().startswith("{"):
        raise MalformedError("it is not a file of Codebreaker records")
    if _HUGE_NUMBER.search(text):
        raise MalformedError("it is damaged: it holds a number that is far too long")
    if text.count("[") + text.count("{") > _MOST_CONTAINERS:
        raise MalformedError("it is damaged: it holds far too many lists")
    try:
        document: dict[str, Any] = json.loads(text)
    except (ValueError, RuntimeError):  # RecursionError is a RuntimeError
        raise MalformedError("it is damaged: it is not complete JSON") from None
    return document


def _versioned(document: dict[str, Any]) -> dict[str, Any]:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise MalformedError("it is damaged: it has no version")
    if version > VERSION:
        raise NewerFormatError("it comes from a newer release of Codebreaker")
    return document


def _to_row(result: Result) -> list[object]:
    rules = result.rules
    board = [rules.edition, rules.positions, rules.symbols, rules.repeats]
    outcome = [result.solved, result.guesses, result.active_ms, result.kind]
    return [result.id, result.date] + board + outcome


def _from_row(row: Any, name: str) -> Result:
    if not isinstance(row, list) or [type(value) for value in row] != _TYPES:
        raise MalformedError(f"it is damaged: {name} has the wrong shape")
    identity, date, edition, positions, symbols, repeats, solved, guesses, active_ms, kind = row
    board = (positions, symbols, repeats, edition)
    try:
        rules = _BOARDS.get(board) or _BOARDS.setdefault(board, Rules(*board))
    except InputError as error:
        raise MalformedError(f"it is damaged: in {name}, {error}") from None
    checks = (
        ("id", len(identity) == 21 and _ID.match(identity)),
        ("date", day_number(date)),
        ("guess count", int(solved) <= guesses <= (rules.max_guesses or 10**9)),
        ("time", 0 <= active_ms < 2**53),
        ("kind", kind in KINDS and (solved or kind != "clean")),
    )
    for what, holds in checks:
        if not holds:
            raise MalformedError(f"it is damaged: {name} has an impossible {what}")
    return Result(identity, date, rules, solved, guesses, active_ms, kind)
