"""Which board some clues were played on. They cannot prove it, so it is only ever offered."""

from codebreaker.clues.alphabet import Names
from codebreaker.clues.cluefile import read_lines, without_comment
from codebreaker.clues.notation import Notation
from codebreaker.clues.tokens import is_number, split_words, squeeze
from codebreaker.clues.vocabulary import ROW_WORDS
from codebreaker.game.editions import BULLS_AND_COWS, FIVE_TEN, LOCK
from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue

# Past the titles, this many lines are plenty to go by.
_LINES_TRIED = 200
_LIKELIEST_FIRST = (4, 3, 5, 6, 2)


def likely_board(lines: list[tuple[int, str]], names: Names = ()) -> tuple[Rules, Names] | None:
    """The board on which most of the lines read, and the names of its symbols if they have any."""
    lines = lines[:_LINES_TRIED]
    given = bool(names)
    boards: list[tuple[Rules, Names]] = []
    if not given:
        boards = [(Rules(positions, 10), ()) for positions in _LIKELIEST_FIRST]
        boards.append((Rules.preset(FIVE_TEN.name), ()))
        names = _names_in(lines)
    if names:
        symbols = len(names) if given else max(len(names), Rules().symbols)
        boards += [(Rules(positions, symbols), names) for positions in _LIKELIEST_FIRST]
    best: tuple[Rules, Names] | None = None
    most: tuple[Clue, ...] = ()
    for rules, its_names in boards:
        reading = read_lines(rules, its_names, lines)
        if len(reading.clues) > len(most):
            best, most = (rules, its_names), reading.clues
            if not reading.refusal:
                break
    if best and not best[1] and best[0].alphabet.isdigit():
        return _smallest(most), ()
    return best


def _smallest(clues: tuple[Clue, ...]) -> Rules:
    """The best-known board that has all the digits played."""
    positions = len(clues[0].guess)
    digits = "".join([clue.guess for clue in clues])
    symbols = max(int(max(digits)), Rules().symbols)
    if "0" in digits or symbols > (6 if positions == LOCK.board[0] else 8):
        symbols = 10
    if all(len(set(clue.guess)) == positions for clue in clues):
        if positions == LOCK.board[0]:
            return Rules.preset(LOCK.name)
        if (positions, symbols) == BULLS_AND_COWS.board[:2]:
            return Rules.preset(BULLS_AND_COWS.name)
    return Rules(positions, symbols)


def _names_in(lines: list[tuple[int, str]]) -> Names:
    """The colours or initials that the guesses are written in, as they first appear."""
    names: list[str] = []
    for _at, line in lines:
        try:
            head, counts = Notation(Rules()).split_counts(
                split_words(squeeze(without_comment(line)))
            )
        except InputError:
            continue
        words = [word for word in head if word not in ROW_WORDS and not is_number(word)]
        if counts is not None:
            for name in list(words[0]) if len(words) == 1 else words:
                if name not in names:
                    names.append(name)
    return tuple(names) if 2 <= len(names) <= 10 else ()
