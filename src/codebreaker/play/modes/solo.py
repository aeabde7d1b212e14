"""One player, with the coach at hand: on a fresh or a given seed, the daily code, or a retry."""

from codebreaker.game.game import Game
from codebreaker.game.match import Match
from codebreaker.game.rules import Rules
from codebreaker.game.seeds import daily_seed, parse_seed
from codebreaker.language.gettext import _
from codebreaker.play.coach_line import Inquiry
from codebreaker.play.modes.guessing import Guessing
from codebreaker.play.modes.origin import Origin
from codebreaker.play.navigation import Mode
from codebreaker.play.parts.hints import Hints
from codebreaker.play.screen import Screen
from codebreaker.play.world import World


def quick(world: World) -> Mode:
    return start(world, Rules())


def start(world: World, rules: Rules, seed: str | None = None) -> Mode:
    origin = (
        Origin("drawn", world.fresh_seed()) if seed is None else Origin("given", parse_seed(seed))
    )
    return Solo(world, Match.solo(Game.from_seed(rules, origin.seed)), origin)


def daily(world: World) -> Mode:
    date = world.device.today()
    if any(result.is_daily_of(date) for result in world.records.results()):
        world.outbox.notify(_("You have played today’s code. Only the first attempt counts."))
    origin = Origin("daily", daily_seed(date), date)
    return Solo(world, Match.solo(Game.from_seed(Rules(), origin.seed)), origin)


def retry(world: World, game: Game) -> Mode:
    """The player has seen the secret and the coach's choices, so this is practice."""
    return Solo(world, Match.solo(game).assist(), Origin("retry"))


class Solo(Guessing):
    def __init__(self, world: World, match: Match, origin: Origin) -> None:
        super().__init__(world, match)
        self._origin = origin
        self._hints = Hints(world, self.desk, self.clues)

    def details(self) -> tuple[str, ...]:
        return self._origin.details()

    def loss(self) -> str:
        return _("Your guesses will be lost.") if self.clues else ""

    def awaits(self) -> list[Inquiry]:
        return self._hints.awaits()

    def settle(self, now: int, seen: bool) -> int | None:
        on_show = self.world.navigation.page is self
        if on_show and self._hints.helping and not self.match.rounds[0].assisted:
            self.match = self.match.assist()
        return super().settle(now, seen)

    def play(self, guess: str) -> None:
        if not self._hints.warns_of(guess):
            super().play(guess)
            self._hints = Hints(self.world, self.desk, self.clues, self._hints.left() or ())

    def screen(self) -> Screen:
        panel, offers = self._hints.draw(self.submit)
        return self.screen_with(panel, offers, self._hints.left())

    def end(self, match: Match) -> None:
        from codebreaker.play.modes.result import Result
        from codebreaker.play.modes.review import Review

        world = self.world
        result = Result(world, match, self._origin, start, retry)
        world.navigation.replace(self, result, Review(world, match, result, self.details()))
