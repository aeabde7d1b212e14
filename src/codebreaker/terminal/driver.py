"""Textual's driver for Linux and macOS, made to outlast input that it cannot read."""

from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver


class TolerantDriver(LinuxDriver):
    """Without this, one byte that is not UTF-8, such as é on a Latin-1 terminal, ends the game."""

    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            with suppress(ValueError):
                super().run_input_thread()
