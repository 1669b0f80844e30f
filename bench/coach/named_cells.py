#!/usr/bin/python3
"""Measures how many reasons name a cell, and how often the winner makes four through one.

The positions are the won and lost ones of a sample. From each whose reason has key cells, both
sides choose at random among their best moves. It fails if either share is under its target.

Usage: PYTHONPATH=BUILD/python named_cells.py [--count N] [--games N] [--seed N]
"""

import argparse
import random
import sys
from collections import Counter

import dropjump

PLIES = (6, 28)
LEAST_NAMED, LEAST_HIT = 0.5, 0.95


def winning_cells(
    solver: dropjump.Solver, board: dropjump.Board, dice: random.Random
) -> set[tuple[int, int]]:
    while not board.is_over:
        board = board.after(dice.choice(solver.best_columns(board)))
    return set(board.winning_cells)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="positions, with the drawn ones")
    parser.add_argument("--games", type=int, default=20, help="from each that names a cell")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    solver, dice = dropjump.Solver(), random.Random(options.seed)
    reasons, named, hits = Counter[str](), Counter[str](), Counter[str]()
    for board in dropjump.sample(options.count, plies=PLIES, seed=options.seed):
        reason = solver.explain(board, time_limit=600)
        if reason.result == "draw":
            continue
        games = options.games if reason.key_cells else 0
        fours = [winning_cells(solver, board, dice) for _ in range(games)]
        for basis in (reason.basis, "all"):
            reasons[basis] += 1
            named[basis] += bool(reason.key_cells)
            hits[basis] += sum(not four.isdisjoint(reason.key_cells) for four in fours)

    hit = {basis: hits[basis] / (named[basis] * options.games or 1) for basis in reasons}
    print("Basis   Reasons  Name a cell  Four through it")
    for basis in ("tactic", "plan", "threat", "search", "all"):
        share = f"{hit[basis]:.1%}" if named[basis] else ""
        print(
            f"{basis:7} {reasons[basis]:7} {named[basis] / (reasons[basis] or 1):12.1%} {share:>16}"
        )
    return int(named["all"] < LEAST_NAMED * reasons["all"] or hit["all"] < LEAST_HIT)


if __name__ == "__main__":
    sys.exit(main())
