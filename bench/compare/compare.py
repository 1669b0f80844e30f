#!/usr/bin/env python3
"""Measures the Connect Four solver, alone or against others, and prints Markdown tables.

A FILE has a position on each line, which its score may follow; scores are checked. Another solver
is any command that reads positions on standard input, `start` for the empty board, and answers each
with a line of POSITION SCORE NODES MICROSECONDS before it reads on.

examples:
  compare.py sets begin-hard.txt --first 30 --peer 'other=./other --table 64'
  compare.py sets midgame.txt --columns 10 --budget 120 --peer 'other=./other-10x6'
  compare.py sets begin-hard.txt --options '--threads 1 --cold'      (with the book)
  compare.py threads begin-medium.txt --first 300 --position start
  compare.py startup
  compare.py memory begin-hard.txt --first 30
  compare.py book
  compare.py games older/connect4
"""

import argparse
import random
import shlex
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median

from positions import PositionSet, game_positions, random_position, read_set
from race import print_race_header, race, wrong_scores
from report import duration, percentile, print_header, print_row, ratio
from runs import run, run_set
from solvers import BenchmarkError, Solver

Options = argparse.Namespace

BUILT_PROGRAM = Path(__file__).resolve().parents[2] / "build" / "bin" / "connect4"
EASY_POSITION = "657526447334244663556734"


def our_command(options: Options, *more: str) -> list[str]:
    size = ["--columns", str(options.columns), "--rows", str(options.rows)]
    return [options.program, "solve", *size, *shlex.split(options.options), *more]


def read_sets(options: Options) -> list[PositionSet]:
    sets = [read_set(path, options.first) for path in options.files]
    sets += [PositionSet(position, [position], {}) for position in options.position]
    if not sets:
        raise BenchmarkError("give a FILE or a --position")
    return sets


def measure_sets(options: Options) -> None:
    """each solver's own time for a position, in one interleaved run"""
    commands = {"ours": shlex.split(options.ours) or our_command(options, "--stats")}
    for peer in options.peer:
        name, _, command = peer.partition("=")
        if not command.strip() or name in commands:
            raise BenchmarkError(f"--peer takes NAME=COMMAND, with a name of its own: {peer}")
        commands[name] = shlex.split(command)
    sets = read_sets(options)
    print_race_header()
    for work in sets:
        race(commands, work, options.budget)


def time_singly(command: list[str], work: PositionSet) -> float:
    """Sends each position once the last is answered, so that all the threads work on it."""
    with ExitStack() as running:
        solver = Solver("ours", [*command, "--cold", "--stats"])
        running.callback(solver.stop)
        for position in work.positions:
            solver.solve([position])
    if faults := wrong_scores([solver], work):
        raise BenchmarkError(f"wrong score in {work.name}: {faults[0]}")
    return sum(answer.seconds for answer in solver.answers)


def measure_threads(options: Options) -> None:
    """several threads against one, by the wall clock"""
    sets = read_sets(options)
    print_header("Set", "Positions", "1 thread", f"{options.threads} threads", "Faster by")
    for work in sets:
        times: tuple[list[float], list[float]] = ([], [])
        for _ in range(options.rounds):
            for threads, seconds in zip((1, options.threads), times):
                command = our_command(options, f"--threads={threads}")
                singly = options.singly
                seconds.append(
                    time_singly(command, work) if singly else run_set(command, work).seconds
                )
        one, many = median(times[0]), median(times[1])
        print_row(work.name, len(work.positions), duration(one), duration(many), ratio(one, many))


def measure_startup(options: Options) -> None:
    """the time from process start to exit"""
    commands = {"(the program `true`)": ["true"]}
    for position in options.position or [EASY_POSITION]:
        commands[position] = our_command(options, position)
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(options.rounds):
        for name, command in commands.items():
            times[name].append(run(command).seconds)
    print_header("Position", "Runs", "Median", "Fastest")
    for name, seconds in times.items():
        print_row(name, len(seconds), duration(median(seconds)), duration(min(seconds)))


def measure_memory(options: Options) -> None:
    """peak resident memory"""
    sets = read_sets(options)
    print_header("Set", "Positions", "Time", "Peak memory")
    for work in sets:
        result = run_set(our_command(options), work)
        print_row(
            work.name, len(work.positions), duration(result.seconds), f"{result.peak_mib:.1f} MiB"
        )


def print_spread(plies: object, seconds: list[float]) -> None:
    figures = (mean(seconds), median(seconds), percentile(seconds, 99), max(seconds))
    print_row(plies, len(seconds), *map(duration, figures))


def measure_book(options: Options) -> None:
    """the time to score every column, on seeded positions of every ply"""
    chance = random.Random(options.seed)
    print_header("Moves", "Positions", "Mean", "Median", "99th percentile", "Slowest")
    with ExitStack() as running:
        solver = Solver("ours", our_command(options, "--each-move", "--stats"))
        running.callback(solver.stop)
        for ply in range(options.columns * options.rows):
            # One at a time, so that all the threads work on the same position, as in a game.
            for _ in range(options.per_ply):
                solver.solve([random_position(options.columns, options.rows, ply, chance)])
            print_spread(ply, [answer.seconds for answer in solver.answers[-options.per_ply :]])
    print_spread("all", [answer.seconds for answer in solver.answers])


def measure_games(options: Options) -> None:
    """every column of every position of seeded games, against another build, by the wall clock"""
    chance = random.Random(options.seed)
    games = [game_positions(options.columns, options.rows, chance) for _ in range(options.games)]
    work = PositionSet("games", [position for game in games for position in game], {})
    ours = our_command(options, "--each-move")
    commands = (ours, [options.other, *ours[1:]])
    rounds = [[run_set(command, work) for command in commands] for _ in range(options.rounds)]
    if len({result.output for results in rounds for result in results}) != 1:
        raise BenchmarkError("the two builds disagree")
    our_time, other_time = (median(results[i].seconds for results in rounds) for i in (0, 1))
    print_header("Positions", "Ours", "The other", "Ours is faster by")
    times = (duration(our_time), duration(other_time), ratio(other_time, our_time))
    print_row(len(work.positions), *times)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def parse_options() -> Options:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    modes = parser.add_subparsers(required=True, metavar="MODE")

    def add_mode(
        name: str, measure: Callable[[Options], None], solve_options: str, takes_sets: bool
    ) -> argparse.ArgumentParser:
        mode = modes.add_parser(
            name,
            help=measure.__doc__,
            description=measure.__doc__,
            formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        )
        mode.set_defaults(measure=measure)
        mode.add_argument("--program", default=str(BUILT_PROGRAM), help="our connect4")
        mode.add_argument("--options", default=solve_options, help="for connect4 solve")
        mode.add_argument("--columns", type=count, default=7, help="the board's width")
        mode.add_argument("--rows", type=count, default=6, help="the board's height")
        if takes_sets:
            mode.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a set")
            mode.add_argument("--position", action="append", default=[], help="a set of one")
            mode.add_argument("--first", type=count, metavar="N", help="positions from each file")
        return mode

    mode = add_mode("sets", measure_sets, "--no-book --threads 1 --cold", True)
    mode.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="another solver; may be repeated",
    )
    mode.add_argument("--ours", default="", metavar="COMMAND", help="replaces our whole command")
    mode.add_argument("--budget", type=float, metavar="SECONDS", help="for each solver and set")

    mode = add_mode("threads", measure_threads, "--no-book", True)
    mode.add_argument("--threads", type=count, default=2, help="to compare with one")
    mode.add_argument("--singly", action="store_true", help="one position at a time")
    mode.add_argument("--rounds", type=count, default=3, help="runs to take the median of")

    mode = add_mode("startup", measure_startup, "", False)
    mode.add_argument("--position", action="append", default=[], help="instead of an easy one")
    mode.add_argument("--rounds", type=count, default=200, help="runs to take the median of")

    add_mode("memory", measure_memory, "--no-book", True)

    mode = add_mode("book", measure_book, "--threads 2 --cold", False)
    mode.add_argument("--per-ply", type=count, default=25, metavar="N", help="positions")
    mode.add_argument("--seed", type=int, default=1, help="chooses the positions")

    mode = add_mode("games", measure_games, "--threads 1", False)
    mode.add_argument("other", metavar="PROGRAM", help="the other connect4")
    mode.add_argument("--games", type=count, default=100, help="how many")
    mode.add_argument("--rounds", type=count, default=3, help="runs to take the median of")
    mode.add_argument("--seed", type=int, default=1, help="chooses the games")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    try:
        options.measure(options)
    except (BenchmarkError, OSError, UnicodeError) as error:
        sys.exit(f"compare.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
