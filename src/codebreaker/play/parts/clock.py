"""A stopwatch that is handed the time, in monotonic milliseconds."""


class Clock:
    def __init__(self, elapsed: int = 0) -> None:
        self.elapsed = elapsed
        self._since: int | None = None

    def advance(self, now: int, running: bool) -> int | None:
        """Count the time since the last call, if it ran then. Says when its next second is due."""
        if self._since is not None:
            self.elapsed += max(0, now - self._since)
        self._since = now if running else None
        return 1000 - self.elapsed % 1000 if running else None
