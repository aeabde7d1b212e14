"""The first screen. The site builder renders it too, so that it shows before Python is ready."""

from codebreaker.game.rules import Rules
from codebreaker.language.gettext import _
from codebreaker.play.screen import Screen
from codebreaker.web.views.blocks import blocks
from codebreaker.web.views.board import pegs
from codebreaker.web.views.controls import button, drawn_as
from codebreaker.web.views.markup import Child, Html, el


def cover(screen: Screen, message: Child) -> Html:
    ways, links = screen.offers_at("way"), screen.offers_at("menu")
    return el(
        "main.home",
        el(
            "div.hero",
            el("div.logo", pegs(Rules(), "1342")),
            el("h1", screen.header.title),
            el("p", screen.motto),
        ),
        [button(offer, "do", "button.big", True) for offer in screen.offers_at("dock")],
        blocks(screen.blocks, "do"),
        el("nav.ways", drawn_as("way", ways), aria_label=_("More ways to play")),
        el("nav.links", drawn_as("link", links), aria_label=_("Help and settings")),
        el("div.messages.loose", message),
    )
