"""Takes one code, over a board as it stands."""

from collections.abc import Callable
from dataclasses import replace

from codebreaker.language.gettext import _
from codebreaker.play import commands
from codebreaker.play.navigation import Mode
from codebreaker.play.offers import Command, Offer
from codebreaker.play.parts.desk import Desk
from codebreaker.play.screen import Screen
from codebreaker.play.world import World

CANCEL = Command("cancel", "Escape")


class Entering(Mode):
    """`label` names the code, and `done` the button that hands it to `take`."""

    def __init__(
        self, world: World, under: Screen, label: str, done: str, take: Callable[[str], None]
    ) -> None:
        self._label = label
        self._done = done
        self._world = world
        self._under = under
        self._take = take
        self._desk = Desk(under.boards[0].rules)

    def screen(self) -> Screen:
        under, board = self._under, self._under.boards[0]
        offers = self._desk.offers() + [
            Offer(CANCEL, lambda: self._world.navigation.drop(self), _("Cancel")),
            Offer(commands.SUBMIT, self._submit, self._done, main=True),
        ]
        shown = replace(board, lit=(), action=None)
        return Screen(under.header, offers, (shown,), self._desk.entry(self._label), under.panel)

    def _submit(self) -> None:
        self._take(self._desk.draft.code())
        self._world.navigation.drop(self)
