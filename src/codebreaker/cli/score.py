"""`codebreaker score`."""

from typing import Annotated

import typer

from codebreaker.cli.options import NoRepeats, Positions, Preset, Symbols, read_rules
from codebreaker.game import scoring
from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules


def score(
    secret: Annotated[str, typer.Argument(help="The hidden code, such as 1123.")],
    guess: Annotated[str, typer.Argument(help="The code played, such as 1211.")],
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
) -> None:
    """Print a guess's feedback as exact,misplaced."""
    rules = read_rules(preset, positions, symbols, no_repeats)
    print(scoring.score(_read(rules, "secret", secret), _read(rules, "guess", guess)))


def _read(rules: Rules, role: str, text: str) -> str:
    try:
        return rules.parse(text)
    except InputError as error:
        raise InputError(f"in the {role}, {error}") from None
