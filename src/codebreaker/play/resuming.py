"""Keeps a snapshot of the stack, so that a game outlives a reload and, with saving on, its tab."""

import json
from typing import TYPE_CHECKING

from codebreaker.language.gettext import _
from codebreaker.play.snapshots import Snapshot
from codebreaker.records.storage import GAME, Storage, StorageError

if TYPE_CHECKING:
    from codebreaker.play.world import World

VERSION = 1


class _Slot:
    """A place for one snapshot. Tabs share the device's, so each clears only what it put there."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self.own = ""

    def read(self) -> str:
        try:
            return (self._storage.read(GAME) if self._storage else None) or ""
        except StorageError:
            return ""

    def put(self, text: str) -> None:
        """An empty text clears it. So does one that cannot be stored: an old game must not stay."""
        if self._storage is None or text == self.own:
            return
        try:
            if text:
                self._storage.write(GAME, text)
            elif self.read() == self.own:
                self._storage.remove(GAME)
            self.own = text
        except StorageError:
            if text:
                self.put("")


class Resuming:
    def __init__(self, tab: Storage | None, device: Storage) -> None:
        self._tab = _Slot(tab)
        self._device = _Slot(device)
        self._started = False

    @property
    def safe(self) -> bool:
        """Whether a reload would bring the game back."""
        return bool(self._tab.own)

    @property
    def lasting(self) -> bool:
        """Whether the game could be continued after quitting."""
        return bool(self._device.own)

    def start(self, world: "World") -> None:
        """Bring back this tab's game, the first time."""
        if not self._started and self._tab.read():
            self._restore(world, self._tab)
        self._started = True

    def can_continue(self, world: "World") -> bool:
        return world.settings.preferences.save and self._device.read() not in ("", self._device.own)

    def continue_game(self, world: "World") -> None:
        if self.can_continue(world):
            self._restore(world, self._device)

    def keep(self, world: "World", idle: bool) -> None:
        """While the player is `idle` only the clock moves, which is not worth a write to disk."""
        if not self._started:
            return
        stack = world.navigation.stack
        snapshots: list[Snapshot] = []
        for mode in stack[1:]:
            if snapshot := mode.snapshot():
                snapshots.append(snapshot)
            elif not mode.floats:
                break
        text = json.dumps({"version": VERSION, "modes": snapshots}) if snapshots else ""
        self._tab.put(text)
        # A finished round stays in its tab, since a win's last guess is its secret.
        lasts = text and world.settings.preferences.save and stack[1].loss()
        if not (lasts and idle and self._device.own):
            self._device.put(text if lasts else "")

    def _restore(self, world: "World", slot: _Slot) -> None:
        from codebreaker.play.modes.restoring import restore

        text = slot.own = slot.read()
        if trouble := restore(world, text):
            slot.put("")
            world.outbox.notify(_(trouble))
