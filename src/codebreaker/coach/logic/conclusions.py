"""The whole conclusion of each step.

The kernel cuts a step down to what later steps use. A reader who sees more follow from it than the
coach says takes it for a mistake, so the rest is put back before it is worded.
"""

from collections.abc import Sequence

from codebreaker.coach.logic import prover as proof
from codebreaker.coach.logic.prover import Fact, Step
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue


def in_full(rules: Rules, clues: Sequence[Clue], steps: list[Step]) -> list[Step]:
    """`steps` with their whole conclusions, less those that then have nothing to add."""
    whole: list[Step] = []
    said: list[Fact] = []
    for step in steps:
        if step.excess:
            whole.append(step)
        elif step.inner or not all(is_among(fact, said) for fact in step.found):
            found = _conclusion(rules, [clues[row - 1] for row in step.rows], step)
            inner = in_full(rules, clues, step.inner)
            whole.append(
                Step(step.kind, step.rows, step.subject, step.full, 0, step.given, found, inner)
            )
            said += found
    return whole


def is_among(fact: Fact, facts: list[Fact]) -> bool:
    """Whether one of `facts` says the same, or puts tighter bounds on the same count."""
    return any(
        (other.symbol, other.position) == (fact.symbol, fact.position)
        and fact.least <= other.least
        and other.most <= fact.most
        for other in facts
    )


def _conclusion(rules: Rules, clues: list[Clue], step: Step) -> list[Fact]:
    more: list[Fact] = []
    if step.kind == proof.SCORED:
        more = _scored(rules, clues[0], step)
    elif step.kind == proof.EXACT:
        given, held = [fact.position for fact in step.given], int(not step.full)
        more = [Fact(s, p, held, held) for p, s in enumerate(clues[0].guess) if p not in given]
    elif step.kind == proof.REST:
        more = (_no_room if step.full else _all_needed)(rules, clues, step)
    elif step.kind == proof.SWAPPED and not step.given:
        more = _swapped(rules, clues)
    elif step.kind == proof.CHANGED and not step.given:
        more = _changed(clues)
    facts = [fact for fact in step.found if not is_among(fact, more)] + more
    return sorted(facts, key=lambda fact: (fact.position or 0, fact.symbol, fact.least))


def _scored(rules: Rules, clue: Clue, step: Step) -> list[Fact]:
    guess, size = clue.guess, rules.positions
    symbols = set(guess)
    if clue_total(clue) == size:
        return [Fact(s, None, guess.count(s), guess.count(s)) for s in rules.alphabet]
    if len(symbols) == 1:
        return [Fact(guess[0], None, clue_total(clue), clue_total(clue))]
    if step.full:
        known = {fact.symbol: fact.least for fact in step.given}
        is_explained = sum(known.values()) == clue_total(clue)
        return [Fact(s, None, 0, 0) for s in symbols if is_explained and s not in known]
    most = {fact.symbol: fact.most for fact in step.given}
    left = [(s, min(guess.count(s), most.get(s, size))) for s in symbols]
    spare = sum(count for _, count in left) - clue_total(clue)
    return [Fact(s, None, count - spare, size) for s, count in left if count > spare]


def _no_room(rules: Rules, clues: list[Clue], step: Step) -> list[Fact]:
    """What is left out, if the rows and the known symbols fill the code between them."""
    played = "".join([clue.guess for clue in clues])
    known = {fact.symbol: fact.least for fact in step.given}
    most = [(s, max(played.count(s), known.get(s, 0))) for s in rules.alphabet]
    filled = sum(count for _, count in most) - len(played) + sum(map(clue_total, clues))
    if filled != rules.positions:
        return []
    limits_repeats = any(fact.most for fact in step.found) and all(n <= 1 for _, n in most)
    return [Fact(s, None, 0, count) for s, count in most if limits_repeats or not count]


def _all_needed(rules: Rules, clues: list[Clue], step: Step) -> list[Fact]:
    """What the rows did not try and is not ruled out, if it takes all of that to fill the code."""
    played, size = "".join([clue.guess for clue in clues]), rules.positions
    known = {fact.symbol: fact.most for fact in step.given}
    most = [(s, known.get(s, size if rules.repeats else 1)) for s in rules.alphabet]
    untried = [(s, count) for s, count in most if count > played.count(s)]
    if sum(count - played.count(s) for s, count in untried) + sum(map(clue_total, clues)) != size:
        return []
    return [Fact(s, None, count, size) for s, count in untried]


def _swapped(rules: Rules, clues: list[Clue]) -> list[Fact]:
    """What came in and what went out, if every symbol that changed made a difference."""
    worse, better = clues if clue_total(clues[0]) < clue_total(clues[1]) else clues[::-1]
    counts = [(s, better.guess.count(s), worse.guess.count(s)) for s in rules.alphabet]
    if sum(max(new - old, 0) for _, new, old in counts) != clue_total(better) - clue_total(worse):
        return []
    gained = [Fact(s, None, new, rules.positions) for s, new, old in counts if new > old]
    return gained + [Fact(s, None, 0, 0) for s, new, old in counts if old and not new]


def _changed(clues: list[Clue]) -> list[Fact]:
    """What is in place, if every position that changed made a difference."""
    worse, better = clues if clues[0].feedback.exact < clues[1].feedback.exact else clues[::-1]
    placed = [Fact(s, p, 1, 1) for p, s in enumerate(better.guess) if s != worse.guess[p]]
    return placed if len(placed) == better.feedback.exact - worse.feedback.exact else []


def clue_total(clue: Clue) -> int:
    """How many symbols of a guess scored, exact and misplaced together."""
    return clue.feedback.exact + clue.feedback.misplaced
