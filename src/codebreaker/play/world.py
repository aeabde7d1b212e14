"""What a mode may use of the world around it."""

from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.game.seeds import ENTROPY_BYTES, fresh_seed
from codebreaker.language.gettext import _
from codebreaker.play.device import Device
from codebreaker.play.navigation import Navigation
from codebreaker.play.outbox import Outbox
from codebreaker.play.settings import Settings
from codebreaker.records.store import Records


@dataclass(frozen=True)
class World:
    device: Device
    outbox: Outbox
    records: Records
    settings: Settings
    navigation: Navigation

    @classmethod
    def on(cls, device: Device) -> "World":
        outbox = Outbox()
        records = Records(device.storage, outbox.notify)
        return cls(device, outbox, records, Settings(records, outbox), Navigation())

    def fresh_seed(self) -> str:
        return fresh_seed(self.device.entropy(ENTROPY_BYTES))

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
