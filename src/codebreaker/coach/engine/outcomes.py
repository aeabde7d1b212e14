"""What a strategy did with some secrets, however it was played. CPython only."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeAlias

HARDEST = 10  # as in kernel/strategy.c

# {"guess": "1122", "after": {"1,0": node}}
Node: TypeAlias = dict[str, Any]


class Outcomes:
    def __init__(self) -> None:
        self.histogram: Counter[int] = Counter()
        self.found = 0
        self.worst = 0
        self.hardest: list[str] = []  # the lowest of the secrets that took `worst` guesses

    def add(self, guesses: int, count: int, lowest: Iterable[str] = ()) -> None:
        self.histogram[guesses] += count
        self.found += count
        if guesses > self.worst:
            self.worst, self.hardest = guesses, []
        if guesses == self.worst:
            self.hardest = sorted([*self.hardest, *lowest])[:HARDEST]
