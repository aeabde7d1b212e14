"""Which fact a hint should teach: one that is worth much, new, and short to prove."""

from codebreaker.coach import proof
from codebreaker.coach.deductions import Certainties, Deduction, deduce
from codebreaker.coach.field import Field
from codebreaker.coach.proof import Fact, Prover, Step

# A fact is chosen by points: what it is worth to the player, less the effort of following it.
_WORTH = {"placed": 14, "absent": 13, "several": 13, "present": 11, "once": 7, "few": 5, "moved": 3}
_NARROWS = 6  # it rules out a position for a symbol that is known to be in the code
_NEW = 8  # the latest row proved it
_OVERLOOKED = 3  # it was known before, and the latest guess went against it
_OUT_OF_TURN = 8
_ROW, _SENTENCE, _SUPPOSITION, _NO_REASON = 1, 2, 3, 25
_MOST_SENTENCES = 4
_MOST_TRIES = 12
_TURNS = 3
_LONGEST_SUPPOSITION = 3


def choose_lesson(field: Field) -> tuple[list[Fact], list[int], list[Step]] | None:
    """The facts most worth telling, their rows, and the steps to them if those are few."""
    deductions = deduce(field, _candidates(field))
    ranked = _rank(field, deductions)
    best: tuple[int, Deduction, list[Step]] | None = None
    for negated, index in ranked[:_MOST_TRIES]:
        if best and -negated - _SENTENCE <= best[0]:
            break
        deduction = deductions[index]
        steps = _steps_to(field, [deduction.fact], deduction.rows)
        points = -negated - _effort(steps)
        if best is None or points > best[0]:
            best = (points, deduction, steps)
    if best is None:
        return None

    # Other facts of the kind come free if the same steps prove them: "no 1, 3 or 4".
    _, chosen, steps = best
    facts = [chosen.fact]
    for other in deductions:
        if (
            steps
            and len(other.rows) <= len(chosen.rows)
            and _go_together(facts, other.fact, steps[-1])
        ):
            wider = _steps_to(field, facts + [other.fact], chosen.rows)
            if wider and _effort(wider) <= _effort(steps):
                facts, steps = facts + [other.fact], wider
    return facts, chosen.rows, steps


def _go_together(facts: list[Fact], other: Fact, last: Step) -> bool:
    if other.position is not None:
        is_alike = other not in facts and kind_of(other) == kind_of(facts[0])
        return is_alike and last.kind in (proof.EXACT, proof.CHANGED)
    is_major = kind_of(other) in ("absent", "present", "several")
    return is_major and all(f.position is None and f.symbol != other.symbol for f in facts)


def _candidates(field: Field) -> list[Fact]:
    size = field.rules.positions
    facts = Certainties(field).facts()
    # That a symbol is there at all is often much easier to see than how many times.
    counts = [fact for fact in facts if fact.position is None and fact.least]
    return facts + [
        Fact(fact.symbol, None, 1, size) for fact in counts if (fact.least, fact.most) != (1, size)
    ]


def kind_of(fact: Fact) -> str:
    if fact.position is not None:
        return "placed" if fact.least else "moved"
    if fact.least == 1:
        return "once" if fact.most == 1 else "present"
    return "several" if fact.least else "few" if fact.most else "absent"


def _rank(field: Field, deductions: list[Deduction]) -> list[tuple[int, int]]:
    """Each deduction's points before effort, negated, and its index; the best first."""
    earlier = Certainties(Field(field.rules, field.clues[:-1]))
    present = {deduction.fact.symbol for deduction in deductions if deduction.fact.least}
    turn, guess = len(field.clues), field.clues[-1].guess
    ranked, old = [], []
    for index, deduction in enumerate(deductions):
        fact = deduction.fact
        points = _WORTH[kind_of(fact)] - _ROW * len(deduction.rows)
        points += _NARROWS * (kind_of(fact) == "moved" and fact.symbol in present)
        count = (guess if fact.position is None else guess[fact.position]).count(fact.symbol)
        if not earlier.include(fact):
            ranked.append((-points - _NEW, index))
        else:
            old.append((-points - _OVERLOOKED * (not fact.least <= count <= fact.most), index))
    # The coach has no memory of what it has said. So that it does not say the same after every
    # guess, the best few sets of rows behind the old facts take turns. Those that were new one
    # guess ago have just had theirs.
    sources: list[list[int]] = []
    for _, index in sorted(old):
        rows = deductions[index].rows
        if rows not in sources and rows[-1] != turn - 1 and len(sources) < _TURNS:
            sources.append(rows)
    for negated, index in old:
        has_turn = bool(sources) and deductions[index].rows == sources[turn % len(sources)]
        ranked.append((negated + _OUT_OF_TURN * (not has_turn), index))
    return sorted(ranked)


def _steps_to(field: Field, facts: list[Fact], rows: list[int]) -> list[Step]:
    """No steps, if they would be too many to follow or would spell out the last code left."""
    derivation = Prover(field.rules, field.clues, rows).derive(facts, 1, _LONGEST_SUPPOSITION)
    steps = derivation.steps() if derivation else []
    placed = [fact for step in steps for fact in step.found if kind_of(fact) == "placed"]
    gives_away = field.count == 1 and len(placed) > field.rules.positions // 2
    return [] if gives_away or _sentences(steps) > _MOST_SENTENCES else steps


def _sentences(steps: list[Step]) -> int:
    return sum(1 + len(step.inner) for step in steps)


def _effort(steps: list[Step]) -> int:
    suppositions = sum(step.kind == proof.SUPPOSED for step in steps)
    return _SENTENCE * _sentences(steps) + _SUPPOSITION * suppositions if steps else _NO_REASON
