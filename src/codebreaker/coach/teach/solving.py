"""All that some clues say: the codes left and the next guess, or why no code fits."""

from codebreaker.coach.answers import Remark, Solution
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import strategy_number
from codebreaker.coach.logic.certainties import Certainties, codes_left, prove
from codebreaker.coach.logic.conflicts import find_conflict
from codebreaker.coach.teach.best_guess import advise
from codebreaker.coach.teach.conflicts import explain_conflict
from codebreaker.coach.teach.words import remark, tell

_CODES_LISTED = 100


def solve(field: Field, strategy: str, with_facts: bool) -> Solution:
    """Proving the facts takes far longer than the rest, and a game does not show them."""
    strategy_number(strategy)
    clues, left = field.clues, codes_left(field)
    if not field.count:
        conflict = find_conflict(field)
        why, mends = explain_conflict(field, conflict), conflict.mends
        slip = mends[0].row if mends else None
        return Solution(clues, left, 0, [], [], None, why.text, why.rows, slip, mends, why.pieces)
    codes, best = field.codes(_CODES_LISTED), advise(field, strategy)
    facts = _certain(field) if with_facts else []
    return Solution(
        clues, left, field.count, codes, facts, best.guess, best.text, [], None, [], best.pieces
    )


def _certain(field: Field) -> list[Remark]:
    proofs = prove(field, Certainties(field).facts())
    return [remark(tell(field.rules, [proof.fact]), proof.rows, [proof.fact]) for proof in proofs]
