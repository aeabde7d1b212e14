"""Files of clues, as editors and spreadsheets save them. The page never loads this module."""

import codecs
import csv
import re
from dataclasses import dataclass

from codebreaker.clues import notation
from codebreaker.game.errors import InputError, MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue
from codebreaker.game.text import quote, tidy

MOST_BYTES = 1024 * 1024
MOST_CLUES = 10_000
_MOST_TITLE_LINES = 100

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_CONTENT = re.compile(r"[^\s,;|:=+*_~`\"'\-\x1a\ufeff\u200b]")
_DATE = re.compile(r"\b\d{4}([-/.])\d\d?\1\d\d\b|\b\d\d?([-/.])\d\d?\2\d{4}\b")
# In "Guess #2", and in a cell that a spreadsheet could not show, # starts no comment.
_ROW_SIGN = re.compile(rf"^({'|'.join(notation.GUESS_WORDS)}) ?#(?=\d)", re.IGNORECASE)
_FAILED_CELL = re.compile(
    r"#(n/a\b|(name|null|num|ref|value|div/0)[!?]|#{2,40}[,;\t])", re.IGNORECASE
)
_EXPONENT = re.compile(r"\b(\d)(?:\.(\d{1,5}))?e\+0?(\d)\b", re.IGNORECASE)
_INITIALS = (("b", "w"), ("a", "b"), ("b", "c"))


@dataclass(frozen=True)
class _Header:
    """Which columns hold what, so that their order and any others do not matter."""

    delimiter: str
    width: int
    guess: int | None
    exact: int
    misplaced: int

    def read(self, rules: Rules, line: str) -> Clue:
        cells = _cells(line, self.delimiter)
        if self.guess is None or len(cells) <= max(self.guess, self.exact, self.misplaced):
            return _read_line(rules, line, self.misplaced < self.exact)
        # More cells than names: the guess is spelled out, or the rows are numbered.
        if any(cells[self.width :]) or (self.delimiter == " " and len(cells) != self.width):
            return _read_line(rules, line, self.misplaced < self.exact)
        counts = [cells[self.exact], cells[self.misplaced]]
        if not all(counts):
            raise MalformedError("a count is missing")
        exact, misplaced = ["0" if count == "-" else count for count in counts]
        # A spreadsheet may group a guess's digits as thousands.
        guess = re.sub(r"(?<=\d)[ ,.'’](?=\d{3}$)", "", tidy(cells[self.guess]))
        return notation.parse_clue(rules, _squeeze(f"{guess}={exact},{misplaced}"))


def read_clues(rules: Rules, content: str | bytes) -> tuple[Clue, ...]:
    """The clues in a file's content, one to a line. A refusal names the line and the cause."""
    if len(content) > MOST_BYTES:
        raise MalformedError("a clue file has at most 1 MB")
    text = content if isinstance(content, str) else _decode(content)
    clues: list[Clue] = []
    header = None
    titles = 0
    for number, whole_line in enumerate(_LINE_END.split(text), 1):
        if not _CONTENT.search(whole_line):
            continue
        line = _without_comment(whole_line)
        is_comment = not _CONTENT.search(line)
        if not clues and titles < _MOST_TITLE_LINES:
            if named := _read_header(whole_line):
                header = named
            is_row = header is not None and any(map(str.isdigit, line))
            if named or is_comment or (not is_row and _is_title(rules, line)):
                titles += 1
                continue
        if is_comment:
            continue
        if len(clues) == MOST_CLUES:
            raise MalformedError(f"line {number}: a clue file has at most {MOST_CLUES:,} clues")
        try:
            clues.append(header.read(rules, line) if header else _read_line(rules, line))
        except InputError as error:
            raise type(error)(f"line {number}, {quote(_squeeze(line))}: {error}") from None
    if titles and not clues and not header and _CONTENT.search(re.sub("#[^\r\n]*", "", text)):
        raise MalformedError("no line is a clue: a clue is a guess and then two counts")
    return tuple(clues)


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and 4 * data.count(0) > len(data):
        # UTF-16 with no mark: the zeros are the high halves of plain characters.
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise MalformedError("this is a workbook or an archive: save the clues as CSV or text")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise MalformedError("this is not a text file, or it is cut short") from None
        return data.decode("cp1252", errors="replace")


def _without_comment(line: str) -> str:
    line = _ROW_SIGN.sub(r"\1 ", line, count=1)
    start = line.find("#")
    return line if start < 0 or _FAILED_CELL.match(line, start) else line[:start]


def _squeeze(line: str) -> str:
    return " ".join(_EXPONENT.sub(_in_full, line).split()).strip(",; ")


def _in_full(number: re.Match[str]) -> str:
    """A spreadsheet's 1.122E+03 is 1122, but its 1.12E+03 may have been rounded."""
    decimals = number[2] or ""
    return number[1] + decimals if len(decimals) == int(number[3]) else number[0]


def _read_line(rules: Rules, line: str, misplaced_first: bool = False) -> Clue:
    return notation.parse_clue(rules, _squeeze(line), misplaced_first)


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [cell.strip() for cell in cells]


def _read_header(line: str) -> _Header | None:
    if len(line) > 10 * notation.LONGEST_CLUE:
        return None
    for delimiter in "\t;,| ":
        cells = _cells(line.lstrip("# ") if delimiter == " " else line, delimiter)
        names = [set(re.findall("[a-z]+", tidy(cell))) for cell in cells]
        exact, misplaced = _count_columns(names)
        if exact is None or misplaced is None or re.search(r"\d\W*[a-zA-Z]", cells[exact]):
            continue
        guess = _column(names, ("guess", "guesses", "code"))
        if guess in (exact, misplaced):
            continue
        # A sentence may name both pegs too, and says nothing about the order of the counts.
        is_prose = delimiter == " " and len(cells) > 2 + 2 * (guess is not None)
        if not is_prose and not notation.ends_in_counts(_last_words(line)):
            return _Header(delimiter, len(cells), guess, exact, misplaced)
    return None


def _count_columns(names: list[set[str]]) -> tuple[int | None, int | None]:
    spelled = (notation.EXACT_WORDS, notation.MISPLACED_WORDS)
    for exact_words, misplaced_words in [spelled, *[((a,), (b,)) for a, b in _INITIALS]]:
        exact, misplaced = _column(names, exact_words), _column(names, misplaced_words)
        if exact is not None and misplaced is not None and exact != misplaced:
            return exact, misplaced
    return None, None


def _column(names: list[set[str]], words: tuple[str, ...]) -> int | None:
    """The column best named by one of `words`: `guess` rather than `guess number`."""
    found = [(len(name), index) for index, name in enumerate(names) if name.intersection(words)]
    return min(found)[1] if found else None


def _last_words(line: str) -> list[str]:
    return notation.split_words(_squeeze(line)[-notation.LONGEST_CLUE :])


def _starts_with_a_guess(rules: Rules, words: list[str]) -> bool:
    """Whole or spelled out, after the word "guess" and a row number if it has them."""
    rest = words[1:] if words[0] in notation.GUESS_WORDS else words
    starts = (0, 1) if rest and rest[0].isdigit() else (0,)
    guesses = ["".join(rest[i : i + count]) for i in starts for count in (1, rules.positions)]
    return any(len(g) == rules.positions and set(g) <= set(rules.alphabet) for g in guesses)


def _is_title(rules: Rules, line: str) -> bool:
    """Skipping a mistyped first clue would change the answer, so what resembles one is no title."""
    line = _DATE.sub("date", line)
    if notation.ends_in_counts(_last_words(line)):
        return False
    symbols = rules.alphabet if rules.alphabet.isalpha() else "0123456789"
    words = notation.split_words(_squeeze(line)[: notation.LONGEST_CLUE])
    if all(set(word) <= set(symbols + "0123456789") for word in words):
        return not words
    if _starts_with_a_guess(rules, words):
        return False
    for index, word in enumerate(words[:-1]):
        is_guess = len(word) == rules.positions and set(word) <= set(symbols)
        after = words[index + 1]
        if is_guess and (len(after) == 1 or after[0].isdigit() or (index == 0 and "=" in line)):
            return False
    return True
