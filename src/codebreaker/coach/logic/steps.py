"""A step is one use of a technique: from some rows and known facts, to more facts."""

from dataclasses import dataclass

from codebreaker.coach.logic.facts import Fact

# The kinds of step, in the order of the enum in kernel/steps.h. Each counts one thing:
SCORED = 0  # the symbols that a guess shares with the code
EXACT = 1  # the symbols that a guess has in place
POSITION = 2  # the one symbol in a position
SYMBOL = 3  # the positions that a symbol fills
UNMOVED = 4  # one symbol's part in a guess with nothing misplaced
REST = 5  # the symbols of the code that some guesses, or none, leave unaccounted for
SWAPPED = 6  # the change in shared symbols between two like guesses
CHANGED = 7  # the change in exact symbols between two like guesses
SUPPOSED = 8  # nothing: it supposes the opposite, and reaches a contradiction

TECHNIQUE_OF_KIND = (
    "scored",
    "exact",
    "position",
    "symbol",
    "unmoved",
    "add-up",
    "compare",
    "compare",
    "suppose",
)


@dataclass(frozen=True)
class Step:
    """`found` follows from `rows` and from `given`, which earlier steps have shown."""

    kind: int
    rows: list[int]
    subject: int  # the position of a POSITION step; the symbol's index for SYMBOL and UNMOVED
    full: bool  # whether the count can go no higher, rather than no lower
    excess: int  # above 0, the count is out by this much: a contradiction
    given: list[Fact]
    found: list[Fact]
    inner: list["Step"]  # the steps of a supposition

    @property
    def technique(self) -> str:
        return TECHNIQUE_OF_KIND[self.kind]


def rows_read(steps: list[Step]) -> list[int]:
    """The rows that some steps read, those inside suppositions included."""
    return sorted({row for step in steps for part in [step] + step.inner for row in part.rows})
