"""Solvers racing over one set. They take short turns, so a machine whose speed drifts slows all of
them alike."""

import time
from contextlib import ExitStack

from positions import PositionSet
from report import duration, print_header, print_row, ratio
from solvers import BenchmarkError, Solver

SHORTEST_TURN = 0.1  # seconds
LONGEST_TURN = 100  # positions; so many always fit a pipe


def take_turns(solvers: list[Solver], positions: list[str]) -> None:
    """Runs until the set ends, or the budget of ours (the first) or of all the others does."""
    ours, *peers = solvers
    done = 0
    turn = 1
    order = solvers
    while done < len(positions) and not ours.out_of_time:
        if peers and all(peer.out_of_time for peer in peers):
            return
        started = time.perf_counter()
        for solver in order:
            if not solver.out_of_time:
                solver.solve(positions[done : done + turn])
        done += turn
        quick = time.perf_counter() - started < SHORTEST_TURN
        turn = min(2 * turn, LONGEST_TURN) if quick else max(turn // 2, 1)
        order = order[::-1]


def wrong_scores(solvers: list[Solver], work: PositionSet) -> list[str]:
    """Holds each answer against the set's score, or where it has none against the first answer."""
    expected = {position: ("the set", score) for position, score in work.scores.items()}
    faults = []
    for solver in solvers:
        for position, answer in zip(work.positions, solver.answers):
            source, score = expected.setdefault(position, (solver.name, answer.scores[0]))
            if answer.scores != (score,):
                given = " ".join(map(str, answer.scores))
                faults.append(f"{position}: {solver.name} says {given}, {source} {score}")
    return faults


def print_race_header() -> None:
    print_header("Set", "Solver", "Positions", "Mean time", "Mean nodes", "Ours is faster by")


def print_results(solvers: list[Solver], name: str) -> None:
    """A peer's ratio is over just the positions that both it and ours answered."""
    ours = solvers[0]
    for solver in solvers:
        count = min(len(solver.answers), len(ours.answers))
        if count == 0:
            print_row(name, solver.name, 0, "-", "-", "-")
            continue
        seconds = sum(answer.seconds for answer in solver.answers[:count])
        our_seconds = sum(answer.seconds for answer in ours.answers[:count])
        nodes = sum(answer.nodes for answer in solver.answers[:count])
        speed = "-" if solver is ours else ratio(seconds, our_seconds)
        means = (duration(seconds / count), f"{nodes / count:,.0f}")
        print_row(name, solver.name, count, *means, speed)


def race(commands: dict[str, list[str]], work: PositionSet, budget: float | None) -> None:
    """Measures the commands, ours first, and prints a row for each."""
    with ExitStack() as running:
        solvers = []
        for name, command in commands.items():
            solvers.append(Solver(name, command, budget))
            running.callback(solvers[-1].stop)
        take_turns(solvers, work.positions)
    if faults := wrong_scores(solvers, work):
        summary = f"wrong scores in {work.name}: {len(faults)}"
        raise BenchmarkError("\n".join([summary, *faults[:20]]))
    print_results(solvers, work.name)
