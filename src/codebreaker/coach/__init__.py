"""The coach: codes left, the best guess, reviews and puzzles.

The names here load on first use, since a game imports this package long before it wants a hint.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.coach.cluefile import read_clues
    from codebreaker.coach.evaluate import Evaluation, evaluate
    from codebreaker.coach.field import Field
    from codebreaker.coach.library import Puzzle, ReviewedGuess, Solution, puzzle, review, solve
    from codebreaker.coach.strategy import STRATEGIES, best_guess

__all__ = [
    "STRATEGIES",
    "Evaluation",
    "Field",
    "Puzzle",
    "ReviewedGuess",
    "Solution",
    "best_guess",
    "evaluate",
    "puzzle",
    "read_clues",
    "review",
    "solve",
]

_HOMES = {
    "cluefile": ("read_clues",),
    "evaluate": ("Evaluation", "evaluate"),
    "field": ("Field",),
    "library": ("Puzzle", "ReviewedGuess", "Solution", "puzzle", "review", "solve"),
    "strategy": ("STRATEGIES", "best_guess"),
}


class _Package(ModuleType):
    def __getattr__(self, name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        # Importing a submodule binds its name here, which would hide a function of that name.
        if not (name in __all__ and isinstance(value, ModuleType)):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *__all__})


sys.modules[__name__].__class__ = _Package
