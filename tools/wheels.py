"""Builds a wheel for every target, or for those named, into dist/."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from tools.environment import PYTHON, ROOT, prepare
from tools.targets import TARGETS, Target, named_target


def build_wheel(target: Target, folder: Path) -> Path:
    """Replace the target's wheel in `folder`, of whatever version."""
    pattern = f"codebreaker_game-*-{target.tag}.whl"
    for old in folder.glob(pattern):
        old.unlink()
    command = [str(PYTHON), "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    environment = {**os.environ, "CODEBREAKER_TARGET": target.name}
    if subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(f"The wheel for {target.name} failed, for the reason above.")
    (wheel,) = folder.glob(pattern)
    return wheel


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.wheels", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    targets = [named_target(name) for name in parser.parse_args().targets or TARGETS]
    prepare(development=False)
    for target in targets:
        build_wheel(target, ROOT / "dist")


if __name__ == "__main__":
    main()
