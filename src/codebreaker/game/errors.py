"""Refusals. Each is raised with a whole sentence that names its cause."""

from codebreaker.language.gettext import _


class InputError(ValueError):
    """Anything that Codebreaker refuses."""

    def __str__(self) -> str:
        """As a clause, which is how Python and the shell give an error."""
        text = sentence_of(self)
        return text[0].lower() + text[1:-1] if text.endswith(".") else text


class MalformedError(InputError):
    """Input that cannot be read: a wrong length, an unknown symbol, a board that does not exist."""


class IllegalMoveError(InputError):
    """A move that reads well but breaks a rule: a forbidden repeat, a guess after the end."""


class RepeatError(IllegalMoveError):
    """Its sentence names a symbol of the code."""


def sentence_of(error: Exception, discreet: bool = False) -> str:
    """What a player is shown. A `discreet` one gives away nothing of a secret."""
    if discreet and isinstance(error, RepeatError):
        return _("A symbol is used more than once, and repeats are off.")
    return str(error.args[0]) if error.args else ""


def need(value: object, kind: type, example: str) -> None:
    """For the library's doors: a caller's wrong type is a fault in a program, not bad input."""
    if not isinstance(value, kind):
        raise TypeError(f"expected {example}, not {type(value).__name__}")
