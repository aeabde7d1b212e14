"""The choices of a game, as blocks. They are kept in the settings, and outlast a round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from codebreaker.game.rules import edition_of
from codebreaker.language.gettext import _
from codebreaker.play import wording
from codebreaker.play.blocks import Choice, Pair, Switch, Text
from codebreaker.play.commands import CHOOSE
from codebreaker.play.offers import Offer
from codebreaker.play.screen import Block
from codebreaker.play.settings import Settings
from codebreaker.play.setup import POSITIONS, PRESETS, SYMBOLS


def choose(settings: Settings, name: str, value: Any) -> None:
    settings.setup = replace(settings.setup, **{name: value})


def choice(
    settings: Settings, label: str, name: str, options: Sequence[tuple[object, str]]
) -> Choice:
    def offer(value: object, text: str) -> Offer:
        on = getattr(settings.setup, name) == value
        return Offer(
            CHOOSE,
            lambda: choose(settings, name, value),
            text,
            "block",
            False,
            f"{name}={value}",
            on,
        )

    return Choice(label, tuple([offer(value, text) for value, text in options]))


def edition_choice(settings: Settings) -> Block:
    editions = [(edition.name, _(edition.title)) for edition in PRESETS]
    return choice(settings, _("Edition"), "edition", editions)


def board_choices(settings: Settings) -> tuple[Block, ...]:
    setup = settings.setup
    if edition_of(setup.rules).fixed:
        text = _("{board}, and no limit on guesses.", board=wording.board(setup.rules))
        return (Text(text, "fine"),)

    def numbers(label: str, name: str, usual: tuple[int, ...]) -> Choice:
        # The command line has boards that are not offered here.
        counts = sorted(set(usual + (getattr(setup, name),)))
        return choice(settings, label, name, [(count, str(count)) for count in counts])

    def flip() -> None:
        choose(settings, "repeats", not setup.repeats)

    positions = numbers(_("Positions"), "positions", POSITIONS)
    return (
        Pair((positions, numbers(_("Colours"), "symbols", SYMBOLS))),
        Switch(Offer(CHOOSE, flip, _("Repeats"), "block", value="repeats", on=setup.repeats)),
    )
