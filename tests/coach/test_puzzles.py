from itertools import combinations

import pytest

from codebreaker import Game, Rules
from codebreaker.clues.notation import parse_clue
from codebreaker.coach import puzzle
from codebreaker.coach.answers import GRADES
from codebreaker.coach.engine.field import Field
from codebreaker.coach.teach.puzzles import explain
from tests.coach.oracle import ODD_BOARDS, PAGE_BOARDS, Oracle, board_name


def check(rules, made):
    oracle, clues = Oracle(rules), made.clues
    assert oracle.only(oracle.fitting(clues)) == made.solution
    assert made.solution not in [clue.guess for clue in clues]
    for fewer in combinations(clues, len(clues) - 1):
        assert oracle.fitting(fewer).bit_count() > 1
    # Each step rests on its rows and the earlier steps, and together they reach the code.
    known = oracle.everything
    for step in made.steps[:-1]:
        assert oracle.proves(known & oracle.fitting(clues, step.rows), step.facts)
        known &= oracle.holding(step.facts)
    assert oracle.only(known) == made.solution
    suppositions = sum(step.technique == "suppose" for step in made.steps)
    assert suppositions in {"easy": [0], "medium": range(1, 5), "hard": range(2, 9)}[made.grade]


@pytest.mark.parametrize("rules", PAGE_BOARDS, ids=board_name)
def test_a_thousand_puzzles_have_one_answer_and_no_spare_clue(rules):
    for grade in GRADES:
        for seed in range(230 if rules == Rules() else 8):
            made = puzzle(rules, str(seed), grade)
            assert made.grade == grade
            check(rules, made)


@pytest.mark.parametrize("rules", ODD_BOARDS, ids=board_name)
def test_a_small_board_gives_its_nearest_grade(rules):
    """No grade that the board is seen to have is nearer to the one that was asked for."""
    made = {(grade, seed): puzzle(rules, seed, grade) for grade in GRADES for seed in "abc"}
    seen = {GRADES.index(one.grade) for one in made.values()}
    for (grade, _), one in made.items():
        check(rules, one)
        wanted = GRADES.index(grade)
        assert abs(GRADES.index(one.grade) - wanted) == min(abs(level - wanted) for level in seen)


def test_the_smallest_board_has_no_hard_puzzle():
    assert puzzle(Rules(2, 2), "a", "hard").grade != "hard"


def test_a_seed_fixes_the_puzzle_and_spoils_no_game():
    rules = Rules(6, 8)
    made = puzzle(rules, "my-seed")
    assert made == puzzle(rules, " My seed") != puzzle(rules, "my-seed-2")
    assert made.solution != Game.from_seed(rules, "my-seed").give_up().secret


def test_clues_with_no_short_steps_are_still_explained():
    rules = Rules(6, 8)
    texts = ["841714=1,1", "217652=1,1", "614383=1,2", "753158=1,0", "523252=1,0"]
    clues = [parse_clue(rules, text) for text in texts]
    made, oracle = explain(Field(rules, clues)), Oracle(rules)
    assert (made.grade, made.solution, len(made.steps)) == ("hard", "824668", 7)
    for step in made.steps[:-1]:
        (fact,) = step.facts
        assert oracle.proves(oracle.fitting(clues, step.rows), [fact])
