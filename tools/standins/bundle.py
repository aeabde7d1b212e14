"""The head of a bundle. Importing it lets MicroPython import the files packed after it.

They are served from memory: through the runtime's own file system, which is JavaScript,
the page's imports are much slower.
"""

import errno
import io
import json
import sys

import vfs

_FOLDER, _FILE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9


class _Files:
    def __init__(self, packed: bytes) -> None:
        self._packed = packed
        self._spans, self._folders = json.loads(packed[packed.rindex(b"\n") :])

    def mount(self, read_only: bool, format_first: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path in self._spans:
            return _FILE
        if path in self._folders:
            return _FOLDER
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> io.BytesIO:
        start, end = self._spans[path]
        return io.BytesIO(self._packed[start:end])


with open(__file__, "rb") as file:  # noqa: PTH123
    vfs.mount(_Files(file.read()), "/bundled")
sys.path[:] = ["/bundled", ".frozen"]
