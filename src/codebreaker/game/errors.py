"""Refusals. Each message names its cause in words fit to show a player."""


class InputError(ValueError):
    """Anything that Codebreaker refuses."""


class MalformedError(InputError):
    """Input that cannot be read: a wrong length, an unknown symbol, a board that does not exist."""


class IllegalMoveError(InputError):
    """A move that reads well but breaks a rule: a forbidden repeat, a guess after the end."""
