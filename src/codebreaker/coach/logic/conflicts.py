"""Clues that no code fits: which rows clash, why, and what would mend them."""

from codebreaker.coach.answers import Mend, Remark
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic.certainties import telling_rows
from codebreaker.coach.logic.conclusions import in_full
from codebreaker.coach.logic.prover import MOST_ROWS, Fact, Prover
from codebreaker.coach.teach.reasons import Reasons
from codebreaker.coach.teach.words import Words, capital, cite
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Feedback

_MOST_STEPS = 4


def find_conflict(field: Field) -> tuple[Remark, list[Mend]]:
    """Why the first smallest set of rows clashes, and the mends. The field must be empty."""
    rows = _clashing_rows(field)
    mends = _mends(field, rows)
    text = _why(field, rows)
    if not mends:
        text += " No single changed answer mends it, so at least two are wrong."
        return Remark(text, rows), []
    slip = mends[0].row
    text += f" The likely slip is guess {slip}. Check that guess against the secret code."
    return Remark(text, rows), mends


def _absurdity(rules: Rules) -> list[Fact]:
    """A claim that only contradictory rows can prove."""
    return [Fact(rules.alphabet[0], 0, held, held) for held in (0, 1)]


def _clashing_rows(field: Field) -> list[int]:
    rules, clues = field.rules, field.clues
    if len(clues) <= MOST_ROWS:
        return Prover(rules, clues).fewest_rows([_absurdity(rules)])[0] or []
    # The row that rules out the last code is needed. Put it first, and ask again.
    needed: list[int] = []
    suspects = telling_rows(field)
    while True:
        order = needed + suspects
        last = telling_rows(Field(rules, [clues[row - 1] for row in order]))[-1]
        if last <= len(needed):
            return sorted(needed)
        needed, suspects = needed + [order[last - 1]], order[len(needed) : last - 1]


def _mends(field: Field, rows: list[int]) -> list[Mend]:
    """First the row whose removal leaves the most codes; within a row, the smallest change."""
    ranked = []
    # A row that mends everything is in every set that clashes, so only these can.
    for row in rows:
        clue = field.clues[row - 1]
        others = Field(field.rules, field.clues[: row - 1] + field.clues[row:])
        for feedback, codes in others.partition(clue.guess):
            change = _distance(clue.feedback, feedback)
            ranked.append((-others.count, -row, change, -codes, feedback.exact, feedback.misplaced))
    return [Mend(-key[1], key[4], key[5]) for key in sorted(ranked)]


def _distance(said: Feedback, meant: Feedback) -> int:
    """Pegs to add, remove or exchange. Giving the counts in the wrong order is likelier still."""
    if (said.exact, said.misplaced) == (meant.misplaced, meant.exact):
        return 0
    exact, misplaced = meant.exact - said.exact, meant.misplaced - said.misplaced
    return max(abs(exact), abs(misplaced), abs(exact + misplaced))


def _why(field: Field, rows: list[int]) -> str:
    rules, reasons = field.rules, Reasons(field.rules, field.clues)
    if len(rows) == 1:
        feedback = Words(rules).feedback(field.clues[rows[0] - 1].feedback)
        return f"{capital(reasons.row(rows[0]))} cannot score {feedback}, whatever the code."
    text = f"{capital(cite(rows))} cannot {'both' if len(rows) == 2 else 'all'} be right"
    derivation = None
    if len(rows) <= MOST_ROWS:
        derivation = Prover(rules, field.clues, rows).derive(_absurdity(rules), 0, 1)
    steps = in_full(rules, field.clues, derivation.steps()) if derivation else []
    if not 1 < len(steps) <= _MOST_STEPS:
        return f"{text}: no code gives those scores."
    return " ".join([f"{text}."] + [reasons.say(step) for step in steps])
