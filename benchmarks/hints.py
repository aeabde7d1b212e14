"""How long the coach takes to answer, over seeded games of ordinary play.

    python -m benchmarks.hints [--games 200] [BOARD ...]

An ordinary player guesses a random code that fits the clues, and one time in four any code.
WebAssembly is timed under the page's own MicroPython, in Node.
"""

import argparse
import random
import statistics
from typing import Any

from codebreaker import Clue, Rules, score
from codebreaker.coach.engine.field import Field
from tests.support.micropython import run_cpython, run_micropython
from tools.study.search import BOARDS

_TIMED = """
import time
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess, guess_cost
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback

def now():
    return time.ticks_ms() if hasattr(time, "ticks_ms") else time.perf_counter() * 1000

def run(turn):
    board, clues, played = turn
    start = now()
    field = Field(Rules(*board), [Clue(guess, Feedback(e, m)) for guess, e, m in clues])
    guess = best_guess(field)
    advised = now()
    cost = guess_cost(field, played)
    return {"answer": [guess, cost], "hint": advised - start, "cost": now() - advised}
"""


def ordinary_game(rules: Rules, seed: int, secret: str = "") -> list[Clue]:
    rng = random.Random(seed)
    everything = field = Field(rules)
    secret = secret or everything.code_at(rng.randrange(everything.count))
    while not field.clues or field.clues[-1].guess != secret:
        pool = everything if rng.random() < 0.25 else field
        guess = pool.code_at(rng.randrange(pool.count))
        field = field.narrow(Clue(guess, score(secret, guess)))
    return list(field.clues)


def turns(rules: Rules, game: list[Clue]) -> list[Any]:
    board = [rules.positions, rules.symbols, rules.repeats]
    rows = [[clue.guess, clue.feedback.exact, clue.feedback.misplaced] for clue in game]
    return [[board, rows[:played], clue.guess] for played, clue in enumerate(game)]


def spread(times: list[float]) -> str:
    percentiles = statistics.quantiles(times, n=20, method="inclusive")
    return f"{percentiles[9]:.0f} / {percentiles[18]:.0f} / {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the coach's hints.")
    parser.add_argument("boards", nargs="*", default=["4x6", "5x10", "6x8"])
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()

    print("Milliseconds: median / 95th percentile / worst\n")
    print("| Board | Build | Hints | One hint | All of a game's hints | The cost of a guess |")
    print("|---|---|---|---|---|---|")
    for name in options.boards:
        rules = BOARDS[name]
        games = [turns(rules, ordinary_game(rules, seed)) for seed in range(options.games)]
        answers = []
        for build, run in ("WebAssembly", run_micropython), ("native", run_cpython):
            results = run(_TIMED, [turn for game in games for turn in game])
            answers.append([result["answer"] for result in results])
            hints = [result["hint"] for result in results]
            left = iter(hints)
            whole = [sum(next(left) for _ in game) for game in games]
            costs = [result["cost"] for result in results]
            cells = [name, build, str(len(hints)), *map(spread, (hints, whole, costs))]
            print(f"| {' | '.join(cells)} |", flush=True)
        if answers[0] != answers[1]:
            raise SystemExit(f"The builds disagree on {name}.")


if __name__ == "__main__":
    main()
