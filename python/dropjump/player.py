"""The computer opponent."""

import random
from dataclasses import dataclass, field

from . import _native
from .board import Board
from .solver import Solver, shared_solver

LEVELS = tuple(_native.level_names())  #: from the weakest


@dataclass
class Player:
    """Plays as one of the LEVELS does, on any size of board.

    One `seed` gives the same move in the same position, as `connect4 --seed` does, unless a limit
    cuts the search short. So make a new player, or set a new seed, for each game.
    """

    level: str = "perfect"
    seed: int | None = None
    solver: Solver | None = field(default=None, kw_only=True, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {self.level!r}")
        if self.seed is None:
            self.seed = random.getrandbits(64)

    def move(self, board: Board | str, *, time_limit: float | None = None) -> int:
        """The column that it would play. Out of time, it guesses. The board is not changed."""
        size = board._size if isinstance(board, Board) else (7, 6)
        solver = self.solver or shared_solver(*size)
        level, seed = LEVELS.index(self.level), int(self.seed or 0)
        return _native.choose_move(solver._handle, solver._of(board), time_limit, level, seed)
