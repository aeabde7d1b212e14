"""What a mode starts from: the choices under Customise this game, or a command line's."""

from dataclasses import dataclass, field

from codebreaker.game.editions import CLASSIC
from codebreaker.game.rules import Rules, edition_of

POSITIONS = (4, 5, 6)
SYMBOLS = (6, 8)
MORE_POSITIONS = (3, 4, 5, 6)
MORE_SYMBOLS = (3, 4, 5, 6, 7, 8, 9, 10)


@dataclass(frozen=True)
class Setup:
    """The board's choices are kept while an edition with a fixed board is chosen."""

    edition: str = CLASSIC.name
    positions: int = 4
    symbols: int = 6
    repeats: bool = True
    players: int = 1
    grade: str = "easy"
    strategy: str = "best"
    lesson: str = ""  # its key; by default, the next
    score: int | None = None  # what a code that is sent back carries; see links.py
    seed: str | None = field(default=None, repr=False)  # it lasts one round
    more: bool = False  # whether More boards is open

    @classmethod
    def of(cls, rules: Rules) -> "Setup":
        board = Rules() if edition_of(rules).fixed else rules
        return cls(rules.edition, board.positions, board.symbols, board.repeats)

    @property
    def rules(self) -> Rules:
        usual = Rules.preset(self.edition)
        if edition_of(usual).fixed:
            return usual
        return Rules(self.positions, self.symbols, self.repeats, self.edition)
