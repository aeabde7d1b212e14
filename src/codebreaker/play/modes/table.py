"""Every way into a game. Home offers those that have a label, and the terminal starts any by name.

A mode that a first round does not need is imported when it is wanted: loading code is much of the
page's start-up time.
"""

from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.language.gettext import N_
from codebreaker.play.modes import solo
from codebreaker.play.navigation import Mode
from codebreaker.play.offers import Command
from codebreaker.play.setup import Setup
from codebreaker.play.world import World


@dataclass(frozen=True)
class Listing:
    command: Command
    start: Callable[[World, Setup], Mode]
    label: str = ""


def _match(world: World, setup: Setup) -> Mode:
    from codebreaker.play.modes import match

    return match.start(world, setup.rules)


def _puzzles(world: World, setup: Setup) -> Mode:
    from codebreaker.play.modes import puzzle

    return puzzle.chooser(world)


def _puzzle(world: World, setup: Setup) -> Mode:
    from codebreaker.play.modes import puzzle

    return puzzle.deal(world, setup.rules, setup.grade, setup.seed)


def _breaker(world: World, setup: Setup) -> Mode:
    from codebreaker.play.modes.breaker import Breaker

    return Breaker(world, setup.rules, setup.strategy)


# The first is home's one obvious thing to press.
MODES = (
    Listing(Command("quick", "K"), lambda world, setup: solo.quick(world), N_("Quick play")),
    Listing(Command("solo"), lambda world, setup: solo.start(world, setup.rules, setup.seed)),
    Listing(Command("match"), _match),
    Listing(
        Command("daily", "D", "daily"), lambda world, setup: solo.daily(world), N_("Daily code")
    ),
    Listing(Command("puzzles", "P", "puzzle"), _puzzles, N_("Puzzle")),
    Listing(Command("puzzle"), _puzzle),
    Listing(Command("break", "B", "breaker"), _breaker, N_("Break my code")),
)
