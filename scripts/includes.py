#!/usr/bin/env python3
"""Checks that includes run one way: between the folders of app/, or of lib/, they form no cycle.

The build's include paths already keep lib/ from seeing app/, and each program from the other.
"""

import graphlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ("app/connect4/", "app/coinjump/", "app/server/")


def folder_of(file: Path) -> str:
    """A folder's include/ counts as part of it."""
    return file.parent.relative_to(ROOT).as_posix().split("/include")[0]


def resolve(name: str, source: Path, headers: list[Path]) -> list[Path]:
    """The headers that `source` may mean by that name."""
    if (source.parent / name).exists():
        return [(source.parent / name).resolve()]
    hidden = tuple(p for p in PROGRAMS if not f"{folder_of(source)}/".startswith(p))
    return [
        header
        for header in headers
        if header.as_posix().endswith(f"/{name}") and not f"{folder_of(header)}/".startswith(hidden)
    ]


def faults(top: Path) -> list[str]:
    headers = sorted(top.rglob("*.h"))
    found = []
    uses: dict[str, dict[str, str]] = {}  # folder: {a folder that it uses: an example}
    for source in sorted(top.rglob("*.[ch]")):
        text = source.read_text()
        folder, shown = folder_of(source), source.relative_to(ROOT)
        if folder != "app/screen" and re.search(r"^#include <n?curses", text, re.M):
            found.append(f"{shown} includes ncurses, which is for app/screen alone")
        for name in re.findall(r'^#include "(.*)"', text, re.M):
            meant = resolve(name, source, headers)
            if len(meant) > 1:
                found.append(f"{shown} includes {name}, which several folders have")
            elif meant and folder_of(meant[0]) != folder:
                uses.setdefault(folder, {})[folder_of(meant[0])] = f"{shown} includes {name}"
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1]
        found.append("a cycle: " + "; ".join(uses[b][a] for a, b in zip(cycle, cycle[1:])))
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(ROOT / "app") + faults(ROOT / "lib")) or None)
