"""`codebreaker score`."""

from typing import Annotated

import typer

from codebreaker.cli.options import (
    Alphabet,
    NoRepeats,
    Positions,
    Preset,
    Symbols,
    read_code,
    read_named_rules,
)
from codebreaker.game import scoring


def score(
    secret: Annotated[str, typer.Argument(help="The hidden code, such as 1123.")],
    guess: Annotated[str, typer.Argument(help="The code played, such as 1211.")],
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
    alphabet: Alphabet = None,
) -> None:
    """Print a guess's feedback as exact,misplaced."""
    rules, names = read_named_rules(preset, positions, symbols, no_repeats, alphabet)
    print(
        scoring.score(
            read_code(rules, names, "the secret", secret),
            read_code(rules, names, "the guess", guess),
        )
    )
