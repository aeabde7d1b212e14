"""The wheels' tags, the choice of a target, and what `./play` says where it cannot build."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from packaging import tags

from tools import targets
from tools.build_kernel import libraries
from tools.targets import TARGETS, named_target, require_build_tools, this_target

ROOT = Path(__file__).parent.parent


@pytest.fixture
def pretend(monkeypatch):
    """Makes this Python describe itself as another: what it is built for, and its host."""

    def be(system, built_for, machine, release="24.5.0"):
        # Only the module under test is deceived: pytest itself reads `sys.platform`.
        monkeypatch.setattr(targets, "sys", type("sys", (), {"platform": system, "exit": sys.exit}))
        monkeypatch.setattr("sysconfig.get_config_var", {"MULTIARCH": built_for}.get)
        described = f"linux-{machine}" if system == "linux" else built_for
        monkeypatch.setattr("sysconfig.get_platform", lambda: described)
        monkeypatch.setattr("platform.machine", lambda: machine)
        monkeypatch.setattr("platform.release", lambda: release)

    return be


@pytest.mark.parametrize(
    ("python", "tag"),
    [
        (("linux", "x86_64-linux-gnu", "x86_64"), "manylinux_2_17_x86_64"),
        (("linux", "aarch64-linux-gnu", "aarch64"), "manylinux_2_17_aarch64"),
        (("linux", "x86_64-linux-musl", "x86_64"), "musllinux_1_2_x86_64"),
        (("linux", "aarch64-linux-musl", "aarch64"), "musllinux_1_2_aarch64"),
        (("darwin", "macosx-15.5-arm64", "arm64"), "macosx_11_0_arm64"),
        (("darwin", "macosx-10.9-universal2", "arm64"), "macosx_11_0_arm64"),
        (("darwin", "macosx-10.9-universal2", "x86_64"), "macosx_11_0_x86_64"),
        (("win32", "win-amd64", "AMD64"), "win_amd64"),
        (("win32", "win-amd64", "ARM64"), "win_amd64"),
        (("win32", "win-arm64", "ARM64"), "win_arm64"),
    ],
)
def test_the_target_is_that_of_python_and_not_of_its_host(pretend, python, tag):
    pretend(*python)
    assert this_target().tag == tag


def test_an_unknown_target_is_refused_with_the_choices():
    with pytest.raises(SystemExit, match=r"no target 'mac'.*macos-arm64"):
        named_target("mac")


def test_pip_accepts_the_tag_of_this_python():
    assert tags.Tag("py3", "none", this_target().tag) in tags.sys_tags()


@pytest.mark.parametrize("processor", ["arm64", "x86_64"])
@pytest.mark.parametrize("version", [(11, 0), (12, 7), (15, 5), (26, 1)])
def test_pip_accepts_the_tag_on_macos(version, processor):
    assert TARGETS[f"macos-{processor}"].tag in tags.mac_platforms(version, processor)


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_a_tag_promises_what_the_compiler_is_asked_for(target):
    processor, system = target.triple.split("-", 1)
    on_arm = processor == "aarch64"
    assert target.tag.endswith(("aarch64", "arm64") if on_arm else ("x86_64", "amd64"))
    promise = re.sub(r"^linux-gnu\.", "manylinux.", system).replace("macos", "macosx")
    promise = {"linux-musl": "musllinux", "windows-gnu": "win"}.get(promise, promise)
    assert target.tag.startswith(promise.replace(".", "_") + "_")
    assert len(libraries(target)) == (1 if on_arm else 3)


@pytest.mark.parametrize(
    ("python", "words"),
    [
        (("darwin", "macosx-11.0-arm64", "arm64", "21.6.0"), "macOS 13.*macosx_11_0_arm64.whl"),
        (("linux", "x86_64-linux-musl", "x86_64"), "mpy-cross.*Alpine.*musllinux_1_2_x86_64.whl"),
        (("win32", "win-arm64", "ARM64"), "mpy-cross.*Windows on ARM.*win_arm64.whl"),
        (("linux", "arm-linux-gnueabihf", "aarch64"), "arm-linux-gnueabihf.*64-bit.*browser"),
        (("linux", "i386-linux-gnu", "x86_64"), "i386-linux-gnu.*64-bit"),
        (("linux", "riscv64-linux-gnu", "riscv64"), "riscv64-linux-gnu.*x86-64 or ARM"),
        (("win32", "win32", "AMD64"), "win32.*64-bit"),
        (("freebsd14", "freebsd-14.1-amd64", "amd64"), "freebsd.*Linux, macOS or Windows"),
    ],
)
def test_a_refusal_names_the_cause_and_a_way_on(pretend, python, words):
    pretend(*python)
    with pytest.raises(SystemExit, match=f"(?s){words}"):
        require_build_tools()


@pytest.mark.parametrize(
    "python",
    [
        ("darwin", "macosx-11.0-arm64", "arm64", "22.1.0"),
        ("linux", "aarch64-linux-gnu", "aarch64", "6.1.0"),
        ("win32", "win-amd64", "ARM64", "11"),
    ],
)
def test_where_the_tools_have_wheels_nothing_is_refused(pretend, python):
    pretend(*python)
    assert require_build_tools() is None


def test_play_refuses_before_it_installs_anything(tmp_path):
    shutil.copy(ROOT / "play", tmp_path)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    alpine = (
        "import runpy, sys, sysconfig; sys.platform = 'linux';"
        "sysconfig.get_config_var = {'MULTIARCH': 'x86_64-linux-musl'}.get; runpy.run_path('play')"
    )
    command = [sys.executable, "-c", alpine]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Codebreaker cannot be built here: mpy-cross has no release")
    assert not (tmp_path / ".venv").exists()
