"""Which fact a hint should teach: one that is worth much, new to the player, and short to prove."""

from dataclasses import dataclass

from codebreaker.coach.engine.field import Field
from codebreaker.coach.logic import prover as proof
from codebreaker.coach.logic.certainties import Certainties, Deduction, deduce, prover_for
from codebreaker.coach.logic.conclusions import in_full, is_among
from codebreaker.coach.logic.prover import Fact, Prover, Step
from codebreaker.coach.teach.reasons import Reasons
from codebreaker.coach.teach.words import Words, capital, cite

# A fact is chosen by points: what it is worth to the player, less the effort of following it.
_WORTH = {"placed": 14, "absent": 13, "several": 13, "present": 11, "once": 9, "few": 5, "moved": 3}
_NARROWS = 4  # it rules out a position for a symbol that is known to be in the code
_SINGLES_OUT = 12  # it shows which is the one wrong position of the latest guess
_NEW = 8  # the latest row proved it
_OVERLOOKED = 5  # it was known before, and the latest guess went against it
_TOLD = 5  # so did the guess before, so the last hint may well have said it
_IMPLIED = 6  # it says that a symbol is in the code, when its very position is known
_ROW, _SUPPOSITION, _NO_REASON = 1, 3, 25
_CHARACTERS_A_POINT = 35
# What a fact must beat: plain advice on the latest score, which is best when one symbol is wrong.
_ADVICE, _ADVICE_WHEN_CLOSE = 4, 10
_LONGEST = 250  # characters; a phone shows about so many without scrolling
_LONGEST_WITH_ONE_CODE = 225  # the hint goes on to say how to finish
_MOST_SENTENCES = 4
_MOST_TRIES = 12
_LONGEST_SUPPOSITION = 3


@dataclass(frozen=True)
class Lesson:
    fact: Fact
    rows: list[int]
    steps: list[Step]  # none, if the fact has no short reason
    text: str


def choose_lesson(field: Field) -> Lesson | None:
    """The fact most worth telling, if any is worth more than advice on the latest score."""
    twins = _twins(field) if is_close(field) else None
    if twins:
        return twins
    deductions = deduce(field, _candidates(field))
    best, to_beat = None, _ADVICE_WHEN_CLOSE if is_close(field) else _ADVICE
    if field.count == 1:
        to_beat = -4 * _NO_REASON
    for negated, index in _rank(field, deductions)[:_MOST_TRIES]:
        if -negated - 1 <= to_beat:
            break
        lesson = _lesson(field, deductions[index])
        points = -negated - _effort(lesson)
        if points > to_beat:
            best, to_beat = lesson, points
    return best


def is_close(field: Field) -> bool:
    """Whether only one symbol of the latest guess is wrong."""
    return field.clues[-1].feedback.exact == field.rules.positions - 1


def kind_of(fact: Fact) -> str:
    if fact.position is not None:
        return "placed" if fact.least else "moved"
    if fact.least == 1:
        return "once" if fact.most == 1 else "present"
    return "several" if fact.least else "few" if fact.most else "absent"


def _twins(field: Field) -> Lesson | None:
    """The player changed one symbol of a close guess, as advised, and is just as close.

    The kernel's steps reach the same end only the long way round.
    """
    latest = field.clues[-1]
    for row, clue in enumerate(field.clues, 1):
        places = [p for p, symbol in enumerate(clue.guess) if symbol != latest.guess[p]]
        if len(places) == 1 and clue.feedback == latest.feedback:
            wrong = sorted([clue.guess[places[0]], latest.guess[places[0]]])
            found = [Fact(symbol, places[0], 0, 0) for symbol in wrong]
            step = Step(proof.CHANGED, [row, len(field.clues)], 0, True, 0, [], found, [])
            if len(prover_for(field).fewest_rows([found])[0] or []) < len(step.rows):
                return None
            said = Reasons(field.rules, field.clues).say(step)
            return Lesson(found[0], step.rows, [step], f"{said} That is the one to change.")
    return None


def _candidates(field: Field) -> list[Fact]:
    size = field.rules.positions
    facts = Certainties(field).facts()
    if is_close(field):
        wrong = [Fact(symbol, place, 0, 0) for place, symbol in enumerate(field.clues[-1].guess)]
        facts += [fact for fact in wrong if fact not in facts]
    # That a symbol is there at all is often much easier to see than how many times.
    counts = [fact for fact in facts if fact.position is None and fact.least]
    return facts + [
        Fact(fact.symbol, None, 1, size) for fact in counts if (fact.least, fact.most) != (1, size)
    ]


def _rank(field: Field, deductions: list[Deduction]) -> list[tuple[int, int]]:
    """Each deduction's points before effort, negated, and its index; the best first.

    The coach has no memory of what it has said, so it goes by the guesses: the player is taken to
    know an old fact that the latest guess respects.
    """
    earlier = Certainties(Field(field.rules, field.clues[:-1]))
    facts = [deduction.fact for deduction in deductions]
    present = {fact.symbol for fact in facts if fact.least}
    placed = {fact.symbol for fact in facts if kind_of(fact) == "placed"}
    ranked = []
    for index, fact in enumerate(facts):
        kind = kind_of(fact)
        points = _WORTH[kind] - _ROW * len(deductions[index].rows)
        points += _NARROWS * (kind == "moved" and fact.symbol in present)
        is_broken = not _respects(field.clues[-1].guess, fact)
        points += _SINGLES_OUT * (is_broken and fact.position is not None and is_close(field))
        points -= _IMPLIED * (kind == "present" and fact.symbol in placed)
        if not earlier.include(fact):
            ranked.append((-points - _NEW, index))
        elif is_broken:
            points -= _TOLD * (not _respects(field.clues[-2].guess, fact))
            ranked.append((-points - _OVERLOOKED, index))
    return sorted(ranked)


def _respects(guess: str, fact: Fact) -> bool:
    count = (guess if fact.position is None else guess[fact.position]).count(fact.symbol)
    return fact.least <= count <= fact.most


def _lesson(field: Field, deduction: Deduction) -> Lesson:
    fact, rows = deduction.fact, deduction.rows
    steps, reasons = _steps_to(field, deduction), Reasons(field.rules, field.clues)
    longest = _LONGEST_WITH_ONE_CODE if field.count == 1 else _LONGEST
    shows = "shows" if len(rows) == 1 else "show"
    claim = f"{capital(cite(rows))} {shows} that {Words(field.rules).facts([fact])}."
    if steps:
        text = " ".join([reasons.say(step) for step in steps])
        # A chain is easier to follow when its end is known, if there is room to say it first.
        if not is_among(fact, steps[-1].found) or (
            len(steps) > 1 and len(rows) > 1 and len(claim + text) < longest
        ):
            text = f"{claim} {text}"
        elif len(steps) == 1 and steps[0].kind == proof.EXACT and steps[0].full:
            text += f" Any {Words(field.rules).noun} you keep must move."
        if len(text) <= longest:
            return Lesson(fact, rows, steps, text)
    checked = "There is no short reason: the coach checked every code that fits."
    return Lesson(fact, rows, [], f"{claim} {checked}")


def _steps_to(field: Field, deduction: Deduction) -> list[Step]:
    """No steps, if they would be too many to follow or would spell out the last code left."""
    prover = Prover(field.rules, field.clues, deduction.rows)
    derivation = prover.derive([deduction.fact], 1, _LONGEST_SUPPOSITION)
    steps = derivation.steps() if derivation else []
    if sum(1 + len(step.inner) for step in steps) > _MOST_SENTENCES:
        return []
    steps = in_full(field.rules, field.clues, steps)
    placed = [fact for step in steps for fact in step.found if kind_of(fact) == "placed"]
    return [] if field.count == 1 and len(placed) > field.rules.positions // 2 else steps


def _effort(lesson: Lesson) -> int:
    if not lesson.steps:
        # With no reason to learn from, only a symbol in its place gets the player any further.
        return _NO_REASON * (1 if kind_of(lesson.fact) == "placed" else 2)
    suppositions = sum(step.kind == proof.SUPPOSED for step in lesson.steps)
    return len(lesson.text) // _CHARACTERS_A_POINT + _SUPPOSITION * suppositions
