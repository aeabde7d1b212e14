"""A hint: a nudge toward a fact, and then the steps to it."""

from dataclasses import replace

from codebreaker.coach.answers import Hint, Remark
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import need_codes
from codebreaker.coach.logic.certainties import telling_rows
from codebreaker.coach.logic.facts import Fact, is_among
from codebreaker.coach.logic.steps import rows_read
from codebreaker.coach.teach import readings
from codebreaker.coach.teach.choice import Choice, choose, is_close, is_read_off, sort_of
from codebreaker.coach.teach.reasons import Reasons, unexplained
from codebreaker.coach.teach.words import joined, name, numbered, remark, tell
from codebreaker.game.rules import Rules, edition_of, legend_of, symbol_of
from codebreaker.game.scoring import row_against, score
from codebreaker.language.gettext import N_, _, ngettext
from codebreaker.language.pieces import drawn

_START_FROM = {
    "colour": N_("Next, start from its pegs."),
    "letter": N_("Next, start from its letters."),
    "digit": N_("Next, start from its digits."),
}


def hint(field: Field, notes: list[Fact]) -> Hint:
    need_codes(field)
    clues = field.clues
    if not clues:
        return _before_any_guess(field.rules)
    if clues[-1].feedback.exact == field.rules.positions:
        cracked = [_("Guess {row} cracked the code.", row=len(clues))]
        return _advice(cracked, cracked, [len(clues)])
    choice = choose(field, notes)
    if choice is None:
        return _when_nothing_follows(field)
    pages = _pages(field, choice)
    technique = _main_technique(choice)
    rows = rows_read(choice.steps) if choice.steps else choice.rows
    lead = [_lead(field, choice), _where_to_look(choice, rows), _question(field.rules, choice.fact)]
    whole = replace(joined(pages), rows=choice.rows, technique=technique)
    return Hint(remark(lead, rows, (), technique), whole, tuple(pages))


def _pages(field: Field, choice: Choice) -> list[Remark]:
    rules, fact = field.rules, choice.fact
    if not choice.steps:
        return [unexplained(rules, fact, choice.rows)]
    reasons = Reasons(rules, field.clues, choice.known)
    pages = [page for step in choice.steps for page in reasons.pages(step)]
    if not is_among(fact, choice.steps[-1].found):
        pages[-1] = joined([pages[-1], remark(tell(rules, [fact]), [], [fact])])
    if is_read_off(field, fact, choice.rows) and not choice.corrects:
        pages[-1] = joined(
            [pages[-1], remark([_("The clues prove nothing more yet.")] + _to_try(field), [])]
        )
    return pages


def _main_technique(choice: Choice) -> str:
    """The hardest, since that is the one that the player has yet to see."""
    return max(choice.steps, key=lambda step: step.kind).technique if choice.steps else ""


def _lead(field: Field, choice: Choice) -> str:
    if choice.corrects:
        return _("One of your notes goes against the clues.")
    return _("Only one code fits now.") if field.count == 1 else ""


def _where_to_look(choice: Choice, rows: list[int]) -> str:
    if not rows:
        return _("Look at your notes.")
    if [step.technique for step in choice.steps] == ["compare"]:
        return _("Compare guesses {rows}.", rows=numbered(rows))
    return _look_at(rows)


def _look_at(rows: list[int]) -> str:
    return ngettext(
        "Look at guess {rows}.", "Look at guesses {rows}.", len(rows), rows=numbered(rows)
    )


def _question(rules: Rules, fact: Fact) -> str:
    sort = sort_of(fact)
    if fact.position is not None:
        if fact.least:
            return _("What must go in position {position}?", position=fact.position + 1)
        return _("What cannot go in position {position}?", position=fact.position + 1)
    if sort == "present":
        return _("What must be in the code?")
    if sort == "absent":
        return _("What cannot be in the code?")
    return _("How many times can {symbol} be in the code?", symbol=name(rules, fact.symbol))


def _advice(nudge: list[str], more: list[str], rows: list[int]) -> Hint:
    """A hint with no fact in it."""
    page = remark(more, rows)
    return Hint(remark(nudge, rows), page, (page,))


def _before_any_guess(rules: Rules) -> Hint:
    nudge = _("No first guess is wrong. Use it to start finding out about the code.")
    more = _("Even a guess that scores nothing tells you a lot.")
    return _advice([nudge], [legend_of(rules), more], [])


def _when_nothing_follows(field: Field) -> Hint:
    clues, row, say = field.clues, len(field.clues), edition_of(field.rules).say
    if field.count == 1:
        more = _("Start from your last guess, and change what your notes rule out.")
        return _advice([_("Only one code fits now."), _("Look at your notes.")], [more], [])
    against = row_against(clues[:-1], clues[-1].guess)
    # The coach's own tests go against the clues too, but never without ruling out some code.
    if against and row not in telling_rows(field):
        clue = clues[against - 1]
        why = _(
            "If {code} were the code, guess {guess} would have scored {would}. It scored {score}.",
            code=drawn(clues[-1].guess),
            guess=readings.cited(clues, against),
            would=say(score(clues[-1].guess, clue.guess)),
            score=say(clue.feedback),
        )
        nudge = [_look_at([against]), _("Could your last guess have been the code?")]
        return _advice(nudge, [why, _("To win, a guess must fit every row.")], [against])
    nudge = [
        _("The clues prove nothing new yet."),
        _look_at([row]),
        _("What could you change in it?"),
    ]
    guess, counts = readings.cited(clues, row), say(clues[-1].feedback)
    read = _("Guess {guess} scored {score}.", guess=guess, score=counts)
    return _advice(nudge, [read] + _to_try(field), [row])


def _to_try(field: Field) -> list[str]:
    if is_close(field):
        return [_("Only one position is wrong. Change one at a time to find it.")]
    clue = field.clues[-1]
    kept, moved = clue.feedback.exact, clue.feedback.misplaced
    lost = field.rules.positions - kept - moved
    recipe = [
        (kept, ngettext("Keep {count} of them in place.", "Keep {count} of them in place.", kept)),
        (moved, ngettext("Move {count} of them.", "Move {count} of them.", moved)),
        (lost, ngettext("Replace {count} of them.", "Replace {count} of them.", lost)),
    ]
    said = [_(_START_FROM[symbol_of(field.rules)])] + [text for count, text in recipe if count]
    return said + [_("The score does not say which, so try one way.")]
