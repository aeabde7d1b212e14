"""Deductions and their steps, against brute force."""

import random
from itertools import combinations

import pytest

from codebreaker import Rules
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic import prover as proof
from codebreaker.coach.logic.certainties import Certainties, codes_left, deduce
from codebreaker.coach.logic.conclusions import in_full
from codebreaker.coach.logic.prover import Fact, Prover, facts_of
from codebreaker.coach.teach.reasons import Reasons, opposite
from tests.coach.oracle import ODD_BOARDS, PAGE_BOARDS, Oracle, board_name, stated_facts
from tests.engine import reference

every_board = pytest.mark.parametrize("rules", PAGE_BOARDS + ODD_BOARDS, ids=board_name)


@pytest.mark.parametrize("rules", [Rules(), Rules(4, 6, False), Rules(6, 2)], ids=board_name)
def test_the_oracle_agrees_with_scoring_each_code(rules):
    oracle = Oracle(rules)
    for seed in range(10):
        clues = reference.random_game(rules, seed, 2)
        fitting = oracle.fitting(clues)
        found = [code for index, code in enumerate(oracle.codes) if fitting >> index & 1]
        assert found == reference.codes_left(rules, clues)


def test_the_oracle_reads_sentences():
    text = (
        "Guess 2 (1344) scored nothing, so there is no 1 or 4. Suppose there were no 2. Then x. "
        "So in fact the code has a 2, exactly two 3s, at most one 5 and no 6. The first position "
        "is not a 2 or a 3 and the third is a 5. Every other colour is ruled out of the second "
        "position, so it must be a 3."
    )
    assert set(stated_facts(Rules(), text)) == {
        *(Fact(symbol, None, 0, 0) for symbol in "146"),
        *(Fact("2", None, 1, 4), Fact("3", None, 2, 2), Fact("5", None, 0, 1)),
        *(Fact("2", 0, 0, 0), Fact("3", 0, 0, 0), Fact("5", 2, 1, 1), Fact("3", 1, 1, 1)),
    }


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Nothing in guess 1 (123) is in the right place.", "211 212 231 232 311 312 331 332"),
        (
            "Guess 1 (123) has two exact, and those must be the first and third positions, so "
            "nothing else in it is in the right place.",
            "113 133",
        ),
        ("So the code is 1, 3 and 3 in another order.", "133 313 331"),
        ("So nothing repeats.", "123 132 213 231 312 321"),
        ("The code has at least three 2s, plus no pegs from guess 1 (113).", "222"),
    ],
)
def test_the_oracle_reads_sentences_about_a_whole_guess(text, codes):
    oracle = Oracle(Rules(3, 3))
    held = oracle.holding(stated_facts(oracle.rules, text))
    assert [code for index, code in enumerate(oracle.codes) if held >> index & 1] == codes.split()


@every_board
def test_each_deduction_has_the_first_smallest_proof(rules):
    oracle = Oracle(rules)
    subsets = [list(rows) for size in range(6) for rows in combinations(range(1, 6), size)]
    for seed in range(3):
        clues = reference.random_game(rules, seed, 5)
        fitting = [oracle.fitting(clues, rows) for rows in subsets]
        field = Field(rules, clues)
        deductions = deduce(field, Certainties(field).facts())
        assert deductions
        for deduction in deductions:
            proofs = (
                r for r, codes in zip(subsets, fitting) if oracle.proves(codes, [deduction.fact])
            )
            assert deduction.rows == next(proofs)


@every_board
def test_no_certainty_is_missed(rules):
    """Whatever is true of every code left follows from the facts that are listed."""
    oracle, size = Oracle(rules), rules.positions
    claims = [Fact(s, p, k, k) for s in rules.alphabet for p in range(size) for k in (0, 1)]
    claims += [
        Fact(s, None, k, most) for s in rules.alphabet for k in range(size) for most in (k, size)
    ]
    for seed in range(4):
        clues = reference.random_game(rules, seed, seed + 1)
        left, listed = (
            oracle.fitting(clues),
            oracle.holding(Certainties(Field(rules, clues)).facts()),
        )
        for claim in claims:
            assert oracle.proves(listed, [claim]) == oracle.proves(left, [claim])


def test_past_twenty_rows_a_proof_may_use_the_last():
    rules = Rules()
    clues = reference.random_game(rules, 1, 1) * 30 + reference.random_game(rules, 1, 4)[1:]
    field = Field(rules, clues)
    facts = Certainties(field).facts()
    deductions = deduce(field, facts)
    assert [deduction.fact for deduction in deductions] == facts
    for deduction in deductions:
        assert Oracle(rules).proves(Oracle(rules).fitting(clues, deduction.rows), [deduction.fact])
    assert codes_left(field) == [Field(rules, clues[:n]).count for n in range(1, len(clues) + 1)]


def check_steps(rules, clues, steps, known):
    """Each step follows from its own rows and premises, and those from what went before."""
    oracle = Oracle(rules)
    for step in steps:
        assert oracle.proves(known, step.given)
        allowed = oracle.fitting(clues, step.rows) & oracle.holding(step.given)
        if step.kind == proof.SUPPOSED:
            supposed = oracle.holding([opposite(rules, step.found[0])])
            assert [bool(inner.excess) for inner in step.inner[:-2:-1]] == [True]
            check_steps(rules, clues, step.inner, known & supposed)
            assert oracle.proves(oracle.everything & ~supposed, step.found)
        elif step.excess:
            assert not allowed
        else:
            assert oracle.proves(allowed, step.found)
        known &= oracle.holding(step.found)
    return known


@every_board
def test_every_step_is_sound_and_is_worded_truly(rules):
    oracle, derived = Oracle(rules), 0
    for seed in range(12):
        secret = reference.random_code(rules, random.Random(seed))
        clues = proof.deal(rules, secret, seed, 1)
        derivation = Prover(rules, clues).derive(facts_of(secret), 8, 4)
        if derivation:
            derived += 1
            steps = in_full(rules, clues, derivation.steps())
            assert oracle.only(check_steps(rules, clues, steps, oracle.everything)) == secret
            for step in steps:
                stated = stated_facts(rules, Reasons(rules, clues).say(step))
                assert oracle.proves(oracle.holding(stated), step.found)
                assert oracle.proves(oracle.holding(step.given + step.found), stated)
    assert derived >= 6
