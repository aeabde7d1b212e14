"""The choices of a game, as blocks. They are kept in the settings, and outlast a round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from codebreaker.game.editions import EDITIONS
from codebreaker.game.rules import Rules, edition_of, symbol_of
from codebreaker.language.gettext import _
from codebreaker.play import wording
from codebreaker.play.blocks import Buttons, Choice, Pair, Switch, Text
from codebreaker.play.commands import CHOOSE
from codebreaker.play.offers import Command, Offer
from codebreaker.play.screen import Block
from codebreaker.play.settings import Settings
from codebreaker.play.setup import MORE_POSITIONS, MORE_SYMBOLS, POSITIONS, SYMBOLS

MORE = Command("more-boards")


def choose(settings: Settings, name: str, value: Any) -> None:
    setup = replace(settings.setup, **{name: value})
    Rules(setup.positions, setup.symbols, setup.repeats)  # refuses too few symbols for no repeats
    settings.setup = setup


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
    editions = [(edition.name, _(edition.title)) for edition in EDITIONS]
    return choice(settings, _("Edition"), "edition", editions)


def board_choices(settings: Settings) -> tuple[Block, ...]:
    setup = settings.setup
    if edition_of(setup.rules).fixed:
        text = _("{board}, and no limit on guesses.", board=wording.board(setup.rules))
        return (Text(text, "fine"),)

    def numbers(label: str, name: str, usual: tuple[int, ...]) -> Choice:
        # A board from More boards, or from the command line, stays among the choices.
        counts = sorted(set(usual + (getattr(setup, name),)))
        return choice(settings, label, name, [(count, str(count)) for count in counts])

    def flip() -> None:
        choose(settings, "repeats", not setup.repeats)

    def open_more() -> None:
        choose(settings, "more", not setup.more)

    name = _("Colours") if symbol_of(setup.rules) == "colour" else _("Digits")
    positions = numbers(_("Positions"), "positions", MORE_POSITIONS if setup.more else POSITIONS)
    symbols = numbers(name, "symbols", MORE_SYMBOLS if setup.more else SYMBOLS)
    sizes: tuple[Block, ...] = (positions, symbols) if setup.more else (Pair((positions, symbols)),)
    return sizes + (
        Switch(Offer(CHOOSE, flip, _("Repeats"), "block", value="repeats", on=setup.repeats)),
        Buttons((Offer(MORE, open_more, _("More boards"), "block", on=setup.more),)),
    )
