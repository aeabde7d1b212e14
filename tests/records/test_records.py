import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import InputError, Rules
from codebreaker.game.json_text import json_text
from codebreaker.records.dates import day_number
from codebreaker.records.formats import read_export, write_export
from codebreaker.records.model import Result, result_id
from codebreaker.records.statistics import statistics
from codebreaker.records.storage import StorageError
from codebreaker.records.store import Records
from tests.support.driver import MemoryStorage


def daily(number, date, solved=True):
    return Result(result_id(number, b"abcd"), date, Rules(), solved, 4, 1000, "daily")


EXPORT = write_export([daily(1, "2026-03-08"), daily(2, "2026-03-09")])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(st.dates())
def test_day_numbers_agree_with_the_standard_library(date):
    assert day_number(date.isoformat()) == date.toordinal()


@pytest.mark.parametrize(
    "text", ["2026-02-29", "2026-13-01", "2026-00-10", "2026-1-1", "2026-+1-01"]
)
def test_what_is_no_date(text):
    assert day_number(text) is None


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [("WWW", 3, 3), ("WWW-", 3, 3), ("WWW--", 0, 3), ("WWL", 0, 2), ("WW-W", 1, 2), ("LW", 1, 1)],
)
def test_streaks(days, streak, longest):
    start = datetime.date(2024, 2, 27)
    dates = [(start + datetime.timedelta(n)).isoformat() for n in range(len(days))]
    results = [daily(n, dates[n], day == "W") for n, day in enumerate(days) if day != "-"]
    figures = statistics(results, dates[-1])
    assert (figures.streak, figures.longest_streak) == (streak, longest)


def test_of_two_devices_dailies_the_earlier_counts():
    records = Records(MemoryStorage(), print)
    records.add(daily(5, "2026-03-08", solved=False))
    records.import_(EXPORT)
    figures = statistics(records.results(), "2026-03-09")
    assert (figures.played, figures.won, figures.streak) == (2, 2, 2)


@pytest.mark.parametrize("text", [EXPORT, "\ufeff" + EXPORT.replace("\n", "\r\n")])
def test_importing_twice_changes_nothing(text):
    records = Records(MemoryStorage(), print)
    assert [records.import_(text), records.import_(text)] == [2, 0]
    assert records.export() == EXPORT


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (EXPORT[:-20], "not complete JSON"),
        ('{"a":' * 29_000, "not complete JSON"),
        ('{"a":[' + "[]," * 30_000 + "1]}", "far too many lists"),
        (EXPORT + " " * 2**20, "larger than 1 MB"),
        ("<html>", "not a file of Codebreaker records"),
        ('{"version": 1}', "not a file of Codebreaker records"),
        (EXPORT.replace('"version": 1', '"version": 2'), "newer release"),
        (EXPORT.replace("03-09", "02-30"), "result 2 has an impossible date"),
        (EXPORT.replace("4, 1000", "13, 1000"), "result 1 has an impossible guess count"),
        (EXPORT.replace("1000", "9" * 5000), "far too long"),
        (EXPORT.replace("4, 6", "4, 60"), "in result 1, symbols must be"),
        (EXPORT.replace("000000000002-", "../../../etc/"), "result 2 has an impossible id"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_whole(text, reason):
    storage = MemoryStorage()
    with pytest.raises(InputError, match=reason):
        Records(storage, print).import_(text)
    assert storage.items == {}


def test_an_import_that_does_not_fit_leaves_the_records_as_they_were():
    storage = MemoryStorage({"result-old": "x"})
    storage.room = 2
    with pytest.raises(StorageError):
        Records(storage, print).import_(EXPORT)
    assert storage.items == {"result-old": "x"}


@given(st.integers(0, 9), values)
def test_any_value_in_any_column_is_read_back_or_refused(column, value):
    document = json.loads(EXPORT)
    document["results"][0][column] = value
    try:
        results = read_export(json.dumps(document))
    except InputError:
        return
    assert json.loads(write_export(results)) == document


@given(values, st.integers(0, 3))
def test_json_text_is_json(value, depth):
    assert json.loads(json_text(value, depth)) == value
