#!/usr/bin/env python3
"""Marks students' programs of Coin Jump or Connect Four, by compiling them and playing them.

This is no sandbox: a submission can do whatever you can. Use an account or a container with nothing
in it to lose.
"""

import argparse
import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from marker import coin_jump, connect_four, report
from marker.program import Program, compiler_for
from marker.verdict import Failed, Unsure, Verdict, all_alike, judge

EXERCISES: dict[str, Any] = {"coin_jump": coin_jump, "connect_four": connect_four}


def mark(exercise: str, file: str) -> report.Marks:
    player, checks = EXERCISES[exercise].Player, EXERCISES[exercise].CHECKS
    with tempfile.TemporaryDirectory(prefix="mark-", ignore_cleanup_errors=True) as folder:
        try:
            program = Program(Path(file), Path(folder))
            verdicts = [Verdict("compiles", True), *judge(partial(player, program), checks)]
        except (Failed, Unsure, OSError) as cause:
            verdicts = all_alike(["compiles", *checks], cause)
    return report.Marks(file, verdicts)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exercise", choices=EXERCISES)
    parser.add_argument("programs", nargs="+", metavar="PROGRAM", help="a C or C++ source file")
    parser.add_argument("--json", action="store_true", help="print an object for each program")
    parser.add_argument("--gradescope", metavar="FILE", help="write Gradescope's results.json")
    parser.add_argument("--csv", metavar="FILE", help="write the class's table for a spreadsheet")
    arguments = parser.parse_intermixed_args()

    if not Path("/proc/self/stat").exists():
        parser.error("the marker needs Linux, to see when a program is waiting for input")
    for compiler in {"cc"} | {compiler_for(Path(file)) or "cc" for file in arguments.programs}:
        if not shutil.which(compiler):
            parser.error(f"there is no compiler '{compiler}': install gcc and g++")
    for file in [Path(name) for name in (arguments.gradescope, arguments.csv) if name]:
        if compiler_for(file):
            parser.error(f"the results would replace the program {file}: name a file for them")
        if file.is_dir() or not file.parent.is_dir():
            parser.error(f"cannot write {file}: it is a folder, or its folder does not exist")
    return arguments


def main() -> None:
    arguments = read_arguments()
    everyone = []
    with ProcessPoolExecutor(min(len(arguments.programs), os.cpu_count() or 1)) as pool:
        for marks in pool.map(partial(mark, arguments.exercise), arguments.programs):
            print(report.as_json(marks) if arguments.json else report.as_text(marks) + "\n")
            everyone.append(marks)
    if len(everyone) > 1 and not arguments.json:
        print(report.as_table(everyone))
    for name, write in (
        (arguments.gradescope, report.write_gradescope),
        (arguments.csv, report.write_csv),
    ):
        if name:
            with open(name, "w", encoding="utf-8", newline="") as file:
                write(everyone, file)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"mark.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
