"""Analyse game: the coach's review of each guess, drawn as it arrives."""

from collections.abc import Callable

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.game.game import Game
from codebreaker.game.text import whole_number
from codebreaker.game.view import MatchView
from codebreaker.language.gettext import N_, _, paragraph
from codebreaker.play import commands, wording
from codebreaker.play.blocks import Example, Funnel, Text
from codebreaker.play.coach_line import Inquiry
from codebreaker.play.navigation import Mode
from codebreaker.play.offers import Command, Listener, Offer, Offers
from codebreaker.play.screen import Board, Header, RowAction, Screen
from codebreaker.play.snapshots import Snapshot
from codebreaker.play.world import World

OTHER_ROUND = Command("other-round", "O")
RETRY = Command("retry", "R")

_PLAY = (
    (95, N_("Superb play.")),
    (80, N_("Strong play.")),
    (60, N_("Steady play.")),
    (0, N_("Plenty to build on.")),
)
_LUCK = (
    (60, N_("You had good luck.")),
    (41, N_("You had ordinary luck.")),
    (0, N_("You had little luck.")),
)


class Analysis(Mode):
    def __init__(
        self, world: World, match: MatchView, retry: Callable[[World, Game], Mode], index: int = 0
    ) -> None:
        self._world = world
        self._match = match
        self._retry = retry
        self._rounds = [played for played in match.rounds if played.clues]
        self._index = index
        self._round = self._rounds[index]
        self._rows: tuple[ReviewedGuess, ...] = ()
        self._next = self._inquiry()

    def _inquiry(self) -> Inquiry:
        return Inquiry("review", self._match.rules, self._round.clues[: len(self._rows) + 1])

    @property
    def _done(self) -> bool:
        return len(self._rows) == len(self._round.clues)

    @property
    def secret(self) -> str | None:
        """None after a reload, if the round was lost."""
        return self._round.secret

    def snapshot(self) -> Snapshot:
        return {"mode": "analysis"}

    def awaits(self) -> list[Inquiry]:
        return [] if self._done else [self._next]

    def settle(self, now: int, seen: bool) -> None:
        if self._next.answer:
            self._rows += (self._next.answer,)
            self._next = self._inquiry()

    def screen(self) -> Screen:
        rules, played, verdict = self._match.rules, self._round, self._verdict()
        action = RowAction(RETRY, N_("Retry from guess {number}")) if self.secret else None
        title = _("Analysis")
        if self._match.players == 2:
            title = _("Analysis: Player {number}", number=played.player)
        meanings = _(
            "Skill judges a guess by what you knew. Luck is whether it told you more than usual."
        )
        return Screen(
            Header(title),
            self._offers(),
            (Board(rules, played.clues, reviews=self._rows, action=action),),
            panel=self._next.panel("") if self._next.trouble else None,
            blocks=(
                Text(verdict, "strong"),
                Funnel(tuple([rules.size] + [row.after for row in self._rows]), len(played.clues)),
                Example(Board(rules, secret=played.secret)),
                Text(meanings, "fine"),
            ),
            spoken=verdict if self._done else "",
        )

    def _offers(self) -> Offers:
        navigation = self._world.navigation
        offers: Offers = [
            Offer(commands.BACK, lambda: navigation.drop(self), _("Back"), "lead"),
            Listener(RETRY, self._retry_from),
        ]
        if len(self._rounds) == 2:
            label = _("Player {number}’s round", number=3 - self._round.player)
            offers.append(Offer(OTHER_ROUND, self._other, label))
        back = Offer(
            commands.PROCEED, lambda: navigation.drop(self), _("Back to the result"), main=True
        )
        return offers + self._next.offers() + [back]

    def _other(self) -> None:
        other = Analysis(self._world, self._match, self._retry, 1 - self._index)
        self._world.navigation.replace(self, other)

    def _retry_from(self, value: str) -> None:
        number, clues = whole_number(value), self._round.clues
        if number and number <= len(clues) and self.secret:
            game = Game(self._match.rules, self.secret, clues[: number - 1])
            self._world.navigation.push(self._retry(self._world, game))

    def _verdict(self) -> str:
        if not self._done:
            return _("Looking at guess {number}…", number=len(self._rows) + 1)
        skill = wording.average([row.skill for row in self._rows])
        luck = wording.average([row.luck for row in self._rows])
        figures = _("Skill {skill}, luck {luck}, each out of 100.", skill=skill, luck=luck)
        return paragraph([_judged(_PLAY, skill), _judged(_LUCK, luck), figures])


def _judged(scale: tuple[tuple[int, str], ...], figure: int) -> str:
    return _(next(words for least, words in scale if figure >= least))
