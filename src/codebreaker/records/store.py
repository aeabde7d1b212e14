"""The device's records.

Each result has a key of its own and is written once. So two games that end together cannot
lose each other's result, a game left open cannot bring erased ones back, and importing is a
union, all without a lock.
"""

from collections.abc import Callable
from dataclasses import replace

from codebreaker.game.errors import InputError
from codebreaker.records import formats
from codebreaker.records.model import Preferences, Result
from codebreaker.records.storage import Storage, StorageError

_PREFERENCES = "preferences"
_RESULT = "result-"


class Records:
    """Trouble with storage never stops a game: `complain` is told of each kind, once."""

    def __init__(self, storage: Storage, complain: Callable[[str], None]) -> None:
        self._storage = storage
        self._complain = complain
        self._complaints: set[str] = set()
        self._unstored: dict[str, bool] = {}
        self._read: dict[str, Result] = {}
        self.revision = 0  # grows whenever this object changes the results

    def preferences(self) -> Preferences:
        """Read afresh, since another tab or terminal may have changed them."""
        return replace(self._stored_preferences() or Preferences(), **self._unstored)

    def prefer(self, name: str, value: bool) -> bool:
        """Change a preference. False if it could not be stored, and lasts only for this visit."""
        self._unstored[name] = value
        if self._stored_preferences() is None:
            return False
        stored = self._write(_PREFERENCES, formats.write_preferences(self.preferences()))
        if stored:
            self._unstored.clear()
        return stored

    def results(self) -> list[Result]:
        """Every result that can be read, in the order that they ended."""
        found = {}
        try:
            for key in self._result_keys():
                if result := self._read.get(key) or self._read_result(key):
                    found[key] = result
        except StorageError as error:
            self._trouble(error)
        self._read = found
        return [found[key] for key in sorted(found)]

    def add(self, result: Result) -> bool:
        """Keep a result, unless it is a second attempt at a daily. True if it was kept."""
        self.revision += 1
        if result.kind == "daily" and any(old.is_daily_of(result.date) for old in self.results()):
            return False
        return self._write(_RESULT + result.id, formats.write_result(result))

    def export(self) -> str:
        return formats.write_export(self.results())

    def import_(self, text: str) -> int:
        """Add the file's new results, all or none, and say how many. Raises on any trouble."""
        incoming = {_RESULT + result.id: result for result in formats.read_export(text)}
        new = set(incoming) - set(self._result_keys())
        self.revision += 1
        try:
            for key in new:
                self._storage.write(key, formats.write_result(incoming[key]))
        except StorageError:
            for key in new:
                self._storage.remove(key)
            raise
        self._read.update({key: incoming[key] for key in new})
        return len(new)

    def erase(self) -> None:
        """Remove every result, readable or not. Raises `StorageError`."""
        self.revision += 1
        for key in self._result_keys():
            self._storage.remove(key)
        try:
            formats.read_preferences(self._storage.read(_PREFERENCES) or "")
        except formats.NewerFormatError:
            pass
        except InputError:
            # Damaged preferences are never overwritten, so this is the way to be rid of them.
            self._storage.remove(_PREFERENCES)

    def _result_keys(self) -> list[str]:
        return [key for key in self._storage.keys() if key.startswith(_RESULT)]  # noqa: SIM118

    def _stored_preferences(self) -> Preferences | None:
        try:
            text = self._storage.read(_PREFERENCES)
            return Preferences() if text is None else formats.read_preferences(text)
        except (StorageError, InputError) as error:
            self._trouble(error)
            return None

    def _read_result(self, key: str) -> Result | None:
        text = self._storage.read(key)
        try:
            return None if text is None else formats.read_result(text)
        except InputError as error:
            self._trouble(error)
            return None

    def _write(self, key: str, text: str) -> bool:
        try:
            self._storage.write(key, text)
        except StorageError as error:
            self._trouble(error)
            return False
        return True

    def _trouble(self, error: Exception) -> None:
        if isinstance(error, StorageError):
            text = f"Nothing can be saved, because {error}."
        elif isinstance(error, formats.NewerFormatError):
            text = "Some saved data comes from a newer release, and is left as it is."
        else:
            text = "Some saved data is damaged, and is left as it is."
        if text not in self._complaints:
            self._complaints.add(text)
            self._complain(text)
