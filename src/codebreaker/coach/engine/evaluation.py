"""Plays a strategy against every secret. CPython only."""

import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from codebreaker.coach.engine import kernel, native
from codebreaker.coach.engine.book import book_guess
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import BEST, best_guess, strategy_number
from codebreaker.game.errors import MalformedError
from codebreaker.game.rules import Rules, need_rules
from codebreaker.game.scoring import Clue, Feedback

MAX_THREADS = 256
MAX_GUESSES = 32  # as in kernel/strategy.c
_LARGEST_TASK = 10_000  # codes; larger fields are split, so that progress shows

_Played = tuple[dict[int, int], list[Field]]


@dataclass(frozen=True)
class Evaluation:
    """`histogram` maps a number of guesses to how many secrets took that many."""

    first: str
    histogram: dict[int, int]

    @property
    def total(self) -> int:
        """The guesses for all secrets together, each winning guess included."""
        return sum(guesses * secrets for guesses, secrets in self.histogram.items())

    @property
    def mean(self) -> float:
        return self.total / sum(self.histogram.values())

    @property
    def worst(self) -> int:
        return max(self.histogram)


def evaluate(
    rules: Rules,
    strategy: str = BEST,
    *,
    first: str | None = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Evaluation:
    """Play the advice of `best_guess` against every secret, from `first` if that is given.

    `threads` is the number of processors by default, and does not change the result.
    `progress` is told, now and then, how many secrets have been found.
    """
    need_rules(rules)
    if threads is None:
        threads = min(os.cpu_count() or 1, MAX_THREADS)
    if type(threads) is not int or not 1 <= threads <= MAX_THREADS:
        raise MalformedError(f"threads must be a whole number from 1 to {MAX_THREADS}")
    start = Field(rules)
    strategy_number(strategy)
    first = best_guess(start, strategy) if first is None else rules.parse(first)

    stop = native.Stop()
    histogram: Counter[int] = Counter()
    pool = ThreadPoolExecutor(threads)
    finished: SimpleQueue[Future[_Played]] = SimpleQueue()
    try:
        pool.submit(_play, start, strategy, stop, first).add_done_callback(finished.put)
        while histogram.total() < rules.size:
            try:
                task = finished.get(timeout=0.1)  # On Windows, an endless wait is deaf to Ctrl-C.
            except Empty:
                continue
            found, parts = task.result()
            histogram.update(found)
            for part in parts:
                pool.submit(_play, part, strategy, stop).add_done_callback(finished.put)
            if progress:
                progress(histogram.total())
    finally:
        stop.value = 1
        pool.shutdown(cancel_futures=True)
    return Evaluation(first, dict(sorted(histogram.items())))


def _play(field: Field, strategy: str, stop: native.Stop, guess: str | None = None) -> _Played:
    """Play one guess or all of them. Returns the secrets found, and the fields left to play."""
    rules, turn = field.rules, len(field.clues) + 1

    def ask(name: str, room: int) -> list[int]:
        request = [*kernel.pack_field(rules, field.telling_clues), strategy_number(strategy)]
        return kernel.checked(name, *native.call(name, request, room, stop))

    if guess is None and strategy == BEST:
        guess = book_guess(field)
    if guess is None and field.count <= _LARGEST_TASK:
        found = enumerate(ask("play_out", MAX_GUESSES), turn)
        return {guesses: secrets for guesses, secrets in found if secrets}, []

    guess = guess or kernel.unpack_code(rules, ask("advise", 1)[0])
    sizes = dict(field.partition(guess))
    won = sizes.pop(Feedback(rules.positions, 0), 0)
    largest_first = sorted(sizes, key=lambda feedback: -sizes[feedback])
    parts = [field.narrow(Clue(guess, feedback)) for feedback in largest_first]
    return {turn: won} if won else {}, parts
