import random
import re
from itertools import combinations

import pytest

from codebreaker import Clue, Rules
from codebreaker.clues.notation import parse_clue
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess
from codebreaker.coach.teach.best_guess import advise
from codebreaker.coach.teach.hints import hint
from tests.coach.oracle import ODD_BOARDS, PAGE_BOARDS, Oracle, board_name, stated_facts
from tests.engine import reference

CLASSIC, LETTERS, DIGITS = map(Rules.preset, ("classic", "5.10", "bulls-and-cows"))


def field_of(rules, text):
    return Field(rules, [parse_clue(rules, clue) for clue in text.split()])


def is_true_advice(clues, rows, text):
    """With no fact to teach, a hint reads the latest score, or shows what ruled that guess out."""
    guess, (row,) = clues[-1].guess, rows
    if text.startswith(f"If {guess} were the code, guess {row} "):
        return not clues[row - 1].fits(guess)
    return row == len(clues) and "The score does not say which" in text


@pytest.mark.parametrize("rules", PAGE_BOARDS + ODD_BOARDS, ids=board_name)
def test_all_that_a_hint_states_follows_from_its_rows_and_from_no_fewer(rules):
    oracle, with_facts = Oracle(rules), 0
    for seed in range(10):
        game = reference.random_game(rules, seed, 6)
        for clues in (game[:count] for count in range(1, 7)):
            if any(clue.feedback.exact == rules.positions for clue in clues):
                break
            field = Field(rules, clues)
            nudge, fact = vars(hint(field)).values()
            stated, rows = stated_facts(rules, fact.text), fact.rows
            assert nudge.rows == rows
            assert {int(row) for row in re.findall(r"(\d+) \(", fact.text)} <= set(rows)
            assert not stated_facts(rules, nudge.text)
            assert stated or is_true_advice(clues, rows, fact.text)
            assert len(fact.text) <= (290 if field.count == 1 else 250)
            assert oracle.proves(oracle.fitting(clues, rows), stated)
            if stated:
                with_facts += 1
                for fewer in combinations(range(1, len(clues) + 1), len(rows) - 1):
                    assert not oracle.proves(oracle.fitting(clues, fewer), stated)
            if field.count == 1 and rules in PAGE_BOARDS:
                assert field.code_at(0) not in nudge.text + fact.text
                placed = {f.position for f in stated if f.least and f.position is not None}
                assert len(placed) <= rules.positions // 2
    assert with_facts >= (30 if rules in PAGE_BOARDS else 1)


HINTS = [
    (
        CLASSIC,
        "1344=0,0",
        "Look at guess 1. Which colours can you rule out?",
        "Guess 1 (1344) scored nothing, so there is no 1, 3 or 4.",
    ),
    (
        CLASSIC,
        "4342=1,1 3463=1,0",
        "Look at guesses 1 and 2 together. Which colour can you rule out?",
        "Suppose the code had a 6. Only one peg of guess 2 (3463) scored, and that would be the 6,"
        " so there would be no 3 or 4. Then at most one peg of guess 1 (4342) would score, but two"
        " did. So in fact there is no 6.",
    ),
    (
        CLASSIC,
        "4451=1,1 6451=2,1",
        "Compare guesses 1 and 2. What can go in the first position?",
        "Guesses 1 (4451) and 2 (6451) differ only in the first position, and guess 2 has one more"
        " exact, so the first position is a 6.",
    ),
    (
        CLASSIC,
        "1556=1,2",
        "Look at guess 1. Which colour must be in the code?",
        "Guess 1 (1556) has two 5s. Three of its four pegs scored and only one missed, so the code"
        " has a 5.",
    ),
    (
        CLASSIC,
        "5555=1,0",
        "Look at guess 1. Which colour must be in the code?",
        "Guess 1 (5555) was all 5s and one scored, so the code has exactly one 5.",
    ),
    (
        CLASSIC,
        "1444=1,0",
        "Look at guess 1. How many 4s can the code have?",
        "Guess 1 (1444) has three 4s, but only one peg scored, so the code has at most one 4.",
    ),
    (
        CLASSIC,
        "6413=1,3",
        "Look at guess 1. Which colours must be in the code?",
        "Every peg of guess 1 (6413) scored, so the code is 1, 3, 4 and 6 in another order.",
    ),
    (
        CLASSIC,
        "1234=0,2",
        "Look at guess 1. Which colours cannot be where you put them?",
        "Nothing in guess 1 (1234) is in the right place. Any colour you keep must move.",
    ),
    (
        CLASSIC,
        "1122=1,1 3344=0,2",
        "Add up the scores of guesses 1 and 2. Which colours can you rule out?",
        "Guesses 1 (1122) and 2 (3344) share no colour, and between them they found all four "
        "colours, so there is no 5 or 6.",
    ),
    (
        CLASSIC,
        "1566=0,1 3652=1,2",
        "Compare guesses 1 and 2. Which colour can you rule out?",
        "Guess 2 (3652) swapped a 1 and a 6 in guess 1 (1566) for a 2 and a 3. Two more pegs "
        "scored, counting exact and misplaced together, so the code has a 2, a 3 and no 1.",
    ),
    (
        CLASSIC,
        "1122=2,0 1134=0,1",
        "Look at guess 2, then at guess 1. What can go in the third position?",
        "Guesses 1 and 2 show that the third position is a 2. Nothing in guess 2 (1134) is in the "
        "right place. Guess 1 (1122) has two exact. The 1s are not in the right place, which "
        "leaves the 2s: the third position is a 2 and the fourth is a 2.",
    ),
    (
        CLASSIC,
        "3333=1,0 4612=1,2",
        "Look at guess 1, then at guess 2. Which colour can you rule out?",
        "Guesses 1 and 2 show that there is no 5. Guess 1 (3333) was all 3s and one scored, so the"
        " code has exactly one 3. The code has a 3, plus three pegs from guess 2 (4612). That "
        "fills it, so there is no 5.",
    ),
    (
        CLASSIC,
        "1234=1,1",
        "Look at guess 1. How many of its pegs would you keep, and how many would you move?",
        "Guess 1 (1234) scored one exact and one misplaced. So of its four pegs, keep one in "
        "place, move one and replace two. The score does not say which: try one way, and see how "
        "it changes.",
    ),
    (
        CLASSIC,
        "1235=3,0",
        "Look at guess 1. Only one peg is wrong. How could you find out which?",
        "Guess 1 (1235) has three pegs right and one wrong. The score does not say which: change "
        "one peg at a time to find it.",
    ),
    (
        CLASSIC,
        "2345=3,0 1246=0,1 2325=3,0",
        "Compare guesses 1 and 3. What cannot go in the third position?",
        "Guesses 1 (2345) and 3 (2325) differ only in the third position, and each has three "
        "exact, so the third position is not a 2 or a 4. That is the one to change.",
    ),
    (
        CLASSIC,
        "1212=0,0 3145=1,1",
        "Your last guess went against an earlier clue. Look at guess 1. Which colours can you rule"
        " out?",
        "Guess 1 (1212) scored nothing, so there is no 1 or 2.",
    ),
    (
        CLASSIC,
        "2245=2,0 1652=0,1 3131=0,0 1334=0,1 4516=0,2",
        "Only one code fits now. Here is a first step: look at guess 3. Which colours can you rule"
        " out?",
        "Guess 3 (3131) scored nothing, so there is no 1 or 3. Use guesses 2, 4 and 5 too to get "
        "the rest.",
    ),
    (
        CLASSIC,
        "2234=1,3 4223=1,3",
        "Only one code fits now. Here is a first step: look at guesses 1 and 2 together. What can "
        "go in the first position?",
        "Guesses 1 and 2 show that the first position is a 3. There is no short reason: the coach "
        "checked every code that fits. Stay with guesses 1 and 2 to get the rest, or take the next"
        " hint to see it.",
    ),
    (
        CLASSIC,
        "1234=4,0",
        "Guess 1 cracked the code.",
        "Guess 1 cracked the code.",
    ),
    (
        DIGITS,
        "4972=1,0 0913=0,1",
        "Look at guess 2, then at guess 1. Which digit can you rule out?",
        "Guesses 1 and 2 show that there is no 9. Nothing in guess 2 (0913) is in the right place."
        " Guess 1 (4972) has no cows, so its 9 is either in the right place or not in the code. "
        "The second position is not a 9, so there is no 9.",
    ),
    (
        DIGITS,
        "0423=1,0 9042=0,2",
        "Compare guesses 1 and 2. Which digit can you rule out?",
        "Guess 2 (9042) swapped a 3 in guess 1 (0423) for a 9. One more digit scored, counting "
        "bulls and cows together, so the code has a 9 and no 3.",
    ),
    (
        LETTERS,
        "jfjah=0,1 bhead=0,1 fecea=1,1",
        "Look at guess 1. Could your last guess have been the code?",
        "If fecea were the code, guess 1 (jfjah) would have scored two imperfect, not one "
        "imperfect. That is fine for a test, but to win, a guess must fit every row.",
    ),
    (
        LETTERS,
        "",
        "No first guess is wrong. Use it to start finding out which letters are in the code.",
        "All 100,000 codes are still possible. A guess scores one perfect for each letter in the "
        "right place, and one imperfect for each other one that the code has somewhere else. Even "
        "a guess that scores nothing tells you a lot.",
    ),
]


@pytest.mark.parametrize(("rules", "clues", "nudge", "fact"), HINTS, ids=range(len(HINTS)))
def test_wording(rules, clues, nudge, fact):
    assert [remark.text for remark in vars(hint(field_of(rules, clues))).values()] == [nudge, fact]


@pytest.mark.parametrize("rules", [CLASSIC, DIGITS], ids=board_name)
def test_a_guess_that_fits_every_clue_is_not_told_an_old_fact(rules):
    oracle, with_facts = Oracle(rules), 0
    for seed in range(40):
        secret = reference.random_code(rules, random.Random(seed))
        before = Field(rules)
        while (guess := before.code_at(before.count // 2)) != secret:
            field = before.narrow(Clue(guess, reference.score(secret, guess)))
            if stated := stated_facts(rules, hint(field).fact.text):
                with_facts += 1
                assert not oracle.proves(oracle.fitting(before.clues), stated)
            before = field
    assert with_facts >= 80


def test_with_one_code_left_a_hint_names_rows_enough_to_find_it():
    oracle, seen = Oracle(CLASSIC), 0
    for seed in range(40):
        clues = reference.random_game(CLASSIC, seed, 6)
        field = Field(CLASSIC, clues)
        if field.count == 1 and field.code_at(0) != clues[-1].guess:
            seen += 1
            fact = hint(field).fact
            more = re.search(r"(?:Use|Stay with) (guess[^.]*) to get the rest", fact.text)[1]
            rows = fact.rows + [int(row) for row in re.findall(r"\d+", more)]
            assert oracle.only(oracle.fitting(clues, rows)) == field.code_at(0)
    assert seen >= 10


@pytest.mark.parametrize("rules", [CLASSIC, Rules(4, 6, False)], ids=board_name)
def test_what_the_advice_promises_is_true(rules):
    seen = set()
    for seed in range(60):
        clues = reference.random_game(rules, seed, seed % 4)
        field, codes = Field(rules, clues), reference.codes_left(rules, clues)
        advice = advise(field)
        guess, text = advice.guess, advice.text
        assert guess == best_guess(field)
        assert ("cannot be the secret" in text) == (guess not in codes) == bool(advice.rows)
        assert not any(clues[row - 1].fits(guess) for row in advice.rows)
        worst = max(reference.sizes(codes, guess).values())
        assert (f"cuts {len(codes):,} possible codes to {worst} or fewer" in text) == (worst > 1)
        if "Guessing one of them directly" in text:
            assert min(max(reference.sizes(codes, code).values()) for code in codes) > worst
        seen.add(guess in codes)
    assert seen == {True, False}


def test_advice_that_cannot_be_the_secret_says_why_and_what_it_gains():
    advice = advise(field_of(CLASSIC, "1122=1,0 1344=0,1 3526=1,2"), "knuth")
    assert vars(advice) == {
        "guess": "1462",
        "rows": [1],
        "text": "Try 1462 as a test. It cannot be the secret (guess 1 rules it out), but its score "
        "will tell the 7 possible codes apart. Guessing one of them directly could leave you "
        "unsure.",
    }
