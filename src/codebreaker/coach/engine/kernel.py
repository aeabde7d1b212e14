"""The one way into the C kernel, under CPython and in the page alike.

Every entry point takes a list of integers and returns one. kernel/kernel.h shows how to add one.
"""

import sys

from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue

IN_PAGE = sys.implementation.name == "micropython"

_NO_MEMORY = -2


def call(name: str, request: list[int], room: int, slow: bool = False) -> list[int]:
    """The reply, of at most `room` integers, of the kernel's `ENTRY(name)`.

    A `slow` call can be stopped with Ctrl-C, at the price of starting a thread.
    """
    if IN_PAGE:
        import kernel_host  # type: ignore[import-not-found]  # from web/static/kernel.js

        text = kernel_host.call(name, ",".join([str(number) for number in request]), room)
        status, *reply = [int(number) for number in text.split(",")]
    else:
        from codebreaker.coach.engine import native

        status, reply = (native.call_slow if slow else native.call)(name, request, room)
    return checked(name, status, reply)


def checked(name: str, status: int, reply: list[int]) -> list[int]:
    if status == _NO_MEMORY:
        raise MemoryError("the coach ran out of memory")
    if status < 0:
        raise ValueError(f"the kernel refused a request for {name}")
    return reply


def pack_field(rules: Rules, clues: tuple[Clue, ...]) -> list[int]:
    """What the kernel's `take_field` reads: a board, the number of clues, and the clues."""
    request = [rules.positions, rules.symbols, int(rules.repeats), len(clues)]
    for clue in clues:
        exact, misplaced = clue.feedback.exact, clue.feedback.misplaced
        whole = type(exact) is int and type(misplaced) is int
        if not (whole and 0 <= exact <= exact + misplaced <= rules.positions):
            if whole:
                rules.check_feedback(clue.feedback)
            raise MalformedError("feedback is two whole numbers")
        request += [pack_code(rules, clue.guess), exact, misplaced]
    return request


def pack_code(rules: Rules, code: str) -> int:
    """What `take_code` reads: the number whose digits are the symbols, counted from 0."""
    if not isinstance(code, str):
        raise MalformedError(f"a code is a string, not {type(code).__name__}")
    alphabet = rules.alphabet
    # Parsing is slow under MicroPython, and only needed to tidy or refuse a code.
    tidy = len(code) == rules.positions and not code.strip(alphabet)
    if not (tidy and (rules.repeats or len(set(code)) == len(code))):
        code = rules.parse(code)
    number = 0
    for symbol in code:
        number = number * 10 + alphabet.index(symbol)
    return number


def unpack_code(rules: Rules, number: int) -> str:
    """The code that `give_code` wrote."""
    alphabet = rules.alphabet
    return "".join([alphabet[int(digit)] for digit in str(10**rules.positions + number)[1:]])
