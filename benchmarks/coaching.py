"""How long the coach's explanations take: hints, reviews and puzzles, each as one question.

    python -m benchmarks.coaching [--games 50] [BOARD ...]

The games are those of benchmarks.hints. WebAssembly is timed under the page's own MicroPython,
in Node, and the first question on each board includes listing its codes.
"""

import argparse

from benchmarks.hints import ordinary_game, spread
from codebreaker import Clue, Rules
from codebreaker.coach.answers import GRADES
from codebreaker.coach.wire import Topic, write_question
from tests.support.micropython import run_cpython, run_micropython

BOARDS = {"4x6": Rules(), "5x10": Rules.preset("5.10"), "6x8": Rules(6, 8)}
_TIMED = """
import json
import time
from codebreaker.coach.service import serve

def now():
    return time.ticks_ms() if hasattr(time, "ticks_ms") else time.perf_counter() * 1000

def run(question):
    start = now()
    reply = serve(question)
    return [now() - start, json.loads(reply)["answer"]]
"""


def question(rules: Rules, topic: Topic, clues: list[Clue], **options: str) -> str:
    return write_question(0, topic, rules, clues, options)


def jobs(rules: Rules, count: int) -> dict[str, list[str]]:
    games = [ordinary_game(rules, seed) for seed in range(count)]
    turns = [(game, turn) for game in games for turn in range(len(game))]
    return {
        "Nudge and fact": [question(rules, "hint", game[:turn]) for game, turn in turns],
        "Review of a guess": [question(rules, "review", game[: turn + 1]) for game, turn in turns],
    } | {
        f"Puzzle, {grade}": [
            question(rules, "puzzle", [], seed=str(seed), grade=grade) for seed in range(4 * count)
        ]
        for grade in GRADES
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the coach's explanations.")
    parser.add_argument("boards", nargs="*", default=list(BOARDS))
    parser.add_argument("--games", type=int, default=50)
    options = parser.parse_args()

    print("Milliseconds: median / 95th percentile / worst\n")
    print("| Board | Question | Asked | WebAssembly | Native |\n|---|---|---|---|---|")
    for name in options.boards:
        for job, questions in jobs(BOARDS[name], options.games).items():
            page, native = run_micropython(_TIMED, questions), run_cpython(_TIMED, questions)
            if [answer for _, answer in page] != [answer for _, answer in native]:
                raise SystemExit(f"The builds disagree on {name}: {job}.")
            times = [spread([time for time, _ in results]) for results in (page, native)]
            print(f"| {name} | {job} | {len(questions)} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
