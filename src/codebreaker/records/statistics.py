"""Bests, statistics and the streak. All are worked out from the results, and none is stored."""

from dataclasses import dataclass

from codebreaker.game.rules import EDITIONS, Rules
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
    by_board: dict[tuple[int, int, int, bool], list[Result]] = {}
    for result in results:
        if result.kind == "daily":
            day = day_number(result.date) or 0
            if day in dailies:
                continue
            dailies[day] = result.solved
        rules = result.rules
        board = (EDITIONS.index(rules.edition), rules.positions, rules.symbols, not rules.repeats)
        by_board.setdefault(board, []).append(result)
    runs: dict[int, int] = {}
    for day in sorted(dailies):
        runs[day] = runs.get(day - 1, 0) + 1 if dailies[day] else 0
    # A streak is alive until its next day has been lost or has gone by.
    now = day_number(today) or 0
    streak = runs.get(now, runs.get(now - 1, 0))
    boards = tuple([_board_record(by_board[board]) for board in sorted(by_board)])
    return Statistics(boards, streak, max([0] + list(runs.values())))


def _board_record(results: list[Result]) -> BoardRecord:
    wins: dict[int, int] = {}
    for result in results:
        if result.solved:
            wins[result.guesses] = wins.get(result.guesses, 0) + 1
    clean = [result for result in results if result.kind == "clean"]
    clean.sort(key=lambda result: (result.guesses, result.active_ms, result.id))
    histogram = tuple(sorted(wins.items()))
    return BoardRecord(
        results[0].rules, len(results), sum(wins.values()), histogram, tuple(clean[:_BESTS])
    )
