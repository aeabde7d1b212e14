import gzip
import json

import pytest

from benchmarks.strength import RECORDS, other_openings
from codebreaker import Clue, Feedback, Rules
from codebreaker.coach import evaluate
from codebreaker.coach.engine.book import book_guess, line_of
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess
from tools.make_book import BOOK, PLANS, study

PAGES = json.loads(BOOK.read_bytes())["pages"]
SMALL = [name for name, plan in PLANS.items() if plan.rules.size < 8000]


def test_the_book_is_small_and_covers_every_board_of_the_page():
    assert len(gzip.compress(BOOK.read_bytes())) <= 100_000
    assert PAGES.keys() == PLANS.keys() == RECORDS.keys()


def lines(field):
    if guess := book_guess(field):
        yield line_of(field.clues)
        for feedback, _ in field.partition(guess):
            yield from lines(field.narrow(Clue(guess, feedback)))


@pytest.mark.parametrize("name", PLANS)
def test_play_can_reach_every_entry(name):
    assert sorted(lines(Field(PLANS[name].rules))) == sorted(PAGES[name])


@pytest.mark.parametrize("name", ["4x6", "4x8n", "5x6n"])
def test_the_script_makes_these_pages_again(name):
    assert study(Field(PLANS[name].rules), PLANS[name]) == PAGES[name]


def test_another_guess_leaves_the_book_but_a_repeated_one_does_not():
    rules = Rules.preset("5.10")
    clue = Clue(best_guess(Field(rules)), Feedback(1, 1))
    second = book_guess(Field(rules, [clue]))
    assert second == rules.parse(second)
    assert book_guess(Field(rules, [clue, clue])) == second
    assert book_guess(Field(rules, [Clue("jjjja", Feedback(1, 1))])) is None


@pytest.mark.parametrize("name", SMALL)
def test_best_equals_each_proven_record_and_beats_the_others(name):
    record, proven = RECORDS[name]
    total = evaluate(PLANS[name].rules).total
    assert total == record if proven else total < record


@pytest.mark.parametrize("name", SMALL)
def test_off_the_book_best_is_no_worse_than_entropy(name):
    rules = PLANS[name].rules
    for first in other_openings(rules):
        best, entropy = (evaluate(rules, how, first=first) for how in ("best", "entropy"))
        assert best.total <= entropy.total
