"""`codebreaker play`."""

import os
import sys
from typing import Annotated

import typer

from codebreaker.cli.options import NoRepeats, Positions, Preset, Symbols, read_rules
from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules


def play(
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same secret.")
    ] = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's code, by the local calendar.")
    ] = False,
    two_player: Annotated[
        bool, typer.Option("--two-player", help="Take turns to set a code and to crack one.")
    ] = False,
    plain: Annotated[
        bool,
        typer.Option("--plain", help="A line in and a line out, for screen readers and scripts."),
    ] = False,
) -> None:
    """Play in the terminal."""
    rules = read_rules(preset, positions, symbols, no_repeats)
    if daily and rules != Rules():
        raise InputError("the daily code is on the usual Classic board, so it takes no other rules")
    if daily and seed is not None:
        raise InputError("the date is the daily code's seed, so --daily takes no --seed")
    if daily and two_player:
        raise InputError("the daily code is for one player, so --daily takes no --two-player")
    if two_player and seed is not None:
        raise InputError("two players choose their own secrets, so --two-player takes no --seed")

    from codebreaker.terminal.device import LocalDevice
    from codebreaker.terminal.start import start

    session = start(LocalDevice(), rules, seed, daily, 2 if two_player else 1)
    if plain or not _has_screen():
        from codebreaker.terminal.plain import PlainGame

        PlainGame(session).play()
    else:
        from codebreaker.terminal.app import run

        raise typer.Exit(run(session))


def _has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on the last
    on_terminal = all(stream is not None and stream.isatty() for stream in streams)
    return on_terminal and os.environ.get("TERM") not in ("dumb", "unknown")
