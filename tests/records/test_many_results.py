"""The code that is written for thousands of results, against slow and obvious versions."""

import datetime
import json

from hypothesis import given
from hypothesis import strategies as st

from codebreaker import Rules
from codebreaker.game.json_text import json_text
from codebreaker.records.dates import day_number
from codebreaker.records.formats import read_result, write_result
from codebreaker.records.model import KINDS, Result, result_id
from codebreaker.records.statistics import statistics
from tests.support.micropython import run_cpython, run_micropython

BOARDS = [Rules(), Rules(4, 6, False), Rules(5, 8), Rules.preset("5.10")]
DATES = [f"2026-03-{day:02}" for day in range(1, 8)]
games = st.tuples(
    st.sampled_from(DATES),
    st.sampled_from(BOARDS),
    st.booleans(),
    st.integers(1, 3),
    st.integers(0, 2),
    st.sampled_from(KINDS),
)
histories = st.lists(games, min_size=10, max_size=80).map(
    lambda rows: [
        Result(result_id(n, b"abcd"), date, rules, solved or kind == "clean", guesses, ms, kind)
        for n, (date, rules, solved, guesses, ms, kind) in enumerate(rows)
    ]
)


@given(histories)
def test_bests_are_the_first_five_of_a_sort(results):
    boards = statistics(results, DATES[-1]).boards
    assert [b.rules for b in boards] == sorted({b.rules for b in boards}, key=BOARDS.index)
    for board in boards:
        clean = [r for r in results if r.kind == "clean" and r.rules == board.rules]
        clean.sort(key=lambda result: (result.guesses, result.active_ms, result.id))
        assert board.bests == tuple(clean[:5])


@given(histories)
def test_the_longest_streak_is_the_longest_run_of_wins(results):
    first = {r.date: r.solved for r in reversed(results) if r.kind == "daily"}
    days = "".join("W" if first.get(date) else " " for date in DATES)
    assert statistics(results, DATES[-1]).longest_streak == max(map(len, days.split(" ")))


@given(histories)
def test_a_stored_result_is_in_the_projects_one_form_of_json(results):
    for result in results:
        text = write_result(result)
        assert (json_text(json.loads(text)), read_result(text)) == (text, result)


def test_every_month_and_day_under_both_interpreters():
    def ordinal(text):
        try:
            return datetime.date.fromisoformat(text).toordinal()
        except ValueError:
            return None

    years = (0, 1, 1900, 2000, 2024, 2026, 9999)
    texts = [f"{y:04}-{m:02}-{d:02}" for y in years for m in range(14) for d in range(33)]
    source = "from codebreaker.records.dates import day_number\n"
    source += "run = lambda texts: [day_number(text) for text in texts]"
    expected = [[ordinal(text) for text in texts]]
    assert run_cpython(source, [texts]) == run_micropython(source, [texts]) == expected
    assert day_number("２０２６-03-08") is None
