"""What only a front end can know."""

from typing import Protocol

from codebreaker.records.storage import Storage


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage | None:
        """What outlives a reload, but not the tab. A terminal has none."""

    @property
    def address(self) -> str:
        """The page's address, or "" where a link would be dead for a friend."""

    @property
    def can_share(self) -> bool: ...

    @property
    def is_terminal(self) -> bool:
        """A terminal has a way to quit, and none to pick a file."""

    def entropy(self, count: int) -> bytes: ...

    def today(self) -> str:
        """The local date, as YYYY-MM-DD."""

    def epoch_ms(self) -> int: ...
