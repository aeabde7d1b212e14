"""A stopwatch that is handed the time, in monotonic milliseconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clock:
    banked: int = 0
    since: int | None = None

    def elapsed(self, now: int) -> int:
        return self.banked if self.since is None else self.banked + max(0, now - self.since)

    def run(self, running: bool, now: int) -> "Clock":
        if running == (self.since is not None):
            return self
        return Clock(self.elapsed(now), now if running else None)

    def until_next_second(self, now: int) -> int | None:
        """When what it shows will next change, or None while it stands still."""
        return None if self.since is None else 1000 - self.elapsed(now) % 1000
