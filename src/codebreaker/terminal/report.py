"""Statistics as lines of text, for `codebreaker records show` and the app's Records."""

from codebreaker.game.text import plural
from codebreaker.play import wording
from codebreaker.records.model import Result
from codebreaker.records.statistics import BoardRecord, Statistics

_BAR_WIDTH = 24


def report(figures: Statistics) -> list[str]:
    if not figures.played:
        return ["No games are saved."]
    lines = [
        _tally(figures.played, figures.won),
        f"Daily streak: {figures.streak} (longest {figures.longest_streak})",
    ]
    for board in figures.boards:
        lines += ["", wording.rules_name(board.rules)]
        lines += ["  " + line for line in _board(board)]
    return lines


def best_line(place: int, best: Result) -> str:
    guesses, time = wording.guesses(best.guesses), wording.duration(best.active_ms)
    return f"{place}. {guesses:<10} {time:>5}  {best.date}"


def _tally(played: int, won: int) -> str:
    return f"{plural(played, 'game')} played, {won:,} won ({wording.percent(won, played)})"


def _board(board: BoardRecord) -> list[str]:
    lines = [_tally(board.played, board.won)]
    most = max((wins for _, wins in board.histogram), default=0)
    for guesses, wins in board.histogram:
        bar = "■" * max(1, _BAR_WIDTH * wins // most)
        lines.append(f"  {wording.guesses(guesses):<10} {bar} {wins:,}")
    if board.bests:
        lines.append("Bests")
        lines += ["  " + best_line(place, best) for place, best in enumerate(board.bests, 1)]
    return lines
