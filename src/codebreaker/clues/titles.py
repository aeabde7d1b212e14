"""The lines above the first clue. To skip a clue or a header as a title would change the answer."""

import re

from codebreaker.clues.alphabet import pieces_of
from codebreaker.clues.columns import DELIMITERS, cells_of, names_in
from codebreaker.clues.notation import Notation, ends_bare
from codebreaker.clues.tokens import LONGEST_CLUE, is_number, is_peg, split_words, squeeze
from codebreaker.clues.vocabulary import (
    EXACT,
    MISPLACED,
    PAIRS,
    PROSE_WORDS,
    ROW_WORDS,
    SCORE_WORDS,
    SENTENCE_WORDS,
    ideas_in,
    is_digit,
)
from codebreaker.game.errors import MalformedError

_DATE = re.compile(r"(19|20)\d\d[-/.]\d\d?[-/.]\d\d|\d\d?[-/.]\d\d?[-/.](19|20)\d\d")


def ends_in_counts(notation: Notation, line: str) -> bool:
    return _ends_in_counts(notation, split_words(_undated(squeeze(line)[-LONGEST_CLUE:])))


def might_be_a_clue(notation: Notation, line: str) -> bool:
    """Whether a line that does not end in counts is a clue with a slip or a note."""
    words = split_words(_undated(squeeze(line)[:LONGEST_CLUE]))
    if words and all(is_number(word) or _is_symbols(notation, [word]) for word in words):
        return True
    rest = words[1:] if words and words[0] in ROW_WORDS else words
    # Counts with a note after them, in a line that is numbered or spells out a guess.
    is_row = bool(rest) and (is_number(rest[0]) or _is_symbols(notation, rest[:1]))
    if is_row and any(_ends_in_counts(notation, rest[:end]) for end in range(3, len(rest[:30]))):
        return True
    return _starts_with_a_guess(notation, rest) or any(
        _is_guess_and_count(notation, words[index:], index == 0 and "=" in line)
        for index in range(len(words) - 1)
    )


def last_words(line: str) -> list[str]:
    return split_words(squeeze(line)[-LONGEST_CLUE:])


def _undated(text: str) -> str:
    return _DATE.sub("date", text)


def _ends_in_counts(notation: Notation, words: list[str]) -> bool:
    try:
        feedback = notation.split_counts(words)[1]
    except MalformedError:
        # A sentence that is not clear matters only if there is something for it to be about.
        return any(is_number(word) and len(word) > 1 for word in words) or words[-1] == "b"
    if words[-1:] == ["out"]:
        return len(words) > 1 and is_number(words[-2])
    # A date or a time ends in numbers too, but not in two single digits.
    return feedback is not None and all(len(word) == 1 for word in words[-2:] if is_number(word))


def _is_symbols(notation: Notation, words: list[str], count: int = 0) -> bool:
    """Whether `words` hold only the board's symbols, and `count` of them if that is given."""
    names = notation.names
    pieces = pieces_of(names, words) if names else list("".join(words))
    symbols = [name.lower() for name in names] or list(notation.rules.alphabet)
    return all(piece in symbols for piece in pieces) and count in (0, len(pieces))


def _starts_with_a_guess(notation: Notation, words: list[str]) -> bool:
    """Whole or spelled out, after a row number if it has one."""
    positions = notation.rules.positions
    starts = (0, 1) if words and is_number(words[0]) else (0,)
    guesses = [words[start : start + count] for start in starts for count in (1, positions)]
    return any(_is_symbols(notation, guess, positions) for guess in guesses)


def _is_guess_and_count(notation: Notation, words: list[str], before_equals: bool) -> bool:
    """Whether `words` begin as a clue with a note would, even one whose guess is mistyped."""
    guess, after = words[0], words[1]
    positions = notation.rules.positions
    is_symbols = is_number(guess) or _is_symbols(notation, [guess])
    is_about_as_long = abs(len(guess) - positions) <= 1 and guess not in PROSE_WORDS + ROW_WORDS
    counts = [
        is_peg(after),
        ends_bare(words[1:3]) and is_digit(after) and is_digit(words[2]),
        is_symbols and is_about_as_long and is_digit(ideas_in([after])) and words[2:3] != ["of"],
        is_symbols and after == "out",
    ]
    if any(counts):
        return is_symbols or before_equals or (is_about_as_long and guess[:-1] not in PROSE_WORDS)
    if is_symbols and len(guess) == positions:
        return before_equals or len(after) == 1 or is_number(after[0])
    return is_symbols and is_about_as_long and before_equals


def might_name_the_columns(line: str, row: str) -> bool:
    """Whether `line`, which is no header that we know, could give the order of `row`'s counts."""
    line = line[: 10 * LONGEST_CLUE]
    words = split_words(squeeze(line)[:LONGEST_CLUE])
    counts = _counts_named(words)
    is_prose = any(word in PROSE_WORDS for word in words) or line.rstrip()[-1:] in "!?.:"
    if counts.startswith(MISPLACED):
        # "White and black pegs" over `1122=1,0` is a title: that notation has its own order.
        return not ("=" in row and ("and" in words or any(is_digit(word) for word in words)))
    if line.lstrip().startswith("#") or ("=" in row and "=" not in line):
        return False
    if counts == EXACT + MISPLACED or (counts and any(word in SENTENCE_WORDS for word in words)):
        return False
    for delimiter in DELIMITERS:
        names = names_in(line.replace("/", delimiter).replace("=", delimiter), delimiter)
        if any(name and is_number(name[0][0]) for name in names):
            continue
        unknown = [name for name in names if name and name[0] not in ROW_WORDS + SCORE_WORDS]
        if delimiter == " ":
            is_led = bool(words) and words[0] in ROW_WORDS
            is_as_wide = len(names) <= len(row.split())
            is_header = not is_prose and (is_as_wide or is_led or bool(counts))
            is_header = is_header or ("guess" in words and "the" not in words)
        else:
            is_header = not is_prose or len(cells_of(row, delimiter)) > 2
        while names and not names[-1]:
            names.pop()
        if is_header and len(names) > 2 and len([name for name in names if name]) > 1 and unknown:
            return True
    return False


def _counts_named(words: list[str]) -> str:
    """EXACT and MISPLACED, in the order that they are mentioned."""
    for exact, misplaced in PAIRS:
        for pair in zip(words, words[1:]):
            if pair in ((exact, misplaced), (misplaced, exact)):
                return EXACT + MISPLACED if pair[0] == exact else MISPLACED + EXACT
    return "".join([idea for idea in ideas_in(words) if idea in (EXACT, MISPLACED)])
