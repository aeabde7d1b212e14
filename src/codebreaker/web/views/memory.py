"""Every key press redraws the page, and nearly all of it is as it was."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Value = TypeVar("Value")

_MOST = 500


def remembered(function: Callable[[*Arguments], Value]) -> Callable[[*Arguments], Value]:
    """A small cache, since MicroPython has no `lru_cache`."""
    known: dict[tuple[*Arguments], Value] = {}

    def recall(*arguments: *Arguments) -> Value:
        value = known.get(arguments)
        if value is None:
            if len(known) >= _MOST:
                known.clear()
            value = known[arguments] = function(*arguments)
        return value

    return recall
