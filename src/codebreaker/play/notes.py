"""The player's own pencil marks: for each position and symbol, ruled out or certain."""

from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.game.rules import Rules

OPEN, RULED_OUT, CERTAIN = ".", "x", "o"
MARK_NAMES = {OPEN: "no note", RULED_OUT: "ruled out", CERTAIN: "certain"}
_NEXT = {OPEN: RULED_OUT, RULED_OUT: CERTAIN, CERTAIN: OPEN}


@dataclass(frozen=True)
class Notes:
    rules: Rules
    lines: tuple[str, ...]  # one for each symbol, with a mark for each position

    @classmethod
    def empty(cls, rules: Rules) -> "Notes":
        return cls(rules, (OPEN * rules.positions,) * rules.symbols)

    def line(self, symbol: str) -> str:
        return self.lines[self.rules.alphabet.index(symbol)]

    def mark(self, cell: str) -> "Notes":
        """`3:0` moves symbol 3 in the first position to its next mark; `3` flips its whole line."""
        symbol, _, position = cell.partition(":")
        if len(symbol) != 1 or symbol not in self.rules.alphabet:
            return self
        line = self.line(symbol)
        if position:
            line = "".join([_NEXT[m] if str(i) == position else m for i, m in enumerate(line)])
        else:
            line = (OPEN if set(line) == {RULED_OUT} else RULED_OUT) * len(line)
        lines = [line if s == symbol else self.line(s) for s in self.rules.alphabet]
        return Notes(self.rules, tuple(lines))


class Notepad:
    """Notes and the commands that change them, for any scene that has a code to find."""

    def __init__(self, rules: Rules) -> None:
        self.notes = Notes.empty(rules)
        self.open = False

    def handlers(self) -> dict[str, Callable[[str], None]]:
        return {"notes": self._toggle, "mark": self._mark}

    def _toggle(self, _: str) -> None:
        self.open = not self.open

    def _mark(self, cell: str) -> None:
        self.notes = self.notes.mark(cell)
