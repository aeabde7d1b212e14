"""The files that a command line names."""

from pathlib import Path

from codebreaker.game.errors import InputError
from codebreaker.game.text import quote_long


def read_at_most(name: str, most: int) -> bytes:
    """Standard input for `-`. It stops one byte past `most`, so that too much can be told."""
    with open(0, "rb", closefd=False) if name == "-" else Path(name).open("rb") as stream:
        return stream.read(most + 1)


def read_file(name: str, most: int) -> bytes:
    try:
        return read_at_most(name, most)
    except OSError as error:
        raise InputError(f"cannot read {quote_long(name)}: {error.strerror}") from None
