"""A step that the kernel cut short is told in full."""

import pytest

from codebreaker import Rules
from codebreaker.clues.notation import parse_clue
from codebreaker.coach.logic.conclusions import in_full
from codebreaker.coach.logic.prover import Fact, Prover
from codebreaker.coach.teach.reasons import Reasons


@pytest.mark.parametrize(
    ("clues", "goal", "ending"),
    [
        ("2256=0,0", Fact("5", None, 0, 0), "so there is no 2, 5 or 6."),
        ("6413=1,3", Fact("5", None, 0, 0), "so the code is 1, 3, 4 and 6 in another order."),
        ("1122=1,2", Fact("1", None, 1, 4), "so the code has a 1 and a 2."),
        ("1111=1,0 1344=0,1", Fact("3", None, 0, 0), "so there is no 3 or 4."),
        (
            "1234=1,2 1243=3,0",
            Fact("4", 2, 1, 1),
            "the third position is a 4 and the fourth is a 3.",
        ),
        ("3333=1,0 4612=1,2", Fact("4", None, 0, 1), "so nothing repeats and there is no 5."),
    ],
)
def test_the_last_step_states_its_whole_conclusion(clues, goal, ending):
    rules = Rules()
    clues = [parse_clue(rules, clue) for clue in clues.split()]
    steps = in_full(rules, clues, Prover(rules, clues).derive([goal], 0, 1).steps())
    assert Reasons(rules, clues).say(steps[-1]).endswith(ending)


def test_every_digit_that_must_fill_the_code_is_named():
    rules = Rules.preset("bulls-and-cows")
    clues = [parse_clue(rules, clue) for clue in ("6394=0,1", "0267=0,0")]
    steps = Prover(rules, clues).derive([Fact("1", None, 1, 4)], 0, 1).steps()
    assert Reasons(rules, clues).say(in_full(rules, clues, steps)[-1]) == (
        "Guess 1 (6394) found one of the code’s four digits, which leaves three to find. "
        "There is no 0, 2 or 7, so the code must have a 1, a 5 and an 8."
    )
