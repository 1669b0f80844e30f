"""Coin Jump. A row is text such as "XX_OO", and a move is (from, to), with cells counted from 0.

Tails (X) move right and heads (O) left, into a gap: by sliding one cell or by jumping one coin.
With `jumps="opposite"` only a coin of the other kind may be jumped. The goal is all heads, then the
gaps, then all tails.

One gap is solved at any length. Several need a search, which releases the GIL, stops on Ctrl-C, and
raises SearchLimitError if it would hold more than `max_states`, by default four million.
"""

from . import _native
from .errors import PositionError, UnsolvableError, index_of

__all__ = ["is_solvable", "is_solved", "legal_moves", "length", "play", "solve", "start"]

Move = tuple[int, int]
_ONLY_CHECK, _FIND_LENGTH, _FIND_MOVES = range(3)  # as in native/coinjump.c


def start(tails: int = 2, heads: int = 2, gaps: int = 1) -> str:
    """The usual first row: the tails, then the gaps, then the heads."""
    if min(tails, heads, gaps) < 1:
        raise PositionError(f"each count must be at least 1, not {tails=}, {heads=}, {gaps=}")
    return _native.row_start(tails, heads, gaps)


def legal_moves(row: str, *, jumps: str = "any") -> list[Move]:
    """The moves that can be made, from the left."""
    return _native.row_state(_ruled(row, jumps))[1]


def play(row: str, move: Move, *, jumps: str = "any") -> str:
    """The row after a move, or IllegalMoveError."""
    return _native.row_play(_ruled(row, jumps), *move)


def is_solved(row: str) -> bool:
    """Whether the row is the goal."""
    return _native.row_state(_ruled(row, "any"))[0]


def is_solvable(row: str, *, max_states: int | None = None) -> bool:
    """Whether the goal can be reached, which is the same under both rules, and quick to find."""
    try:
        _search(row, "any", max_states, _ONLY_CHECK)
    except UnsolvableError:
        return False
    return True


def length(row: str, *, jumps: str = "any", max_states: int | None = None) -> int:
    """The number of moves in a shortest solution, or UnsolvableError."""
    return _search(row, jumps, max_states, _FIND_LENGTH)[0]


def solve(row: str, *, jumps: str = "any", max_states: int | None = None) -> list[Move]:
    """A shortest solution, or UnsolvableError.

    >>> solve("X_O")
    [(0, 1), (2, 0), (1, 2)]
    """
    return _search(row, jumps, max_states, _FIND_MOVES)[1]


def _search(row: str, jumps: str, max_states: int | None, task: int) -> tuple[int, list[Move]]:
    if max_states is not None and max_states < 1:
        raise ValueError(f"max_states must be at least 1, not {max_states}")
    count, text = _native.row_solve(_ruled(row, jumps), max_states or 0, task)
    cells = [int(cell) for cell in text.split()]
    return count, list(zip(cells[::2], cells[1::2]))


def _ruled(row: str, jumps: str) -> tuple[str, int]:
    return row, index_of("jumps", jumps, _native.JUMPS)
