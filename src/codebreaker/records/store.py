"""The device's records.

Each result, lesson and level has a key of its own. So two games that end together cannot lose each
other's result, a game left open cannot bring erased ones back, and importing is a union, all
without a lock. Only the preferences are needed to start, so the rest is imported when it is wanted.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from codebreaker.game.errors import InputError, sentence_of
from codebreaker.language.gettext import _, paragraph
from codebreaker.records import formats
from codebreaker.records.model import PREFERENCES, PRESENTATION, Preferences, Progress, Result
from codebreaker.records.storage import OF_PROGRESS, Storage, StorageError
from codebreaker.records.work import Work, finish

if TYPE_CHECKING:
    from codebreaker.records.dailies import Dailies
    from codebreaker.records.shelf import Bookmark, Shelf
    from codebreaker.records.statistics import Statistics, Tally
    from codebreaker.records.transfer import Exported, Imported

# Two keys, since the first release drops what it does not know whenever it writes its own.
_PREFERENCE_KEYS = {"preferences": PREFERENCES, "presentation": PRESENTATION}


class Records:
    """Trouble with storage never stops a game: `complain` is told of each kind, once."""

    def __init__(self, storage: Storage, complain: Callable[[str], None]) -> None:
        self._storage = storage
        self._complain = complain
        self._complaints: set[str] = set()
        self._unstored: dict[str, Any] = {}
        self._visit = Progress()  # what is not stored yet
        self._progress = (-1, Progress())
        self._dailies: Dailies | None = None
        self._tallied: tuple[Tally, Bookmark] | None = None
        self._failure = ""
        self.not_stored: dict[str, str] = {}  # this visit's rounds, by id, and the cause of each
        self.revision = 0  # grows whenever the results or the progress may have changed

    def preferences(self) -> Preferences:
        """Read afresh, since another tab or terminal may have changed them."""
        values: dict[str, Any] = {}
        for key in _PREFERENCE_KEYS:
            values.update(self._stored_preferences(key) or {})
        values.update(self._unstored)
        return Preferences(**values)

    def prefer(self, name: str, value: bool | str) -> bool:
        """Change a preference. False if it could not be stored, and lasts only for this visit."""
        if not formats.is_preference(name, value):
            raise ValueError(f"{name} cannot be {value!r}")
        self._unstored[name] = value
        ((key, names),) = [item for item in _PREFERENCE_KEYS.items() if name in item[1]]
        if self._stored_preferences(key) is None:
            return False
        if not self._write(key, formats.write_preferences(self.preferences(), names)):
            return False
        self._unstored = {n: value for n, value in self._unstored.items() if n not in names}
        self._store_progress()
        return True

    def has(self, identity: str) -> bool:
        """Whether a round that was played on this device is kept."""
        from codebreaker.records.shelf import RESULT

        return bool(self._shelf().results_in(RESULT + identity))

    def add(self, result: Result) -> bool:
        """True if it was kept. A round counts once, and a date's daily once; see `not_stored`."""
        if self.has(result.id):
            return False
        self.revision += 1
        if result.kind == "daily" and finish(self.reading_dailies()).won(result.date) is not None:
            return False
        if self._write_result(result):
            self.not_stored.pop(result.id, None)
            return True
        self.not_stored[result.id] = self._failure
        return False

    def attach_lost(self, identity: str, hundredths: int) -> None:
        """Add what the review found to a result of this device's, if it is still kept."""
        from codebreaker.records.shelf import RESULT

        for result in self._shelf().results_in(RESULT + identity):
            reviewed = replace(result, lost=hundredths)
            if reviewed != result and self._write_result(reviewed):
                self.revision += 1
                if self._tallied:
                    self._tallied[0].add(reviewed)

    def progress(self) -> Progress:
        if self._progress[0] != self.revision:
            self._progress = (self.revision, self._stored_progress())
        return self._progress[1].with_all_of(self._visit)

    def finish_lesson(self, key: str) -> None:
        self._achieve(Progress(lessons=(key,)))

    def solve_level(self, number: int) -> None:
        self._achieve(Progress(levels=(number,)))

    def reading_dailies(self) -> Work["Dailies"]:
        """Quick however many results there are, except once after an import."""
        from codebreaker.records.dailies import Dailies

        # Taken away meanwhile, so that two pieces of work never share it.
        dailies, self._dailies = self._dailies or Dailies(self._shelf()), None
        yield from dailies.catch_up(self.preferences().save)
        self._dailies = dailies
        return dailies

    def reading_statistics(self, today: str) -> Work["Statistics"]:
        """Reads every result the first time, and after that only what is new."""
        tally = yield from self._tallying()
        return tally.statistics(today)

    def exporting(self) -> Work["Exported"]:
        """Raises `StorageError`."""
        from codebreaker.records import transfer

        progress = self.progress()
        yield 0
        return (yield from transfer.export(self._shelf(), progress))

    def importing(self, text: str) -> Work["Imported"]:
        """Add what is new in a file, all or none. Raises `InputError` on any trouble."""
        from codebreaker.records import transfer

        imported = yield from transfer.import_(self._shelf(), text, self._tallying())
        self.revision += 1
        return imported

    def erasing(self) -> Work[None]:
        """Remove every result, readable or not, and all progress. Raises `StorageError`."""
        self._visit, self._dailies, self._tallied, self.not_stored = Progress(), None, None, {}
        try:
            yield from self._shelf().erase()
        finally:
            self.revision += 1
        for key, names in _PREFERENCE_KEYS.items():
            text = self._storage.read(key)
            try:
                formats.read_preferences(text or "", names)
            except InputError as error:
                # Damaged preferences are never overwritten, so this is the way to be rid of them.
                if text is not None and not isinstance(error, formats.NewerFormatError):
                    self._storage.remove(key)

    def results(self) -> list[Result]:
        """Every result that can be read, in the order of their ids."""
        from codebreaker.records.transfer import read_in_order

        return finish(read_in_order(self._shelf()))

    def _shelf(self) -> "Shelf":
        from codebreaker.records.shelf import Shelf

        return Shelf(self._storage, self._trouble)

    def _tallying(self) -> Work["Tally"]:
        from codebreaker.records.shelf import Bookmark
        from codebreaker.records.statistics import Tally

        shelf = self._shelf()
        keys = yield from shelf.result_keys()
        (tally, before), self._tallied = self._tallied or (Tally(), Bookmark()), None
        unread = before.unread(keys)
        if unread is None:
            tally, before, unread = Tally(), Bookmark(), keys
        read = yield from shelf.read_each(unread, lambda result, _key: tally.add(result))
        self._tallied = (tally, Bookmark(len(keys), max(before.last, read.last)))
        return tally

    def _achieve(self, progress: Progress) -> None:
        self._visit = self._visit.with_all_of(progress)
        self.revision += 1
        self._store_progress()

    def _stored_progress(self) -> Progress:
        """Home asks, and a newcomer's start must not wait for the code that reads it."""
        try:
            stored = any(key.startswith(OF_PROGRESS) for key in self._storage.keys())  # noqa: SIM118
        except StorageError:
            stored = False
        return self._shelf().progress() if stored else Progress()

    def _store_progress(self) -> None:
        if self._visit == Progress() or not self.preferences().save:
            return
        from codebreaker.records.rows import progress_to_json
        from codebreaker.records.shelf import PROGRESS

        each = {f"lesson-{key}": Progress(lessons=(key,)) for key in self._visit.lessons}
        each.update({f"level-{n}": Progress(levels=(n,)) for n in self._visit.levels})
        self._visit = Progress()
        self.revision += 1
        for name, step in each.items():
            if not self._write(PROGRESS + name, formats.write_document(progress_to_json(step))):
                self._visit = self._visit.with_all_of(step)

    def _stored_preferences(self, key: str) -> dict[str, Any] | None:
        try:
            text = self._storage.read(key)
            return {} if text is None else formats.read_preferences(text, _PREFERENCE_KEYS[key])
        except InputError as error:
            self._trouble(error)
            return None

    def _write_result(self, result: Result) -> bool:
        from codebreaker.records.rows import write_result
        from codebreaker.records.shelf import RESULT

        return self._write(RESULT + result.id, write_result(result))

    def _write(self, key: str, text: str) -> bool:
        try:
            self._storage.write(key, text)
        except StorageError as error:
            self._failure = sentence_of(error)
            self._trouble(error)
            return False
        return True

    def _trouble(self, error: InputError) -> None:
        if isinstance(error, StorageError):
            text = paragraph([_("Nothing can be saved."), sentence_of(error)])
        elif isinstance(error, formats.NewerFormatError):
            text = _("Some saved data comes from a newer release, and is left as it is.")
        else:
            text = _("Some saved data is damaged, and is left as it is.")
        if text not in self._complaints:
            self._complaints.add(text)
            self._complain(text)
