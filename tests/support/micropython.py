"""Runs Python under the page's own MicroPython, in Node."""

import ast
import json
import shutil
import subprocess
from pathlib import Path

from codebreaker.web.bundle import bundle

RUNNER = Path(__file__).with_suffix(".mjs")


def run_micropython(source, inputs, extra_modules=()):
    """`[run(item) for item in inputs]`, where `source` defines `run` and all values are JSON.

    Each item is its own call from JavaScript, as in the page, so memory is freed between them.
    """
    sources = bundle(*extra_modules, *_imports(source))
    job = json.dumps({"sources": sources, "main": source, "inputs": inputs})
    done = subprocess.run(
        [shutil.which("node"), RUNNER], input=job, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return json.loads(done.stdout)


def run_cpython(source, inputs):
    """The same job under this interpreter, to compare with."""
    names = {}
    exec(source, names)
    return json.loads(json.dumps([names["run"](item) for item in inputs]))


def _imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
