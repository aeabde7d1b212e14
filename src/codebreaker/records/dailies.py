"""The first attempt at each date's daily, found without reading every result."""

import json
import re

from codebreaker.game.errors import InputError
from codebreaker.records.dates import day_number
from codebreaker.records.formats import VERSION, NewerFormatError, damaged, list_in, versioned
from codebreaker.records.model import Result
from codebreaker.records.shelf import DAILIES, Bookmark, Shelf
from codebreaker.records.work import SLICE, Work, slices

_KEY = re.compile("[a-z0-9-]+$")


def streak(won: dict[int, bool], today: str) -> int:
    """`won` is by day number. A streak is alive until its next day is lost or has gone by."""
    now = day_number(today) or 0
    return _run(won, now if now in won else now - 1)


def longest_streak(won: dict[int, bool]) -> int:
    return max([0] + [_run(won, day) for day in won if not won.get(day + 1)])


def _run(won: dict[int, bool], last_day: int) -> int:
    length = 0
    while won.get(last_day - length):
        length += 1
    return length


class Dailies:
    """As they stood at the last `catch_up`.

    Once it has had to read a slice of results, it stores an index of where the dailies are. The
    index is only a short cut: one that no longer matches the keys is made again.
    """

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._bookmark: Bookmark | None = None
        self._won: dict[int, bool] = {}
        self._keys: dict[int, str] = {}
        self._unindexed = 0
        self._may_index = True

    def won(self, date: str) -> bool | None:
        """None if that date's daily was not played."""
        return self._won.get(day_number(date) or 0)

    def streak(self, today: str) -> int:
        return streak(self._won, today)

    def result(self, date: str) -> Result | None:
        key = self._keys.get(day_number(date) or 0)
        results = self._shelf.results_in(key) if key and _KEY.match(key) else []
        found = [result for result in results if result.is_daily_of(date)]
        return min(found, key=lambda result: result.id) if found else None

    def catch_up(self, may_store: bool) -> Work[None]:
        keys = yield from self._shelf.result_keys()
        # Taken away while it reads, so that work which is abandoned is not trusted.
        before, self._bookmark = self._bookmark or self._read_index(), None
        yield 0
        unread = before.unread(keys)
        if unread is None:
            before, unread, self._won, self._keys = Bookmark(), keys, {}, {}
        read = yield from self._shelf.read_each(unread, self._take)
        self._bookmark = Bookmark(len(keys), max(before.last, read.last))
        if may_store and self._may_index and self._unindexed >= SLICE:
            self._unindexed = 0
            yield from self._write_index(self._bookmark)

    def _take(self, result: Result, key: str) -> None:
        self._unindexed += 1
        if result.kind == "daily":
            day = day_number(result.date) or 0
            first = self.result(result.date) if day in self._won else None
            if first is None or result.id <= first.id:
                self._won[day], self._keys[day] = result.solved, key

    def _read_index(self) -> Bookmark:
        try:
            text = self._shelf.storage.read(DAILIES)
            document = versioned(json.loads(text or "{}"))
            count, last = document.get("count"), document.get("last")
            days = list_in(document, "days")
            if type(count) is not int or type(last) is not str:
                raise damaged()
            self._won = {int(day): won is True for day, won, _ in days}
            self._keys = {int(day): str(key) for day, _, key in days}
            return Bookmark(count, last)
        except (InputError, ValueError, TypeError, RuntimeError, OverflowError) as error:
            self._may_index = not isinstance(error, NewerFormatError)
            self._won, self._keys = {}, {}
            return Bookmark()

    def _write_index(self, bookmark: Bookmark) -> Work[None]:
        won, keys = self._won, self._keys
        pieces = []
        for days, _ in slices(list(won), 5 * SLICE):
            pieces.append(json.dumps([[day, won[day], keys[day]] for day in days])[1:-1])
            yield 1
        text = f'"count": {bookmark.count}, "days": [{", ".join(pieces)}], '
        text += f'"last": {json.dumps(bookmark.last)}, "version": {VERSION}'
        try:
            # After an erase, not even the dates may come back.
            if self._shelf.storage.read(bookmark.last) is not None:
                self._shelf.storage.write(DAILIES, "{" + text + "}")
        except InputError:
            self._may_index = False
