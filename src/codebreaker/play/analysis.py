"""Analyse game: the coach's review of each guess, drawn as it arrives."""

from collections.abc import Callable

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.game.game import Game
from codebreaker.game.text import whole_number
from codebreaker.game.view import MatchView
from codebreaker.play import wording
from codebreaker.play.context import Context, Handlers, Scene
from codebreaker.play.screens import Action, AnalysisScreen


class Analysis(Scene):
    def __init__(
        self,
        context: Context,
        match: MatchView,
        back: Callable[[], None],
        retry: Callable[[Game], None],
    ) -> None:
        self._context = context
        self._match = match
        self._back = back
        self._retry = retry
        self._rounds = [played for played in match.rounds if played.clues] or [match.rounds[0]]
        self._show(0)

    def _show(self, index: int) -> None:
        self._index = index
        self._round = self._rounds[index]
        self._rows: list[ReviewedGuess] = []
        self._waiting = False
        self._trouble = ""

    def settle(self) -> None:
        clues, done = self._round.clues, len(self._rows)
        if done < len(clues) and not self._waiting:
            self._waiting = True
            rules = self._match.rules
            self._context.coach.ask("review", rules, clues[: done + 1], self._take, self._fail)

    def _take(self, row: ReviewedGuess) -> None:
        self._rows.append(row)
        self._waiting = False
        if len(self._rows) == len(self._round.clues):
            self._context.announce(self._verdict())

    def _fail(self, reason: str) -> None:
        self._trouble = reason
        self._context.announce(self._trouble)

    def handlers(self) -> Handlers:
        return {
            "back": lambda _: self._back(),
            "other-round": self._other,
            "retry": self._retry_from,
        }

    def _other(self, _: str) -> None:
        self._context.coach.cancel()
        self._show((self._index + 1) % len(self._rounds))
        self._context.new_stage()

    def _retry_from(self, value: str) -> None:
        number, clues = whole_number(value), self._round.clues
        if number and number <= len(clues):
            game = Game.from_secret(self._match.rules, self._round.secret or "")
            for clue in clues[: number - 1]:
                game = game.guess(clue.guess)
            self._retry(game)

    def _verdict(self) -> str:
        rows = self._rows
        if self._trouble:
            return self._trouble
        if len(rows) < len(self._round.clues):
            return f"Looking at guess {len(rows) + 1}…"
        if not rows:
            return "There is no guess to analyse."
        skill = wording.average([row.skill for row in rows])
        luck = wording.average([row.luck for row in rows])
        play = "Superb" if skill >= 95 else "Strong" if skill >= 80 else "Steady"
        fortune = "good" if luck >= 60 else "little" if luck <= 40 else "ordinary"
        opening = f"{play} play" if skill >= 60 else "Plenty to build on"
        return f"{opening}, with {fortune} luck. Skill {skill}, luck {luck}, each out of 100."

    def screen(self) -> AnalysisScreen:
        played = self._round
        actions = [Action("Back to the result", "back", main=True)]
        if len(self._rounds) == 2:
            actions.insert(0, Action(f"Player {3 - played.player}’s round", "other-round"))
        return AnalysisScreen(
            self._match.rules,
            "Analysis" if self._match.players == 1 else f"Analysis: Player {played.player}",
            played.secret or "",
            played.clues,
            tuple(self._rows),
            self._verdict(),
            tuple(actions),
        )
