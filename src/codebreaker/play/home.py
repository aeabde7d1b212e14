"""The first screen, and the ways into a game from it.

Here and elsewhere, scenes that a first round does not need are imported when they are wanted:
loading code is much of the page's start-up time.
"""

from dataclasses import replace

from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules
from codebreaker.play import dialogs
from codebreaker.play.context import Context, Handlers, Scene
from codebreaker.play.links import read_link
from codebreaker.play.screens import HomeScreen
from codebreaker.play.table import start_daily, start_match, start_solo


class Home(Scene):
    def __init__(self, context: Context, bad_link: str = "") -> None:
        self._context = context
        self._bad_link = bad_link

    def handlers(self) -> Handlers:
        context = self._context
        return {
            "quick": lambda _: start_solo(context, Rules()),
            "daily": lambda _: start_daily(context),
            "puzzle": self._puzzle,
            "breaker": self._breaker,
            "choose": lambda choice: dialogs.choose(context, choice),
            "start": self._start,
        }

    def introduce(self) -> None:
        self._context.announce(self._bad_link or "Codebreaker")

    def screen(self) -> HomeScreen:
        return HomeScreen(self._context.setup, self._bad_link)

    def _puzzle(self, _: str) -> None:
        from codebreaker.play.puzzling import offer_puzzle

        offer_puzzle(self._context)

    def _breaker(self, _: str) -> None:
        from codebreaker.play.breaker import Breaker

        self._context.go(Breaker(self._context, self._context.setup.rules))

    def _start(self, _: str) -> None:
        context = self._context
        setup = context.setup
        if setup.players == 2:
            start_match(context, setup.rules)
        else:
            start_solo(context, setup.rules, setup.seed if setup.seed.strip() else None)
        context.setup = replace(setup, seed="")


def open_link(context: Context, fragment: str) -> None:
    try:
        link = read_link(fragment)
    except InputError as error:
        problem = f"That link does not work: {error}."
        if context.scene.at_stake:
            context.notify(problem)
        else:
            context.go(Home(context, problem))
        return

    def follow() -> None:
        if link.seed:
            start_solo(context, link.rules, link.seed)
        else:
            from codebreaker.play.puzzling import Puzzling

            context.go(Puzzling(context, link.rules, clues=link.clues))

    if context.scene.at_stake:
        context.confirm("Open this link?", "The game in progress will be lost.", "Open", follow)
    else:
        follow()
