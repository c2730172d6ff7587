"""Runs clang-tidy on every source of the given builds, and remembers which ones passed.

Usage: tidy.py CACHE-FOLDER BUILD-FOLDER...
A source that several builds compile is checked once, as the first of them compiles it.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_ROOTS = [ROOT / "core", ROOT / "app", ROOT / "tests"]


class Source(NamedTuple):
    """What the compiler takes as one file: a source, or all those of a folder."""

    paths: list[Path]
    flags: list[str]
    stamp: Path
    precompiled: list[str]


@cache
def own_includes(source: Path) -> frozenset[Path]:
    names = re.findall(r'^#include "(.+)"', source.read_text(encoding="utf-8"), re.MULTILINE)
    direct = {root / name for name in names for root in INCLUDE_ROOTS if (root / name).exists()}
    return frozenset(direct.union(*(own_includes(header) for header in direct)))


@cache
def cross_flags(compiler: str) -> tuple[str, ...]:
    """clang does not find the C++ headers of Debian's MinGW by itself."""
    if "mingw" not in compiler:
        return ()
    report = subprocess.run([compiler, "-xc++", "-E", "-v", os.devnull], capture_output=True, text=True, check=True)
    folders = re.findall(r"^ (/\S+/c\+\+\S*)$", report.stderr, re.MULTILINE)
    return ("--target=x86_64-w64-mingw32", *(f"-isystem{folder}" for folder in folders))


def flags_of(command: str) -> list[str]:
    """Keeps what affects parsing, and leaves out GCC's precompiled header."""
    compiler, *words = shlex.split(command)
    flags = list(cross_flags(compiler))
    for previous, word in zip(["", *words], words, strict=False):
        if word.startswith(("-D", "-I", "-std=", "-fPI", "-isystem")) or previous == "-isystem":
            flags.append(word)
    return flags


def paths_of(file: Path) -> list[Path]:
    """Of the build folder's own files only CMake's lists of sources count."""
    if file.parent.name == "Unity":
        return [Path(name) for name in re.findall(r'^#include "(.+)"', file.read_text(encoding="utf-8"), re.MULTILINE)]
    return [file] if file.suffix == ".cpp" and not file.is_relative_to(ROOT / "build") else []


def stamp_of(paths: list[Path], flags: list[str], version: bytes) -> str:
    digest = hashlib.sha256(version + " ".join(flags).replace(str(ROOT), "").encode())
    headers = sorted({header for path in paths for header in own_includes(path)})
    for path in [*paths, *headers, settings_of(paths[0]), ROOT / ".clang-tidy"]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def settings_of(source: Path) -> Path:
    return next(filter(Path.exists, (folder / ".clang-tidy" for folder in source.parents)))


def check(batch: list[Source]) -> list[Source]:
    """Returns those that passed. Nearly all the time goes into Qt's headers, so a batch is parsed as one file."""
    paths = [path for one in batch for path in one.paths]
    includes = [f'#define main main{i}\n#include "{path}" // NOLINT\n#undef main\n' for i, path in enumerate(paths)]
    # As the compiler does. Otherwise a source would pass or fail by the includes of its batch.
    includes[:0] = [f'#include "{header}"\n' for header in batch[0].precompiled]
    # Each test has a folder of its own for moc's output.
    flags = batch[0].flags + [flag for one in batch[1:] for flag in one.flags if flag.startswith("-I")]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=ROOT / "build") as file:
        file.writelines(includes)
        file.flush()
        command = ["clang-tidy", "--quiet", f"--config-file={settings_of(paths[0])}", file.name, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True)
    # Private names of two sources may clash.
    if "clang-diagnostic-error" in result.stdout and len(batch) > 1:
        return check(batch[: len(batch) // 2]) + check(batch[len(batch) // 2 :])
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return batch if result.returncode == 0 else []


def main(passed: Path, builds: list[Path]) -> int:
    passed.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout.splitlines()[0]
    seen: set[Path] = set()
    batches: dict[tuple[object, ...], list[Source]] = {}
    for build in builds:
        for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
            paths = paths_of(Path(entry["file"]).resolve())
            if seen.issuperset(paths):
                continue
            seen.update(paths)
            flags = flags_of(entry["command"])
            precompiled = re.findall(r" -include (\S+)", entry["command"])
            source = Source(paths, flags, passed / stamp_of(paths, flags, version), precompiled)
            if not source.stamp.exists():
                key = (paths[0].parent, *(flag for flag in flags if flag[:2] != "-I"))
                batches.setdefault(key, []).append(source)

    failed = sum(len(source.paths) for batch in batches.values() for source in batch)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for good in pool.map(check, sorted(batches.values(), key=len, reverse=True)):
            for source in good:
                failed -= len(source.paths)
                source.stamp.touch()
    print(f"clang-tidy: {len(seen) - failed} of {len(seen)} sources passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]]))
