"""Runs Python under the page's own MicroPython, in Node."""

import ast
import base64
import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from tools.build_python import bundle
from tools.imports import imported
from tools.translate import translate

RUNNER = Path(__file__).with_suffix(".mjs")


def run_micropython(source: str, inputs: list[Any]) -> Any:
    """`[run(item) for item in inputs]`, where `source` defines `run` and all values are JSON.

    Each item is its own call from JavaScript, as in the page, so memory is freed between them.
    """
    main = translate(source)
    packed = base64.b64encode(bundle(imported(main))).decode()
    job = json.dumps({"bundle": packed, "main": ast.unparse(main), "inputs": inputs})
    done = subprocess.run(
        [shutil.which("node") or "node", RUNNER], input=job, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return json.loads(done.stdout)


def run_cpython(source: str, inputs: list[Any]) -> Any:
    """The same job under this interpreter, to compare with."""
    names: dict[str, Any] = {}
    exec(source, names)
    return json.loads(json.dumps([names["run"](item) for item in inputs]))
