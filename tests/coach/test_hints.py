"""Hints as data, against brute force."""

import random
from itertools import combinations

import pytest

from codebreaker import Clue, MalformedError, Rules
from codebreaker.clues.notation import parse_clue
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess
from codebreaker.coach.logic.facts import Fact, is_true_of
from codebreaker.coach.logic.notes import markable, read_notes
from codebreaker.coach.teach.choice import choose
from codebreaker.coach.teach.hints import hint
from codebreaker.coach.teach.words import remark, tell
from codebreaker.coach.techniques import KEYS
from tests.coach.oracle import ODD_BOARDS, PAGE_BOARDS, Oracle, board_name
from tests.engine import reference

CLASSIC, DIGITS = Rules(), Rules.preset("bulls-and-cows")
LONGEST_PAGE, MOST_PAGES = 360, 24  # as docs/coach.md says


def field_of(rules, text):
    return Field(rules, [parse_clue(rules, clue) for clue in text.split()])


def turns(rules, games):
    """Each field of some games of random guesses, short of a win."""
    for seed in range(games):
        game = reference.random_game(rules, seed, 6)
        for count, clue in enumerate(game, 1):
            if clue.feedback.exact == rules.positions:
                break
            yield Field(rules, game[:count])


def check(field, notes):
    """Each page follows from its rows, the true notes and the pages before it."""
    oracle, clues, told = Oracle(field.rules), field.clues, hint(field, notes)
    left = oracle.fitting(clues)
    known = oracle.holding([note for note in notes if oracle.proves(left, [note])])
    rows = []
    for page in told.steps:
        rows += page.rows  # a supposition shows its fact on the last of its pages
        if page.facts:
            assert oracle.proves(known & oracle.fitting(clues, rows), page.facts)
            known, rows = known & oracle.holding(page.facts), []
        assert len(page.text) <= LONGEST_PAGE
        assert "".join(page.pieces) == page.text
        assert page.technique in (*KEYS, "")
    assert 1 <= len(told.steps) <= MOST_PAGES
    assert not told.nudge.facts
    assert told.fact.facts == tuple(fact for page in told.steps for fact in page.facts)
    assert {row for page in told.steps for row in page.rows} == set(told.nudge.rows)
    return told


@pytest.mark.parametrize("rules", PAGE_BOARDS + ODD_BOARDS, ids=board_name)
def test_all_that_a_hint_states_follows_from_its_rows(rules):
    oracle, with_facts, fewest = Oracle(rules), 0, 0
    for field in turns(rules, 10):
        told, clues = check(field, []).fact, field.clues
        assert oracle.proves(oracle.fitting(clues, told.rows), told.facts)
        if told.facts:
            with_facts += 1
            others = combinations(range(1, len(clues) + 1), len(told.rows) - 1)
            fewest += not any(oracle.proves(oracle.fitting(clues, r), told.facts) for r in others)
    assert with_facts >= (30 if rules in PAGE_BOARDS else 1)
    assert fewest >= 0.9 * with_facts  # more are cited only when the fewest give no short reason


def every_fact(rules):
    size = rules.positions
    facts = [Fact(s, p, k, k) for s in rules.alphabet for p in range(size) for k in (0, 1)]
    facts += [Fact(s, None, k + 1, size) for s in rules.alphabet for k in range(size)]
    return facts + [Fact(s, None, 0, k) for s in rules.alphabet for k in (0, 1)]


@pytest.mark.parametrize("rules", [CLASSIC, DIGITS, Rules(5, 8)], ids=board_name)
def test_a_hint_has_no_fact_only_when_the_latest_guess_shows_all_that_follows(rules):
    oracle, seen = Oracle(rules), set()
    for field in turns(rules, 25):
        now, before = oracle.fitting(field.clues), oracle.fitting(field.clues[:-1])
        latest, choice = field.clues[-1].guess, choose(field, [])
        unshown = [
            fact
            for fact in every_fact(rules)
            if oracle.proves(now, [fact])
            and not (oracle.proves(before, [fact]) and is_true_of(latest, fact))
        ]
        if choice:
            assert not oracle.proves(before, [choice.fact]) or not is_true_of(latest, choice.fact)
        else:
            assert unshown == []
        seen.add(bool(choice))
    assert seen == {True, False}


@pytest.mark.parametrize("rules", [CLASSIC, DIGITS, Rules(6, 8)], ids=board_name)
def test_marking_each_hint_leads_on_to_another(rules):
    longest = 0
    for field in turns(rules, 4):
        notes = []
        for asked in range((rules.positions + 1) * rules.symbols):  # as many marks as there are
            told, choice = check(field, notes), choose(field, notes)
            if not choice or markable(rules, [choice.fact]) != [choice.fact]:
                longest = max(longest, asked)
                break
            assert choice.fact not in notes
            notes += markable(rules, told.fact.facts)
        else:
            pytest.fail(f"the hints never end after {field.clues}")
    assert longest >= 4


def test_a_hint_builds_on_true_notes_and_on_no_others():
    field = field_of(CLASSIC, "1122=2,0 1134=0,1")
    assert [page.rows for page in hint(field, []).steps] == [[2], [1]]
    notes = read_notes(CLASSIC, "xx../..../..x./...x/..../....", "")
    assert [page.rows for page in hint(field, notes).steps] == [[1]]
    assert hint(field, read_notes(CLASSIC, "", "5")) == hint(field, [])


def test_a_note_that_the_clues_refute_is_corrected_first():
    field = field_of(CLASSIC, "1344=0,0 2255=1,1 2526=1,1")
    choice = choose(field, read_notes(CLASSIC, "..../..../..../.o../..../....", ""))
    assert (choice.corrects, choice.fact, choice.rows) == (True, Fact("4", None, 0, 0), [1])


@pytest.mark.parametrize(
    ("marks", "present"),
    [("..../....", ""), ("/".join(["..."] * 6), ""), ("/".join([".?.."] * 6), ""), ("", "171")],
)
def test_notes_for_another_board_are_refused(marks, present):
    with pytest.raises(MalformedError, match="notes do not fit"):
        read_notes(CLASSIC, marks, present)


@pytest.mark.parametrize("rules", [CLASSIC, Rules(6, 8)], ids=board_name)
def test_the_coachs_own_tests_are_never_questioned(rules):
    """A hint that questions a guess has no fact, and points at the row that ruled the guess out."""
    tests = 0
    for seed in range(30 if rules == CLASSIC else 6):
        secret, field = reference.random_code(rules, random.Random(seed)), Field(rules)
        while (guess := best_guess(field)) != secret:
            tests += not all(clue.fits(guess) for clue in field.clues)
            field = field.narrow(Clue(guess, reference.score(secret, guess)))
            told = hint(field, []).fact
            assert told.facts or told.rows == [len(field.clues)]
    assert tests >= 3
    assert hint(field_of(CLASSIC, "1234=1,1 1234=1,1"), []).fact.rows == [1]


def test_equal_bounds_share_a_sentence_after_what_is_absent():
    facts = [Fact(symbol, None, 0, most) for symbol, most in zip("12356", (2, 2, 3, 0, 0))]
    assert remark(tell(Rules(), facts, "conclude"), []).text == (
        "So the code has no 5 or 6. Each of 1 and 2 appears at most 2 times. "
        "The code has at most 3 copies of 3."
    )
