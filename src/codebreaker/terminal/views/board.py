"""The board: the secret, the guesses and the draft, with the colours and notes that go with it."""

from dataclasses import dataclass

from rich.text import Text

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules
from codebreaker.game.view import RoundView
from codebreaker.play import notes, wording
from codebreaker.play.draft import GAP, Draft
from codebreaker.terminal.views import ink
from codebreaker.terminal.views.controls import Control, pressable
from codebreaker.terminal.views.layout import Lines, Viewpoint, box, fit, flow, paragraphs, width_of

FRAME_HEIGHT = 4  # two edges, the secret and its rule

_SHORTEST_LOG = 12
_LEFT_WIDTH = 8
_MARKS = {
    notes.OPEN: (" · ", ink.QUIET),
    notes.RULED_OUT: (" × ", ink.BAD),
    notes.CERTAIN: (" ✓ ", ink.GOOD),
}


@dataclass(frozen=True)
class Board:
    rules: Rules
    played: RoundView
    draft: Draft | None = None
    lit: tuple[int, ...] = ()
    left: tuple[int, ...] | None = None  # None where the column is not wanted
    title: str = ""
    tight: bool = False  # no spare cells
    slots: int | None = None  # rows to draw, played or not; by default, as the rules allow

    @property
    def width(self) -> int:
        """Inside the frame."""
        left = 0 if self.left is None else _LEFT_WIDTH
        counts = ink.feedback_width(self.rules, self.tight)
        return self._gutter + self._code_width + counts + left + 1

    @property
    def _gutter(self) -> int:
        return 1 + max(2, len(str(len(self.played.clues) + 1))) + (not self.tight)

    @property
    def _code_width(self) -> int:
        return len(self._holes(" ")) + (2 if self.tight else 3)

    def draw(self, height: int, viewpoint: Viewpoint) -> Lines:
        used = len(self.played.clues) + (self.draft is not None)
        count = max(used, self.slots or self.rules.max_guesses or _SHORTEST_LOG)
        rows = [self._row(number) for number in range(1, count + 1)]
        room = height - FRAME_HEIGHT
        if 2 * count - 1 <= room:
            rows = paragraphs(*[[row] for row in rows])
        rows = viewpoint.window(rows[: max(room, used)], room, keep=used - 1)
        edge = ink.GOOD if self.played.solved else ink.QUIET
        return box(self.width, [self._secret()], rows, title=self.title, edge=edge)

    def _secret(self) -> Text:
        secret = self.played.secret
        shown = self._holes("?") if secret is None else ink.code(self.rules, secret)
        line = self._line(Text(" " * self._gutter), shown, Text("Secret", ink.QUIET))
        return line if self.left is None else self._with_left(line, "Left")

    def _holes(self, mark: str) -> Text:
        gap = " " if self.rules.edition == CLASSIC.name else ""
        return Text(gap.join([f" {mark} "] * self.rules.positions), ink.QUIET)

    def _line(self, label: Text, code: Text, counts: Text) -> Text:
        return Text.assemble(label, fit(Text.assemble(" ", code), self._code_width), counts)

    def _with_left(self, line: Text, left: str) -> Text:
        return Text.assemble(fit(line, self.width - len(left) - 1), (left, ink.QUIET))

    def _row(self, number: int) -> Text:
        clues = self.played.clues
        label = Text(f"{number}{'' if self.tight else ' '}".rjust(self._gutter), ink.QUIET)
        if number == len(clues) + 1 and self.draft:
            entry = draft_row(self.draft, self.width - self._gutter - 1)
            return Text.assemble((label.plain, ink.ACCENT), entry)
        if number > len(clues):
            limited = self.rules.max_guesses and not self.slots
            return self._line(label, self._holes("·"), Text()) if limited else Text()
        clue = clues[number - 1]
        counts = ink.feedback(self.rules, clue.feedback, self.tight)
        if number in self.lit:
            label = Text("▸" + label.plain[1:], ink.COACH + ink.REVERSED)
            counts.stylize(ink.COACH)
        line = self._line(label, ink.code(self.rules, clue.guess), counts)
        if self.left and number <= len(self.left):
            line = self._with_left(line, f"{self.left[number - 1]:,}")
        return pressable(line, Control("copy", str(number))) if self.draft else line


def draft_row(draft: Draft, width: int, masked: bool = False) -> Text:
    """The row being built, with brackets around the position that the next symbol takes."""
    if draft.typed:
        return _typed_row(draft, width, masked)
    line = Text()
    edges = {draft.selected: "[", draft.selected + 1: "]"}
    for position, symbol in enumerate(draft.text):
        if symbol == GAP:
            cell = Text(" _ ")
        else:
            cell = Text(" ● ") if masked else ink.peg(draft.rules, symbol, position in draft.held)
        line.append(edges.get(position, " "), ink.ACCENT)
        line.append(pressable(cell, Control("select", str(position))))
    return line.append(edges.get(len(draft.text), " "), ink.ACCENT)


def _typed_row(draft: Draft, width: int, masked: bool) -> Text:
    text = "●" * len(draft.text) if masked else ink.harmless(draft.text)
    text = text[-max(1, width // 3) :]
    line = Text.assemble(" ", ("".join(f" {symbol} " for symbol in text), ink.STRONG))
    if gaps := max(0, draft.rules.positions - len(text)):
        line.append(Text.assemble(("[", ink.ACCENT), "_", ("]", ink.ACCENT), " _ " * (gaps - 1)))
    return line


def palette(rules: Rules, width: int) -> Lines:
    if rules.edition != CLASSIC.name:
        return []
    colours = [
        pressable(
            Text.assemble(ink.peg(rules, symbol), f" {wording.COLOUR_NAMES[symbol]}"),
            Control("symbol", symbol),
        )
        for symbol in rules.alphabet
    ]
    count = len(flow(colours, width, gap=2))
    if count == 1:
        return flow(colours, width, gap=2)
    # In even columns, so that each name is plainly its own peg's.
    cell = width_of(colours) + 2
    row_width = cell * max(1, min(-(-len(colours) // count), width // cell))
    rows = flow([fit(colour, cell) for colour in colours], row_width, gap=0)
    return [fit(row, row_width) for row in rows]


def notes_grid(pad: notes.Notes) -> Lines:
    """A line for each symbol. Pressing the symbol rules it out everywhere."""
    rules = pad.rules
    places = "".join(f" {position + 1} " for position in range(rules.positions))
    lines = [Text.assemble(("Notes", ink.STRONG), (places, ink.QUIET))]
    for symbol in rules.alphabet:
        whole = Control("mark", symbol, reach="arrows")
        line = Text.assemble(" ", pressable(ink.peg(rules, symbol), whole), " ")
        for position, mark in enumerate(pad.line(symbol)):
            first = len(lines) == 1 and position == 0
            cell = Control("mark", f"{symbol}:{position}", reach="tab" if first else "arrows")
            line.append(pressable(Text.assemble(_MARKS[mark]), cell))
        lines.append(line)
    return lines
