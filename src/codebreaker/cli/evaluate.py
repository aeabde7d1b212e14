"""`codebreaker evaluate`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from codebreaker.cli.layout import print_json
from codebreaker.cli.options import Json, NoRepeats, Positions, Preset, Symbols, read_rules
from codebreaker.game.errors import InputError
from codebreaker.game.text import plural

_BAR_WIDTH = 40


def evaluate(
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
    strategy: Annotated[
        str, typer.Option(metavar="S", help="best, knuth, entropy, expected-size or most-parts.")
    ] = "best",
    first: Annotated[
        str | None, typer.Option(metavar="G", help="The first guess; the strategy's by default.")
    ] = None,
    threads: Annotated[
        int | None, typer.Option(metavar="N", help="One for each processor by default.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every secret, and count the guesses."""
    from codebreaker import coach

    rules = read_rules(preset, positions, symbols, no_repeats)
    try:
        first = None if first is None else rules.parse(first)
    except InputError as error:
        raise InputError(f"in the first guess, {error}") from None
    strategy = strategy.strip().lower()
    with _progress_bar(rules.size) as progress:
        result = coach.evaluate(rules, strategy, first=first, threads=threads, progress=progress)

    if as_json:
        names = ("first", "total", "mean", "worst", "histogram")
        print_json(rules, {"strategy": strategy} | {name: getattr(result, name) for name in names})
        return
    print(f"{strategy}, opening with {result.first}, against {rules.size:,} secrets")
    print(f"Total {result.total:,}, mean {result.mean:.4f}, worst {result.worst}\n")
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
