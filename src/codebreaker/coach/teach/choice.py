"""Which fact a hint should tell: one that is worth much, new to the player, and short to prove."""

from dataclasses import dataclass, replace

from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic.certainties import Certainties, Proof, prove, prover_for
from codebreaker.coach.logic.facts import Fact, is_among, is_true_of, opposite
from codebreaker.coach.logic.prover import Prover
from codebreaker.coach.logic.steps import CHANGED, Step, rows_read

# A fact is chosen by points: what it is worth to the player, less the effort of following it.
_WORTH = {"placed": 14, "absent": 13, "several": 13, "present": 11, "once": 9, "few": 5, "moved": 3}
_NARROWS = 4  # it rules out a position for a symbol that is known to be in the code
_SINGLES_OUT = 12  # it shows which is the one wrong position of the latest guess
_CORRECTS = 30  # the notes say otherwise
_NEW = 8  # the latest row proved it
_OVERLOOKED = 5  # it was known before, and the latest guess went against it
_TOLD = 5  # so did the guess before, so the last hint may well have said it
_IMPLIED = 6  # it says that a symbol is in the code, when its very position is known
_NO_MARK = 40  # the player keeps notes, which have no mark for it: it would be told again and again
_ROW, _STEP = 1, 3
_MOST_TRIES = 6
_SHORT = 8  # steps; past so many, the nearest fact is better than a valuable one
_MOST_PAGES, _MOST_SUPPOSITIONS = 24, 10
_LONGER_SUPPOSITIONS = (5, 10)  # steps in each


@dataclass(frozen=True)
class Choice:
    fact: Fact
    rows: list[int]  # they prove it with no help from the notes
    known: list[Fact]  # the notes that the clues bear out
    steps: list[Step]  # from `known` on; none, if the fact has no short reason
    corrects: bool  # whether it goes against a note


class _Shown:
    """What the player shows that they know. The coach has no memory of what it has said."""

    def __init__(self, field: Field, known: list[Fact]) -> None:
        self.known = known  # the notes that the clues bear out
        self._latest = field.clues[-1].guess
        earlier = field.clues[:-1]
        self._earlier = Certainties(Field(field.rules, earlier)) if earlier else None

    def is_old(self, fact: Fact) -> bool:
        return self._earlier is not None and self._earlier.include(fact)

    def includes(self, fact: Fact) -> bool:
        """Whether it is in the notes, or is old and the latest guess respects it."""
        return (is_true_of(self._latest, fact) and self.is_old(fact)) or is_among(fact, self.known)


def choose(field: Field, notes: list[Fact]) -> Choice | None:
    """The fact most worth telling, unless the notes and the latest guess show them all."""
    certain = Certainties(field)
    known = [note for note in notes if certain.include(note)]
    denials = [opposite(field.rules, note) for note in notes if note not in known]
    corrections = [fact for fact in denials if certain.include(fact)]
    shown = _Shown(field, known)
    ranked = _rank(field, certain, shown, corrections)
    if not ranked:
        return None
    proof, steps = (
        _best_value(field, ranked[:_MOST_TRIES], known)
        or _nearest(field, [proof for points, proof in ranked], shown)
        or (ranked[0][1], [])
    )
    rows = sorted(set(proof.rows + rows_read(steps)))
    return Choice(proof.fact, rows, known, steps, proof.fact in corrections)


def _best_value(
    field: Field, ranked: list[tuple[int, Proof]], known: list[Fact]
) -> tuple[Proof, list[Step]] | None:
    """The fact with the most points once its steps are paid for, if any has few enough."""
    best, to_beat = None, ranked[-1][0] - _STEP * _SHORT - 1
    for points, proof in ranked:
        most = min((points - to_beat - 1) // _STEP, _SHORT)
        if most < 1:
            break
        steps = _twins(field, proof) or _steps_to(field, proof, known, most)
        if steps:
            best = (proof, steps)
            to_beat = points - _STEP * sum([1 + len(step.inner) for step in steps])
    return best


def _steps_to(field: Field, proof: Proof, known: list[Fact], most: int) -> list[Step]:
    """From the fewest rows, and giving away at most half of the last code left."""
    prover = Prover(field.rules, field.clues, proof.rows)
    # A supposition counts as one step more than it holds, so it takes two at least.
    derivation = prover.derive([proof.fact], int(most > 1), max(min(most - 1, 3), 1), known)
    if derivation is None or derivation.length + derivation.supposed > most:
        return []
    steps = derivation.steps()
    placed = {fact.position for step in steps for fact in step.found if sort_of(fact) == "placed"}
    spoils = field.count == 1 and len(placed) > field.rules.positions // 2
    return [] if spoils else steps


def _nearest(field: Field, proofs: list[Proof], shown: _Shown) -> tuple[Proof, list[Step]] | None:
    """Whichever fact is the easiest to reach from all the rows, however little it is worth."""
    size, goal = field.rules.positions, []
    for proof in proofs:
        fact = proof.fact
        if fact.position is None and fact.least and fact.most < size:
            # One of its two bounds may be old news.
            bounds = [replace(fact, most=size), replace(fact, least=0)]
            goal += [bound for bound in bounds if not shown.includes(bound)]
        else:
            goal.append(fact)
    prover = prover_for(field)
    for longest in _LONGER_SUPPOSITIONS:
        derivation = prover.derive(goal, _MOST_SUPPOSITIONS, longest, shown.known, whole=False)
        steps = derivation.steps() if derivation else []
        if derivation and 0 < sum([len(step.inner) or 1 for step in steps]) <= _MOST_PAGES:
            (fact,) = derivation.reached()
            rows = [proof.rows for proof in proofs if is_among(fact, [proof.fact])]
            return Proof(fact, rows[0]), steps
    return None


def is_close(field: Field) -> bool:
    """Whether only one symbol of the latest guess is wrong."""
    return field.clues[-1].feedback.exact == field.rules.positions - 1


def sort_of(fact: Fact) -> str:
    if fact.position is not None:
        return "placed" if fact.least else "moved"
    if fact.least == 1:
        return "once" if fact.most == 1 else "present"
    return "several" if fact.least else "few" if fact.most else "absent"


def is_read_off(field: Field, fact: Fact, rows: list[int]) -> bool:
    """Whether it only says that nothing in the latest guess is in place."""
    is_all_moved = rows == [len(field.clues)] and not field.clues[-1].feedback.exact
    return is_all_moved and sort_of(fact) == "moved"


def _twins(field: Field, proof: Proof) -> list[Step]:
    """Two guesses differ only in the fact's position, and have as many exact: both are wrong there.

    The kernel's steps reach the same end only the long way round.
    """
    if len(proof.rows) != 2 or sort_of(proof.fact) != "moved":
        return []
    one, other = [field.clues[row - 1] for row in proof.rows]
    places = [place for place, symbol in enumerate(one.guess) if symbol != other.guess[place]]
    if len(places) != 1 or one.feedback.exact != other.feedback.exact:
        return []
    found = [
        Fact(s, places[0], 0, 0) for s in sorted([one.guess[places[0]], other.guess[places[0]]])
    ]
    return [Step(CHANGED, proof.rows, 0, True, 0, [], found, [])] if proof.fact in found else []


def _candidates(field: Field, certain: Certainties) -> list[Fact]:
    size, facts = field.rules.positions, certain.facts()
    # That a symbol is there at all is often much easier to see than how many times.
    more = [Fact(f.symbol, None, 1, size) for f in facts if f.position is None and f.least]
    if is_close(field):
        more += [Fact(symbol, place, 0, 0) for place, symbol in enumerate(field.clues[-1].guess)]
    return facts + [fact for fact in more if fact not in facts and certain.include(fact)]


def _rank(
    field: Field, certain: Certainties, shown: _Shown, corrections: list[Fact]
) -> list[tuple[int, Proof]]:
    """Each fact worth telling, with its points before effort, the best first."""
    latest = field.clues[-1].guess
    facts = _candidates(field, certain)
    present = {fact.symbol for fact in facts if fact.least}
    placed = {fact.symbol for fact in facts if sort_of(fact) == "placed"}
    fresh = [fact for fact in facts if not shown.includes(fact)]
    proofs = prove(field, corrections + [fact for fact in fresh if fact not in corrections])
    deeper = [p for p in proofs if p.fact in corrections or not is_read_off(field, p.fact, p.rows)]
    proofs = deeper or proofs
    ranked = []
    for index, proof in enumerate(proofs):
        fact, sort, is_broken = proof.fact, sort_of(proof.fact), not is_true_of(latest, proof.fact)
        points = _WORTH[sort] - _ROW * len(proof.rows)
        points += _NARROWS * (sort == "moved" and fact.symbol in present)
        points += _SINGLES_OUT * (is_broken and fact.position is not None and is_close(field))
        points -= _IMPLIED * (sort == "present" and fact.symbol in placed)
        if fact in corrections:
            points += _CORRECTS
        elif not shown.is_old(fact):
            points += _NEW
        else:
            points += _OVERLOOKED - _TOLD * (not is_true_of(field.clues[-2].guess, fact))
        points -= _NO_MARK * (bool(shown.known) and sort in ("several", "once", "few"))
        ranked.append((-points, index))
    return [(-negated, proofs[index]) for negated, index in sorted(ranked)]
