"""Whole runs of a program, measured from outside: the time on the wall, and peak memory."""

import os
import shlex
import tempfile
import time
from dataclasses import dataclass

from positions import PositionSet
from solvers import BenchmarkError


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mib: float  # never under this script's own, which a new process inherits
    output: str


def run(command: list[str], text: str = "") -> Run:
    """Input and output are files, so that this script sleeps while the program runs."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        files = [(os.POSIX_SPAWN_DUP2, source.fileno(), 0), (os.POSIX_SPAWN_DUP2, sink.fileno(), 1)]
        started = time.perf_counter()
        process = os.posix_spawnp(command[0], command, os.environ, file_actions=files)
        _, status, usage = os.wait4(process, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            raise BenchmarkError(f"{shlex.join(command)} failed")
        sink.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, sink.read())


def run_set(command: list[str], work: PositionSet) -> Run:
    """Runs a solver on a set, and checks that it answered all of it, and rightly."""
    result = run(command, "".join(f"{position}\n" for position in work.positions))
    lines = result.output.splitlines()
    if len(lines) != len(work.positions):
        raise BenchmarkError(f"{len(lines)} answers to {len(work.positions)} positions")
    for position, line in zip(work.positions, lines):
        if position in work.scores and line.split()[1:2] != [str(work.scores[position])]:
            raise BenchmarkError(f"wrong score in {work.name}: {line}, not {work.scores[position]}")
    return result
