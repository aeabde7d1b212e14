"""`codebreaker solve`."""

import os
import stat
import sys
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated

import typer

from codebreaker.cli import layout
from codebreaker.cli.options import (
    Alphabet,
    Json,
    NoRepeats,
    Positions,
    Preset,
    Symbols,
    read_named_rules,
)
from codebreaker.game.rules import Rules
from codebreaker.game.text import plural
from codebreaker.language.gettext import listed

if TYPE_CHECKING:
    from codebreaker.coach import Solution

NO_CODE_FITS = 1
_CODES_SHOWN = 24


def solve(
    clues: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CLUE]...", help="A guess and its counts, such as 1122=1,0."),
    ] = None,
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
    alphabet: Alphabet = None,
    file: Annotated[
        str | None,
        typer.Option(metavar="F", help="A file of clues, one to a line; - is standard input."),
    ] = None,
    strategy: Annotated[
        str, typer.Option(metavar="S", help="best, knuth, entropy, expected-size or most-parts.")
    ] = "best",
    as_json: Json = False,
) -> None:
    """Show the codes left and the best next guess. With no clues, break your code by asking."""
    from codebreaker import coach
    from codebreaker.cli.clues import print_reading, read_given

    rules, names = read_named_rules(preset, positions, symbols, no_repeats, alphabet)
    strategy = strategy.strip().lower()
    if not clues and file is None:
        if not as_json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            raise typer.Exit(0 if _break_by_asking(rules, strategy) else NO_CODE_FITS)
        if _has_piped_input():
            print("codebreaker: to read clues from standard input, add --file -", file=sys.stderr)
    lines = read_given(rules, names, file, clues or [])
    solution = coach.solve(rules, [line.clue for line in lines if line.clue], strategy)
    if not as_json:
        print_reading(rules, names, lines)
    (_print_json if as_json else _print_text)(rules, solution)
    if solution.conflict:
        raise typer.Exit(NO_CODE_FITS)


def _break_by_asking(rules: Rules, strategy: str) -> bool:
    """Break my code, in plain mode. False if it stops on answers that no code fits."""
    from codebreaker.coach.engine.strategy import strategy_number
    from codebreaker.play.session import Session
    from codebreaker.play.setup import Setup
    from codebreaker.terminal.device import LocalDevice
    from codebreaker.terminal.plain import PlainGame

    strategy_number(strategy)  # a wrong name is refused before the first question
    session = Session(LocalDevice())
    session.start("break", replace(Setup.of(rules), strategy=strategy))
    return not any(0 in (board.left or ()) for board in PlainGame(session).play().boards)


def _has_piped_input() -> bool:
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _print_json(rules: Rules, solution: "Solution") -> None:
    content = asdict(solution)
    content["facts"] = [{"text": fact.text, "rows": fact.rows} for fact in solution.facts]
    unused = ("clues",) if solution.conflict else ("clues", "conflict", "slip", "mends")
    layout.print_json(rules, {key: value for key, value in content.items() if key not in unused})


def _print_text(rules: Rules, solution: "Solution") -> None:
    if solution.clues:
        _print_clues(rules, solution)
        print()
    if solution.conflict:
        _print_conflict(solution)
        return
    print(f"{plural(solution.remaining, 'code')} left")
    if solution.clues:
        more = " ..." if solution.remaining > _CODES_SHOWN else ""
        layout.print_paragraph(" ".join(solution.codes[:_CODES_SHOWN]) + more, "  ")
    if solution.facts:
        print("\nWhat is certain")
        width = max(len(fact.text) for fact in solution.facts)
        for fact in solution.facts:
            rows = f"guess{'es' * (len(fact.rows) > 1)} {listed([str(row) for row in fact.rows])}"
            print(f"  {fact.text:<{width}}  ({rows})")
    print(f"\nBest guess: {solution.best}")
    layout.print_paragraph(solution.comment, "  ")


def _print_clues(rules: Rules, solution: "Solution") -> None:
    from codebreaker.play.wording import count_names

    rows = [
        (row, clue.guess, clue.feedback.exact, clue.feedback.misplaced, left)
        for row, (clue, left) in enumerate(zip(solution.clues, solution.left), 1)
    ]
    layout.print_table(["#", "Guess", *count_names(rules), "Codes left"], rows)


def _print_conflict(solution: "Solution") -> None:
    print("No code fits these clues")
    layout.print_paragraph(solution.comment, "  ")
    answers: dict[int, list[str]] = {}
    for mend in solution.mends:
        answers.setdefault(mend.row, []).append(f"{mend.exact},{mend.misplaced}")
    if answers:
        print("\nAny one of these answers would mend it, the likeliest first")
    for row, counts in answers.items():
        lead = f"  Guess {row} ({solution.clues[row - 1].guess}): "
        layout.print_paragraph(" or ".join(counts), lead)
