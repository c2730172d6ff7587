"""Brings resources/catalog/releases.json up to date with the tables that PyTorch and TensorFlow publish.

Takes any of: previous-versions.md and RELEASE.md of PyTorch, source.md and source_windows.md of TensorFlow's docs.
What those files do not mention stays as it is.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

Row = dict[str, Any]
CATALOG = Path(__file__).resolve().parent.parent / "resources" / "catalog" / "releases.json"


def numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def row_of(rows: list[Row], version: str) -> Row:
    if not any(row["version"] == version for row in rows):
        rows.append({"version": version, "python": [], "windows": [], "linux": []})
    return next(row for row in rows if row["version"] == version)


def read_install_commands(text: str, rows: list[Row]) -> None:
    """The page lists both systems together, so a CUDA that the catalog has for one is not given to the other."""
    for heading, command in re.findall(r"^(# CUDA.*)\n(pip3? install .*torch==.*)", text, re.MULTILINE):
        pins = dict(re.findall(r"\b(torch\w*)==(\d+(?:\.\d+)+)", command))
        row = row_of(rows, pins.pop("torch"))
        for name, version in pins.items():
            row.setdefault(name, version)
        cuda = re.findall(r"\d+\.\d+", heading)[0]
        if cuda not in row["windows"] + row["linux"]:
            for system in ["linux"] if "linux only" in heading.lower() else ["windows", "linux"]:
                row[system] = sorted([*row[system], cuda], key=numbers)


def read_compatibility_matrix(text: str, rows: list[Row]) -> None:
    """A Python in brackets is experimental. Whether it got wheels differs by release, so a range is only widened."""
    pattern = r"^\| *(\d+\.\d+) *\| *>=([\d.]+), *<=(\(?)3\.(\d+)"
    for minor, oldest, bracket, last in re.findall(pattern, text, re.MULTILINE):
        newest = f"3.{int(last) - 1}" if bracket else f"3.{last}"
        for row in rows:
            if row["version"].startswith(minor + "."):
                row["python"] = [oldest, max([newest, *row["python"]], key=numbers)]


def read_tested_builds(text: str, rows: list[Row], system: str) -> None:
    table = re.split(r"^#+ GPU\s*$", text, flags=re.MULTILINE)[1].split("</table>")[0]
    for line in table.split("<tr>"):
        cells = re.findall(r"<td>(.*?)</td>", line)
        if not cells:
            continue
        row = row_of(rows, re.findall(r"\d+\.\d+", cells[0])[0])
        pythons = re.findall(r"3\.\d+", cells[1])
        row["python"] = [max([pythons[0], *row["python"][:1]], key=numbers), pythons[-1]]
        row[system] = [cells[-1] if "." in cells[-1] else cells[-1] + ".0"]


def as_text(catalog: dict[str, Any]) -> str:
    """One release on each line, so that a diff shows what changed."""
    members = []
    for key, value in catalog.items():
        if isinstance(value, list):
            rows = sorted(value, key=lambda row: numbers(row["version"]))
            members.append(f'  "{key}": [\n' + ",\n".join("    " + json.dumps(row) for row in rows) + "\n  ]")
        else:
            members.append(f'  "{key}": ' + json.dumps(value, indent=2).replace("\n", "\n  "))
    return "{\n" + ",\n".join(members) + "\n}\n"


def main(paths: list[Path]) -> None:
    catalog = json.loads(CATALOG.read_bytes())
    texts = {path.name: path.read_text(encoding="utf-8-sig") for path in paths}
    read_install_commands(texts.pop("previous-versions.md", ""), catalog["pytorch"])
    read_compatibility_matrix(texts.pop("RELEASE.md", ""), catalog["pytorch"])
    for name, system in [("source.md", "linux"), ("source_windows.md", "windows")]:
        if name in texts:
            read_tested_builds(texts.pop(name), catalog["tensorflow"], system)
    if texts:
        sys.exit(f"Not one of the published tables: {', '.join(texts)}")
    if unknown := [row["version"] for row in catalog["pytorch"] if not row["python"]]:
        sys.exit(f"Give a RELEASE.md that has the Pythons of PyTorch {', '.join(unknown)}")
    CATALOG.write_text(as_text(catalog), encoding="utf-8")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
