"""What is kept. A result has no place for a secret, a seed or a guess."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from codebreaker.game.rules import Rules

Kind: TypeAlias = Literal["clean", "daily", "other"]
KINDS = ("clean", "daily", "other")


@dataclass(frozen=True)
class Preferences:
    save: bool = False
    auto_continue: bool = True
    codes_left: bool = False
    warn: bool = False


PREFERENCES = ("save", "auto_continue", "codes_left", "warn")


@dataclass(frozen=True)
class Result:
    """One finished solo round."""

    id: str  # unique, and sorts by the time that the round ended
    date: str  # local; for a daily, the date of its code
    rules: Rules
    solved: bool
    guesses: int
    active_ms: int
    kind: Kind  # "clean" is a clean win

    def is_daily_of(self, date: str) -> bool:
        return self.kind == "daily" and self.date == date


def result_id(epoch_ms: int, entropy: bytes) -> str:
    return f"{max(epoch_ms, 0):012x}-{int.from_bytes(entropy[:4], 'big'):08x}"
