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


def sentences() -> str:
    """Those of core/wording, marked as lupdate wants them."""
    text = "".join(path.read_text(encoding="utf-8") for path in sorted((ROOT / "core" / "wording").glob("*.h")))
    literals = re.findall(r'^constexpr Sentence<\d> \w+ = (".*");$', text, re.MULTILINE)
    if len(literals) != text.count("constexpr Sentence<"):
        sys.exit("A sentence in core/wording is not one literal on one line.")
    return "".join(f'QT_TRANSLATE_NOOP("gpuready::Tr", {literal});\n' for literal in literals)


def update(path: Path) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as marked:
        marked.write(sentences())
        marked.flush()
        subprocess.run([lupdate, *options, "-I", "app", "app", marked.name, "-ts", path], cwd=ROOT, check=True)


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
