"""A header, which says what each column holds: `Turn,Guess,Wrong place,Right place,Note`."""

from dataclasses import dataclass

from codebreaker.clues.notation import Notation, missing_count
from codebreaker.clues.tokens import LONGEST_CLUE, NO_PEGS, is_number, split_words, squeeze
from codebreaker.clues.vocabulary import (
    EXACT,
    GUESS_WORDS,
    MISPLACED,
    PAIRS,
    PROSE_WORDS,
    SCORE_WORDS,
    SENTENCE_WORDS,
    idea_of,
    ideas_in,
    is_digit,
)
from codebreaker.game.scoring import Clue

# Two spaces part names of several words, in a table that is lined up by hand.
DELIMITERS = ("\t", ";", ",", "|", "  ", " ")
GUESS, SCORE, OTHER = "G", "S", ""
_BOTH = (EXACT + MISPLACED, MISPLACED + EXACT, SCORE)


@dataclass(frozen=True)
class Header:
    delimiter: str
    columns: tuple[str, ...]  # EXACT, MISPLACED or both in their order; or GUESS, SCORE or OTHER

    @property
    def misplaced_first(self) -> bool:
        return MISPLACED + EXACT in "".join(self.columns).replace(GUESS, "")

    @property
    def names_counts(self) -> bool:
        return SCORE not in self.columns

    @property
    def has_guess(self) -> bool:
        return GUESS in self.columns

    def clue(self, notation: Notation, line: str) -> Clue:
        found = self._pick(notation, line) if self.has_guess else None
        if found is None or ("=" in found[0].lstrip("=")):
            used = [column for column in self.columns if column]
            if GUESS in used[1:] and "=" not in line:
                raise missing_count()
            return notation.clue(squeeze(line))
        guess, counts = found
        if not all(counts):
            raise missing_count()
        if len(counts) > 1:
            counts = ["0" if split_words(count) == [NO_PEGS] else count for count in counts]
        words = split_words(squeeze(guess))
        digits = "".join(words).replace(".", "")
        # A spreadsheet may group a guess's digits as thousands.
        is_grouped = is_number(digits) and len(".".join(words).split(".")[-1]) == 3
        is_grouped = is_grouped and len(".".join(words)) == len(digits) + 1
        code = notation.guess([digits] if is_grouped else words)
        return Clue(code, notation.feedback(squeeze(" ".join(counts))))

    def _pick(self, notation: Notation, line: str) -> tuple[str, list[str]] | None:
        """The guess and the counts, unless the line is not laid out in these columns."""
        spaced = self.delimiter.isspace() and self.delimiter != "\t"
        cells = line.split() if spaced else cells_of(line, self.delimiter)
        positions = notation.rules.positions
        guess, counts, at = "", [], 0
        for column in self.columns:
            if column and at >= len(cells):
                # Read with no columns, a row's number could make up a guess that is short.
                return (guess, [""]) if " " in guess and not self.columns[0] else None
            width = 1
            if column == GUESS and _is_one_symbol(notation, cells[at]):
                width = positions
            elif (
                column in _BOTH
                and is_digit(cells[at])
                and is_digit("".join(cells[at + 1 : at + 2]))
            ):
                width = 2
            if column == GUESS:
                guess = " ".join(cells[at : at + width])
            elif column:
                counts.append(" ".join(cells[at : at + width]))
            at += width
        # Only spaces leave it open where a note ends, and only a number cannot begin one.
        has_note = spaced and not self.columns[-1] and not is_number("".join(cells[at - 1 : at]))
        return None if any(cells[at:]) and not has_note else (guess, counts)


def _is_one_symbol(notation: Notation, cell: str) -> bool:
    return len(cell) == 1 or cell.lower() in [name.lower() for name in notation.names]


def cells_of(line: str, delimiter: str) -> list[str]:
    """As in CSV, a delimiter between double quotes is text."""
    pieces = line.split('"')
    if len(pieces) % 2 == 0:
        pieces[-2:] = ["".join(pieces[-2:])]
    marked = [p if index % 2 else p.replace(delimiter, "\n") for index, p in enumerate(pieces)]
    return [cell.strip() for cell in "".join(marked).split("\n")]


def names_in(line: str, delimiter: str) -> list[list[str]]:
    """The words of each cell."""
    cells = cells_of(line, delimiter)
    if delimiter in (" ", "  "):
        cells = [cell for cell in cells if cell]
    return [
        split_words(cell[:LONGEST_CLUE].replace("_", " ")) or cell.split()[:1] for cell in cells
    ]


def read_header(line: str) -> Header | None:
    """Only a line that is certain to be one, and certain in what it says."""
    if len(line) > 10 * LONGEST_CLUE:
        return None
    for delimiter in DELIMITERS:
        if delimiter not in line:
            continue
        # "# guess white black", "Columns: guess white black"
        names = names_in(line.split(": ")[-1].lstrip("# ") if delimiter == " " else line, delimiter)
        columns = _columns(_phrases(names) if delimiter == " " else names)
        if columns and delimiter == " ":
            columns = _if_no_sentence(names, columns)
        if columns:
            return Header(delimiter, tuple(columns))
    return None


def _phrases(names: list[list[str]]) -> list[list[str]]:
    """With only single spaces to go by, "white pegs" and "wrong place" are still one name each."""
    phrases: list[list[str]] = []
    for name in names:
        if phrases and (name in (["peg"], ["pegs"]) or ideas_in(name) == "P"):
            phrases[-1] = phrases[-1] + name
        elif name:
            phrases.append(name)
    return phrases


def _if_no_sentence(names: list[list[str]], columns: list[str]) -> list[str]:
    words = [word for name in names for word in name]
    if any(word in PROSE_WORDS or is_number(word) for word in words):
        return []
    used = [index for index, column in enumerate(columns) if column]
    if GUESS not in columns:
        return columns if len(used) == len(columns) else []
    if used[-1] - used[0] < len(used):
        return columns
    # A word between them may or may not be a column, so only the order of the counts is known.
    is_readable = SCORE not in columns and columns[used[0]] == GUESS and all(columns[-2:])
    return [column for column in columns if column != GUESS] if is_readable else []


def _columns(names: list[list[str]]) -> list[str]:
    roles = [_role(name) for name in names]
    if EXACT not in "".join(roles) or MISPLACED not in "".join(roles):
        roles = _by_partners(names, roles)
    columns = _one_of_each(names, roles)
    counts = "".join([column for column in columns if column not in (GUESS, SCORE)])
    if counts in _BOTH:
        return [OTHER if column == SCORE else column for column in columns]
    is_plain = not any(role not in (GUESS, SCORE, OTHER) for role in roles)
    return columns if is_plain and GUESS in columns and SCORE in columns else []


def _role(name: list[str]) -> str:
    if any(word in SENTENCE_WORDS for word in name) or (len(name) > 1 and is_number(name[0])):
        return OTHER
    ideas = ideas_in(name)
    counts = [idea for idea in ideas if idea in (EXACT, MISPLACED)]
    if counts and "N" not in ideas:
        return counts[0] + (counts[-1] if counts[-1] != counts[0] else "")
    initials = [word for word in name if len(word) == 1]
    for exact, misplaced in PAIRS:
        if initials in ([exact, misplaced], [misplaced, exact]):
            return _BOTH[initials[0] == misplaced]
    if any(word in GUESS_WORDS for word in name) and "the" not in name:
        return GUESS
    return SCORE if len(name) == 1 and name[0] in SCORE_WORDS else OTHER


def _by_partners(names: list[list[str]], roles: list[str]) -> list[str]:
    """B beside W is exact, and so is "red" or "correct" beside a name for misplaced."""
    plain = [" ".join([word for word in name if idea_of(word) and word != "#"]) for name in names]
    once = {name for name in set(plain) if plain.count(name) == 1}
    pairs = list(PAIRS) + [
        (exact, name)
        for exact in ("red", "reds", "correct", "right")
        for name, role in zip(plain, roles)
        if role == MISPLACED
    ]
    for exact, misplaced in pairs:
        if exact in once and misplaced in once:
            found = {exact: EXACT, misplaced: MISPLACED}
            return [found.get(name, role) for name, role in zip(plain, roles)]
    return roles


def _one_of_each(names: list[list[str]], roles: list[str]) -> list[str]:
    """Of two columns with one role, "guess" has it rather than "guess number". A tie has none."""
    columns = [OTHER] * len(roles)
    for role in set(roles):
        rivals = sorted([(len(names[at]), at) for at, other in enumerate(roles) if other == role])
        if len(rivals) == 1 or rivals[0][0] < rivals[1][0]:
            columns[rivals[0][1]] = role
    return columns
