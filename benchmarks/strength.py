"""How few guesses `best` needs: `python -m benchmarks.strength [BOARD ...]`."""

import argparse
import time

from codebreaker import Rules
from codebreaker.coach import evaluate
from tools.make_book import PLANS

# The lowest total known from elsewhere, and whether it is proven. docs/strength.md has the sources.
RECORDS = {
    "4x6": (5625, True),
    "4x8": (20_652, False),
    "5x6": (37_089, False),
    "5x8": (179_274, False),
    "6x6": (242_481, False),
    "6x8": (1_560_667, False),
    "5x10": (610_748, False),
    "4x6n": (1446, True),
    "4x8n": (7817, True),
    "5x6n": (3434, True),
    "5x8n": (34_652, False),
    "6x6n": (3967, False),
    "6x8n": (119_166, False),
    "4x10n": (26_274, True),
}


def other_openings(rules: Rules) -> list[str]:
    """Two first guesses that are not the book's: all different, and in pairs if that is legal."""
    backwards = rules.alphabet[::-1]
    pairs = "".join(symbol * 2 for symbol in backwards)
    second = pairs if rules.repeats else backwards[1:] + backwards[0]
    return [backwards[: rules.positions], second[: rules.positions]]


def main() -> None:
    parser = argparse.ArgumentParser(description="Play `best` against every secret.")
    parser.add_argument("boards", nargs="*", default=RECORDS, help=", ".join(RECORDS))
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()

    print("| Board | First | Total | Record | Mean | Worst | Seconds | Off the book |")
    print("|---|---|---|---|---|---|---|---|")
    for name in options.boards:
        rules = PLANS[name].rules
        start = time.perf_counter()
        result = evaluate(rules, threads=options.threads)
        seconds = time.perf_counter() - start
        off_book = []
        for first in other_openings(rules):
            best, entropy = (
                evaluate(rules, strategy, first=first, threads=options.threads).total
                for strategy in ("best", "entropy")
            )
            off_book.append(f"{first}: {best:,} ({entropy:,})")
        record, proven = RECORDS[name]
        print(
            f"| {name} | {result.first} | {result.total:,} | {record:,}{'*' if proven else ''} "
            f"| {result.mean:.4f} | {result.worst} | {seconds:.1f} | {'; '.join(off_book)} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
