"""Counts as English sentences: "Two digits are right, but only one is in the right place"."""

from codebreaker.clues.vocabulary import UNKNOWN, idea_of, ideas_in, is_digit
from codebreaker.game.errors import MalformedError
from codebreaker.game.scoring import Feedback
from codebreaker.language.gettext import _

_COUNTS = "0123456789AO"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def riddle_start(words: list[str]) -> int | None:
    """Where the sentence that ends a line begins, if one does."""
    start = None
    said = False  # whether anything has been said of the count that comes next, going backwards
    for index in range(len(words) - 1, -1, -1):
        word = words[index]
        idea = word if is_digit(word) else idea_of(word)
        if idea == UNKNOWN or (is_digit(word) and not said):
            break
        if idea and idea in _COUNTS:
            start, said = index, False
        elif idea not in ("", "S"):
            said = True
        elif start == index + 1:
            start = index
    if start is None or not any(idea_of(word) in ("R", "W", "P") for word in words[start:]):
        return None
    return start


def read_riddle(words: list[str], positions: int) -> Feedback:
    ideas = ideas_in(words).replace("P", "E")  # "in place", "in its place"
    feedback = _meaning(_clauses(ideas), positions, "S" in ideas, "C" in ideas)
    if feedback is None:
        raise MalformedError(
            _("This could be read in more than one way: give two counts, such as 0,2.")
        )
    return feedback


def _clauses(ideas: str) -> list[tuple[str, str]]:
    """Each count, and what is said of it: `2RS1E` is two right, and one exact."""
    clauses: list[tuple[str, str]] = []
    for idea in ideas:
        if idea in _COUNTS:
            # "All three are right", "the other one": the number says it.
            if clauses and clauses[-1] in (("A", ""), ("O", "")):
                clauses.pop()
            clauses.append((idea, ""))
        elif clauses and idea not in "SC":
            clauses[-1] = (clauses[-1][0], clauses[-1][1] + idea)
    return clauses


def _meaning(
    clauses: list[tuple[str, str]], positions: int, some_of: bool, of_colours: bool
) -> Feedback | None:
    if clauses in ([("0", "R")], [("A", "W")], [(str(positions), "W")]):
        return Feedback(0, 0)
    total = None
    if len(clauses) > 1 and clauses[0][1] == "R" and clauses[0][0] != "O":
        total = positions if clauses[0][0] == "A" else int(clauses[0][0])
        clauses = clauses[1:]
    counts: dict[str, int] = {}
    for count, said in clauses:
        if said not in ("E", "M", "RE", "RM") or said[-1] in counts:
            return None
        if is_digit(count):
            counts[said[-1]] = int(count)
        elif total is not None:
            counts[said[-1]] = total - (sum(counts.values()) if count == "O" else 0)
        elif clauses == [("A", "R" + said[-1])]:
            counts[said[-1]] = positions
        else:
            return None
    named = sum(counts.values())
    if total is None:
        # "None is in the right place" leaves the other count open.
        is_told = named or len(counts) == 2
        return Feedback(counts.get("E", 0), counts.get("M", 0)) if is_told else None
    if named > total or (len(counts) == 2 and named != total):
        return None
    # "2 correct, 1 misplaced" and "2 right colour, 1 right place" may each be three pegs or two.
    is_open = len(clauses) == 1 and is_digit(clauses[0][0]) and named and not some_of
    if is_open and ("M" in counts or of_colours):
        return None
    exact = counts["E"] if "E" in counts else total - counts["M"]
    return Feedback(exact, total - exact)


def write_riddle(feedback: Feedback, noun: str) -> str:
    """A sentence that `read_riddle` reads back. `noun` is digit, colour or letter."""
    exact, total = feedback.exact, feedback.exact + feedback.misplaced
    if not total:
        return "Nothing is right."
    right = f"One {noun} is right" if total == 1 else f"{_NUMBERS[total]} {noun}s are right"
    right = right[0].upper() + right[1:]
    if exact == total:
        return f"{right} and in the right place."
    if not exact:
        return f"{right} but in the wrong place."
    verb = "is" if exact == 1 else "are"
    return f"{right}, but only {_NUMBERS[exact]} {verb} in the right place."
