"""How few guesses `best` and `safest` need: `python -m benchmarks.strength [BOARD ...]`.

It plays every secret, and fails if the result is not what the opening book says.
"""

import argparse

from codebreaker import Rules
from codebreaker.coach import evaluate
from codebreaker.coach.engine.book import page_for
from tools.study.search import BOARDS

# The lowest total known from elsewhere, and whether it is proven. docs/strength.md has the sources.
RECORDS = {
    "4x6": (5625, True),
    "4x7": (11_228, True),
    "4x8": (20_471, True),
    "4x9": (34_940, False),
    "4x10": (56_225, False),
    "5x6": (37_089, False),
    "5x7": (86_412, False),
    "5x8": (179_274, False),
    "5x10": (610_748, False),
    "6x6": (242_481, False),
    "6x8": (1_560_667, False),
    "4x6n": (1446, True),
    "4x7n": (3639, True),
    "4x8n": (7817, True),
    "4x10n": (26_274, True),
    "5x6n": (3434, True),
    "5x8n": (34_652, False),
    "6x6n": (3967, False),
    "6x8n": (119_166, False),
}


def other_openings(rules: Rules) -> list[str]:
    """Two first guesses that are not the book's: all different, and in pairs if that is legal."""
    backwards = rules.alphabet[::-1] * 3
    pairs = "".join(symbol * 2 for symbol in backwards)
    return [
        backwards[: rules.positions],
        (pairs if rules.repeats else backwards[1:])[: rules.positions],
    ]


def on_the_book(name: str, threads: int | None) -> list[str]:
    rules, page = BOARDS[name], page_for(BOARDS[name])
    best = safest = evaluate(rules, threads=threads)
    if page["within"] < best.worst:
        safest = evaluate(rules, "safest", threads=threads)
    if (best.total, best.worst, safest.worst) != (page["total"], page["worst"], page["within"]):
        raise SystemExit(f"The book is wrong about {name}: {best}, {safest}")
    record, proven = RECORDS.get(name, (0, False))
    return [
        best.first,
        f"{best.total:,}",
        "proven" if page["least"] == best.total else f"{page['least']:,}",
        f"{record:,}" + "\\*" * proven if record else "",
        f"{best.mean:.4f}",
        str(best.worst),
        f"{safest.total:,} within {safest.worst}" if safest is not best else "the same",
    ]


def off_the_book(name: str, threads: int | None) -> list[str]:
    cells = []
    for first in other_openings(BOARDS[name]):
        best, entropy = (
            evaluate(BOARDS[name], strategy, first=first, threads=threads).total
            for strategy in ("best", "entropy")
        )
        cells.append(f"{first}: {best:,} ({entropy:,})")
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description="Play `best` and `safest` against every secret.")
    parser.add_argument("boards", nargs="*", default=RECORDS, help="Such as 5x6, or 5x8n.")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--off-book", action="store_true", help="Play other first guesses.")
    options = parser.parse_args()

    headings = ["First guess", "Total", "Lower bound", "Record", "Mean", "Worst", "`safest`"]
    if options.off_book:
        headings = ["All different: `best` (`entropy`)", "Another"]
    print(f"| Board | {' | '.join(headings)} |\n{'|---' * (len(headings) + 1)}|")
    for name in options.boards:
        cells = (off_the_book if options.off_book else on_the_book)(name, options.threads)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
