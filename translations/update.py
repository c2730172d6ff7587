"""Brings the Chinese translation up to date with the sources.

With --check it changes nothing, and fails if a string is untranslated or has lost a placeholder or shortcut.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
TRANSLATION = ROOT / "translations" / "gpuready_zh_CN.ts"


def update(path: Path) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"]
    subprocess.run([lupdate, *options, "-I", "core", "-I", "app", "core", "app", "-ts", path], cwd=ROOT, check=True)


def marks(text: str) -> list[str]:
    return sorted(set(re.findall(r"%\d|&(?=\w)", text)))


def faults(path: Path) -> list[str]:
    found = []
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = message.find("translation")
            if context.findtext("name") != "gpuready::Tr":
                found.append(f"not in the Tr context: {source}")
            elif translation is None or not translation.text or translation.get("type") == "unfinished":
                found.append(f"untranslated: {source}")
            elif marks(translation.text) != marks(source):
                found.append(f"placeholders differ: {source}")
    return found


def main(check_only: bool) -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(TRANSLATION, folder)) if check_only else TRANSLATION
        update(path)
        found = faults(path)
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
