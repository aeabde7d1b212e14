import random
from itertools import combinations

import pytest

from codebreaker import Clue, Feedback, Rules
from codebreaker.coach import solve
from tests.coach.oracle import Oracle, board_name
from tests.engine import reference

BOARDS = [Rules(), Rules(4, 6, False), Rules(3, 3), Rules(5, 8), Rules.preset("bulls-and-cows")]


def spoiled_games(rules, length, count):
    """Games in which one or two rows have another guess's answer, so that no code fits."""
    chance = random.Random(length)
    while count:
        clues = reference.random_game(rules, chance.random(), length)
        for row in chance.sample(range(length), chance.choice([1, 2])):
            clues[row] = Clue(clues[row].guess, chance.choice(clues).feedback)
        if not Oracle(rules).fitting(clues):
            count -= 1
            yield clues


def check_mends(rules, clues, solution):
    oracle, size = Oracle(rules), rules.positions
    rest = {row: oracle.fitting(clues[: row - 1] + clues[row:]) for row in range(1, len(clues) + 1)}
    assert solution.slip == (solution.mends[0].row if any(rest.values()) else None)
    wins = [size in (mend.exact, clues[mend.row - 1].feedback.exact) for mend in solution.mends]
    assert wins == sorted(wins)
    assert sorted((mend.row, mend.exact, mend.misplaced) for mend in solution.mends) == [
        (row, exact, misplaced)
        for row, codes in rest.items()
        for exact in range(size + 1)
        for misplaced in range(size + 1 - exact)
        if codes
        and codes & oracle.fitting([Clue(clues[row - 1].guess, Feedback(exact, misplaced))])
    ]


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_the_first_smallest_set_the_slip_and_the_mends(rules):
    subsets = [list(rows) for size in range(7) for rows in combinations(range(1, 7), size)]
    for clues in spoiled_games(rules, 6, 25):
        solution = solve(rules, clues)
        assert solution.conflict == next(r for r in subsets if not Oracle(rules).fitting(clues, r))
        check_mends(rules, clues, solution)


@pytest.mark.parametrize("length", [20, 21, 40])
def test_many_clues_give_a_set_with_no_spare_row(length):
    rules = Rules()
    for clues in spoiled_games(rules, length, 4):
        solution = solve(rules, clues)
        assert not Oracle(rules).fitting(clues, solution.conflict)
        for fewer in combinations(solution.conflict, len(solution.conflict) - 1):
            assert Oracle(rules).fitting(clues, fewer)
        check_mends(rules, clues, solution)


def test_a_slip_in_the_last_row():
    solution = solve(Rules(), ["1122=1,0", "1344=0,1", "3526=1,2", "1462=0,4"])
    assert (solution.conflict, solution.slip) == ([1, 4], 4)
    assert solution.comment == (
        "Guesses 1 and 4 cannot both be right. Guess 4 (1462) shares exactly 4 pegs with the code. "
        "So the code is 1, 2, 4 and 6, in some order. Guess 1 (1122) shares just 1 peg with the "
        "code. But now it would share more. If only one answer is wrong, it is the one to "
        "guess 4."
    )


def test_a_guess_that_would_have_won_is_the_last_suspect():
    solution = solve(Rules(), ["1123=0,3", "2345=1,2", "3215=1,3", "5312=1,3"])
    assert [mend.exact == 4 for mend in solution.mends] == [False, False, True, True]
    assert "The clues cannot show which answer is wrong." in solution.comment


def test_two_rows_that_clash():
    assert solve(Rules(), ["1234=0,0", "1122=1,0"]).conflict == [1, 2]


def test_one_row_that_no_code_fits():
    solution = solve(Rules(), ["1234=1,0", "1111=0,1"])
    assert solution.conflict == [2]
    assert solution.comment.startswith("Guess 2 (1111) cannot score 0 exact, 1 misplaced, whatever")
    assert (solution.mends[0].exact, solution.mends[0].misplaced) == (1, 0)
