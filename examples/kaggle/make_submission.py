#!/usr/bin/env python3
"""Prints a ConnectX submission: one file, which needs only Python and libc to play.

    python3 make_submission.py [LEVEL] > submission.py

The file holds the installed dropjump package, so make it on x86-64 Linux, as Kaggle runs, with a
glibc no newer than Kaggle's. Running `pip install` and this script in a Kaggle notebook does that.
"""

import argparse
import base64
import io
import zipfile
from pathlib import Path

import dropjump

# Kaggle runs the text without a __file__, and takes the last callable that it defines.
SUBMISSION = """\
import base64, io, sys, tempfile, zipfile

with tempfile.TemporaryDirectory() as folder:
    zipfile.ZipFile(io.BytesIO(base64.b64decode({package!r}))).extractall(folder)
    sys.path.insert(0, folder)
    import dropjump
    sys.path.remove(folder)

agent = dropjump.kaggle_agent({level!r})
"""


def zipped_package() -> str:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as files:
        for path in sorted(Path(dropjump.__file__).parent.iterdir()):
            if path.suffix in (".py", ".so"):
                files.write(path, f"dropjump/{path.name}")
    return base64.b64encode(archive.getvalue()).decode()


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints a submission for Kaggle's ConnectX.")
    parser.add_argument("level", nargs="?", default="perfect", choices=dropjump.LEVELS)
    print(SUBMISSION.format(package=zipped_package(), level=parser.parse_args().level), end="")


if __name__ == "__main__":
    main()
