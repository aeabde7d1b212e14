"""Moving records between devices."""

import hashlib
import heapq
from dataclasses import dataclass

from codebreaker.language.gettext import _, ngettext, paragraph
from codebreaker.records import rows
from codebreaker.records.exports import read_export, too_many, write_export
from codebreaker.records.formats import MOST_RESULTS, write_document
from codebreaker.records.model import Progress, Result
from codebreaker.records.shelf import BATCH, IMPORT, Shelf, import_key
from codebreaker.records.statistics import Tally
from codebreaker.records.storage import Storage, StorageError
from codebreaker.records.work import SLICE, Work, slices, stage


@dataclass(frozen=True)
class Exported:
    text: str
    games: int

    @property
    def warning(self) -> str:
        return too_many() if self.games > MOST_RESULTS else ""


@dataclass(frozen=True)
class Imported:
    games: int
    progress: bool  # whether it brought a new lesson or level
    replaced: tuple[str, ...]  # dates whose daily the file had played first, in no order

    def describe(self) -> str:
        games, count = self.games, len(self.replaced)
        said = [ngettext("Added {count} game.", "Added {count} games.", games) if games else ""]
        if self.progress:
            said.append(_("Added progress in the lessons and levels."))
        if count:
            said.append(
                ngettext(
                    "An earlier attempt in the file replaces {count} daily result, of {date}.",
                    "Earlier attempts in the file replace {count} daily results, up to {date}.",
                    count,
                    date=max(self.replaced),
                )
            )
        return paragraph(said) or _("That file has no new games.")


def read_in_order(shelf: Shelf) -> Work[list[Result]]:
    """Every result, once, in the order of their ids. A heap sorts in slices."""
    found: dict[str, Result] = {}
    ids: list[str] = []

    def take(result: Result, _key: str) -> None:
        if result.id not in found:
            found[result.id] = result
            heapq.heappush(ids, result.id)

    keys = yield from shelf.result_keys()
    yield from stage(shelf.read_each(keys, take), 0, 0.9)
    results: list[Result] = []
    while ids:
        results += [found[heapq.heappop(ids)] for _turn in range(min(10 * SLICE, len(ids)))]
        yield 0.9 + 0.1 * len(results) / len(found)
    return results


def export(shelf: Shelf, progress: Progress) -> Work[Exported]:
    shelf.storage.keys()  # storage that cannot be read must not pass for empty
    yield 0
    results = yield from stage(read_in_order(shelf), 0, 0.7)
    text = yield from stage(write_export(results, progress), 0.7, 1)
    return Exported(text, len(results))


def import_(shelf: Shelf, text: str, tallying: Work[Tally]) -> Work[Imported]:
    results, progress = yield from stage(read_export(text), 0, 0.5)
    known = yield from stage(tallying, 0.5, 0.7)
    new: list[Result] = []
    seen: set[str] = set()
    replaced: set[str] = set()
    name = hashlib.sha256(repr(progress).encode())
    for some, _done in slices(results, 5 * SLICE):
        for result in some:
            if result.id in known.ids or result.id in seen:
                continue
            new.append(result)
            seen.add(result.id)
            name.update(result.id.encode())
            first = known.dailies.get(result.date) if result.kind == "daily" else None
            if first and result.id < first.id:
                replaced.add(result.date)
        yield 0.7
    before = shelf.progress()
    learnt = before.with_all_of(progress) != before
    yield 0.7
    if new or learnt:
        yield from stage(_store(shelf.storage, name.digest()[:6].hex(), new, progress), 0.7, 1)
    return Imported(len(new), learnt, tuple(replaced))


def _store(storage: Storage, name: str, results: list[Result], progress: Progress) -> Work[None]:
    """All or none: no reader heeds the batches until the last write, which is atomic."""
    _sweep(storage)
    yield 0
    batches: list[str] = []
    try:
        for some, done in slices(results):
            batches.append(f"{BATCH}{name}-{len(batches)}")
            storage.write(batches[-1], rows.write_batch(some))
            yield done
        if set(batches) - {key for key in storage.keys() if key.startswith(BATCH)}:  # noqa: SIM118
            raise StorageError(_("The records were changed elsewhere meanwhile. Try again."))
        storage.write(IMPORT + name, write_document(rows.progress_to_json(progress)))
    except BaseException:
        _sweep(storage)
        raise


def _sweep(storage: Storage) -> None:
    """Remove the batches of imports that never finished."""
    kinds = (BATCH, IMPORT)
    keys = {key for key in storage.keys() if key.startswith(kinds)}  # noqa: SIM118
    for key in keys:
        if key.startswith(BATCH) and import_key(key) not in keys:
            storage.remove(key)
