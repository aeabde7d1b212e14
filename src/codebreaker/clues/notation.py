"""One clue, as people write it: `1122=1,0`, `3. 1 1 2 2 -> 1B0W`, `Guess 1: abcde ●○○`."""

from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.game.text import quote, tidy, whole_number

LONGEST_CLUE = 200
EXACT_WORDS = ("exact", "perfect", "black", "blacks", "bull", "bulls")
MISPLACED_WORDS = ("misplaced", "imperfect", "white", "whites", "cow", "cows")
GUESS_WORDS = ("guess", "guesses", "code", "clue", "row", "turn", "try", "move", "attempt")

_FILLED = "●⚫•⬤"
_HOLLOW = "○⚪◦◯"
_NO_PEGS = "-"
# The last two follow a peg that was typed as an emoji.
_SEPARATORS = " =:>,;|/()[]*+.·→⇒、\"'‘’“”\ufe0e\ufe0f"


def parse_clue(rules: Rules, text: str, misplaced_first: bool = False) -> Clue:
    """The clue that `text` spells. `misplaced_first` is the order of two bare counts."""
    words = split_words(text)
    head, feedback = _split_counts(words, misplaced_first)
    if feedback is not None and not head and len(words[0]) >= rules.positions:
        raise MalformedError("a count is missing: a guess needs both, even if one is 0")
    if feedback is None:
        example = (rules.alphabet * 3)[: rules.positions]
        raise MalformedError(f"a clue is a guess and then two counts, such as {example}=0,2")
    guess = _read_guess(rules, head, tidy(text))
    rules.check_feedback(feedback)
    return Clue(guess, feedback)


def parse_feedback(rules: Rules, text: str) -> Feedback:
    """Counts with no guess before them."""
    head, feedback = _split_counts(split_words(text), False)
    if head or feedback is None:
        raise MalformedError("an answer is two counts, such as 0,2")
    rules.check_feedback(feedback)
    return feedback


def has_guess(text: str) -> bool:
    """Whether `text` is counts with something before them."""
    head, feedback = _split_counts(split_words(text), False)
    return bool(head) and feedback is not None


def ends_in_counts(words: list[str]) -> bool:
    try:
        feedback = _split_counts(words, False)[1]
    except MalformedError:
        return True
    # A date or a time ends in numbers too, but not in two single digits.
    return feedback is not None and all(len(word) == 1 for word in words[-2:] if _is_number(word))


def split_words(text: str) -> list[str]:
    """Numbers, runs of letters and single pegs, without what separates them."""
    if len(text) > LONGEST_CLUE:
        raise MalformedError(f"a clue has at most {LONGEST_CLUE} characters")
    text = tidy(text).replace("->", ">")
    words: list[str] = []
    kind = ""
    for index, character in enumerate(text):
        previous, kind = kind, _kind_of(character)
        if _kind_of(text[index + 1 : index + 2]) == "number":
            is_point = character == "." and previous == "number"
            is_sign = character == "-" and not previous
            kind = "number" if is_point or is_sign else kind
        if kind == previous and kind in ("number", "word"):
            words[-1] += character
        elif kind:
            words.append(character)
    # A dash is a separator, unless it is all that follows the guess.
    kept = [_without_decimals(word) for word in words if word != _NO_PEGS]
    after_pegs = bool(kept) and _kind_of(kept[-1][0]) == "peg"
    lone_dash = words[-1:] == [_NO_PEGS] and words[-2:-1] != [_NO_PEGS]
    return kept + [_NO_PEGS] if lone_dash and not after_pegs else kept


def _kind_of(character: str) -> str:
    if character in _SEPARATORS:
        return ""
    if "0" <= character <= "9":
        return "number"
    if character in _FILLED or character in _HOLLOW:
        return "peg"
    return "dash" if character == _NO_PEGS else "word"


def _without_decimals(word: str) -> str:
    """A spreadsheet may write 1 as 1.0."""
    whole, _, decimals = word.partition(".")
    return word if decimals.strip("0") else whole


def _is_number(word: str) -> bool:
    return whole_number(word.lstrip("-")) is not None


def _split_counts(words: list[str], misplaced_first: bool) -> tuple[list[str], Feedback | None]:
    """The words before the counts that end a line, and those counts."""
    if not words:
        return words, None
    last = words[-1]
    if last == _NO_PEGS:
        return words[:-1], Feedback(0, 0)
    if _kind_of(last[0]) == "peg":
        start = len(words)
        while start and _kind_of(words[start - 1][0]) == "peg":
            start -= 1
        exact = sum(peg in _FILLED for peg in words[start:])
        return words[:start], Feedback(exact, len(words) - start - exact)
    if len(words) >= 4:
        a, b, c, d = words[-4:]
        feedback = _labelled(a, b, c, d) or _labelled(b, a, d, c)
        if feedback:
            return words[:-4], feedback
    if len(words) >= 2 and _is_number(words[-2]):
        count = int(words[-2])
        if _is_number(last):
            pair = (int(last), count) if misplaced_first else (count, int(last))
            return words[:-2], Feedback(*pair)
        if len(words[-2]) == 1:
            return words[:-2], _lone_count(count, last)
    return words, None


def _labelled(first: str, first_label: str, second: str, second_label: str) -> Feedback | None:
    if not (_is_number(first) and _is_number(second)):
        return None
    if _are_labels(first_label, second_label):
        return Feedback(int(first), int(second))
    return Feedback(int(second), int(first)) if _are_labels(second_label, first_label) else None


def _are_labels(exact: str, misplaced: str) -> bool:
    initials = (exact, misplaced) in (("b", "w"), ("a", "b"), ("b", "c"))
    return initials or (exact in EXACT_WORDS and misplaced in MISPLACED_WORDS)


def _lone_count(count: int, label: str) -> Feedback | None:
    if label == "b":
        raise MalformedError(
            f"{count}B is ambiguous, since B is exact in 1B2W and misplaced in 1A2B: "
            f"write {count},0 or 0,{count}"
        )
    if label == "a" or label in EXACT_WORDS:
        return Feedback(count, 0)
    return Feedback(0, count) if label in ("w", "c") or label in MISPLACED_WORDS else None


def _read_guess(rules: Rules, words: list[str], line: str) -> str:
    words = _without_row_number(rules, words, line)
    if not words:
        raise MalformedError("there is no guess before the counts")
    # Joining uneven pieces could turn a short guess and a stray count into a whole guess.
    if len(words) > 1 and any(len(word) > 1 for word in words):
        raise MalformedError(f"{quote(' '.join(words))} is not one guess")
    guess = "".join(words)
    if rules.alphabet[0] == "0" and _is_number(guess) and len(guess) < rules.positions:
        raise MalformedError(
            f"{quote(guess)} is short: a code has {rules.positions} digits, "
            "and a spreadsheet may have dropped a leading 0"
        )
    return rules.parse(guess)


def _without_row_number(rules: Rules, words: list[str], line: str) -> list[str]:
    labelled = bool(words) and words[0] in GUESS_WORDS
    words = words[1:] if labelled else words
    if len(words) < 2 or whole_number(words[0]) is None:
        return words
    if len(words) == 2 and len(words[1]) == rules.positions:
        return words[1:] if len(words[0]) < max(3, rules.positions) else words
    # Before a guess that is spelled out, a bare number could be one symbol too many.
    after_number = line[line.find(words[0]) + len(words[0]) :][:1]
    marked = labelled or after_number in (".", ")", ":") or not _is_number(words[1])
    return words[1:] if marked and len(words) == rules.positions + 1 else words
