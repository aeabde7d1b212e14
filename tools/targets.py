"""The platforms that the kernel is built for, and which of them this Python runs on.

Standard library only: `./play` asks before it installs anything.
"""

import platform
import sys
import sysconfig
from typing import NamedTuple


class Target(NamedTuple):
    name: str
    triple: str  # for the compiler
    tag: str  # for pip, which must know the oldest system that the triple allows
    suffix: str


TARGETS = {
    target.name: target
    for target in [
        Target("linux-x86_64", "x86_64-linux-gnu.2.17", "manylinux_2_17_x86_64", ".so"),
        Target("linux-arm64", "aarch64-linux-gnu.2.17", "manylinux_2_17_aarch64", ".so"),
        Target("musl-x86_64", "x86_64-linux-musl", "musllinux_1_2_x86_64", ".so"),
        Target("musl-arm64", "aarch64-linux-musl", "musllinux_1_2_aarch64", ".so"),
        Target("macos-x86_64", "x86_64-macos.11.0", "macosx_11_0_x86_64", ".dylib"),
        Target("macos-arm64", "aarch64-macos.11.0", "macosx_11_0_arm64", ".dylib"),
        Target("windows-x86_64", "x86_64-windows-gnu", "win_amd64", ".dll"),
        Target("windows-arm64", "aarch64-windows-gnu", "win_arm64", ".dll"),
    ]
}
_BY_PYTHON = {
    "x86_64-linux-gnu": "linux-x86_64",
    "aarch64-linux-gnu": "linux-arm64",
    "x86_64-linux-musl": "musl-x86_64",
    "aarch64-linux-musl": "musl-arm64",
    "darwin-x86_64": "macos-x86_64",
    "darwin-arm64": "macos-arm64",
    "win-amd64": "windows-x86_64",
    "win-arm64": "windows-arm64",
}
_DARWIN_OF_MACOS_13 = 22


def named_target(name: str) -> Target:
    if name not in TARGETS:
        sys.exit(f"There is no target {name!r}. The targets are {', '.join(TARGETS)}.")
    return TARGETS[name]


def this_target() -> Target:
    """The target whose libraries this Python can load. Where there is none, say so and stop."""
    python = _python_platform()
    if python not in _BY_PYTHON:
        sys.exit(
            f"Codebreaker cannot run on this Python, which is built for {python}. It needs a "
            "64-bit Python for x86-64 or ARM, on Linux, macOS or Windows.\n"
            "The page still plays in this device's browser: docs/hosting.md says how to host it."
        )
    return TARGETS[_BY_PYTHON[python]]


def require_build_tools() -> None:
    """Stop where pip would find no wheel of a build tool, since its own message hides why."""
    target = this_target()
    if target.name.startswith("musl"):
        missing = "mpy-cross has no release for Linux with musl, such as Alpine"
    elif target.name == "windows-arm64":
        missing = "mpy-cross has no release for Windows on ARM"
    # An older Python is told that any macOS is 10.16, but the system's kernel does not pretend.
    elif sys.platform == "darwin" and int(platform.release().split(".")[0]) < _DARWIN_OF_MACOS_13:
        missing = "ziglang needs macOS 13 or newer"
    else:
        return
    sys.exit(
        f"Codebreaker cannot be built here: {missing}.\n"
        f"Install the wheel whose name ends in {target.tag}.whl, which needs no build tools. "
        "docs/installing.md says how."
    )


def _python_platform() -> str:
    """What Python was built for. The machine may be another: Windows on ARM runs x86-64 too."""
    if sys.platform == "linux":
        return str(sysconfig.get_config_var("MULTIARCH"))
    if sys.platform == "darwin":
        # A universal2 Python is built for both, and here `machine` is the half that is running.
        return f"darwin-{platform.machine()}"
    return sysconfig.get_platform()
