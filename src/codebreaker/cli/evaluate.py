"""`codebreaker evaluate`."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from codebreaker.cli.layout import print_json
from codebreaker.cli.options import (
    Json,
    NoRepeats,
    Positions,
    Preset,
    Symbols,
    read_code,
    read_rules,
)
from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules
from codebreaker.game.text import plural, quote_long

if TYPE_CHECKING:
    from codebreaker.coach import Evaluation

_BAR_WIDTH = 40
_KEYS = ("first", "total", "mean", "worst", "histogram", "hardest", "best_total", "best_worst")


def evaluate(
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
    strategy: Annotated[
        str | None,
        typer.Option(
            metavar="S",
            help="best (the default), safest, knuth, entropy, expected-size or most-parts; "
            "or your own, as FILE.py:FUNCTION or a tree in FILE.json.",
        ),
    ] = None,
    command: Annotated[
        str | None,
        typer.Option(
            metavar="PROGRAM", help="Play a program that reads lines of clues and writes guesses."
        ),
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long the program may take over a guess.")
    ] = 10,
    first: Annotated[
        str | None, typer.Option(metavar="G", help="The first guess; the strategy's by default.")
    ] = None,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the whole strategy here, as JSON.")
    ] = None,
    threads: Annotated[
        int | None, typer.Option(metavar="N", help="One for each processor by default.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every secret, and count the guesses."""
    from codebreaker import coach

    rules = read_rules(preset, positions, symbols, no_repeats)
    name, player, board = _find_player(strategy, command, timeout)
    if board and (preset, positions, symbols, no_repeats) == (None, None, None, False):
        rules = board
    first = None if first is None else read_code(rules, (), "the first guess", first)
    if tree:
        _check_room_for(tree)  # before a long run
    with player as chosen, _progress_bar(rules.size) as progress:
        result = coach.evaluate(
            rules, chosen, first=first, threads=threads, progress=progress, tree=bool(tree)
        )

    if tree:
        tree.write_text(json.dumps(result.tree, separators=(",", ":")) + "\n", encoding="utf-8")
    if as_json:
        print_json(rules, {"strategy": name} | {key: getattr(result, key) for key in _KEYS})
    else:
        _report(name, rules, result)


def _check_room_for(tree: Path) -> None:
    """Only an earlier tree is overwritten."""
    from codebreaker.cli.strategies import read_tree

    shown = quote_long(str(tree))
    if tree.is_dir() or not os.access(tree.parent, os.W_OK):
        raise InputError(f"cannot write {shown}: name a file in a writable folder")
    if tree.is_file() and tree.stat().st_size:
        try:
            read_tree(str(tree))
        except InputError:
            raise InputError(f"{shown} holds something else, so choose another name") from None


def _find_player(
    strategy: str | None, command: str | None, timeout: float
) -> tuple[str, AbstractContextManager[Any], Rules | None]:
    """Its name, a way to start and end it, and its board if it has one."""
    if strategy is not None and command is not None:
        raise InputError("give --strategy or --command, not both")
    name = "best" if strategy is None else strategy.strip()
    file, _, function = name.rpartition(":")
    if name.lower().endswith(".py"):
        file, function = name, "choose"
    is_script, is_tree = file.lower().endswith(".py"), name.lower().endswith(".json")
    if command is None and not is_script and not is_tree:
        return name.lower(), nullcontext(name.lower()), None

    from codebreaker.cli import strategies

    if command is not None:
        return command, strategies.program(command, timeout), None
    if is_script:
        return name, strategies.function_in(file, function), None
    board, document = strategies.read_tree(name)
    return name, nullcontext(document), board


def _report(name: str, rules: Rules, result: "Evaluation") -> None:
    shown = name if name.isprintable() else quote_long(name)
    print(f"{shown}, opening with {result.first}, against {rules.size:,} secrets")
    print(f"Total {result.total:,}, mean {result.mean:.4f}, worst {result.worst}")
    gap = result.total - result.best_total
    if gap or name != "best":
        side = "more" if gap > 0 else "fewer"
        verdict = f"{abs(gap):,} {side} ({abs(gap) / result.best_total:.2%})" if gap else "as many"
        print(
            f"best totals {result.best_total:,}, mean {result.best_total / rules.size:.4f}, "
            f"worst {result.best_worst}: this takes {verdict}"
        )
    unnamed = result.histogram[result.worst] - len(result.hardest)
    print(f"Hardest: {' '.join(result.hardest)}{f' and {unnamed:,} more' if unnamed else ''}\n")
    most = max(result.histogram.values())
    for guesses in range(1, result.worst + 1):
        secrets = result.histogram.get(guesses, 0)
        bar = "#" * round(_BAR_WIDTH * secrets / most)
        label = plural(guesses, "guess", "guesses")
        print(f"{label:<10} {secrets:>{len(f'{most:,}')},} {bar}".rstrip())


@contextmanager
def _progress_bar(secrets: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing every secret", total=secrets)
        yield lambda found: bar.update(task, completed=found)
