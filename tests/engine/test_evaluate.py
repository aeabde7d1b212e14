import json
import os
import pty
import signal
import subprocess
import sys
import threading
from collections import Counter

import pytest

from codebreaker import Clue, InputError, Rules
from codebreaker.coach import evaluate
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import STRATEGIES, best_guess

COMMAND = [sys.executable, "-m", "codebreaker", "evaluate"]


def run(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, text=True, env=os.environ | environment
    )


# The 4x6 totals are Knuth's, Irving's, Neuwirth's and Kooi's; the rest are from the results of
# github.com/mikemag/Mastermind. Its 180,215 for expected-size is explained in docs/strength.md.
@pytest.mark.parametrize(
    ("rules", "strategy", "first", "total", "worst"),
    [
        (Rules(), "knuth", "1122", 5801, 5),
        (Rules(), "expected-size", "1123", 5696, 6),
        (Rules(), "entropy", "1234", 5722, 6),
        (Rules(), "most-parts", "1123", 5668, 6),
        (Rules(5, 8), "knuth", "11223", 183_775, 7),
        (Rules(5, 8), "most-parts", "11223", 181_834, 8),
        (Rules(5, 8), "expected-size", "11223", 180_200, 7),
        (Rules(6, 8), "knuth", "112234", 1_595_582, 8),
        (Rules(6, 8), "most-parts", "112233", 1_580_082, 9),
    ],
)
def test_named_strategies_reach_their_published_totals(rules, strategy, first, total, worst):
    result = evaluate(rules, strategy, first=first)
    assert (result.total, result.worst) == (total, worst)


def walk(field, strategy, guess=None):
    """The histogram, found by asking for advice one guess at a time."""
    guess = guess or best_guess(field, strategy)
    histogram = Counter()
    for feedback, _ in field.partition(guess):
        if feedback.exact == field.rules.positions:
            histogram[len(field.clues) + 1] += 1
        else:
            histogram += walk(field.narrow(Clue(guess, feedback)), strategy)
    return histogram


@pytest.mark.parametrize(
    ("rules", "strategy", "first"),
    [
        *[(Rules(), strategy, None) for strategy in STRATEGIES],
        (Rules(), "best", "6565"),
        (Rules(4, 8, False), "best", None),
        (Rules(4, 8, False), "best", "8765"),
        (Rules(5, 5), "best", None),
        (Rules(5, 4), "safest", "12344"),
    ],
)
def test_evaluate_plays_the_advice_that_a_player_gets(rules, strategy, first):
    expected = walk(Field(rules), strategy, first)
    assert evaluate(rules, strategy, first=first, threads=1).histogram == expected
    assert evaluate(rules, strategy, first=first, threads=5).histogram == expected


def test_progress_rises_to_every_secret():
    reports = []
    evaluate(Rules(5, 8), "knuth", first="11111", progress=reports.append)
    assert reports == sorted(reports)
    assert reports[0] < reports[-1] == 8**5


def test_an_interruption_ends_every_thread():
    def interrupt(found):
        if found:
            raise KeyboardInterrupt

    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        evaluate(Rules(6, 10), first="001122", progress=interrupt)
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("threads", [0, -1, 257, 1.5, True])
def test_threads_must_be_sensible(threads):
    with pytest.raises(InputError, match="from 1 to 256"):
        evaluate(Rules(), threads=threads)


def test_the_command_prints_json():
    done = run("--strategy", "Knuth", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {
        "rules": {"edition": "classic", "positions": 4, "symbols": 6, "repeats": True},
        "strategy": "knuth",
        "version": 1,
        "first": "1122",
        "total": 5801,
        "mean": 5801 / 1296,
        "worst": 5,
        "histogram": {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694},
        "hardest": list(evaluate(Rules(), "knuth").hardest),
        "best_total": 5625,
        "best_worst": 6,
    }


def test_the_command_draws_a_histogram():
    lines = run("--strategy", "knuth", "--first", "1 1 2 2").stdout.splitlines()
    assert lines[:3] == [
        "knuth, opening with 1122, against 1,296 secrets",
        "Total 5,801, mean 4.4761, worst 5",
        "best totals 5,625, mean 4.3403, worst 6: this takes 176 more (3.13%)",
    ]
    assert lines[3].endswith(" and 684 more")
    assert lines[-1] == "5 guesses  694 " + "#" * 40


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["--first", "1127"], {}, "in the first guess"),
        (["--strategy", "lucky"], {}, "choose best, knuth"),
        ([], {"CODEBREAKER_KERNEL": "quantum"}, "CODEBREAKER_KERNEL can be baseline"),
    ],
)
def test_the_command_refuses_bad_input(arguments, environment, cause):
    done = run(*arguments, **environment)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_terminal_shows_progress_and_ctrl_c_stops_the_run():
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    arguments = [*COMMAND, "--positions", "6", "--symbols", "10"]
    with subprocess.Popen(arguments, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            shown = b""
            while shown.count(b"Playing every secret") < 4:
                shown += os.read(ours, 1000)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130  # left alone, it would run for many minutes
        finally:
            process.kill()
            os.close(ours)
