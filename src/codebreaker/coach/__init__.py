"""The coach: codes left, the best guess, reviews and puzzles.

The names here load on first use, since a game imports this package long before it wants a hint.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.clues.cluefile import read_clues
    from codebreaker.coach.answers import Mend, Puzzle, Remark, ReviewedGuess, Solution
    from codebreaker.coach.engine.evaluation import Evaluation, evaluate
    from codebreaker.coach.engine.workbench import StrategyError, codes, parts
    from codebreaker.coach.library import puzzle, review, solve

__all__ = [
    "Evaluation",
    "Mend",
    "Puzzle",
    "Remark",
    "ReviewedGuess",
    "Solution",
    "StrategyError",
    "codes",
    "evaluate",
    "parts",
    "puzzle",
    "read_clues",
    "review",
    "solve",
]

_HOMES = {
    "read_clues": "clues.cluefile",
    "Evaluation": "coach.engine.evaluation",
    "evaluate": "coach.engine.evaluation",
    "StrategyError": "coach.engine.workbench",
    "codes": "coach.engine.workbench",
    "parts": "coach.engine.workbench",
    "puzzle": "coach.library",
    "review": "coach.library",
    "solve": "coach.library",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("codebreaker." + _HOMES.get(name, "coach.answers")), name)


def __dir__() -> list[str]:
    return __all__
