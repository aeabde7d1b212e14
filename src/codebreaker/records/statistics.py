"""Bests, statistics and the streak. All are worked out from the results, and none is stored.

There may be thousands of results. MicroPython's sort makes its keys again for each comparison and
is quadratic on what is in order already, so nothing here sorts them.
"""

from dataclasses import dataclass

from codebreaker.game.editions import EDITIONS
from codebreaker.game.rules import Rules, edition_of
from codebreaker.records.dates import day_number
from codebreaker.records.model import Result

_BESTS = 5


@dataclass(frozen=True)
class BoardRecord:
    rules: Rules
    played: int
    won: int
    histogram: tuple[tuple[int, int], ...]  # (guesses, wins), in order
    bests: tuple[Result, ...]


@dataclass(frozen=True)
class Statistics:
    boards: tuple[BoardRecord, ...]
    streak: int
    longest_streak: int

    @property
    def played(self) -> int:
        return sum(board.played for board in self.boards)

    @property
    def won(self) -> int:
        return sum(board.won for board in self.boards)


def statistics(results: list[Result], today: str) -> Statistics:
    """`results` are in the order that they ended. Of a date's dailies only the first counts."""
    dailies: dict[int, bool] = {}
    by_board: dict[Rules, list[Result]] = {}
    for result in results:
        if result.kind == "daily":
            day = day_number(result.date) or 0
            if day in dailies:
                continue
            dailies[day] = result.solved
        by_board.setdefault(result.rules, []).append(result)
    boards = tuple([_board_record(by_board[rules]) for rules in sorted(by_board, key=_order)])
    # A streak is alive until its next day has been lost or has gone by.
    now = day_number(today) or 0
    streak = _run(dailies, now if now in dailies else now - 1)
    runs = [_run(dailies, day) for day in dailies if not dailies.get(day + 1)]
    return Statistics(boards, streak, max([0] + runs))


def _order(rules: Rules) -> tuple[int, int, int, bool]:
    return EDITIONS.index(edition_of(rules)), rules.positions, rules.symbols, not rules.repeats


def _run(dailies: dict[int, bool], last_day: int) -> int:
    """How many days in a row were won, up to `last_day`."""
    length = 0
    while dailies.get(last_day - length):
        length += 1
    return length


def _board_record(results: list[Result]) -> BoardRecord:
    wins: dict[int, int] = {}
    bests: list[Result] = []
    for result in results:
        if result.solved:
            wins[result.guesses] = wins.get(result.guesses, 0) + 1
        if result.kind == "clean":
            place = len(bests)
            while place and _beats(result, bests[place - 1]):
                place -= 1
            bests.insert(place, result)
            if len(bests) > _BESTS:
                bests.pop()
    histogram = tuple(sorted(wins.items()))
    return BoardRecord(results[0].rules, len(results), sum(wins.values()), histogram, tuple(bests))


def _beats(result: Result, earlier: Result) -> bool:
    if result.guesses == earlier.guesses:
        return result.active_ms < earlier.active_ms
    return result.guesses < earlier.guesses
