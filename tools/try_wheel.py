"""Builds a wheel, installs it where ./check does not reach, and runs tests against it there.

`arm` and `windows` take their Python from conda-forge, with micromamba. From Debian, `arm` needs
qemu-user and libc6-arm64-cross, and `windows` needs wine. `oldest` has every dependency at its
lower bound. Any further arguments go to pytest.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from tools.environment import PYTHON, ROOT, prepare
from tools.targets import TARGETS, Target, this_target
from tools.wheels import build_wheel

_VERSION = "3.11"
_TEST_TOOLS = ["babel", "hypothesis", "mpy-cross", "pytest"]
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
_PINNED = ["-c", str(ROOT / "constraints.txt")]
# Node and the compilers would run on the host, and neither emulator can limit a program's memory.
_NOT_EMULATED = """wasm micropython sanitize crash_the_kernel test_study script_makes made_by_racing
out_of_memory"""
_EMULATED = ["-p", "no:tests.support.fixtures", "tests/test_any_platform.py", "tests/engine"]


class Trial(NamedTuple):
    target: Target
    python: list[str]
    tests: list[str]


def arm(folder: Path) -> Trial:
    target = TARGETS["linux-arm64"]
    home = _foreign_python(folder, "linux-aarch64")
    # Tests start `sys.executable`, so it has to be something that the host can run.
    script = home / "bin" / "emulated"
    qemu = [_find("qemu-aarch64"), "-L", "/usr/aarch64-linux-gnu", "-0", str(script)]
    script.write_text(f'#!/bin/sh\nexec {shlex.join([*qemu, str(home / "bin/python")])} "$@"\n')
    script.chmod(0o755)
    _install_for("manylinux2014_aarch64", home / "lib" / f"python{_VERSION}" / "site-packages")
    return Trial(target, [str(script)], _emulated())


def windows(folder: Path) -> Trial:
    target = TARGETS["windows-x86_64"]
    python = [_find("wine"), str(_foreign_python(folder, "win-64") / "python.exe")]
    os.environ.update(WINEPREFIX=str(folder / "wine"), WINEDEBUG="-all")
    # pip reads markers as the host's, so it would leave out what only Windows needs.
    _install_for(target.tag, folder / "python" / "Lib" / "site-packages", "colorama")
    # These need a named pipe, a Node for Windows, and a pseudo-terminal.
    tests = _emulated("silent_program", "and_a_program")
    return Trial(target, python, [*tests, "--ignore=tests/engine/test_evaluate.py"])


def oldest(folder: Path) -> Trial:
    _run(PYTHON, "-m", "venv", "--clear", folder / "python")
    python = str(folder / "python" / "bin" / "python")
    bounds = [re.sub(",.*", "", line.replace(">=", "==")) for line in _PROJECT["dependencies"]]
    _run(python, "-m", "pip", "install", "-q", *_PINNED, *_TEST_TOOLS, "playwright")
    _run(python, "-m", "pip", "install", "-q", *bounds)
    tests = ["tests/test_any_platform.py", "tests/cli", "tests/terminal"]
    return Trial(this_target(), [python], tests)


def _emulated(*left_out: str) -> list[str]:
    return [*_EMULATED, "-k", f"not ({' or '.join([*_NOT_EMULATED.split(), *left_out])})"]


def _foreign_python(folder: Path, platform: str) -> Path:
    home = folder / "python"
    if not home.exists():
        source = ["--override-channels", "-c", "conda-forge", "--platform", platform]
        _run(_find("micromamba"), "create", "-qy", "-p", home, *source, f"python={_VERSION}")
    return home


def _install_for(tag: str, packages: Path, *more: str) -> None:
    """All but the wheel comes by the host's pip, which is many times as quick."""
    where = ["--platform", tag, "--python-version", _VERSION, "--only-binary=:all:"]
    where += ["--upgrade", "--target", str(packages)]
    wanted = ["pip", *_PROJECT["dependencies"], *_TEST_TOOLS, *more]
    _run(PYTHON, "-m", "pip", "install", "-q", *where, *_PINNED, *wanted)


def _find(program: str) -> str:
    return shutil.which(program) or sys.exit(f"Please install {program}, then try again.")


def _run(*words: str | Path) -> None:
    # Under Wine, Python does not start unless its streams are pipes.
    pipe = subprocess.PIPE
    with subprocess.Popen(
        words, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as job:
        assert job.stdout
        while output := os.read(job.stdout.fileno(), 4096):
            os.write(1, output)
    if job.returncode:
        sys.exit(f"This failed, for the reason above: {shlex.join(map(str, words))}")


def main() -> None:
    trials = {trial.__name__: trial for trial in (arm, windows, oldest)}
    parser = argparse.ArgumentParser(prog="python3 -m tools.try_wheel", description=__doc__)
    parser.add_argument("trial", choices=trials)
    arguments, options = parser.parse_known_args()
    prepare(development=False)
    folder = ROOT / "build" / arguments.trial
    target, python, tests = trials[arguments.trial](folder)
    wheel = build_wheel(target, folder)
    # That Python's own pip installs the wheel, so it is the judge of the tag.
    _run(*python, "-m", "pip", "install", "--no-index", "--no-deps", "--force-reinstall", wheel)
    _run(*python, "-m", "pytest", "-q", *tests, *options)


if __name__ == "__main__":
    main()
