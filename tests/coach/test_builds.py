"""Every build of the kernel, WebAssembly under MicroPython included, gives the same answers."""

import pytest

from codebreaker import Rules
from codebreaker.coach import native
from tests.coach import reference
from tests.support.micropython import run_cpython, run_micropython

ASK = """
from codebreaker.coach.field import Field
from codebreaker.coach.strategy import best_guess, guess_cost
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback

def run(case):
    board, clues, strategies = case
    field = Field(Rules(*board), [Clue(guess, Feedback(*counts)) for guess, counts in clues])
    guess = field.code_at(field.count // 2)
    return {
        "advice": [best_guess(field, strategy) for strategy in strategies],
        "codes": [field.count, field.codes(3)],
        "parts": {str(feedback): size for feedback, size in field.partition(guess)},
        "tallies": [field.position_tally(), field.symbol_tally()],
        "cost": guess_cost(field, guess) if "best" in strategies else None,
    }
"""
NAMED = list(reference.MEASURES)


def case(rules, clues, strategies):
    board = [rules.positions, rules.symbols, rules.repeats, rules.edition]
    counts = [[clue.guess, [clue.feedback.exact, clue.feedback.misplaced]] for clue in clues]
    return [board, counts, strategies]


@pytest.fixture(params=[*native.builds(), "wasm"])
def run(request, monkeypatch):
    if request.param == "wasm":
        return run_micropython
    monkeypatch.setattr(native, "library", lambda: native.load(request.param))
    return run_cpython


@pytest.fixture(scope="module")
def brute_forced():
    """Cases, each with its codes and the obvious version's advice."""
    found = []
    for rules, games in [
        (Rules(2, 10), 12),
        (Rules(3, 6), 12),
        (Rules(4, 4), 12),
        (Rules(5, 3), 12),
        (Rules(6, 2), 12),
        (Rules(3, 7, False), 12),
        (Rules(5, 5, False), 12),
        (Rules(4, 6), 5),
        (Rules(6, 3), 5),
        (Rules(6, 6, False), 3),
    ]:
        for seed in range(games):
            clues = reference.random_game(rules, seed, seed % 3 + (rules.size > 300))
            left = reference.codes_left(rules, clues)
            advice = [reference.best_guess(rules, left, strategy) for strategy in NAMED]
            found.append((case(rules, clues, NAMED), left, advice))
    return found


def test_named_strategies_agree_with_brute_force(run, brute_forced):
    answers = run(ASK, [item for item, _, _ in brute_forced])
    for (item, left, advice), answer in zip(brute_forced, answers, strict=True):
        assert answer["advice"] == advice, item
        assert answer["codes"] == [len(left), left[:3]], item
        sizes = reference.sizes(left, left[len(left) // 2])
        assert answer["parts"] == {str(feedback): size for feedback, size in sizes.items()}, item


@pytest.fixture(scope="module")
def large():
    """Cases too large for brute force, with the answers of the build that is in use."""
    boards = [Rules(), Rules(5, 6), Rules(5, 8, False), Rules.preset("5.10"), Rules(6, 8)]
    cases = [
        case(rules, reference.random_game(rules, length, length), ["best", *NAMED])
        for rules in boards
        for length in range(5)
        if rules.size < 10_000 or length > 2
    ]
    return cases, run_cpython(ASK, cases)


def test_advice_is_the_same_everywhere(large, run):
    cases, answers = large
    assert run(ASK, cases) == answers
