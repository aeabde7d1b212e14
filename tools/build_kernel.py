"""Compiles kernel/ for WebAssembly, and for a target's processors."""

import hashlib
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.targets import Target, this_target

_WARNINGS = ["-Wall", "-Wextra", "-Werror"]
_COMMON = ["-std=c11", "-O3", "-DNDEBUG", "-s", "-fvisibility=hidden", *_WARNINGS]
_WASM = ["--target=wasm32-wasi", "-msimd128", "-mexec-model=reactor", "-Wl,-z,stack-size=1048576"]
# The library is built once for each instruction set, and coach/engine/native.py loads the best that
# host_level() in kernel/host.c allows. So the C needs no dispatch, and all of it gains.
_AVX2 = "baseline+popcnt+bmi+bmi2+avx2"
_X86_64 = {"avx2": _AVX2, "avx512": f"{_AVX2}+avx512f+avx512bw+avx512vl+avx512bitalg"}


def build(root: Path, out: Path) -> None:
    """Write kernel.wasm and the libraries for this Python into `out`."""
    _update(root, out, {"kernel.wasm": _WASM, **libraries(this_target())})


def cross_build(root: Path, out: Path, target: Target) -> None:
    out.mkdir(parents=True, exist_ok=True)
    _update(root, out, libraries(target))


def libraries(target: Target) -> dict[str, list[str]]:
    """The file name of each of a target's libraries, with the compiler's flags for it."""
    # Left to itself, the compiler would use every instruction that the builder's CPU has.
    cpus = {"baseline": "baseline", **(_X86_64 if target.triple.startswith("x86_64") else {})}
    common = ["-shared", "-fPIC", f"--target={target.triple}"]
    return {f"kernel-{key}{target.suffix}": [*common, f"-mcpu={cpu}"] for key, cpu in cpus.items()}


def _update(root: Path, out: Path, builds: dict[str, list[str]]) -> None:
    """Compile `builds` into `out`, unless they are up to date."""
    digest = hashlib.sha256(repr((_COMMON, builds)).encode())
    for path in sorted((root / "kernel").glob("*.[ch]")):
        digest.update(path.read_bytes())
    stamp = out / "kernel.stamp"
    complete = all(path.exists() for path in [stamp, *(out / name for name in builds)])
    if complete and stamp.read_text() == digest.hexdigest():
        return

    sources = sorted((root / "kernel").glob("*.c"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(_compile, sources, flags, out / name) for name, flags in builds.items()]
    for job in jobs:
        job.result()
    stamp.write_text(digest.hexdigest())


def _compile(sources: list[Path], flags: list[str], target: Path) -> None:
    # The file is replaced whole, since a running program may have the old one loaded.
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        result = Path(folder, target.name)
        compiler = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*compiler, *_COMMON, *flags, *sources, "-o", result], check=True)
        result.replace(target)
