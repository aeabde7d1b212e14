"""What a mode may use of the world around it."""

from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.game.seeds import ENTROPY_BYTES, fresh_seed
from codebreaker.language.gettext import _
from codebreaker.play.device import Device
from codebreaker.play.navigation import Navigation
from codebreaker.play.outbox import Outbox
from codebreaker.play.resuming import Resuming
from codebreaker.play.settings import Settings
from codebreaker.records.model import result_id
from codebreaker.records.store import Records


@dataclass(frozen=True)
class World:
    device: Device
    outbox: Outbox
    records: Records
    settings: Settings
    navigation: Navigation
    resuming: Resuming

    @classmethod
    def on(cls, device: Device) -> "World":
        outbox = Outbox()
        records = Records(device.storage, outbox.notify)
        resuming = Resuming(device.tab_storage, device.storage)
        return cls(device, outbox, records, Settings(records, outbox), Navigation(), resuming)

    def fresh_seed(self) -> str:
        return fresh_seed(self.device.entropy(ENTROPY_BYTES))

    def round_id(self) -> str:
        """Drawn as a round begins, so that it has one result however often it is resumed."""
        return result_id(self.device.epoch_ms(), self.device.entropy(4))

    def with_coach(self, then: Callable[[], object]) -> None:
        """Go ahead once the player knows what the coach's help costs."""

        def accept() -> None:
            self.settings.coach_accepted = True
            then()

        if self.settings.coach_accepted:
            then()
            return
        text = _("Help from the coach marks a round as assisted, and keeps it out of your bests.")
        self.navigation.ask(_("Ask the coach?"), text, _("Use the coach"), accept, harmless=True)
        self.outbox.send("warm-up")
