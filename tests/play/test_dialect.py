"""Whole sessions give the same pages, character for character, under both interpreters."""

import random
from pathlib import Path

from tests.support import driver
from tests.support.micropython import run_cpython, run_micropython
from tests.support.moves import likely_move
from tests.support.stories import STORIES

SOURCE = (
    Path(driver.__file__).read_text(encoding="utf-8")
    + """
from codebreaker.web.views.page import render

player = Driver(address="https://example.org/")

def run(step):
    player.effects.clear()
    player.wait(step[2])
    (player.play(step[1]) if step[0] == "play" else player.send(step[0], step[1])).coach()
    return [render(player.frame), [e.text for e in player.effects if e.kind != "ask"]]
"""
)


def same_in_both(steps):
    ours, theirs = run_cpython(SOURCE, steps), run_micropython(SOURCE, steps)
    for step, expected, got in zip(steps, ours, theirs, strict=True):
        assert got == expected, step
    return ours


def test_recorded_games():
    script = " link:#seed=x confirm reset ".join(STORIES.values())
    steps = [[*word.partition(":")[::2], 700] for word in script.split()]
    pages = "".join(body for (body, _), _ in same_in_both(steps))
    for seen in (
        "Cracked in",
        "Player 1 wins",
        "No code fits",
        "Worked solution",
        "Coach’s choice",
    ):
        assert seen in pages


def test_random_play():
    rng = random.Random(1)
    guide, steps = driver.Driver(), []
    for _ in range(600):
        name, value = likely_move(rng, guide.session)
        steps.append([name, value, rng.choice([0, 90, 1500])])
        guide.wait(steps[-1][2]).send(name, value).coach()
    assert len({body for (body, _), _ in same_in_both(steps)}) > 100
