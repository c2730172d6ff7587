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
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_ROOTS = [ROOT / "core", ROOT / "app", ROOT / "tests"]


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


def check(source: Path, flags: list[str], passed: Path, version: bytes) -> bool:
    digest = hashlib.sha256(version + " ".join(flags).replace(str(ROOT), "").encode())
    settings = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    for path in [source, *sorted(own_includes(source)), *filter(Path.exists, settings)]:
        digest.update(path.read_bytes())
    stamp = passed / digest.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run(["clang-tidy", "--quiet", str(source), "--", *flags], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(passed: Path, builds: list[Path]) -> int:
    passed.mkdir(parents=True, exist_ok=True)
    sources: dict[Path, list[str]] = {}
    for build in builds:
        for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
            source = Path(entry["file"]).resolve()
            if source.suffix == ".cpp" and not source.is_relative_to(ROOT / "build"):
                sources.setdefault(source, flags_of(entry["command"]))

    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout.splitlines()[0]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: check(source, sources[source], passed, version), sources))
    print(f"clang-tidy: {results.count(False)} of {len(results)} sources have findings")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]]))
