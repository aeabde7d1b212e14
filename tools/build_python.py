"""Bundles the package's own Python for the page and for the coach's worker.

The files are compiled here: compiling them in the page doubles the time to load them.
"""

import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path, PurePosixPath

import mpy_cross

from tools.translate import translate

_STANDINS = Path(__file__).parent / "standins"
_PACKAGE = Path(__file__).parent.parent / "src" / "codebreaker"
_BUNDLES = {"page.bin": "codebreaker.web.app", "coach.bin": "codebreaker.coach.service"}
_CPYTHON_ONLY = ("codebreaker.coach.engine.native",)


def build(root: Path, out: Path) -> None:
    for name, module in _BUNDLES.items():
        (out / name).write_bytes(bundle(module))


def bundle(*modules: str) -> bytes:
    """`modules` and all of the package that they import, for static/python.js to load.

    It is itself a compiled module, standins/bundle.py, followed by the files and their index.
    """
    files = {f"{path.stem}.mpy": _compile(path)[0] for path in _STANDINS.glob("*.py")}
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        path = _find(module)
        # A package's __init__.py serves library users, and MicroPython needs only the folder.
        if path is None or module in _CPYTHON_ONLY:
            continue
        if (name := module.replace(".", "/") + ".mpy") in files:
            continue
        files[name], imported = _compile(path)
        waiting += imported
    packed = files.pop("bundle.mpy")
    spans = {}
    for name in sorted(files):
        spans["/" + name] = [len(packed), len(packed) + len(files[name])]
        packed += files[name]
    folders = sorted({str(folder) for name in spans for folder in PurePosixPath(name).parents})
    return packed + b"\n" + json.dumps([spans, folders], separators=(",", ":")).encode()


def _find(module: str) -> Path | None:
    path = _PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py")
    # Listing the folder keeps the class `Game` from finding game.py where file names ignore case.
    return path if path.name in [found.name for found in path.parent.glob("*.py")] else None


@cache
def _compile(path: Path) -> tuple[bytes, list[str]]:
    source, imported = translate(path.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, path.name).write_text(source, encoding="utf-8")
        mpy_cross.fix_perms()
        # -O3 leaves out the line numbers.
        subprocess.run([mpy_cross.mpy_cross, "-O3", path.name], cwd=folder, check=True)
        return Path(folder, path.stem + ".mpy").read_bytes(), imported


if __name__ == "__main__":
    build(_PACKAGE.parent.parent, _PACKAGE / "_built")
