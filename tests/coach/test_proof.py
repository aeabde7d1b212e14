"""Certain facts and their steps, against brute force."""

import random
from itertools import combinations

import pytest

from codebreaker import Rules
from codebreaker.clues.notation import parse_clue
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic.certainties import Certainties, codes_left, prove
from codebreaker.coach.logic.facts import Fact, facts_of, opposite
from codebreaker.coach.logic.prover import Prover, deal
from codebreaker.coach.logic.steps import SUPPOSED
from codebreaker.coach.teach.reasons import Reasons
from codebreaker.coach.techniques import KEYS
from tests.coach.oracle import ODD_BOARDS, PAGE_BOARDS, Oracle, board_name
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


@every_board
def test_each_deduction_has_the_first_smallest_proof(rules):
    oracle = Oracle(rules)
    subsets = [list(rows) for size in range(6) for rows in combinations(range(1, 6), size)]
    for seed in range(3):
        clues = reference.random_game(rules, seed, 5)
        fitting = [oracle.fitting(clues, rows) for rows in subsets]
        field = Field(rules, clues)
        deductions = prove(field, Certainties(field).facts())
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
    deductions = prove(field, facts)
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
        if step.kind == SUPPOSED:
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
def test_every_step_is_sound_and_names_the_symbols_that_it_shows(rules):
    oracle, derived = Oracle(rules), 0
    for seed in range(12):
        secret = reference.random_code(rules, random.Random(seed))
        clues = deal(rules, secret, seed, 1)
        derivation = Prover(rules, clues).derive(facts_of(secret), 8, 4)
        if derivation:
            derived += 1
            steps = derivation.steps()
            assert oracle.only(check_steps(rules, clues, steps, oracle.everything)) == secret
            reasons = Reasons(rules, clues)
            for step in steps:
                said = reasons.whole(step)
                assert (said.facts, said.technique) == (tuple(step.found), step.technique)
                assert "".join(said.pieces) == said.text
                shown = {fact.symbol for fact in step.found if fact.least}
                assert shown <= set("".join(said.pieces[1::2])) <= set(rules.alphabet)
    assert derived >= 6


def count(symbols, least, most):
    return [Fact(symbol, None, least, most) for symbol in symbols]


@pytest.mark.parametrize(
    ("clues", "goal", "whole"),
    [
        ("2256=0,0", Fact("5", None, 0, 0), count("256", 0, 0)),
        ("6413=1,3", Fact("1", None, 1, 4), count("1346", 1, 1) + count("25", 0, 0)),
        ("1122=1,2", Fact("1", None, 1, 4), count("12", 1, 4)),
        ("5555=1,0", Fact("5", None, 1, 4), count("5", 1, 1)),
        ("1111=1,0 1344=0,1", Fact("3", None, 0, 0), count("34", 0, 0)),
        ("1122=1,1 3344=0,2", Fact("5", None, 0, 0), count("56", 0, 0)),
        ("3333=1,0 4612=1,2", Fact("4", None, 0, 1), count("4", 0, 1) + count("5", 0, 0)),
        ("1234=0,1", Fact("1", 0, 0, 0), [Fact(s, p, 0, 0) for p, s in enumerate("1234")]),
    ],
)
def test_a_step_comes_with_its_whole_conclusion(clues, goal, whole):
    clues = [parse_clue(Rules(), clue) for clue in clues.split()]
    assert set(Prover(Rules(), clues).derive([goal], 0, 1).steps()[-1].found) == set(whole)


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("bulls-and-cows")], ids=board_name)
def test_a_derivation_keeps_to_its_techniques_and_starts_from_what_is_known(rules):
    oracle, used = Oracle(rules), set()
    for seed in range(40):
        chance = random.Random(seed)
        secret, allowed = reference.random_code(rules, chance), chance.sample(KEYS, 7)
        clues = deal(rules, secret, seed, 8 if seed % 2 else -2, allowed)
        known = facts_of(secret)[: seed % 3 // 2]
        if derivation := Prover(rules, clues).derive(facts_of(secret), 8, 4, known, allowed):
            steps = derivation.steps()
            assert oracle.only(check_steps(rules, clues, steps, oracle.holding(known))) == secret
            techniques = {part.technique for step in steps for part in [step, *step.inner]}
            assert techniques <= set(allowed)
            used |= techniques
    assert used == set(KEYS)
