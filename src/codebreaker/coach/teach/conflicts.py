"""Why no code fits, in words."""

from codebreaker.coach.answers import Remark
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic.conflicts import Conflict
from codebreaker.coach.teach.readings import cited
from codebreaker.coach.teach.reasons import Reasons
from codebreaker.coach.teach.words import numbered, remark
from codebreaker.game.rules import edition_of
from codebreaker.language.gettext import _


def explain_conflict(field: Field, conflict: Conflict) -> Remark:
    rows, reasons = conflict.rows, Reasons(field.rules, field.clues)
    steps = [sentence for step in conflict.steps for sentence in reasons.sentences(step)]
    if conflict.mends:
        row = conflict.mends[0].row
        if any(mend.row != row for mend in conflict.mends):
            end = _(
                "The clues cannot show which answer is wrong. Check guess {row} first.", row=row
            )
        else:
            end = _("If only one answer is wrong, it is the one to guess {row}.", row=row)
    else:
        end = _("No single changed answer mends it, so at least two are wrong.")
    return remark([_clash(field, rows)] + steps + [end], rows)


def _clash(field: Field, rows: list[int]) -> str:
    if len(rows) == 1:
        return _(
            "Guess {guess} cannot score {score}, whatever the code.",
            guess=cited(field.clues, rows[0]),
            score=edition_of(field.rules).say(field.clues[rows[0] - 1].feedback),
        )
    if len(rows) == 2:
        return _("Guesses {rows} cannot both be right.", rows=numbered(rows))
    return _("Guesses {rows} cannot all be right.", rows=numbered(rows))
