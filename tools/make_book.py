"""Makes the coach's opening book: `python -m tools.make_book [PAGE ...]`.

It searches each line far more widely than a hint can, and keeps the guesses that gain by it.
The result is the same on every machine. Run it after any change to kernel/search.c.
"""

import argparse
import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from codebreaker import Clue, Rules
from codebreaker.coach.engine import kernel
from codebreaker.coach.engine.book import line_of, page_name
from codebreaker.coach.engine.evaluation import MAX_GUESSES
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import BEST, strategy_number

BOOK = Path(__file__).parent.parent / "src" / "codebreaker" / "coach" / "engine" / "book.json"
EXACT = 0
_QUICK_TO_PLAY = 300  # codes


@dataclass(frozen=True)
class Plan:
    rules: Rules
    width: int  # of the search; see kernel/search.c
    smallest: int = 3  # fields with fewer codes are left to the live search


PLANS = {
    page_name(plan.rules): plan
    for plan in (
        Plan(Rules(4, 6), EXACT),
        Plan(Rules(4, 6, False), EXACT),
        Plan(Rules(4, 8, False), EXACT),
        Plan(Rules(5, 6, False), EXACT),
        Plan(Rules(6, 6, False), EXACT),
        Plan(Rules(4, 10, False), EXACT),
        Plan(Rules(4, 8), EXACT),
        Plan(Rules(5, 6), 512),
        Plan(Rules(5, 8, False), 512),
        Plan(Rules(6, 8, False), 128, 20),
        Plan(Rules(5, 8), 96, 30),
        Plan(Rules(6, 6), 96, 30),
        Plan(Rules(5, 10), 48, 100),
        Plan(Rules(6, 8), 31, 300),
    )
}


def study(field: Field, plan: Plan, pool: ThreadPoolExecutor | None = None) -> dict[str, int]:
    """The entries for this field and all that can follow it."""
    if field.count < plan.smallest:
        return {}
    number, cost = field.ask("study", [plan.width], 2)
    opening = len(field.clues) < 2  # kept in any case, since these take longest to find
    if not opening and field.count <= _QUICK_TO_PLAY and _live_cost(field) <= cost:
        return {}

    guess = kernel.unpack_code(field.rules, number)
    parts = [field.narrow(Clue(guess, feedback)) for feedback, _ in field.partition(guess)]
    parts.sort(key=lambda part: -part.count)
    entries: dict[str, int] = {}
    for found in (pool.map if pool else map)(lambda part: study(part, plan), parts):
        entries |= found
    if opening or entries or field.ask("advise", [strategy_number(BEST)], 1) != [number]:
        entries[line_of(field.clues)] = number
    return entries


def _live_cost(field: Field) -> int:
    found = field.ask("play_out", [strategy_number(BEST)], MAX_GUESSES)
    return sum(guesses * secrets for guesses, secrets in enumerate(found, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the opening book, or some of its pages.")
    parser.add_argument("pages", nargs="*", default=PLANS, help=", ".join(PLANS))
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if unknown := [name for name in options.pages if name not in PLANS]:
        parser.error(f"there is no page {unknown[0]}")

    for name in options.pages:
        start = time.monotonic()
        with ThreadPoolExecutor(options.threads) as pool:
            page = study(Field(PLANS[name].rules), PLANS[name], pool)
        book = json.loads(BOOK.read_bytes())
        book["pages"][name] = page
        BOOK.write_text(json.dumps(book, sort_keys=True, indent=0, separators=(",", ":")) + "\n")
        print(f"{name}: {len(page)} guesses in {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
