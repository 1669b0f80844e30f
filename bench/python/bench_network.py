#!/usr/bin/python3
"""Times one small NumPy network as a batch_player and through dropjump.ugi, in turns.

Usage: PYTHONPATH=BUILD/python bench_network.py BUILD [--rounds N]

Both ways must give the same result. "Whole" is a default grade or match, from an empty table. To
leave out the solver's judging, a match has no accuracy, and openings that were proven beforehand;
and a grade is of positions that the solver has just solved. Only Python can keep a solver, so for
that one the engine is started from Python, and otherwise by the command.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import dropjump

POSITIONS, GAMES = 2000, 1000
AGENT = """
import numpy as np

dice = np.random.default_rng(1)
w1, w2 = dice.normal(size=(84, 128)), dice.normal(size=(128, 7))

def network(planes):
    return np.maximum(planes.reshape(len(planes), -1) @ w1, 0) @ w2

def agent(observation):
    cells, mark = np.array(observation.board), observation.mark
    preferences = network(np.concatenate([cells == mark, cells == 3 - mark])[None])[0]
    return int(np.where(cells[:7] == 0, preferences, -np.inf).argmax())
"""
Work = Callable[[], Any]


def clocks() -> tuple[float, float]:
    """Seconds on the wall, and on the processor for this process and its children."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime


def compare(title: str, batched: Work, through_ugi: Work, rounds: int) -> None:
    times: dict[tuple[Work, int], list[float]] = {}
    answers = []
    for work in [batched, through_ugi] * rounds:
        started = clocks()
        result = work()
        for clock, (start, end) in enumerate(zip(started, clocks())):
            times.setdefault((work, clock), []).append(end - start)
        answers.append(result.get("pairs") or result["by_ply"])
    if any(answer != answers[0] for answer in answers):
        raise SystemExit(f"{title}: the two ways disagree")
    for clock, name in enumerate(["wall", "processor"]):
        fast, slow = (statistics.median(times[work, clock]) for work in (batched, through_ugi))
        print(f"{title}, {name}: batched {fast:.3f} s, ugi {slow:.3f} s, {slow / fast:.1f} times")


def run(connect4: Path, folder: Path, rounds: int) -> None:
    names: dict[str, Any] = {}
    exec(AGENT, names)
    net = dropjump.batch_player(names["network"])
    (folder / "agent.py").write_text(AGENT)
    engine = f"ugi:exec {sys.executable} -m dropjump.ugi {folder}/agent.py"

    solver = dropjump.Solver()
    asked = dropjump.grade(net, POSITIONS, solver=solver).records
    boards = [dropjump.Board(record.position) for record in asked]
    played = dropjump.match(net, "easy", GAMES, accuracy=False).records
    openings = [game.moves[: game.opening] for game in played[::2]]
    (folder / "openings").write_text("\n".join(openings))

    def command(*arguments: str) -> Work:
        return lambda: json.loads(subprocess.check_output([connect4, *arguments, "--json"]))

    def regrade(player: dropjump.BatchPlayer | str) -> Work:
        return lambda: dropjump.grade(player, positions=boards, worst=0, solver=solver)

    def grade() -> dropjump.Grade:
        return dropjump.grade(net, POSITIONS, solver=dropjump.Solver())

    def match(**options: Any) -> Work:
        return lambda: dropjump.match(net, "easy", GAMES, solver=dropjump.Solver(), **options)

    games = "match", engine, "easy", f"--games={GAMES}"
    unjudged = command(*games, "--no-accuracy", f"--openings={folder}/openings")
    compare("grade, no judging", regrade(net), regrade(engine), rounds)
    compare("match, no judging", match(accuracy=False, openings=openings), unjudged, rounds)
    compare("match, no accuracy", match(accuracy=False), command(*games, "--no-accuracy"), rounds)
    compare("grade, whole", grade, command("grade", engine, f"--count={POSITIONS}"), rounds)
    compare("match, whole", match(), command(*games), rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Times a batched network against dropjump.ugi.")
    parser.add_argument("build", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads of BLAS spin, which is not work
    with tempfile.TemporaryDirectory() as folder:
        run(arguments.build / "bin/connect4", Path(folder), arguments.rounds)


if __name__ == "__main__":
    main()
