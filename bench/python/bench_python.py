#!/usr/bin/python3
"""Times the Python package against C, in turns: one easy `score`, and `label` on self-play boards.

Usage: PYTHONPATH=BUILD/python bench_python.py BUILD [--boards N] [--rounds N]
"""

import argparse
import os
import statistics
import subprocess
import time
import timeit
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import dropjump

EASY = "4453"
CALLS, SCORE_ROUNDS = 100_000, 7


def self_play(count: int) -> list[dropjump.Board]:
    """Each board that a player faced, in seeded games of the medium level against itself."""
    boards: list[dropjump.Board] = []
    while len(boards) < count:
        player, board = dropjump.Player("medium", seed=len(boards)), dropjump.Board()
        while not board.is_over:
            boards.append(board)
            board = board.after(player.move(board))
    return boards[:count]


def time_score(build: Path) -> None:
    solver = dropjump.Solver()
    in_c, in_python = [], []
    for _ in range(SCORE_ROUNDS):
        in_c.append(float(subprocess.check_output([build / "bench/bin/score_call", EASY])))
        in_python.append(timeit.timeit(lambda: solver.score(EASY), number=CALLS) / CALLS * 1e6)
    c, python = statistics.median(in_c), statistics.median(in_python)
    print(f"score({EASY!r}): C {c:.2f} us, Python {python:.2f} us, {python - c:.2f} us more")


def clocks() -> NDArray[np.float64]:
    """Seconds on the wall, and on the processor for this process and its children."""
    return np.array([time.perf_counter(), sum(os.times()[:4])])


def time_label(build: Path, rounds: int, count: int) -> None:
    boards = self_play(count)
    array = np.array([list(board.cells) for board in boards])
    text = "".join(board.to_text() + "\n" for board in boards).encode()
    in_c, in_python = [], []
    for _ in range(rounds):
        started = clocks()
        lines = subprocess.check_output([build / "bin/connect4", "solve", "-a"], input=text)
        between = clocks()
        labels = dropjump.label(array, solver=dropjump.Solver())
        in_python.append(clocks() - between)
        in_c.append(between - started)
        expected = [[int(score) for score in line.split()[1:]] for line in lines.splitlines()]
        if labels.column_scores.tolist() != expected:
            raise SystemExit("label and connect4 disagree")
    distinct = len({min(board.cells, board.mirrored().cells) for board in boards})
    print(f"{count} boards, {distinct} distinct")
    for clock, c, python in zip(["wall", "processor"], np.median(in_c, 0), np.median(in_python, 0)):
        print(f"{clock}: solve -a {c:.2f} s, label {python:.2f} s, {c / python:.2f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the Python package against C.")
    parser.add_argument("build", type=Path)
    parser.add_argument("--boards", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    time_score(arguments.build)
    time_label(arguments.build, arguments.rounds, arguments.boards)


if __name__ == "__main__":
    main()
