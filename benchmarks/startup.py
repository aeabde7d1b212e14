"""How long the command takes to be ready, beyond a bare interpreter's start.

    python -m benchmarks.startup [--runs 30]

Each case runs in a pseudo-terminal, and is ready when it has written its answer, its prompt or
its first whole screen. The cases take turns, so that a busy spell falls on all of them.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_COMMAND = str(Path(sys.executable).with_name("codebreaker"))
_BARE = "bare interpreter"
# The command, what it writes once it is ready, and the goal in milliseconds.
_CASES = {
    _BARE: ([sys.executable, "-c", "print('ready')"], b"ready", None),
    "score": ([_COMMAND, "score", "1123", "1211"], b"1,2", 150),
    "play --plain": ([_COMMAND, "play", "--plain"], b"Guess 1 of 12>", 150),
    "play": ([_COMMAND, "play"], b"Quit", 600),
}


def ready_ms(command: list[str], sign: bytes, environment: dict[str, str]) -> float:
    ours, theirs = os.openpty()
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    try:
        output = b""
        while sign not in output:
            piece = os.read(ours, 65536)
            if not piece:
                raise EOFError(f"{command} ended with {output!r}")
            output += piece
        return (time.perf_counter() - start) * 1000
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    runs = parser.parse_args().runs
    times: dict[str, list[float]] = {name: [] for name in _CASES}
    with tempfile.TemporaryDirectory() as data:
        terminal = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        environment = {**os.environ, **terminal, "XDG_DATA_HOME": data}
        # An installed package has its bytecode. In a checkout, the first run writes it.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for _ in range(runs + 1):
            for name, (command, sign, _goal) in _CASES.items():
                times[name].append(ready_ms(command, sign, environment))

    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    print(f"Python {sys.version.split()[0]}, {runs} runs, load {os.getloadavg()[0]:.1f}")
    print(f"{'ms':<18}{'fastest':>8}{'median':>8}{'beyond bare':>13}{'goal':>6}")
    for name, (_, _, goal) in _CASES.items():
        beyond = f"{medians[name] - medians[_BARE]:>13.0f}{goal:>6}" if goal else ""
        print(f"{name:<18}{min(times[name][1:]):>8.0f}{medians[name]:>8.0f}{beyond}")


if __name__ == "__main__":
    main()
