"""Codebreaker: crack a hidden code from exact and misplaced counts.

The names exported here and by `codebreaker.coach` are the public library.
"""

from codebreaker.game.errors import IllegalMoveError, InputError, MalformedError
from codebreaker.game.game import Game
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback, score

__version__ = "1.0.0"

__all__ = [
    "Clue",
    "Feedback",
    "Game",
    "IllegalMoveError",
    "InputError",
    "MalformedError",
    "Rules",
    "score",
]
