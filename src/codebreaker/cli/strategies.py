"""What `evaluate` can be asked to play: a name, a function in a file, a tree or a program."""

import json
import runpy
import shlex
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from codebreaker.cli.files import read_file
from codebreaker.coach.engine.program import running
from codebreaker.coach.engine.trees import rules_of_tree
from codebreaker.coach.engine.workbench import Choose, describe
from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules
from codebreaker.game.text import quote, quote_long

_LARGEST_FILE = 200_000_000  # bytes; a tree for the largest board takes a fifth of this


def read_tree(name: str) -> tuple[Rules, dict[str, Any]]:
    data = _read(name)
    try:
        document = json.loads(data.decode(json.detect_encoding(data), errors="replace"))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{quote_long(name)} is not JSON at {place}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{quote_long(name)} is not a strategy's tree") from None
    return rules_of_tree(document), document


@contextmanager
def function_in(name: str, function: str) -> Iterator[Choose]:
    """Runs a Python file. What it prints goes to standard error, clear of the result."""
    _read(name)
    shown = quote_long(name)
    sys.path.insert(0, str(Path(name).resolve().parent))  # as `python FILE` does
    with redirect_stdout(sys.stderr):
        try:
            names = runpy.run_path(name, run_name="__strategy__")
        except (Exception, SystemExit) as error:
            raise InputError(f"{shown} raised {describe(error)}") from None
        if not callable(names.get(function)):
            raise InputError(f"{shown} has no function {quote(function)}")
        yield names[function]


def program(command: str, timeout: float) -> AbstractContextManager[Choose]:
    if not 0 < timeout < float("inf"):
        raise InputError("--timeout must be a number of seconds above 0")
    try:
        words = shlex.split(command)
    except ValueError:
        raise InputError("the command has a quote or a backslash that is not closed") from None
    if not words:
        raise InputError("the command is empty")
    # Windows hands a program its whole line, in which a backslash is only part of a path.
    return running(command if sys.platform == "win32" else words, timeout)


def _read(name: str) -> bytes:
    data = read_file(name, _LARGEST_FILE)
    if len(data) > _LARGEST_FILE:
        raise InputError(f"{quote_long(name)} is over {_LARGEST_FILE // 10**6} MB")
    return data
