"""`codebreaker puzzle`."""

import os
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from codebreaker.cli import layout
from codebreaker.cli.options import Json, NoRepeats, Positions, Preset, Symbols, read_rules
from codebreaker.game.rules import Rules, edition_of, symbol_of
from codebreaker.game.seeds import ENTROPY_BYTES, fresh_seed, parse_seed


def puzzle(
    preset: Preset = None,
    positions: Positions = None,
    symbols: Symbols = None,
    no_repeats: NoRepeats = False,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same puzzle.")
    ] = None,
    grade: Annotated[str, typer.Option(metavar="G", help="easy, medium or hard.")] = "easy",
    solution: Annotated[
        bool, typer.Option("--solution", help="Print the worked solution too.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Print a puzzle: clues that exactly one code fits, with none to spare."""
    from codebreaker import coach
    from codebreaker.coach.wire import clue_to_json
    from codebreaker.play import wording

    rules = read_rules(preset, positions, symbols, no_repeats)
    seed = fresh_seed(os.urandom(ENTROPY_BYTES)) if seed is None else parse_seed(seed)
    grade = grade.strip().lower()
    made = coach.puzzle(rules, seed, grade)
    if made.grade != grade:
        print(
            f"codebreaker: found no {grade} puzzle here, so this is {made.grade}", file=sys.stderr
        )
    if as_json:
        clues = [clue_to_json(clue) for clue in made.clues]
        steps = [{"text": step.text, "rows": step.rows} for step in made.steps]
        layout.print_json(rules, {"seed": seed, **asdict(made), "clues": clues, "steps": steps})
        return

    print(f"Codebreaker puzzle: {made.grade}, seed {seed}\n")
    layout.print_paragraph(f"Find the one code that gives these scores: {wording.board(rules)}.")
    layout.print_paragraph(_scoring(rules))
    print()
    rows = [
        (number, " ".join(clue.guess), clue.feedback.exact, clue.feedback.misplaced)
        for number, clue in enumerate(made.clues, 1)
    ]
    layout.print_table(["#", "Guess", *wording.count_names(rules)], rows)
    print(f"\n  ?  {' '.join('_' * rules.positions)}\n")
    if not solution:
        print(f"For the solution, run this again with --seed {seed} --solution.")
        return
    print("Solution")
    for number, step in enumerate(made.steps, 1):
        layout.print_paragraph(step.text, f"{number:>3}. ")


def _scoring(rules: Rules) -> str:
    exact, misplaced = edition_of(rules).counts
    return (
        f"“{exact}” counts each {symbol_of(rules)} in the right place, and “{misplaced}” each "
        "other one that the code has somewhere else."
    )
