"""The code that is written for thousands of results, against slow and obvious versions."""

import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import Rules
from codebreaker.game.json_text import json_text
from codebreaker.records.dates import day_number
from codebreaker.records.exports import read_export
from codebreaker.records.model import KINDS, Progress, Result, result_id
from codebreaker.records.rows import read_results, write_result
from codebreaker.records.storage import StorageError
from codebreaker.records.store import Records
from codebreaker.records.work import SLICE, finish
from tests.support.driver import MemoryStorage
from tests.support.histories import export_of, history, statistics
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
        assert (json_text(json.loads(text)), read_results(text)) == (text, [result])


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


@given(histories, st.randoms())
def test_statistics_are_the_same_in_any_order_and_with_repeats(results, chance):
    first = {r.date: r for r in reversed(results) if r.kind == "daily"}
    counted = [r for r in results if r.kind != "daily" or first[r.date] is r]
    mixed = chance.sample(results * 2, len(results) * 2)
    assert statistics(mixed, DATES[-1]) == statistics(counted, DATES[-1])


@pytest.mark.parametrize("options", [{"indent": 4}, {"separators": ",:"}, {"indent": "\t"}])
def test_a_file_is_read_in_slices_however_it_is_laid_out(options):
    progress = Progress(("results",), (1, 60))
    for count in range(0, 220, 3):
        document = json.loads(export_of(history(count), progress))
        text = json.dumps(dict(reversed(document.items())), **options)
        assert finish(read_export(text)) == (history(count), progress)


def test_the_most_results_that_a_file_may_hold_come_back_as_they_went():
    text = export_of(history(100_000))
    records = Records(MemoryStorage(), pytest.fail)
    assert finish(records.importing(text)).games == 100_000
    exported = finish(records.exporting())
    assert (exported.text == text, exported.warning) == (True, "")


def test_an_import_stopped_at_any_step_adds_all_or_nothing():
    text = export_of(history(250), Progress(levels=(1,)))
    storage = MemoryStorage()
    shares = []
    for share in Records(storage, pytest.fail).importing(text):
        shares.append(share)
        killed = Records(MemoryStorage(storage.items), pytest.fail)
        assert (killed.results(), killed.progress()) == ([], Progress())
        assert (finish(killed.importing(text)).games, finish(killed.exporting()).text) == (
            250,
            text,
        )
    assert shares == sorted(shares)
    for steps in range(len(shares)):
        storage = MemoryStorage()
        work = Records(storage, pytest.fail).importing(text)
        for _ in range(steps + 1):
            next(work)
        work.close()
        assert storage.items == {}


def test_an_erase_during_an_import_leaves_no_part_of_it():
    storage = MemoryStorage()
    work = Records(storage, pytest.fail).importing(export_of(history(250)))
    while not storage.items:
        next(work)
    finish(Records(storage, pytest.fail).erasing())
    with pytest.raises(StorageError, match="changed elsewhere"):
        finish(work)
    assert storage.items == {}


class CountingStorage(MemoryStorage):
    reads = 0

    def read(self, key):
        self.reads += 1
        return super().read(key)


def test_dailies_are_found_without_reading_every_result_and_follow_every_change():
    results = history(1000)
    storage = CountingStorage({f"result-{r.id}": write_result(r) for r in results[100:900]})

    def reads_at_start(latest, streak):
        storage.reads = 0
        dailies = finish(Records(storage, pytest.fail).reading_dailies())
        assert (dailies.result(latest.date), dailies.streak(latest.date)) == (latest, streak)
        return storage.reads

    records = Records(storage, pytest.fail)
    records.prefer("save", True)
    assert reads_at_start(results[899], 160) > 800 > 10 > reads_at_start(results[899], 160)
    # As the first release would add them, knowing nothing of the index.
    storage.items.update({f"result-{r.id}": write_result(r) for r in results[900:905]})
    assert reads_at_start(results[904], 161) < 15
    finish(records.importing(export_of(results)))
    assert reads_at_start(results[-1], 200) > SLICE > reads_at_start(results[-1], 200)
    for damage in ("", "[]", '{"version": 1, "count": 1, "last": "", "days": [1]}'):
        storage.items["dailies"] = damage
        assert reads_at_start(results[-1], 200) > SLICE > reads_at_start(results[-1], 200)
    finish(records.erasing())
    assert list(storage.items) == ["preferences"]


def test_micropython_imports_counts_and_exports_alike():
    source = """
from codebreaker.records.store import Records
from codebreaker.records.work import finish

class Storage:
    items = {}
    keys = lambda self: list(self.items)
    read = lambda self, key: self.items.get(key)
    remove = lambda self, key: self.items.pop(key, None)

    def write(self, key, text):
        self.items[key] = text

def run(text):
    records = Records(Storage(), print)
    records.prefer("save", True)
    records.finish_lesson("a-b")
    said = finish(records.importing(text)).describe()
    figures = finish(records.reading_statistics("2020-02-01"))
    finish(records.reading_dailies())
    streak = finish(Records(Storage(), print).reading_dailies()).streak("2020-02-01")
    exported = finish(records.exporting()).text
    finish(records.erasing())
    return [said, repr(figures), streak, exported, list(Storage.items)]
"""
    texts = [export_of(history(250), Progress(("feedback",), (3,)))]
    assert run_micropython(source, texts) == run_cpython(source, texts)
