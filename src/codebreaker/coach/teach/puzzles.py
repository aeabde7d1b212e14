"""Puzzles with their worked solutions in words."""

from codebreaker.coach.answers import GRADES, Puzzle
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic.certainties import prove
from codebreaker.coach.logic.facts import facts_of
from codebreaker.coach.logic.puzzles import Worked, deal_puzzle, work_out
from codebreaker.coach.teach.best_guess import need_codes
from codebreaker.coach.teach.reasons import Reasons, unexplained
from codebreaker.coach.teach.words import remark
from codebreaker.game.errors import IllegalMoveError, MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.seeds import parse_seed
from codebreaker.game.text import quote
from codebreaker.language.gettext import _, ngettext
from codebreaker.language.pieces import drawn


def make_puzzle(rules: Rules, seed: str, grade: str, secret: str | None = None) -> Puzzle:
    """A board too small to have the grade gives its nearest, and the puzzle says which."""
    if grade not in GRADES:
        raise MalformedError(f"There is no grade {quote(str(grade))}: choose {', '.join(GRADES)}.")
    return in_words(deal_puzzle(rules, parse_seed(seed), grade, secret))


def explain(field: Field) -> Puzzle:
    """The puzzle that some clues make."""
    need_codes(field)
    if field.count > 1:
        raise IllegalMoveError(
            ngettext(
                "{count} code fits these clues, and a puzzle has exactly one.",
                "{count} codes fit these clues, and a puzzle has exactly one.",
                field.count,
            )
        )
    return in_words(work_out(field))


def in_words(worked: Worked) -> Puzzle:
    field, solution = worked.field, worked.field.code_at(0)
    reasons = Reasons(field.rules, field.clues)
    steps = [reasons.whole(step) for step in worked.steps]
    if not steps:
        proofs = prove(field, facts_of(solution))
        steps = [unexplained(field.rules, proof.fact, proof.rows) for proof in proofs]
    last = remark([_("So the code is {code}.", code=drawn(solution))], [], facts_of(solution))
    return Puzzle(field.clues, worked.grade, solution, steps + [last])
