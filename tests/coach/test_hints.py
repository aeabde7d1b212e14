import re
from itertools import combinations

import pytest

from codebreaker import Rules
from codebreaker.coach import Field, best_guess
from codebreaker.coach.advice import advise
from codebreaker.coach.hints import hint
from codebreaker.coach.notation import parse_clue
from tests.coach import reference
from tests.coach.oracle import ODD_BOARDS, PAGE_BOARDS, Oracle, board_name, stated_facts

CLASSIC, LETTERS, DIGITS = map(Rules.preset, ("classic", "5.10", "bulls-and-cows"))


def field_of(rules, text):
    return Field(rules, [parse_clue(rules, clue) for clue in text.split()])


@pytest.mark.parametrize("rules", PAGE_BOARDS + ODD_BOARDS, ids=board_name)
def test_all_that_a_hint_states_follows_from_its_rows_and_from_no_fewer(rules):
    oracle, with_facts = Oracle(rules), 0
    for seed in range(8):
        game = reference.random_game(rules, seed, 6)
        for clues in (game[:count] for count in range(1, 7)):
            if any(clue.feedback.exact == rules.positions for clue in clues):
                break
            field = Field(rules, clues)
            nudge, fact = hint(field).values()
            stated, rows = stated_facts(rules, fact["text"]), fact["rows"]
            assert nudge["rows"] == rows
            assert {int(row) for row in re.findall(r"(\d+) \(", fact["text"])} <= set(rows)
            assert not stated_facts(rules, nudge["text"])
            assert stated or "It does not say which" in fact["text"]
            assert oracle.proves(oracle.fitting(clues, rows), stated)
            if stated:
                with_facts += 1
                for fewer in combinations(range(1, len(clues) + 1), len(rows) - 1):
                    assert not oracle.proves(oracle.fitting(clues, fewer), stated)
            if field.count == 1 and rules in PAGE_BOARDS:
                assert field.code_at(0) not in nudge["text"] + fact["text"]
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
        "1122=1,0 1344=0,1 3526=1,2",
        "Look at guesses 1, 2 and 3 together. Which colour can you rule out?",
        "Suppose that the code has a 1. Guess 1 (1122) scored one exact, and the 1 accounts for "
        "that, so there would be no 2. Guess 2 (1344) scored one misplaced, and the 1 accounts "
        "for that, so there would be no 3. Then guess 3 (3526) would score at most two, but it "
        "scored three in all. So in fact there is no 1.",
    ),
    (
        CLASSIC,
        "4451=1,1 6451=2,1",
        "Compare guesses 1 and 2. What can go in the first position?",
        "Guesses 1 (4451) and 2 (6451) differ only in the first position, and guess 2 has one "
        "more exact, so the first position is a 6.",
    ),
    (
        CLASSIC,
        "4333=1,1",
        "Look at guess 1. Which colour must be in the code?",
        "Guess 1 (4333) scored one exact and one misplaced, two in all. Only two of the four "
        "missed, and it has three 3s, so the code has a 3.",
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
        "1234=1,1",
        "No single colour is pinned down yet. Look at guess 1: how many of its colours would you "
        "keep, and how many would you move?",
        "Guess 1 (1234) scored one exact and one misplaced. So to turn its colours into the code,"
        " you would keep one in place, move one and replace two. It does not say which: try one "
        "way, and see how the score changes.",
    ),
    (
        CLASSIC,
        "2245=2,0 1652=0,1 3131=0,0 1334=0,1 4516=0,2",
        "Only one code fits now, so you can work it out. Look at guess 3. Which colours can you "
        "rule out?",
        "Guess 3 (3131) scored nothing, so there is no 1 or 3.",
    ),
    (CLASSIC, "1234=4,0", "Guess 1 cracked the code.", "Guess 1 cracked the code."),
    (
        DIGITS,
        "4972=1,0 0913=0,1",
        "Start with guess 2, then look at guess 1. Which digit can you rule out?",
        "Guesses 1 and 2 show that there is no 9. Guess 2 (0913) has no bulls, so the second "
        "position is not a 9. Guess 1 (4972) has no cows, so its 9 is either in the right place "
        "or not in the code. The second position is not a 9, so there is no 9.",
    ),
    (
        DIGITS,
        "0423=1,0 9042=0,2",
        "Compare guesses 1 and 2. Which digit can you rule out?",
        "Guess 2 (9042) has the digits of guess 1 (0423), but with a 9 instead of a 3. It scored "
        "one more in all, so the code has a 9 and no 3.",
    ),
    (
        LETTERS,
        "jfjah=0,1 bhead=0,1 fecea=1,1",
        "Look at guesses 1, 2 and 3 together. Which letter can you rule out?",
        "Suppose that the code has an “h”. Guess 1 (jfjah) scored one imperfect, and the “h” "
        "accounts for that, so there would be no “a” or “f”. Guess 2 (bhead) scored one "
        "imperfect, and the “h” accounts for that, so there would be no “e”. Then guess 3 (fecea)"
        " would score at most one, but it scored two in all. So in fact there is no “h”.",
    ),
    (
        LETTERS,
        "",
        "No first guess is wrong. Use it to start finding out which letters are in the code.",
        "All 100,000 codes are still possible. A guess scores one perfect for each letter in the "
        "right place, and one imperfect for each other one that the code has somewhere else. Even"
        " a guess that scores nothing tells you a lot.",
    ),
]


@pytest.mark.parametrize(("rules", "clues", "nudge", "fact"), HINTS, ids=range(len(HINTS)))
def test_wording(rules, clues, nudge, fact):
    assert [remark["text"] for remark in hint(field_of(rules, clues)).values()] == [nudge, fact]


def test_old_facts_take_turns():
    field = field_of(CLASSIC, "1111=0,0 2233=0,0 4456=2,1 4465=2,1")
    repeats = [Field(CLASSIC, field.clues + field.clues[-1:] * extra) for extra in (1, 2, 3)]
    assert len({hint(repeat)["fact"]["text"] for repeat in repeats}) == 3


@pytest.mark.parametrize("rules", [CLASSIC, Rules(4, 6, False)], ids=board_name)
def test_what_the_advice_promises_is_true(rules):
    seen = set()
    for seed in range(60):
        clues = reference.random_game(rules, seed, seed % 4)
        field, codes = Field(rules, clues), reference.codes_left(rules, clues)
        advice = advise(field)
        guess, text = advice["guess"], advice["text"]
        assert guess == best_guess(field)
        assert ("cannot be the secret" in text) == (guess not in codes) == bool(advice["rows"])
        assert not any(clues[row - 1].fits(guess) for row in advice["rows"])
        worst = max(reference.sizes(codes, guess).values())
        assert (f"at most {worst} of the {len(codes):,} codes" in text) == (worst > 1)
        if claim := re.search(r"might leave (\d+) or more", text):
            assert int(claim[1]) == min(max(reference.sizes(codes, c).values()) for c in codes)
        seen.add(guess in codes)
    assert seen == {True, False}


def test_advice_that_cannot_be_the_secret_says_why_and_what_it_gains():
    advice = advise(field_of(CLASSIC, "1122=1,0 1344=0,1 3526=1,2"), "knuth")
    assert advice == {
        "guess": "1462",
        "rows": [1],
        "text": "Try 1462. It cannot be the secret: if it were, guess 1 would have scored two "
        "exact, not one exact. But it is a good test: its score will tell you which of the 7 codes "
        "left is the secret. Any guess that could be the secret might leave 2 or more.",
    }
