"""The end of a match: its words, its record, and the ways to pass it on."""

from collections.abc import Callable
from dataclasses import replace

from codebreaker.game.game import Game
from codebreaker.game.json_text import json_text
from codebreaker.game.match import Match
from codebreaker.game.rules import Rules
from codebreaker.game.summary import summarise
from codebreaker.game.view import view_of
from codebreaker.language.gettext import _
from codebreaker.play import commands, sharing, wording
from codebreaker.play.blocks import Buttons, Text
from codebreaker.play.coach_line import Inquiry
from codebreaker.play.dialogs.handover import hand_over
from codebreaker.play.dialogs.preferences import switch
from codebreaker.play.links import Link, write_link
from codebreaker.play.modes.analysis import Analysis
from codebreaker.play.modes.origin import Origin
from codebreaker.play.navigation import Mode
from codebreaker.play.offers import Command, Offer, Offers
from codebreaker.play.parts.account import account_blocks
from codebreaker.play.parts.keeper import Keeper
from codebreaker.play.parts.review import RoundReview
from codebreaker.play.screen import Block, Board, Ending, Header, Screen
from codebreaker.play.snapshots import Saved, Snapshot
from codebreaker.play.world import World

ANALYSE = Command("analyse", "A")
COPY_SUMMARY = Command("copy-summary", "C")
SHARE_SUMMARY = Command("share-summary")
DOWNLOAD = Command("download-result", "D")
CHALLENGE = Command("challenge", "F")


class Result(Mode):
    def __init__(
        self,
        world: World,
        match: Match,
        origin: Origin,
        again: Callable[[World, Rules], Mode],
        retry: Callable[[World, Game], Mode],
    ) -> None:
        self._world = world
        self._match = view_of(match)
        self._origin = origin
        self._again = again
        self._retry = retry
        self._summary = summarise(match, origin.date)
        self._solo = match.players == 1
        recorded = origin.kind in ("drawn", "given", "daily")
        self._keeper = Keeper(world, self._summary, origin) if recorded else None
        self._round = origin.snapshot(match, match.rounds[0].active_ms) if self._solo else None
        clues = self._match.rounds[0].clues
        self._review = RoundReview(match.rules, clues) if self._solo and clues else None

    @property
    def played(self) -> bool:
        return any(played.clues for played in self._match.rounds)

    def analysis(self) -> Mode:
        return Analysis(self._world, self._match, self._retry, self._review)

    def awaits(self) -> list[Inquiry]:
        return self._review.awaits() if self._review else []

    def settle(self, now: int, seen: bool) -> int | None:
        if self._review:
            self._review.settle()
        account = self._review.account if self._review else None
        return self._keeper.settle(now, account) if self._keeper else None

    def snapshot(self) -> Snapshot | None:
        keeper = self._keeper.snapshot() if self._keeper else None
        return self._round and dict(self._round, mode="result", keeper=keeper)

    def restore(self, saved: Saved, secret_known: bool) -> None:
        if self._keeper:
            self._keeper.restore(saved.part("keeper"))
        if not secret_known:
            self._match = replace(
                self._match, rounds=(replace(self._match.rounds[0], secret=None),)
            )

    def screen(self) -> Screen:
        match, summary, solo = self._match, self._summary, self._solo
        first, headline = match.rounds[0], sharing.headline(summary)
        boards = [
            Board(match.rules, r.clues, r.secret, "" if solo else wording.player(r.player))
            for r in match.rounds
        ]
        won = first.solved if solo else summary.outcome != "draw"
        best = self._keeper and self._keeper.bests.rank == 1
        lines = [sharing.player_line(played) for played in summary.rounds]
        ending = Ending(
            headline,
            won,
            _("A new best on this board") if best else "",
            cheer=won and not solo,
            lines=(wording.rules_name(match.rules),) if solo else tuple(lines),
            summary=sharing.summary_text(summary),
        )
        active_ms = first.active_ms if solo else None
        return Screen(
            Header(_("Result"), self._origin.details(), active_ms, first.assisted),
            self._offers(),
            tuple(boards),
            ending=ending,
            blocks=self._blocks(),
            spoken=_("Result: {outcome}.", outcome=headline),
        )

    def _offers(self) -> Offers:
        world, match = self._world, self._match

        def again() -> None:
            world.navigation.start(self._again(world, match.rules))

        def analyse() -> None:
            world.navigation.push(self.analysis())

        offers: Offers = [world.navigation.way_out(self, _("Home"))]
        if self.played:
            offers.append(Offer(ANALYSE, analyse, _("Analyse game")))
        label = _("Play again") if self._solo else _("Rematch")
        return offers + [Offer(commands.AGAIN, again, label, main=True)]

    def _blocks(self) -> tuple[Block, ...]:
        keeper = self._keeper
        blocks = account_blocks(self._world, self._review)
        blocks += (Text(self._provenance()),) + (keeper.remarks if keeper else ())
        blocks += (Buttons(self._ways_to_share()),)
        if keeper and keeper.bests.results:
            blocks += (keeper.bests,)
        return blocks + ((switch(self._world, "save"),) if self._solo else ())

    def _provenance(self) -> str:
        origin = self._origin
        if origin.kind == "friend":
            return _("The scores are friendly: each player chose their own secret.")
        if origin.kind == "retry":
            return _("A retry is practice, and is not recorded.")
        if origin.date:
            return _("Daily code for {date}", date=origin.date)
        if not origin.seed:
            return _("This round was brought back. Its secret and its seed were never stored.")
        return _("Seed {seed}", seed=origin.seed)

    def _ways_to_share(self) -> tuple[Offer, ...]:
        send, text = self._world.outbox.send, sharing.summary_text(self._summary)
        offers = [Offer(COPY_SUMMARY, lambda: send("copy", text), _("Copy summary"), "block")]
        if self._world.device.can_share:
            offers.append(Offer(SHARE_SUMMARY, lambda: send("share", text), _("Share"), "block"))
        offers.append(Offer(DOWNLOAD, self._download, _("Download result"), "block"))
        if self._origin.seed:
            offers.append(Offer(CHALLENGE, self._challenge, _("Challenge a friend"), "block"))
        return tuple(offers)

    def _download(self) -> None:
        text = json_text(self._summary.to_json(), depth=4) + "\n"
        self._world.outbox.send("download", text, "codebreaker-result.json")

    def _challenge(self) -> None:
        rules, seed, address = self._match.rules, self._origin.seed, self._world.device.address
        if address:
            text = _("This link opens the same secret code. It shows none of your guesses.")
            offer = address + write_link(Link(rules, seed))
        else:
            text = _(
                "This game runs only on your device, so a link would be dead. Your friend can "
                "enter the seed and the rules under Customise this game."
            )
            offer = _(
                "Crack my Codebreaker code. Seed: {seed}. {rules}.",
                seed=seed,
                rules=wording.rules_name(rules),
            )
        hand_over(self._world, _("Challenge a friend"), text, offer)
