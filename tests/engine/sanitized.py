"""Runs jobs on a kernel built with the address and undefined-behaviour sanitizers.

`python -m tests.engine.sanitized LIBRARY` is the other end of `run_sanitized`.
"""

import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path

from codebreaker.coach.engine import native
from tests.support.micropython import run_cpython

ROOT = Path(__file__).parents[2]
SOURCES = sorted((ROOT / "kernel").glob("*.c"))


def build_sanitized(folder):
    library = folder / "kernel.so"
    checks = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    options = ["-std=c11", "-O1", "-march=native", "-shared", "-fPIC", *checks]
    subprocess.run(["gcc", *options, *SOURCES, "-o", library], check=True)
    return library


def run_sanitized(library, source, inputs):
    """Like `run_cpython`, but any finding of a sanitizer fails it."""
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    environment = {
        **os.environ,
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0",  # CPython leaves memory behind when it exits
        "PYTHONMALLOC": "malloc",  # so that requests and replies are guarded too
    }
    done = subprocess.run(
        [sys.executable, "-m", __name__, library],
        input=json.dumps([source, inputs]),
        env=environment,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[:3000]
    return json.loads(done.stdout)


if __name__ == "__main__":
    loaded = ctypes.CDLL(sys.argv[1])
    native.library = lambda: loaded
    print(json.dumps(run_cpython(*json.load(sys.stdin))))
