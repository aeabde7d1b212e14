"""Results and progress as JSON.

A result is a row of `COLUMNS`, as in the first release. What it has gained since is a second row,
its details: `[id, lost, assisted, feedback]`, where feedback reads like `"1,0 2,1 4,0"`.
"""

import json
import re
from typing import Any

from codebreaker.game.errors import InputError, MalformedError, sentence_of
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Feedback
from codebreaker.language.gettext import _, paragraph
from codebreaker.records.dates import day_number
from codebreaker.records.formats import VERSION, damaged, list_in, read_document
from codebreaker.records.model import KINDS, Progress, Result

COLUMNS = [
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
_NO_DETAILS = ["", None, False, ""]
_ID = re.compile("[0-9a-f]" * 12 + "-" + "[0-9a-f]" * 8)
_LESSON = re.compile("[a-z0-9-]*")
_FEEDBACK = {f"{e},{m}": Feedback(e, m) for e in range(7) for m in range(7 - e)}
# Thousands of results share a few boards. Only legal ones get in, and there are under a hundred.
_BOARDS: dict[tuple[int, int, bool, str], Rules] = {}


def is_id(text: str) -> bool:
    return len(text) == 21 and bool(_ID.match(text))


def row_of(result: Result) -> str:
    rules = result.rules
    board = [rules.edition, rules.positions, rules.symbols, rules.repeats]
    outcome = [result.solved, result.guesses, result.active_ms, result.kind]
    return json.dumps([result.id, result.date] + board + outcome)


def details_of(result: Result) -> str:
    """Empty if it has none."""
    if result.lost is None and not result.assisted and not result.feedback:
        return ""
    feedback = " ".join([str(counts) for counts in result.feedback])
    return json.dumps([result.id, result.lost, result.assisted, feedback])


def write_result(result: Result) -> str:
    details = details_of(result)
    start = f'"details": [{details}], ' if details else ""
    return "{" + f'{start}"result": {row_of(result)}, "version": {VERSION}' + "}"


def write_batch(results: list[Result]) -> str:
    rows = ", ".join([row_of(result) for result in results])
    details = ", ".join([text for text in map(details_of, results) if text])
    return "{" + f'"details": [{details}], "results": [{rows}], "version": {VERSION}' + "}"


def read_results(text: str) -> list[Result]:
    """One stored result, or a batch."""
    document = read_document(text)
    rows = list_in(document, "results") or [document.get("result")]
    details = by_id(list_in(document, "details"))
    return [from_row(row, details, number) for number, row in enumerate(rows, 1)]


def by_id(details: list[Any]) -> dict[str, list[Any]]:
    if not all(isinstance(row, list) and len(row) == 4 and type(row[0]) is str for row in details):
        raise damaged()
    return {row[0]: row for row in details}


def from_row(row: Any, details: dict[str, list[Any]], number: int) -> Result:
    if not isinstance(row, list) or [type(value) for value in row] != _TYPES:
        raise MalformedError(_damaged_at(number))
    identity, date, edition, positions, symbols, repeats, solved, guesses, active_ms, kind = row
    lost, assisted, text = details.get(identity, _NO_DETAILS)[1:]
    board = (positions, symbols, repeats, edition)
    try:
        rules = _BOARDS.get(board) or _BOARDS.setdefault(board, Rules(*board))
    except InputError as error:
        raise MalformedError(paragraph([_damaged_at(number), sentence_of(error)])) from None
    feedback = _feedback(text, guesses, positions) if text != "" else ()
    checks = (
        ("id", is_id(identity)),
        ("date", day_number(date)),
        ("guesses", int(solved) <= guesses <= (rules.max_guesses or 10**9)),
        ("active_ms", 0 <= active_ms < 2**53),
        ("kind", kind in KINDS and (solved or kind != "clean")),
        ("lost", lost is None or (type(lost) is int and abs(lost) < 10**9)),
        ("assisted", type(assisted) is bool),
        ("feedback", feedback is not None),
    )
    for column, holds in checks:
        if not holds:
            # Translators: {column} is a name in the file, such as date, and stays in English.
            cause = _('Its value for "{column}" is impossible.', column=column)
            raise MalformedError(paragraph([_damaged_at(number), cause]))
    return Result(
        identity, date, rules, solved, guesses, active_ms, kind, feedback or (), assisted, lost
    )


def _feedback(text: object, guesses: int, positions: int) -> tuple[Feedback, ...] | None:
    words = text.split(" ") if isinstance(text, str) else [""]
    found = [_FEEDBACK[word] for word in words if word in _FEEDBACK]
    fits = all(counts.exact + counts.misplaced <= positions for counts in found)
    return tuple(found) if fits and len(found) == len(words) == guesses else None


def _damaged_at(number: int) -> str:
    return _("The file is damaged at result {number}.", number=number)


def progress_to_json(progress: Progress) -> dict[str, object]:
    lists: dict[str, object] = {"lessons": list(progress.lessons), "levels": list(progress.levels)}
    return {name: items for name, items in lists.items() if items}


def progress_from_json(document: dict[str, Any]) -> Progress:
    lessons, levels = list_in(document, "lessons"), list_in(document, "levels")
    if len(lessons) > 999 or not all(_is_lesson(lesson) for lesson in lessons):
        raise damaged()
    if not all(type(level) is int and 1 <= level <= 999 for level in levels):
        raise damaged()
    return Progress().with_all_of(Progress(tuple(lessons), tuple(levels)))


def _is_lesson(key: object) -> bool:
    match = _LESSON.match(key) if isinstance(key, str) and 0 < len(key) <= 32 else None
    return match is not None and match.group(0) == key
