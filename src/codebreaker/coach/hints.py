"""The first two steps of a hint: a nudge toward a fact, and then the fact with its reason."""

from codebreaker.coach import proof
from codebreaker.coach.deductions import Certainties, Deduction, deduce
from codebreaker.coach.field import Field
from codebreaker.coach.messages import Hint, Remark
from codebreaker.coach.proof import Fact, Prover, Step
from codebreaker.coach.reasons import Reasons
from codebreaker.coach.words import NUMBERS, ORDINALS, Words, capital, guesses, listed
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue
from codebreaker.game.text import plural

# A fact is chosen by points: what it is worth to the player, less the effort of following it.
_WORTH = {"placed": 14, "absent": 13, "several": 13, "present": 11, "once": 7, "few": 5, "moved": 3}
_NARROWS = 6  # it rules out a position for a symbol that is known to be in the code
_NEW = 8  # the latest row proved it
_OVERLOOKED = 3  # it was known before, and the latest guess went against it
_OUT_OF_TURN = 8
_ROW, _SENTENCE, _SUPPOSITION, _NO_REASON = 1, 2, 3, 18
_MOST_SENTENCES = 4
_MOST_TRIES = 12
_TURNS = 3
_LONGEST_SUPPOSITION = 3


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
        is_alike = other not in facts and _kind(other) == _kind(facts[0])
        return is_alike and last.kind in (proof.EXACT, proof.CHANGED)
    is_major = _kind(other) in ("absent", "present", "several")
    return is_major and all(f.position is None and f.symbol != other.symbol for f in facts)


def _candidates(field: Field) -> list[Fact]:
    size = field.rules.positions
    facts = Certainties(field).facts()
    # That a symbol is there at all is often much easier to see than how many times.
    counts = [fact for fact in facts if fact.position is None and fact.least]
    return facts + [
        Fact(fact.symbol, None, 1, size) for fact in counts if (fact.least, fact.most) != (1, size)
    ]


def _kind(fact: Fact) -> str:
    if fact.position is not None:
        return "placed" if fact.least else "moved"
    if fact.least == 1:
        return "once" if fact.most == 1 else "present"
    return "several" if fact.least else "few" if fact.most else "absent"


def _rank(field: Field, deductions: list[Deduction]) -> list[tuple[int, int]]:
    """Each deduction's points before effort, negated, and its index; the best first."""
    earlier = Certainties(Field(field.rules, field.clues[:-1]))
    present = {deduction.fact.symbol for deduction in deductions if deduction.fact.least}
    guess = field.clues[-1].guess
    ranked, old = [], []
    for index, deduction in enumerate(deductions):
        fact = deduction.fact
        points = _WORTH[_kind(fact)] - _ROW * len(deduction.rows)
        points += _NARROWS * (_kind(fact) == "moved" and fact.symbol in present)
        count = (guess if fact.position is None else guess[fact.position]).count(fact.symbol)
        if not earlier.include(fact):
            ranked.append((-points - _NEW, index))
        else:
            old.append((-points - _OVERLOOKED * (not fact.least <= count <= fact.most), index))
    # The coach has no memory of what it has said. So that it does not say the same after every
    # guess, the best few sets of rows behind the old facts take turns.
    sources: list[list[int]] = []
    for _, index in sorted(old):
        if deductions[index].rows not in sources and len(sources) < _TURNS:
            sources.append(deductions[index].rows)
    for negated, index in old:
        has_turn = deductions[index].rows == sources[len(field.clues) % len(sources)]
        ranked.append((negated + _OUT_OF_TURN * (not has_turn), index))
    return sorted(ranked)


def _steps_to(field: Field, facts: list[Fact], rows: list[int]) -> list[Step]:
    """No steps, if they would be too many to follow or would spell out the last code left."""
    derivation = Prover(field.rules, field.clues, rows).derive(facts, 1, _LONGEST_SUPPOSITION)
    steps = derivation.steps() if derivation else []
    placed = [fact for step in steps for fact in step.found if _kind(fact) == "placed"]
    gives_away = field.count == 1 and len(placed) > field.rules.positions // 2
    return [] if gives_away or _sentences(steps) > _MOST_SENTENCES else steps


def _sentences(steps: list[Step]) -> int:
    return sum(1 + len(step.inner) for step in steps)


def _effort(steps: list[Step]) -> int:
    suppositions = sum(step.kind == proof.SUPPOSED for step in steps)
    return _SENTENCE * _sentences(steps) + _SUPPOSITION * suppositions if steps else _NO_REASON


def _explain(field: Field, facts: list[Fact], rows: list[int], steps: list[Step]) -> str:
    reasons = Reasons(field.rules, field.clues)
    if len(steps) == 1 and set(steps[0].found) == set(facts):
        return reasons.say(steps[0])
    one = len(rows) == 1
    claim = f"{capital(guesses(rows))} show{'s' * one} that {Words(field.rules).facts(facts)}."
    if not steps:
        scores = "that score" if one else "both scores" if len(rows) == 2 else "all those scores"
        return f"{claim} There is no short reason, but no other code would give {scores}."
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
    fact, kind = facts[0], _kind(facts[0])
    which = f"Which {words.noun}{'s' * (sum(_kind(f) == kind for f in facts) > 1)}"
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
        f"No single {words.noun} is certain yet. Look at guess {row}: "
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
