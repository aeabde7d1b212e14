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

CANCEL = Command("cancel", "Escape", "close")


class Entering(Mode):
    """`label` names the code, and `done` the button that hands it to `take`. Both are marked."""

    def __init__(
        self,
        world: World,
        under: Callable[[], Screen],
        label: str,
        done: str,
        take: Callable[[str], None],
    ) -> None:
        self._label = label
        self._done = done
        self._world = world
        self._under = under
        self._take = take
        self._desk = Desk(under().boards[0].rules)

    def screen(self) -> Screen:
        under = self._under()
        offers = self._desk.offers() + [
            Offer(CANCEL, lambda: self._world.navigation.drop(self), _("Cancel"), "lead"),
            Offer(commands.SUBMIT, self._submit, _(self._done), main=True),
        ]
        board = replace(under.boards[0], lit=(), action=None)
        return Screen(under.header, offers, (board,), self._desk.entry(_(self._label)), under.panel)

    def _submit(self) -> None:
        self._take(self._desk.draft.code())
        self._world.navigation.drop(self)
