"""One clue, as people write it: `1122=1,0`, `3. 1 1 2 2 -> 1B0W`, `Guess 1: abcde ●○○`."""

from dataclasses import dataclass

from codebreaker.clues.alphabet import Names, read_named, write_code
from codebreaker.clues.riddles import read_riddle, riddle_start
from codebreaker.clues.tokens import FILLED, NO_PEGS, is_number, is_peg, split_words
from codebreaker.clues.vocabulary import (
    EXACT,
    MISPLACED,
    ROW_WORDS,
    idea_of,
    is_digit,
    name_the_counts,
)
from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.game.text import quote, tidy, whole_number
from codebreaker.language.gettext import _

_INITIALS = {"a": EXACT, "h": EXACT, "s": EXACT, "w": MISPLACED, "c": MISPLACED}


@dataclass(frozen=True)
class Notation:
    """All that decides how a line is read."""

    rules: Rules
    names: Names = ()
    misplaced_first: bool = False  # the order of two bare counts
    lone_b: str = ""  # what `2B` counts, where other lines have shown it

    def clue(self, text: str) -> Clue:
        words = split_words(text)
        head, feedback = self.split_counts(words)
        if feedback is None:
            rules = self.rules
            symbols = rules.alphabet[: len(self.names) or rules.symbols]
            example = write_code(rules, self.names, (symbols * 3)[: rules.positions])
            raise MalformedError(
                _("A clue is a guess and then two counts, such as {guess}=0,2.", guess=example)
            )
        if not head and is_number(words[0]) and len(words[0]) >= self.rules.positions:
            raise missing_count()
        guess = self.guess(self._without_row_number(head, text))
        self.rules.check_feedback(feedback)
        return Clue(guess, feedback)

    def feedback(self, text: str) -> Feedback:
        """Counts with no guess before them."""
        head, feedback = self.split_counts(split_words(text))
        if head or feedback is None:
            raise MalformedError(_("An answer is two counts, such as 0,2."))
        self.rules.check_feedback(feedback)
        return feedback

    def guess(self, words: list[str]) -> str:
        rules, names = self.rules, self.names
        if not words:
            raise MalformedError(_("There is no guess before the counts."))
        # Joining uneven pieces could turn a short guess and a stray count into a whole guess.
        is_uneven = len(words) > 1 and any(len(word) > 1 for word in words)
        if is_uneven and (not names or all(is_digit(name) for name in names)):
            raise MalformedError(_("{text} is not one guess.", text=quote(" ".join(words))))
        if names:
            return read_named(rules, names, words)
        guess = "".join(words)
        if rules.alphabet[0] == "0" and is_number(guess) and len(guess) < rules.positions:
            raise MalformedError(
                _(
                    "{text} is short: a code has {positions} digits, "
                    "and a spreadsheet may have dropped a leading 0.",
                    text=quote(guess),
                    positions=rules.positions,
                )
            )
        return rules.parse(guess)

    def split_counts(self, words: list[str]) -> tuple[list[str], Feedback | None]:
        """The words before the counts that end a line, and those counts."""
        if not words:
            return words, None
        last = words[-1]
        if last in (NO_PEGS, "out"):
            return words[:-1], Feedback(0, 0)
        if is_peg(last):
            start = len(words)
            while start and is_peg(words[start - 1]):
                start -= 1
            exact = sum(peg in FILLED for peg in words[start:])
            return words[:start], Feedback(exact, len(words) - start - exact)
        if ends_bare(words):
            first, second = int(words[-2]), int(last)
            swapped = self.misplaced_first
            return words[:-2], Feedback(second, first) if swapped else Feedback(first, second)
        if labelled := _labelled(words):
            return words[:-4], labelled[0]
        if riddle := riddle_start(words):
            return words[:riddle], read_riddle(words[riddle:], self.rules.positions)
        if len(words) > 1 and is_digit(words[-2]):
            return words[:-2], self._lone_count(int(words[-2]), last)
        return words, None

    def _lone_count(self, count: int, label: str) -> Feedback | None:
        if label == "b" and not self.lone_b:
            raise MalformedError(
                _(
                    "{count}B is ambiguous, since B is exact in 1B2W and misplaced in 1A2B: "
                    "write {count},0 or 0,{count}.",
                    count=count,
                )
            )
        idea = self.lone_b if label == "b" else _INITIALS.get(label, idea_of(label))
        if idea == EXACT:
            return Feedback(count, 0)
        return Feedback(0, count) if idea == MISPLACED else None

    def _without_row_number(self, words: list[str], line: str) -> list[str]:
        positions = self.rules.positions
        labelled = bool(words) and words[0] in ROW_WORDS and words[0] not in self.names
        words = words[1:] if labelled else words
        if len(words) < 2 or whole_number(words[0]) is None:
            return words
        if self.names and not any(is_number(name) for name in self.names):
            return words[1:]
        if len(words) == 2 and len(words[1]) == positions:
            return words[1:] if len(words[0]) < max(3, positions) else words
        # Before a guess that is spelled out, a bare number could be one symbol too many.
        after = tidy(line).split(words[0], 1)[-1]
        mark = after[:1] if after[:1] in (".", ")", ":") else ""
        # `1. 1 2 2` is a row that is short, where `1:1:2:2` is a guess.
        if mark and not after[1:].lstrip().startswith(words[1] + mark):
            return words[1:]
        is_row = labelled or mark or not is_number(words[1])
        return words[1:] if is_row and len(words) == positions + 1 else words


def parse_clue(rules: Rules, text: str) -> Clue:
    return Notation(rules).clue(text)


def parse_feedback(rules: Rules, text: str) -> Feedback:
    return Notation(rules).feedback(text)


def has_guess(text: str) -> bool:
    """Whether `text` is counts with something before them."""
    head, feedback = Notation(Rules()).split_counts(split_words(text))
    return bool(head) and feedback is not None


def missing_count() -> MalformedError:
    return MalformedError(_("A count is missing: a guess needs both, even if one is 0."))


def ends_bare(words: list[str]) -> bool:
    """Whether only their order says which count is which."""
    return len(words) > 1 and is_number(words[-1]) and is_number(words[-2])


def meaning_of_b(words: list[str]) -> str:
    """What B counts in a line that gives it a partner, as `1S2B` does."""
    labelled = _labelled(words)
    if not labelled or "b" not in labelled[1:]:
        return ""
    return EXACT if labelled[1] == "b" else MISPLACED


def _labelled(words: list[str]) -> tuple[Feedback, str, str] | None:
    """`1 B 2 W` or `W 2 B 1`: the counts, and the names of exact and misplaced."""
    if len(words) < 4:
        return None
    a, b, c, d = words[-4:]
    for exact, its_name, misplaced, other in (
        (a, b, c, d),
        (c, d, a, b),
        (b, a, d, c),
        (d, c, b, a),
    ):
        if is_number(exact) and is_number(misplaced) and name_the_counts(its_name, other):
            return Feedback(int(exact), int(misplaced)), its_name, other
    return None
