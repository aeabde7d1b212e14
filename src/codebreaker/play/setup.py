"""The choices under Customise this game. They outlast a round; the seed does not."""

from dataclasses import dataclass, field, replace

from codebreaker.coach.answers import GRADES
from codebreaker.game.editions import BULLS_AND_COWS, CLASSIC, FIVE_TEN
from codebreaker.game.rules import Rules

PRESETS = (CLASSIC.name, FIVE_TEN.name, BULLS_AND_COWS.name)
POSITIONS = (4, 5, 6)
SYMBOLS = (6, 8)
_LONGEST_SEED_TEXT = 1000

_CHOICES: dict[str, tuple[object, ...]] = {
    "edition": PRESETS,
    "players": (1, 2),
    "positions": POSITIONS,
    "symbols": SYMBOLS,
    "repeats": (True, False),
    "grade": GRADES,
}


@dataclass(frozen=True)
class Setup:
    edition: str = CLASSIC.name
    players: int = 1
    positions: int = 4
    symbols: int = 6
    repeats: bool = True
    grade: str = GRADES[0]
    seed: str = field(default="", repr=False)

    @property
    def rules(self) -> Rules:
        if self.edition == CLASSIC.name:
            return Rules(self.positions, self.symbols, self.repeats)
        return Rules.preset(self.edition)

    def choose(self, choice: str) -> "Setup":
        """Take a choice such as `positions=5` or `repeats=false`; ignore one not on offer."""
        name, _, text = choice.partition("=")
        if name == "seed":
            return replace(self, seed=text[:_LONGEST_SEED_TEXT])
        for value in _CHOICES.get(name, ()):
            if str(value).lower() == text:
                return replace(self, **{name: value})  # type: ignore[arg-type]
        return self
