"""The half-built row. It belongs to the interface, and the game never sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from codebreaker.game.editions import CLASSIC
from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.text import quote, tidy, whole_number

GAP = "_"
_LONGEST_TEXT = 1000


@dataclass(frozen=True)
class Draft:
    """In Classic, `text` has a symbol or a `GAP` for each position. Elsewhere it is as typed."""

    rules: Rules
    text: str = field(repr=False)
    selected: int = 0
    held: tuple[int, ...] = ()
    latest: str = field(default="", repr=False)  # the last symbol placed, which fills the rest

    @classmethod
    def empty(cls, rules: Rules) -> "Draft":
        return cls(rules, GAP * rules.positions if rules.edition == CLASSIC.name else "")

    @property
    def typed(self) -> bool:
        return self.rules.edition != CLASSIC.name

    def code(self) -> str:
        if not self.typed and GAP in self.text:
            raise MalformedError(f"position {self.text.index(GAP) + 1} is empty")
        return self.rules.parse(self.text)

    def holding(self, code: str) -> "Draft":
        """A whole code, such as an earlier guess, in place of what was there."""
        held = tuple([i for i in self.held if code[i] == self.text[i]])
        return replace(self, text=code, selected=0, held=held)

    def place(self, key: str) -> "Draft":
        symbol, alphabet = tidy(key), self.rules.alphabet
        if len(symbol) != 1 or symbol not in alphabet:
            raise MalformedError(
                f"there is no colour {quote(key)}: choose {alphabet[0]}-{alphabet[-1]}"
            )
        onward = [i for i in self._free() if i > self.selected] + [self.selected]
        return replace(self._put(self.selected, symbol), selected=onward[0], latest=symbol)

    def select(self, position: int) -> "Draft":
        return replace(self, selected=max(0, min(position, self.rules.positions - 1)))

    def last_peg(self) -> int:
        """The selected position, or the one before if it is empty."""
        before = [i for i in self._free() if i < self.selected]
        return before[-1] if before and self.text[self.selected] == GAP else self.selected

    def erase(self) -> "Draft":
        return self._put(self.last_peg(), GAP).select(self.last_peg())

    def hold(self, position: int) -> "Draft":
        """Keep a peg for the next row, or stop keeping it."""
        if position in self.held:
            return replace(self, held=tuple([i for i in self.held if i != position]))
        if self.text[position] == GAP:
            raise MalformedError(f"position {position + 1} has no peg to hold")
        return replace(self, held=self.held + (position,))

    def fill(self) -> "Draft":
        if not self.latest:
            raise MalformedError("place a colour first, and the rest will be filled with it")
        return replace(self, text=self.text.replace(GAP, self.latest))

    def next_row(self) -> "Draft":
        if self.typed:
            return Draft.empty(self.rules)
        text = "".join([s if i in self.held else GAP for i, s in enumerate(self.text)])
        return Draft(self.rules, text, (self._free() + [0])[0], self.held)

    def _free(self) -> list[int]:
        return [i for i in range(self.rules.positions) if i not in self.held]

    def _put(self, position: int, symbol: str) -> "Draft":
        text = self.text[:position] + symbol + self.text[position + 1 :]
        return replace(self, text=text, held=tuple([i for i in self.held if i != position]))


class Editor:
    """A draft and the commands that change it, for any scene that takes a code."""

    def __init__(self, rules: Rules) -> None:
        self.draft = Draft.empty(rules)

    def handlers(self) -> dict[str, Callable[[str], None]]:
        if self.draft.typed:
            return {"text": self._text}
        return {
            "symbol": lambda key: self._become(self.draft.place(key)),
            "select": lambda value: self._become(self.draft.select(self._position(value))),
            "left": lambda _: self._become(self.draft.select(self.draft.selected - 1)),
            "right": lambda _: self._become(self.draft.select(self.draft.selected + 1)),
            "erase": lambda _: self._become(self.draft.erase()),
            "hold": self._hold,
            "fill": lambda _: self._become(self.draft.fill()),
        }

    def _text(self, text: str) -> None:
        self.draft = replace(self.draft, text=text[:_LONGEST_TEXT])

    def _hold(self, value: str) -> None:
        self.draft = self.draft.hold(self._position(value) if value else self.draft.last_peg())

    def _position(self, value: str) -> int:
        position = whole_number(value)
        if position is None or position >= self.draft.rules.positions:
            return self.draft.selected
        return position

    def _become(self, draft: Draft) -> None:
        self.draft = draft
