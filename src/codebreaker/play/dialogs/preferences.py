"""The preferences, as switches."""

from codebreaker.language.gettext import N_, _
from codebreaker.play.blocks import Switch, Text
from codebreaker.play.commands import PREFER
from codebreaker.play.offers import Offer
from codebreaker.play.screen import Block
from codebreaker.play.settings import AIDS
from codebreaker.play.world import World

_LABELS = {
    "save": N_("Save my bests on this device"),
    "auto_continue": N_("Continue automatically"),
    "codes_left": N_("Show codes left"),
    "warn": N_("Warn of ruled-out guesses"),
}


def switch(world: World, name: str) -> Switch:
    on: bool = getattr(world.settings.preferences, name)

    def flip() -> None:
        world.settings.prefer(name, not on)

    act = (lambda: world.with_coach(flip)) if name in AIDS and not on else flip
    return Switch(Offer(PREFER, act, _(_LABELS[name]), "block", value=name, on=on))


def switches(world: World) -> tuple[Block, ...]:
    return (
        switch(world, "save"),
        switch(world, "auto_continue"),
        Text(_("Aids from the coach"), "heading"),
        Text(_("While one is on, solo rounds are marked as assisted."), "fine"),
        switch(world, "codes_left"),
        switch(world, "warn"),
    )
