"""The first two steps of a hint: a nudge toward a fact, and then the fact with its reason."""

from codebreaker.coach import proof
from codebreaker.coach.field import Field
from codebreaker.coach.lessons import choose_lesson, kind_of
from codebreaker.coach.messages import Hint, Remark
from codebreaker.coach.proof import Fact, Step
from codebreaker.coach.reasons import Reasons
from codebreaker.coach.words import NUMBERS, ORDINALS, Words, capital, guesses, listed
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue
from codebreaker.game.text import plural


def hint(field: Field) -> Hint:
    """The field must not be empty."""
    clues, rules = field.clues, field.rules
    if not clues:
        return _before_any_guess(rules)
    if clues[-1].feedback.exact == rules.positions:
        cracked: Remark = {"text": f"Guess {len(clues)} cracked the code.", "rows": [len(clues)]}
        return {"nudge": cracked, "fact": cracked}
    lesson = choose_lesson(field)
    if lesson is None:
        return _with_nothing_certain(field)
    facts, rows, steps = lesson
    nudge = _nudge(rules, facts, rows, steps)
    if field.count == 1:
        nudge = "Only one code fits now, so you can work it out. " + nudge
    return {
        "nudge": {"text": nudge, "rows": rows},
        "fact": {"text": _explain(field, facts, rows, steps), "rows": rows},
    }


def _explain(field: Field, facts: list[Fact], rows: list[int], steps: list[Step]) -> str:
    reasons = Reasons(field.rules, field.clues)
    if len(steps) == 1 and set(steps[0].found) == set(facts):
        return reasons.say(steps[0])
    one = len(rows) == 1
    claim = f"{capital(guesses(rows))} show{'s' * one} that {Words(field.rules).facts(facts)}."
    if not steps:
        scores = "that score" if one else "both scores" if len(rows) == 2 else "all those scores"
        holds = f"it holds for every code that gives {scores}"
        return f"{claim} It takes trial and error to see, but {holds}."
    return " ".join([claim] + [reasons.say(step) for step in steps])


def _nudge(rules: Rules, facts: list[Fact], rows: list[int], steps: list[Step]) -> str:
    first = steps[0] if steps else None
    if len(rows) == 1:
        look = f"Look at {guesses(rows)}."
    elif first and first.rows == rows:
        verb = "Add up the scores of" if first.kind == proof.REST else "Compare"
        look = f"{verb} {guesses(rows)}."
    elif first and first.rows:
        others = [row for row in rows if row not in first.rows]
        look = f"Start with {guesses(first.rows)}, then look at {guesses(others)}."
    else:
        look = f"Look at {guesses(rows)} together."
    return f"{look} {_question(Words(rules), facts)}"


def _question(words: Words, facts: list[Fact]) -> str:
    fact, kind = facts[0], kind_of(facts[0])
    which = f"Which {words.noun}{'s' * (sum(kind_of(f) == kind for f in facts) > 1)}"
    if kind == "absent":
        return f"{which} can you rule out?"
    if kind == "present":
        return f"{which} must be in the code?"
    if fact.position is None:
        return f"How many {words.name(fact.symbol)}s can the code have?"
    if kind == "moved" and len(facts) > 1:
        return f"Which {words.noun}s cannot be where you put them?"
    return f"What can{'not' * (kind == 'moved')} go in the {ORDINALS[fact.position]} position?"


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
    return {"nudge": {"text": nudge, "rows": []}, "fact": {"text": fact, "rows": []}}


def _with_nothing_certain(field: Field) -> Hint:
    words, row = Words(field.rules), len(field.clues)
    nudge = (
        f"No single {words.noun} is pinned down yet. Look at guess {row}: "
        f"how many of its {words.noun}s would you keep, and how many would you move?"
    )
    fact = (
        f"{capital(Reasons(field.rules, field.clues).row(row))} {_recipe(words, field.clues[-1])}"
    )
    return {"nudge": {"text": nudge, "rows": [row]}, "fact": {"text": fact, "rows": [row]}}


def _recipe(words: Words, clue: Clue) -> str:
    """How the secret differs from a guess, which is all that one clue says."""
    exact, misplaced = clue.feedback.exact, clue.feedback.misplaced
    wrong = len(clue.guess) - exact - misplaced
    parts = [(exact, "keep {} in place"), (misplaced, "move {}"), (wrong, "replace {}")]
    recipe = listed([part.format(NUMBERS[count]) for count, part in parts if count])
    return (
        f"scored {words.feedback(clue.feedback)}. So to turn its {words.noun}s into the code, you "
        f"would {recipe}. It does not say which: try one way, and see how the score changes."
    )
