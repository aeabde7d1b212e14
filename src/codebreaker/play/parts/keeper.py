"""Keeps a finished solo round among the records, from whenever saving is on."""

from codebreaker.game.summary import Summary
from codebreaker.language.gettext import _
from codebreaker.play.blocks import Bests, Text
from codebreaker.play.screen import Block
from codebreaker.play.world import World
from codebreaker.records.model import Kind, Result, result_id
from codebreaker.records.statistics import statistics


class Keeper:
    def __init__(self, world: World, summary: Summary, drawn: bool) -> None:
        """Only a round on a seed that the device has `drawn` for it can be a clean win."""
        device, played = world.device, summary.rounds[0]
        clean = drawn and played.solved and not played.assisted
        kind: Kind = "daily" if summary.daily else "clean" if clean else "other"
        self._world = world
        self._result = Result(
            result_id(device.epoch_ms(), device.entropy(4)),
            summary.daily or device.today(),
            summary.rules,
            played.solved,
            len(played.feedback),
            played.active_ms,
            kind,
        )
        self._kept = False
        self._revision = -1
        self.remarks: tuple[Block, ...] = ()
        self.bests = Bests(())
        world.settings.reread()

    def settle(self) -> None:
        records = self._world.records
        if self._world.settings.preferences.save and not self._kept:
            self._kept = True
            records.add(self._result)
        if self._kept and self._revision != records.revision:
            self._revision = records.revision
            self._compare(records.results())

    def _compare(self, results: list[Result]) -> None:
        own = self._result
        figures = statistics(results, self._world.device.today())
        bests = sum([board.bests for board in figures.boards if board.rules == own.rules], ())
        self.bests = Bests(bests, bests.index(own) + 1 if own in bests else None)
        if own.kind == "daily":
            self.remarks = (Text(_("Daily streak: {days}", days=figures.streak)),)
            if any(result.is_daily_of(own.date) and result.id != own.id for result in results):
                self.remarks += (Text(_("Only the first attempt at a date counts.")),)
