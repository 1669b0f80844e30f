#!/usr/bin/env python3
"""Runs the examples in Markdown files, so that they stay true.

Usage: console_examples.py BUILD_FOLDER FILE_OR_FOLDER...

In a ```console block, a line that begins "$ " is a command, which a final backslash continues. The
lines up to the next command are what it prints, standard error included. There "..." stands for any
text, and on a line of its own for any number of lines. The commands of a file run in order, in one
scratch folder, with the programs just built on their PATH.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def lines_of(text):
    return [line.rstrip() for line in text.rstrip().splitlines()]


def matches(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in lines_of(shown)
    )
    return re.fullmatch(pattern, "".join(line + "\n" for line in lines_of(printed))) is not None


def faults_in(path, build):
    blocks = BLOCK.findall(path.read_text("utf-8"))
    examples = [example for block in blocks for example in EXAMPLE.findall(block)]
    if not examples:
        yield f"{path} has no example to run"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "build").symlink_to(build)
        Path(folder, "examples").symlink_to(Path(__file__).resolve().parents[2] / "examples")
        environment = {**os.environ, "HOME": folder}
        environment |= {f"XDG_{kind}_HOME": folder for kind in ("STATE", "DATA", "CACHE")}
        environment["PATH"] = f"{build / 'bin'}{os.pathsep}{os.environ['PATH']}"
        environment["PYTHONPATH"] = str(build / "python")
        for command, shown in examples:
            result = subprocess.run(
                ["bash", "-c", command],
                cwd=folder,
                env=environment,
                encoding="utf-8",
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            if not matches(shown, result.stdout):
                yield f"{path}: $ {command}\nshows:\n{shown}but prints:\n{result.stdout}"
            elif result.returncode != 0 and not result.stdout:
                yield f"{path}: $ {command}\nexits with status {result.returncode}"


def pages_at(path):
    """A file must have examples; of a folder's pages, those that have none are left out."""
    if not path.is_dir():
        return [path]
    return [page for page in sorted(path.glob("*.md")) if "```console" in page.read_text("utf-8")]


def main():
    build, *paths = (Path(argument).resolve() for argument in sys.argv[1:])
    pages = [page for path in paths for page in pages_at(path)]
    faults = [fault for page in pages for fault in faults_in(page, build)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
