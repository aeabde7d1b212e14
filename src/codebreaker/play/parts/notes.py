"""The player's own pencil marks: for each position and symbol, ruled out or certain."""

from collections.abc import Sequence
from dataclasses import dataclass

from codebreaker.coach.logic.facts import Fact
from codebreaker.game.rules import Rules
from codebreaker.language.gettext import N_
from codebreaker.play.snapshots import expect

OPEN, RULED_OUT, CERTAIN = ".", "x", "o"
MARK_NAMES = {OPEN: N_("no note"), RULED_OUT: N_("ruled out"), CERTAIN: N_("certain")}
_NEXT = {OPEN: RULED_OUT, RULED_OUT: CERTAIN, CERTAIN: OPEN}


@dataclass(frozen=True)
class Notes:
    rules: Rules
    lines: tuple[str, ...]  # one for each symbol, with a mark for each position

    @classmethod
    def empty(cls, rules: Rules) -> "Notes":
        return cls(rules, (OPEN * rules.positions,) * rules.symbols)

    def restored(self, lines: tuple[str, ...]) -> "Notes":
        expect([len(line) for line in lines] == [len(line) for line in self.lines])
        expect(all(mark in MARK_NAMES for line in lines for mark in line))
        return Notes(self.rules, lines)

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

    def showing(self, facts: Sequence[Fact]) -> "Notes":
        """With as much of `facts` marked as there are marks for."""
        lines, absent = list(self.lines), RULED_OUT * self.rules.positions
        for fact in facts:
            index, at = self.rules.alphabet.index(fact.symbol), fact.position
            if at is not None:
                mark = CERTAIN if fact.least else RULED_OUT
                lines[index] = lines[index][:at] + mark + lines[index][at + 1 :]
            elif not fact.most:
                lines[index] = absent
            elif fact.least and lines[index] == absent:
                lines[index] = OPEN * len(absent)
        return Notes(self.rules, tuple(lines))
