"""Builds and calls the library in kernel/study/."""

import ctypes
import hashlib
import mmap
import os
import subprocess
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

from codebreaker import Rules
from codebreaker.coach.engine import kernel, native
from codebreaker.coach.engine.book import page_name
from codebreaker.coach.engine.field import Field

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / ".study"
UNBOUNDED = 2**24 - 1  # as in kernel/options.h
UNLIMITED = 64
BOARDS = {
    page_name(rules): rules
    for rules in (
        Rules(positions, symbols, repeats)
        for repeats in (True, False)
        for positions in range(2, 7)
        for symbols in range(2 if repeats else positions, 11)
    )
}

_BORROWED = ("board", "call", "field", "options", "rank", "shortlist", "symmetry")
SOURCES = [ROOT / "kernel" / f"{name}.c" for name in _BORROWED]
SOURCES += sorted(ROOT.glob("kernel/study/*.c"))
_FLAGS = (
    "-std=c11 -O3 -DNDEBUG -Wall -Wextra -Werror -mcpu=native -shared -fPIC -fvisibility=hidden"
)
_SAVED_BYTES = 64 << 20
_SHARED_FROM = 2000  # codes; smaller fields are not worth more than one thread


@cache
def build() -> Path:
    """The library is named for its sources, so a new one never replaces one that is running."""
    digest = hashlib.sha256(_FLAGS.encode())
    for path in [*SOURCES, *sorted(ROOT.glob("kernel/**/*.h"))]:
        digest.update(path.read_bytes())
    library = FOLDER / f"study-{digest.hexdigest()[:12]}.so"
    if not library.exists():
        FOLDER.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
            result = Path(folder, library.name)
            compiler = [sys.executable, "-m", "ziglang", "cc", *_FLAGS.split()]
            subprocess.run([*compiler, *SOURCES, "-o", result], check=True)
            result.replace(library)
    return library


class Search:
    """A process has one table of bounds, so it uses one `Search` at a time.

    What is learnt of large fields goes to the file `saved`, so a run that is cut short loses
    little. Setting `stop` ends every call, with a `TimeoutError`.
    """

    def __init__(
        self,
        megabytes: int = 16,
        saved: Path | None = None,
        threads: int = 1,
        library: Path | None = None,
    ) -> None:
        self.threads = threads
        self.stop = native.Stop()
        self._library = ctypes.CDLL(str(library or build()))
        small = mmap.mmap(-1, megabytes << 20, mmap.MAP_PRIVATE)
        if sys.platform == "linux":
            small.madvise(mmap.MADV_HUGEPAGE)
        if saved is None:
            large = mmap.mmap(-1, min(_SAVED_BYTES, len(small) // 4))
        else:
            with saved.open("a+b") as file:
                os.truncate(file.fileno(), _SAVED_BYTES)
                large = mmap.mmap(file.fileno(), _SAVED_BYTES)
        self._tables = [(ctypes.c_char * len(table)).from_buffer(table) for table in (small, large)]
        sizes = [ctypes.c_size_t(len(table)) for table in self._tables]
        self._library.use_tables(self._tables[0], sizes[0], self._tables[1], sizes[1])

    def prove(
        self, field: Field, guesses: int = UNLIMITED, limit: int = UNBOUNDED
    ) -> tuple[str, int] | None:
        """An optimal guess and its cost, or None if it is proven that none costs under `limit`."""
        guess, cost = self._ask("prove", field, [guesses, limit])
        return (guess, cost) if cost < limit else None

    def race(self, field: Field, effort: int, guesses: int = UNLIMITED) -> tuple[str, int] | None:
        """A good guess and its cost, or None if none was found that stays within `guesses`."""
        guess, cost = self._ask("race", field, [guesses, effort])
        return (guess, cost) if cost < UNBOUNDED else None

    def _ask(self, name: str, field: Field, more: list[int]) -> tuple[str, int]:
        request = native.pack(kernel.pack_field(field.rules, field.telling_clues) + more)
        answers: SimpleQueue[tuple[int, list[int]]] = SimpleQueue()
        done = native.Stop()

        def work() -> None:
            answers.put(native.call_in(self._library, name, request, 2, done))

        # The threads all run the same search, and help one another through the table.
        count = self.threads if field.count >= _SHARED_FROM else 1
        workers = [threading.Thread(target=work) for _ in range(count)]
        for worker in workers:
            worker.start()
        try:
            while not self.stop.value:
                try:
                    number, cost = kernel.checked(name, *answers.get(timeout=0.1))
                except Empty:
                    continue
                return kernel.unpack_code(field.rules, number), cost
            raise TimeoutError
        finally:
            done.value = 1
            for worker in workers:
                worker.join()
