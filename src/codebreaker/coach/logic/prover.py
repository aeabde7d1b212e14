"""Facts about the secret, the rows that prove them, and the steps that lead to them.

kernel/proof.c does the searching. Rows are numbered from 1, and positions from 0.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from codebreaker.coach.engine import kernel
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, score

# The kernel weighs every subset of the rows.
MOST_ROWS = 20

# The kinds of step, in the order of the enum in kernel/proof.c. Each counts one thing:
SCORED = 0  # the symbols that a guess shares with the code
EXACT = 1  # the symbols that a guess has in place
POSITION = 2  # the one symbol in a position
SYMBOL = 3  # the positions that a symbol fills
UNMOVED = 4  # one symbol's part in a guess with nothing misplaced
REST = 5  # the symbols of the code that some guesses, or none, leave unaccounted for
SWAPPED = 6  # the change in shared symbols between two like guesses
CHANGED = 7  # the change in exact symbols between two like guesses
SUPPOSED = 8  # nothing: it supposes the opposite, and reaches a contradiction

_ROOM_FOR_STEPS = 1 << 14


@dataclass(frozen=True)
class Fact:
    """`symbol` appears from `least` to `most` times in `position`, or in the whole code."""

    symbol: str
    position: int | None
    least: int
    most: int


@dataclass(frozen=True)
class Step:
    """`found` follows from `rows` and from `given`, which earlier steps have shown."""

    kind: int
    rows: list[int]
    subject: int  # the position of a POSITION step; the symbol's index for SYMBOL and UNMOVED
    full: bool  # whether the count can go no higher, rather than no lower
    excess: int  # above 0, the count is out by this much: the end of a supposition
    given: list[Fact]
    found: list[Fact]
    inner: list["Step"]  # the steps of a supposition


class Derivation:
    """The steps to a goal. They are decoded on demand, since most derivations are only weighed."""

    def __init__(self, rules: Rules, rows: list[int], reply: list[int]) -> None:
        self._alphabet = rules.alphabet
        self._rows = rows
        self._reply = reply
        self.supposed = reply[0]  # how many steps are inside suppositions

    def steps(self) -> list[Step]:
        return self._read_steps(iter(self._reply[1:]))

    def _read_steps(self, numbers: Iterator[int]) -> list[Step]:
        return [self._read_step(numbers) for _ in range(next(numbers))]

    def _read_step(self, numbers: Iterator[int]) -> Step:
        kind, mask, subject, side, excess = [next(numbers) for _ in range(5)]
        given, found = self._read_facts(numbers), self._read_facts(numbers)
        rows = _in_mask(self._rows, mask)
        return Step(kind, rows, subject, side == 0, excess, given, found, self._read_steps(numbers))

    def _read_facts(self, numbers: Iterator[int]) -> list[Fact]:
        facts = []
        for _ in range(next(numbers)):
            symbol, position = self._alphabet[next(numbers)], next(numbers)
            where = None if position < 0 else position
            facts.append(Fact(symbol, where, next(numbers), next(numbers)))
        return facts


class Prover:
    """Proves things from some of the clues: `rows`, of which there are at most `MOST_ROWS`."""

    def __init__(self, rules: Rules, clues: Sequence[Clue], rows: list[int] | None = None) -> None:
        self._rules = rules
        self._rows = list(range(1, len(clues) + 1)) if rows is None else rows
        self._request = kernel.pack_field(rules, tuple([clues[row - 1] for row in self._rows]))

    def fewest_rows(self, claims: list[list[Fact]]) -> list[list[int] | None]:
        """For each claim, the first smallest set of rows that proves all of it, if any does."""
        request = list(self._request)
        for claim in claims:
            request += self._pack(claim)
        masks = kernel.call("fewest_rows", request, len(claims))
        return [None if mask < 0 else _in_mask(self._rows, mask) for mask in masks]

    def derive(self, goal: list[Fact], suppositions: int, longest: int) -> Derivation | None:
        """Steps to `goal`, with at most so many suppositions of at most `longest` steps each."""
        request = self._request + self._pack(goal) + [suppositions, longest]
        reply = kernel.call("derive", request, _ROOM_FOR_STEPS)
        return Derivation(self._rules, self._rows, reply) if reply else None

    def _pack(self, facts: list[Fact]) -> list[int]:
        alphabet = self._rules.alphabet
        request = [len(facts)]
        for fact in facts:
            position = -1 if fact.position is None else fact.position
            request += [alphabet.index(fact.symbol), position, fact.least, fact.most]
        return request


def deal(rules: Rules, secret: str, seed: int, choice: int) -> list[Clue]:
    """Clues that leave only `secret`.

    Each is the plainest of `choice` random ones, or the least plain if `choice` is negative.
    """
    board = [rules.positions, rules.symbols, int(rules.repeats)]
    numbers = kernel.call(
        "deal", board + [kernel.pack_code(rules, secret), seed, choice], MOST_ROWS
    )
    guesses = [kernel.unpack_code(rules, number) for number in numbers]
    return [Clue(guess, score(secret, guess)) for guess in guesses]


def facts_of(code: str) -> list[Fact]:
    """The claim that the secret is `code`."""
    return [Fact(symbol, position, 1, 1) for position, symbol in enumerate(code)]


def _in_mask(rows: list[int], mask: int) -> list[int]:
    return [row for index, row in enumerate(rows) if mask >> index & 1]
