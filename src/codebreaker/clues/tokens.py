"""A line as numbers, runs of letters and single pegs, without what separates them."""

from codebreaker.game.errors import MalformedError
from codebreaker.game.text import tidy, whole_number
from codebreaker.language.gettext import _

LONGEST_CLUE = 200
FILLED = "●⚫•⬤"
NO_PEGS = "-"

_KINDS = {
    character: kind
    for kind, characters in (
        ("number", "0123456789"),
        ("peg", FILLED + "○⚪◦◯"),
        ("dash", NO_PEGS),
        # Two of the last three follow an emoji, and one is a byte that was not Unicode.
        ("", " =:>,;|/()[]*+.!·→⇒、\"'‘’“”\ufe0e\ufe0f\ufffd"),
    )
    for character in characters
}


def split_words(text: str) -> list[str]:
    if len(text) > LONGEST_CLUE:
        raise MalformedError(_("A clue has at most {most} characters.", most=LONGEST_CLUE))
    text = tidy(text).replace("->", ">")
    # MicroPython walks a string to index it, and would keep each longer copy of a word.
    characters = list(text + " ")
    words: list[str] = []
    kind, start = "", 0
    for index in range(len(characters)):
        character = characters[index]
        previous, kind = kind, _KINDS.get(character, "word")
        is_point, is_sign = (
            character == "." and previous == "number",
            character == "-" and not previous,
        )
        if (is_point or is_sign) and _KINDS.get(characters[index + 1]) == "number":
            kind = "number"
        if kind != previous or kind not in ("number", "word"):
            if previous:
                words.append("".join(characters[start:index]))
            start = index
    if "e+" in text:
        words = _without_exponents(words)
    # A dash is a separator, unless it is all that follows the guess.
    kept = [_without_decimals(word) for word in words if word != NO_PEGS]
    lone_dash = words[-1:] == [NO_PEGS] and words[-2:-1] != [NO_PEGS]
    return kept + [NO_PEGS] if lone_dash and not (kept and is_peg(kept[-1])) else kept


def is_peg(word: str) -> bool:
    return _KINDS.get(word) == "peg"


def is_number(word: str) -> bool:
    return whole_number(word[1:] if word.startswith("-") else word) is not None


def squeeze(line: str) -> str:
    """Without the padding of a table or a spreadsheet."""
    return " ".join(line.split()).strip(",; ")


def _without_decimals(word: str) -> str:
    """A spreadsheet may write 1 as 1.0."""
    if "." not in word:
        return word
    whole, decimals = word.split(".", 1)
    return word if decimals.strip("0") else whole


def _without_exponents(words: list[str]) -> list[str]:
    """A spreadsheet's 1.122E+03 is 1122, but its 1.12E+03 may have been rounded."""
    kept: list[str] = []
    for word in words:
        if len(kept) > 1 and kept[-1] == "e" and kept[-2][1:2] in ("", "."):
            digits = kept[-2].replace(".", "")
            if is_number(digits) and whole_number(word) == len(digits) - 1:
                kept[-2:] = [digits]
                continue
        kept.append(word)
    return kept
