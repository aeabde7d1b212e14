"""How fast `codebreaker evaluate` plays every secret, timed as a whole process.

    python -m benchmarks.speed --peer 'NAME=COMMAND {positions} {symbols} {strategy} {first}'

A peer's command must play that strategy on one thread. Its {first} counts symbols from 1.
The memory figure needs Linux.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass

from codebreaker.coach.engine import native

_CASES = [
    (5, 8, "knuth", "11223"),
    (5, 8, "most-parts", "11223"),
    (5, 10, "knuth", "12345"),
    (5, 10, "most-parts", "11234"),
]


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    megabytes: float


def run(command: list[str], build: str) -> Run:
    environment = os.environ | {"CODEBREAKER_KERNEL": build}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{shlex.join(command)} failed.")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def race(entrants: list[tuple[list[str], str]], repeats: int) -> list[Run]:
    """The best run of each. They take turns, so that a busy spell slows them all alike."""
    rounds = [[run(command, build) for command, build in entrants] for _ in range(repeats)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def ours(positions: int, symbols: int, strategy: str, *more: str, threads: int = 1) -> list[str]:
    options = f"--positions {positions} --symbols {symbols} --strategy {strategy}"
    command = f"-m codebreaker evaluate {options} --threads {threads}"
    return [sys.executable, *command.split(), *more]


def against_peers(peers: dict[str, str], repeats: int) -> None:
    builds = native.builds()[::-1]
    print(f"| Board | Strategy | First | {' | '.join([*peers, *builds])} |")
    print("|---" * (3 + len(peers) + len(builds)) + "|")
    for positions, symbols, strategy, first in _CASES:
        values = {"positions": positions, "symbols": symbols, "strategy": strategy, "first": first}
        theirs = [(shlex.split(template.format(**values)), "") for template in peers.values()]
        if symbols == 10:
            first = first.translate(str.maketrans("123456", "012345"))
        command = ours(positions, symbols, strategy, "--first", first)
        runs = race(theirs + [(command, build) for build in builds], repeats)
        rivals = [rival.seconds for rival in runs[: len(peers)]]
        cells = [f"{seconds:.2f} s" for seconds in rivals]
        for own in runs[len(peers) :]:
            ratio = f" ({min(rivals) / own.seconds:.0f}×)" if rivals else ""
            cells.append(f"{own.seconds:.2f} s{ratio}")
        print(f"| {positions}x{symbols} | {strategy} | {first} | {' | '.join(cells)} |", flush=True)


def on_two_threads(repeats: int) -> None:
    print("| 6x8 | One thread | Two threads | Gain | Peak memory |\n|---|---|---|---|---|")
    for strategy in "knuth", "most-parts", "best":
        one, two = race([(ours(6, 8, strategy, threads=count), "") for count in (1, 2)], repeats)
        print(
            f"| {strategy} | {one.seconds:.2f} s | {two.seconds:.2f} s "
            f"| {one.seconds / two.seconds:.2f}× | {two.megabytes:.0f} MB |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time `codebreaker evaluate`.")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--repeats", type=int, default=3, help="The best of this many counts.")
    options = parser.parse_args()
    against_peers(dict(peer.split("=", 1) for peer in options.peer), options.repeats)
    print()
    on_two_threads(options.repeats)


if __name__ == "__main__":
    main()
