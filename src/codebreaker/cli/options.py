"""The RULES options, which most commands share. Pass all four to `read_rules`."""

from typing import Annotated

import typer

from codebreaker.game.rules import Rules, choose_rules

_PANEL = "Rules"

Preset = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="classic (the default), 5.10 or bulls-and-cows.",
        rich_help_panel=_PANEL,
    ),
]
Positions = Annotated[
    int | None, typer.Option(metavar="N", help="2 to 6; 4 by default.", rich_help_panel=_PANEL)
]
Symbols = Annotated[
    int | None, typer.Option(metavar="N", help="2 to 10; 6 by default.", rich_help_panel=_PANEL)
]
NoRepeats = Annotated[
    bool,
    typer.Option("--no-repeats", help="No symbol twice in a code.", rich_help_panel=_PANEL),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_rules(
    preset: str | None, positions: int | None, symbols: int | None, no_repeats: bool
) -> Rules:
    return choose_rules(preset, positions, symbols, False if no_repeats else None)
