"""A strategy that is another program: a line of clues goes in, and a guess comes out."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from codebreaker.coach.engine.workbench import Breakdown, Choose
from codebreaker.game.errors import InputError
from codebreaker.game.scoring import Clue
from codebreaker.game.text import quote

_LONGEST_LINE = 200  # bytes
_GRACE = 1.0  # seconds in which a program may finish, once its input has ended


@contextmanager
def running(command: list[str] | str, timeout: float) -> Iterator[Choose]:
    """Starts the program, with no shell, and ends it and its children on the way out."""
    try:
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
    except OSError as error:
        name = command if isinstance(command, str) else command[0]
        raise InputError(f"cannot start {quote(name)}: {error.strerror}") from None
    program = _Program(process, timeout)
    try:
        yield program.choose
    finally:
        program.close()


class _Program:
    def __init__(self, process: subprocess.Popen[bytes], timeout: float) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._process, self._input, self._output = process, process.stdin, process.stdout
        self._timeout = timeout
        self._asked: float | None = None
        self._silent = False
        self._written: list[str] = []  # the last position's clues
        self._closed = threading.Event()
        # Not every system can wait on a pipe with a time limit, but ending the program frees it.
        threading.Thread(target=self._watch, daemon=True).start()

    def choose(self, clues: tuple[Clue, ...], codes: list[str]) -> str:
        if clues:  # Play goes depth first, so only the last clue is new.
            self._written[len(clues) - 1 :] = [str(clues[-1])]
        self._asked = time.monotonic()
        with suppress(OSError):  # It has gone, and the empty read below says so.
            self._input.write(f"{' '.join(self._written)}\n".encode())
            self._input.flush()
        line = self._output.readline(_LONGEST_LINE)
        self._asked = None
        if self._silent:
            raise Breakdown(
                f"the program wrote no line for {self._timeout:g} s: "
                "it must flush each guess, or be given a longer --timeout"
            )
        if not line:
            raise Breakdown(f"the program {self._fate()} without a guess")
        return line.decode(errors="replace").strip()

    def _fate(self) -> str:
        try:
            status = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"exited with status {status}" if status >= 0 else f"died of signal {-status}"

    def _watch(self) -> None:
        while not self._closed.wait(min(self._timeout / 4, 0.25)):
            asked = self._asked
            if asked is not None and time.monotonic() - asked > self._timeout:
                self._silent = True
                self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self._closed.set()
        try:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._input.close()
                self._process.wait(_GRACE)
        finally:
            self._kill()
            self._process.wait()
            self._output.close()
