"""The first two steps of a hint: a nudge toward a fact, and then the fact with its reason."""

from codebreaker.coach.answers import Hint, Remark
from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic import prover as proof
from codebreaker.coach.logic.certainties import prover_for
from codebreaker.coach.logic.prover import facts_of
from codebreaker.coach.teach.best_guess import need_codes
from codebreaker.coach.teach.choice import Lesson, choose_lesson, is_close, kind_of
from codebreaker.coach.teach.reasons import Reasons
from codebreaker.coach.teach.words import NUMBERS, ORDINALS, Words, capital, cite, listed
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, row_against, score
from codebreaker.game.text import plural


def hint(field: Field) -> Hint:
    need_codes(field)
    clues, rules = field.clues, field.rules
    if not clues:
        return _before_any_guess(rules)
    if clues[-1].feedback.exact == rules.positions:
        cracked = f"Guess {len(clues)} cracked the code."
        return _hint(cracked, cracked, [len(clues)])
    lesson = choose_lesson(field)
    if lesson is None:
        against = row_against(clues[:-1], clues[-1].guess)
        if against is None or is_close(field):
            return _about_the_latest_score(field)
        return _about_a_guess_ruled_out(field, against)
    rows, text = lesson.rows, lesson.text
    look = _where_to_look(lesson)
    if field.count == 1:
        look = f"Only one code fits now. Here is a first step: {look}"
        text += " " + _how_to_finish(field, lesson)
    elif rows[-1] < len(clues):
        look = f"Your last guess went against an earlier clue. {capital(look)}"
    nudge = f"{capital(look)} {_question(Words(rules), lesson)}"
    return _hint(nudge, text, rows)


def _hint(nudge: str, fact: str, rows: list[int]) -> Hint:
    return Hint(Remark(nudge, rows), Remark(fact, rows))


def _where_to_look(lesson: Lesson) -> str:
    rows, first = lesson.rows, lesson.steps[0] if lesson.steps else None
    if len(rows) == 1:
        return f"look at {cite(rows)}."
    if first and first.rows == rows:
        return f"{'add up the scores of' if first.kind == proof.REST else 'compare'} {cite(rows)}."
    if first and first.rows:
        others = [row for row in rows if row not in first.rows]
        return f"look at {cite(first.rows)}, then at {cite(others)}."
    return f"look at {cite(rows)} together."


def _question(words: Words, lesson: Lesson) -> str:
    fact, kind = lesson.fact, kind_of(lesson.fact)
    found = lesson.steps[-1].found if lesson.steps else []
    alike = [other for other in found if bool(other.least) == bool(fact.least)]
    which = f"Which {words.noun}{'s' * (len(alike) > 1)}"
    if kind == "present" or (fact.position is None and len(found) == words.rules.symbols > 2):
        return f"{which} must be in the code?"
    if kind == "absent":
        return f"{which} can you rule out?"
    if fact.position is None:
        return f"How many {words.name(fact.symbol)}s can the code have?"
    if kind == "moved" and len({other.position for other in alike}) > 1:
        return f"{which} cannot be where you put them?"
    return f"What can{'not' * (kind == 'moved')} go in the {ORDINALS[fact.position]} position?"


def _how_to_finish(field: Field, lesson: Lesson) -> str:
    """Which rows, with those that the lesson has used, leave only the one code."""
    needed = prover_for(field).fewest_rows([facts_of(field.code_at(0))])[0] or []
    others = [row for row in needed if row not in lesson.rows]
    finish = f"Use {cite(others)} too" if others else f"Stay with {cite(lesson.rows)}"
    return f"{finish} to get the rest{'' if lesson.steps else ', or take the next hint to see it'}."


def _before_any_guess(rules: Rules) -> Hint:
    words = Words(rules)
    aim = f"which {words.noun}s are in the code"
    if not rules.repeats and rules.symbols == rules.positions:
        aim = f"where the {words.noun}s go"
    nudge = f"No first guess is wrong. Use it to start finding out {aim}."
    fact = (
        f"All {plural(rules.size, 'code')} are still possible. {words.scoring()} "
        "Even a guess that scores nothing tells you a lot."
    )
    return _hint(nudge, fact, [])


def _about_the_latest_score(field: Field) -> Hint:
    words, row, clue = Words(field.rules), len(field.clues), field.clues[-1]
    guess = capital(Reasons(field.rules, field.clues).row(row))
    if is_close(field):
        nudge = f"Only one {words.piece} is wrong. How could you find out which?"
        fact = (
            f"{guess} has {words.pieces(clue.feedback.exact)} right and one wrong. The score does "
            f"not say which: change one {words.piece} at a time to find it."
        )
    else:
        nudge = f"How many of its {words.piece}s would you keep, and how many would you move?"
        fact = f"{guess} {_recipe(words, clue)}"
    return _hint(f"Look at guess {row}. {nudge}", fact, [row])


def _about_a_guess_ruled_out(field: Field, row: int) -> Hint:
    words, guess, clue = Words(field.rules), field.clues[-1].guess, field.clues[row - 1]
    fact = (
        f"If {guess} were the code, {Reasons(field.rules, field.clues).row(row)} would have scored "
        f"{words.feedback(score(guess, clue.guess))}, not {words.feedback(clue.feedback)}. "
        "That is fine for a test, but to win, a guess must fit every row."
    )
    return _hint(f"Look at guess {row}. Could your last guess have been the code?", fact, [row])


def _recipe(words: Words, clue: Clue) -> str:
    """How the secret differs from a guess, which is all that one clue says."""
    exact, misplaced = clue.feedback.exact, clue.feedback.misplaced
    wrong = len(clue.guess) - exact - misplaced
    parts = [(exact, "keep {} in place"), (misplaced, "move {}"), (wrong, "replace {}")]
    recipe = listed([part.format(NUMBERS[count]) for count, part in parts if count])
    return (
        f"scored {words.feedback(clue.feedback)}. So of its {words.pieces(len(clue.guess))}, "
        f"{recipe}. The score does not say which: try one way, and see how it changes."
    )
