#!/usr/bin/env python3
"""Splits the proof of who wins an empty board into positions that are solved one by one.

FILE begins with a line such as "# dropjump proof 1 6x9", and goes on with the output of
`connect4 solve --weak --stats`. docs/many-machines.md has the recipe.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

VERSION = 1
COLUMN_NAMES = "123456789abcdefg"
OUTCOMES = {1: "the first player wins", 0: "it is a draw", -1: "the second player wins"}

# Each column from the bottom, with 0 for a disc of the first player's and 1 for the second's.
Board = tuple[str, ...]


class ProofError(Exception):
    """What is wrong with a file."""


@dataclass(frozen=True)
class Leaf:
    moves: str
    value: int  # for the side to move
    nodes: int


@dataclass(frozen=True)
class Claim:
    """That a side, 0 or 1, gets at least a value: 1 for a win, 0 for a draw."""

    side: int
    value: int

    def denial(self) -> "Claim":
        return Claim(1 - self.side, 1 - self.value)


CLAIMS = {1: [Claim(0, 1)], 0: [Claim(0, 0), Claim(1, 0)], -1: [Claim(1, 1)]}


def has_four(board: Board, column: int) -> bool:
    """Whether the top disc of a column is in a line of four."""
    row = len(board[column]) - 1

    def run(across: int, up: int) -> int:
        x, y, length = column + across, row + up, 0
        while 0 <= x < len(board) and 0 <= y < len(board[x]) and board[x][y] == board[column][row]:
            x, y, length = x + across, y + up, length + 1
        return length

    return any(run(x, y) + run(-x, -y) >= 3 for x, y in ((0, 1), (1, -1), (1, 0), (1, 1)))


def cost(leaves: frozenset[Leaf]) -> int:
    return sum(leaf.nodes for leaf in leaves)


class Results:
    """The solved positions of a file, and what follows from them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        *lines, unfinished = path.read_text("utf-8-sig").split("\n")
        if unfinished:
            raise ProofError(f"{path}: the last line has no line end; delete it if it was cut off")
        header = re.fullmatch(r"# dropjump proof (\d+) (\d+)x(\d+)\s*", lines[0] if lines else "")
        if not header:
            raise ProofError(f"{path} must begin with a line such as '# dropjump proof 1 6x9'")
        version, self.columns, self.rows = map(int, header.groups())
        if version > VERSION:
            raise ProofError(f"{path} is from a newer release")
        if not (4 <= self.columns <= len(COLUMN_NAMES) and 4 <= self.rows <= 16):
            raise ProofError(f"{path}: a board has from 4 to 16 columns and rows")
        self.stated = [n for n, words in OUTCOMES.items() if f"# {words}" in lines]
        self.leaves: dict[Board, Leaf] = {}
        self.proofs: dict[tuple[Board, Claim], frozenset[Leaf] | None] = {}
        for number, line in enumerate(lines, 1):
            try:
                self.add(line.lower().partition("#")[0].split())
            except ProofError as error:
                raise ProofError(f"{path}, line {number}: {error}") from None
        self.depth = max((len(leaf.moves) for leaf in self.leaves.values()), default=0)

    def add(self, fields: list[str]) -> None:
        if not fields or fields[1:2] in (["unknown"], ["error"]):
            return
        if not re.fullmatch(r"\w+ (-1|0|1) \d+( \d+)?", " ".join(fields)):
            raise ProofError("expected POSITION, a value of -1, 0 or 1, and NODES")
        leaf = Leaf(fields[0].removeprefix("start"), int(fields[1]), int(fields[2]))
        for length, move in enumerate(leaf.moves):
            if move not in self.choices(leaf.moves[:length]) or self.ends(leaf.moves[: length + 1]):
                raise ProofError(f"{leaf.moves} is no unfinished game on this board")
        earlier = self.leaves.setdefault(self.key(leaf.moves), leaf)
        if earlier.value != leaf.value:
            raise ProofError(f"{leaf.moves} contradicts the earlier value of {earlier.moves}")

    def board(self, moves: str) -> Board:
        return tuple(
            "".join(str(ply % 2) for ply, move in enumerate(moves) if move == name)
            for name in COLUMN_NAMES[: self.columns]
        )

    def key(self, moves: str) -> Board:
        """The same for every order of moves, and for the mirror image."""
        board = self.board(moves)
        return min(board, board[::-1])

    def choices(self, moves: str) -> list[str]:
        """The legal moves, from the centre outward."""
        names = COLUMN_NAMES[: self.columns]
        legal = [name for name in names if moves.count(name) < self.rows]
        return sorted(legal, key=lambda name: abs(2 * names.index(name) + 1 - self.columns))

    def ends(self, moves: str) -> bool:
        """Whether the last move has won."""
        return bool(moves) and has_four(self.board(moves), COLUMN_NAMES.index(moves[-1]))

    def proof(self, moves: str, claim: Claim) -> frozenset[Leaf] | None:
        """Leaves that prove a claim after some moves, the cheapest at each choice; or None."""
        question = (self.key(moves), claim)
        if question not in self.proofs:
            self.proofs[question] = self.find_proof(moves, claim)
        return self.proofs[question]

    def find_proof(self, moves: str, claim: Claim) -> frozenset[Leaf] | None:
        claimant_moves = len(moves) % 2 == claim.side
        if self.ends(moves):
            return None if claimant_moves else frozenset()
        if not self.choices(moves):
            return frozenset() if claim.value == 0 else None
        if leaf := self.leaves.get(self.key(moves)):
            value = leaf.value if claimant_moves else -leaf.value
            return frozenset([leaf]) if value >= claim.value else None
        if len(moves) > self.depth:
            return None
        children = (self.proof(moves + move, claim) for move in self.choices(moves))
        if claimant_moves:
            proved = sorted((child for child in children if child is not None), key=cost)
            return proved[0] if proved else None
        leaves: frozenset[Leaf] = frozenset()
        for child in children:
            if child is None:
                return None
            leaves |= child
        return leaves

    def is_refuted(self, moves: str, claim: Claim) -> bool:
        return self.proof(moves, claim.denial()) is not None

    def outcome(self) -> int | None:
        for outcome, claims in CLAIMS.items():
            if all(self.proof("", claim) is not None for claim in claims):
                return outcome
        return None

    def rank(self, moves: str, claim: Claim) -> tuple[int, int]:
        """Least for a claim that is proved cheaply, and greatest for one that is refuted."""
        leaves = self.proof(moves, claim)
        return (1 + self.is_refuted(moves, claim), 0) if leaves is None else (0, cost(leaves))


def unsolved(
    results: Results, like: Results, claim: Claim, moves: str, plies: int
) -> Iterator[str]:
    """What the likeliest proof of a claim lacks. It has one move of that side, and every reply."""
    if results.proof(moves, claim) is not None:
        return
    children = [moves + move for move in results.choices(moves)]
    if len(moves) == plies or any(map(results.ends, children)):
        yield moves
        return
    if len(moves) % 2 == claim.side:
        hopes = [child for child in children if not results.is_refuted(child, claim)]
        children = sorted(hopes, key=lambda child: like.rank(child, claim))[:1]
    for child in children:
        yield from unsolved(results, like, claim, child, plies)


def print_todo(results: Results, options: argparse.Namespace) -> None:
    """print the positions to solve next, or nothing once the proof is whole"""
    like = Results(options.like) if options.like else results
    if like.columns != results.columns:
        raise ProofError(f"{like.path} is of a board with another number of columns")
    expected = like.outcome() if options.expect is None else options.expect
    likeliest: int = 1 if expected is None else expected
    for outcome in sorted(CLAIMS, key=lambda n: abs(n - likeliest)):
        if not any(results.is_refuted("", claim) for claim in CLAIMS[outcome]):
            todo: dict[Board, str] = {}
            for claim in CLAIMS[outcome]:
                for moves in unsolved(results, like, claim, "", options.plies):
                    todo.setdefault(results.key(moves), moves)
            print("".join(f"{moves or 'start'}\n" for moves in todo.values()), end="")
            return


def print_certificate(results: Results, _: argparse.Namespace) -> None:
    """check that the results settle the board, and print just those that the proof needs"""
    outcome = results.outcome()
    if outcome is None:
        raise ProofError(f"{results.path} does not cover every defence; todo lists what it lacks")
    if any(stated != outcome for stated in results.stated):
        raise ProofError(f"{results.path} states another outcome, but {OUTCOMES[outcome]}")
    leaves = {leaf for claim in CLAIMS[outcome] for leaf in results.proof("", claim) or ()}
    print(f"# dropjump proof {VERSION} {results.columns}x{results.rows}\n# {OUTCOMES[outcome]}")
    for leaf in sorted(leaves, key=lambda leaf: leaf.moves):
        print(leaf.moves or "start", leaf.value, leaf.nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    todo = commands.add_parser("todo", help=print_todo.__doc__)
    todo.add_argument(
        "--plies",
        type=int,
        choices=range(13),
        default=4,
        metavar="N",
        help="the moves in each position, up to 12 (default 4)",
    )
    todo.add_argument(
        "--like",
        type=Path,
        metavar="OTHER",
        help="results of this board or a lower one, whose moves are tried first",
    )
    todo.add_argument(
        "--expect",
        type=int,
        choices=sorted(CLAIMS),
        help="the first player's value to try first (default: as in OTHER, or 1)",
    )
    certificate = commands.add_parser("certificate", help=print_certificate.__doc__)
    for command, action in ((todo, print_todo), (certificate, print_certificate)):
        command.add_argument("file", type=Path, metavar="FILE")
        command.set_defaults(action=action)
    options = parser.parse_args()
    try:
        options.action(Results(options.file), options)
    except (ProofError, OSError, UnicodeError) as error:
        sys.exit(f"proof.py: {error}")


if __name__ == "__main__":
    main()
