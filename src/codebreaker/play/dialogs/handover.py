"""Text for the player to copy or share."""

from codebreaker.language.gettext import _
from codebreaker.play.blocks import Text
from codebreaker.play.dialogs.dialog import Page
from codebreaker.play.offers import Command, Offer, Offers
from codebreaker.play.world import World

COPY = Command("copy-text")
SHARE = Command("share-text")


def ways_to_pass_on(world: World, text: str) -> Offers:
    share: Offers = [Offer(SHARE, lambda: world.outbox.send("share", text), _("Share"))]
    copy = Offer(COPY, lambda: world.outbox.send("copy", text), _("Copy"), main=True)
    return (share if world.device.can_share else []) + [copy]


def hand_over(world: World, title: str, remark: str, text: str) -> None:
    _show(world, title, remark, text, ways_to_pass_on(world, text))


def show_to_copy(world: World, text: str) -> None:
    remark = _("This device would not copy it. Select the text and copy it yourself.")
    _show(world, _("Copy by hand"), remark, text, [])


def _show(world: World, title: str, remark: str, text: str, offers: Offers) -> None:
    blocks = (Text(remark), Text(text, "handover"))
    world.navigation.push(Page(world, lambda world: (title, blocks, offers)))
