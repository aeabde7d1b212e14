"""The keys of the records, and reading what they hold.

result-<id>        one result
batch-<name>-<n>   some results of an import, which count only once `import-<name>` exists
import-<name>      the last thing that an import writes: its lessons and levels
progress-<what>    one lesson or level
dailies            an index, which can always be made again
"""

from collections.abc import Callable

from codebreaker.game.errors import InputError
from codebreaker.records import rows
from codebreaker.records.formats import read_document
from codebreaker.records.model import Progress, Result
from codebreaker.records.storage import DAILY, GAME, OF_PROGRESS, Storage, StorageError
from codebreaker.records.work import SLICE, Work, slices

RESULT, BATCH, DAILIES = "result-", "batch-", "dailies"
PROGRESS, IMPORT = OF_PROGRESS
_KEYS_SLICE = 2000
# Named, since a tuple written in a loop is made again for each of thousands of keys.
_OF_RECORDS = (RESULT, BATCH, PROGRESS)


def import_key(batch: str) -> str:
    return IMPORT + batch.split("-")[1]


class Bookmark:
    """How far a reader has come. Results mostly arrive in order, so it can go on from there."""

    def __init__(self, count: int = 0, last: str = "") -> None:
        self.count = count
        self.last = last

    def unread(self, keys: list[str]) -> list[str] | None:
        """None if what was read has changed, as after an import or an erase."""
        last = self.last
        later = [key for key in keys if key > last]
        intact = len(keys) - len(later) == self.count and (not last or last in keys)
        return later if intact else None


class Shelf:
    """What cannot be read is passed over, and `trouble` is told."""

    def __init__(self, storage: Storage, trouble: Callable[[InputError], None]) -> None:
        self.storage = storage
        self._trouble = trouble

    def result_keys(self) -> Work[list[str]]:
        keys = self._keys()
        results: list[str] = []
        rest: set[str] = set()
        for some, _ in slices(keys, _KEYS_SLICE):
            if len(keys) > _KEYS_SLICE:
                yield 0
            results += [key for key in some if key.startswith(RESULT)]
            rest.update([key for key in some if not key.startswith(RESULT)])
        return results + [key for key in rest if key.startswith(BATCH) and import_key(key) in rest]

    def results_in(self, key: str) -> list[Result]:
        try:
            text = self.storage.read(key)
            return [] if text is None else rows.read_results(text)
        except InputError as error:
            self._trouble(error)
            return []

    def read_each(self, keys: list[str], take: Callable[[Result, str], None]) -> Work[Bookmark]:
        """Hand over each result with its key, in no order."""
        effort = SLICE if len(keys) > SLICE else 0
        last = ""
        for done, key in enumerate(keys):
            if effort >= SLICE:
                effort = 0
                yield done / len(keys)
            results = self.results_in(key)
            for result in results:
                take(result, key)
            effort += len(results) or 1
            last = max(last, key)
        return Bookmark(len(keys), last)

    def progress(self) -> Progress:
        found = Progress()
        for key in [key for key in self._keys() if key.startswith(OF_PROGRESS)]:
            try:
                if (text := self.storage.read(key)) is not None:
                    found = found.with_all_of(rows.progress_from_json(read_document(text)))
            except InputError as error:
                self._trouble(error)
        return found

    def erase(self) -> Work[None]:
        """Raises `StorageError`."""
        keys = self.storage.keys()
        yield 0
        # Imports go first, so that one is never left in part.
        doomed = [key for key in keys if key.startswith(IMPORT)]
        for some, _ in slices(keys, _KEYS_SLICE):
            yield 0
            doomed += [key for key in some if key.startswith(_OF_RECORDS)]
        for some, done in slices(doomed + [key for key in (DAILIES, DAILY, GAME) if key in keys]):
            for key in some:
                self.storage.remove(key)
            yield done

    def _keys(self) -> list[str]:
        try:
            return self.storage.keys()
        except StorageError as error:
            self._trouble(error)
            return []
