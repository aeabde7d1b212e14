"""Whole sessions give the same pages, character for character, under both interpreters."""

import random
from pathlib import Path

from tests.support import driver
from tests.support.micropython import run_cpython, run_micropython
from tests.support.moves import likely_move

SOURCE = (
    Path(driver.__file__).read_text(encoding="utf-8")
    + """
from codebreaker.web.views.page import render

player = Driver(address="https://example.org/")

def run(step):
    player.effects.clear()
    player.wait(step[2]).send(step[0], step[1]).coach()
    return [render(player.screen), [e.text for e in player.effects if e.kind != "ask"]]
"""
)
RECORDED = """
    prefer:save=true link:#seed=abc symbol:1 symbol:9 submit hold fill submit copy notes mark:3
    hint confirm hint hint use-best submit submit:2142 pause proceed copy-summary download-result
    challenge close analyse retry:2 give-up confirm proceed records export close reset
    daily submit:1122 proceed reset link:#preset=5.10&seed=%41bc text:<b>é submit text:A,b,c,d,ｅ
    submit submit:ajgce proceed reset link:#seed=<i>É link:#seed=a&positions=9 link:#seed=%e2%82
    choose:edition=bulls-and-cows choose:players=2 start submit:1123 submit:0123 ready submit:3210
    give-up confirm proceed submit:9876 ready submit:9876 proceed copy-summary analyse other-round
    back reset choose:edition=classic breaker replace submit:1234 submit replace submit:1122
    exact:1 submit mend:0 undo edit:1 cancel reset confirm puzzle start hint submit:1111 pass-on
    close give-up confirm reset help close about close rate stars:4 copy-text close records
    import:{"format":"codebreaker-records","version":2} import:{"format": import:é
"""


def same_in_both(steps):
    ours, theirs = run_cpython(SOURCE, steps), run_micropython(SOURCE, steps)
    for step, expected, got in zip(steps, ours, theirs, strict=True):
        assert got == expected, step
    return ours


def test_recorded_games():
    steps = [[*word.partition(":")[::2], 700] for word in RECORDED.split()]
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
