"""How long a 5.10 game of many rows takes to analyse, from its result to the last drawing.

    python -m benchmarks.analysis [--rows 1000]

WebAssembly is the page's own MicroPython, in Node: the coach, the session and the page's markup
in one thread, with no browser. Native is processor time, and WebAssembly is by the clock.
"""

import argparse
import random
from pathlib import Path

from codebreaker import Rules
from codebreaker.game.seeds import secret_for
from tests.support import driver
from tests.support.micropython import run_cpython, run_micropython

_TIMED = (
    Path(driver.__file__).read_text(encoding="utf-8")
    + """
import time
from codebreaker.web.views.frame import frame

driver = Driver()

def now():
    return time.ticks_ms() if hasattr(time, "ticks_ms") else time.process_time() * 1000

def run(script):
    start = now()
    if script:
        driver.run(script)
    elif driver.questions:
        driver.send("reply", serve(driver.questions.pop(0)))
    else:
        return 0
    if not script or script.endswith("analyse"):
        frame(driver.screen, None)
    return now() - start
"""
)
_MOST_QUESTIONS = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1000)
    rules, dice = Rules.preset("5.10"), random.Random(1)
    secret = secret_for(rules, "abc")
    guesses: list[str] = []
    while len(guesses) < parser.parse_args().rows - 1:
        guess = "".join(dice.choices(rules.alphabet, k=rules.positions))
        guesses += [guess] * (guess != secret)
    game = ["link:#preset=5.10&seed=abc"] + [f"play:{guess}" for guess in [*guesses, secret]]
    steps = [*game, "proceed analyse"] + [""] * _MOST_QUESTIONS
    for name, run in (("Native", run_cpython), ("WebAssembly", run_micropython)):
        times = [time for time in run(_TIMED, steps)[len(game) :] if time]
        print(f"{name}: {sum(times) / 1000:.1f} s in {len(times)} steps, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
