"""Following a link, from wherever the player is. Nothing is thrown away unasked."""

from collections.abc import Callable

from codebreaker.game.errors import InputError, MalformedError, sentence_of
from codebreaker.language.gettext import _, paragraph
from codebreaker.play.coach_line import Inquiry
from codebreaker.play.links import Link, read_link
from codebreaker.play.modes import puzzle, solo
from codebreaker.play.navigation import Mode
from codebreaker.play.world import World


def follow_link(world: World, fragment: str) -> None:
    navigation = world.navigation
    try:
        link = read_link(fragment)
    except InputError as error:
        problem = paragraph([_("That link does not work."), sentence_of(error)])
        if len(navigation.stack) == 1:  # where Quick play is on offer already
            raise MalformedError(problem) from None
        text = paragraph(
            [
                problem,
                navigation.loss() and _("The game in progress will be lost if you start another."),
            ]
        )
        navigation.ask(_("Start a new game?"), text, _("Quick play"), _starter(world, solo.quick))
        return
    start = _starter(world, lambda world: _mode_of(world, link))
    if navigation.loss():
        navigation.ask(_("Open this link?"), navigation.loss(), _("Open"), start)
    else:
        start()


def _starter(world: World, make: Callable[[World], Mode]) -> Callable[[], None]:
    return lambda: world.navigation.start(make(world))


def _mode_of(world: World, link: Link) -> Mode:
    if link.seed:
        return solo.start(world, link.rules, link.seed)
    return puzzle.Dealing(world, link.rules, Inquiry("explain", link.rules, link.clues))
