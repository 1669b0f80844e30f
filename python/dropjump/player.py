"""Whoever chooses moves: the computer opponent, a network, or an outside program."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _native
from .board import Board
from .errors import PositionError
from .solver import MOVE, Solver, shared_solver

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LEVELS = tuple(_native.PLAYERS[1:-1])  #: from the weakest


@dataclass
class Player:
    """Plays as one of the LEVELS does, or at "random", on any size of board.

    One `seed` gives the same move in the same position, as `connect4 --seed` does, unless a limit
    cuts the search short. So make a new player, or set a new seed, for each game. A grade or a
    match takes only its level, and has its own seed and solver.
    """

    level: str = "perfect"
    seed: int | None = None
    solver: Solver | None = field(default=None, kw_only=True, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.level not in (*LEVELS, "random"):
            raise ValueError(
                f"level must be random or one of {', '.join(LEVELS)}, not {self.level!r}"
            )
        if self.seed is None:
            self.seed = random.getrandbits(64)

    def move(self, board: Board | str, *, time_limit: float | None = None) -> int:
        """The column that it would play. Out of time, it guesses. The board is not changed."""
        size = board._size if isinstance(board, Board) else (7, 6)
        solver = self.solver or shared_solver(*size)
        who, seed = _native.PLAYERS.index(self.level), int(self.seed or 0)
        return int(_native.ask(MOVE, solver._handle, solver._of(board), time_limit, who, seed))

    def __call__(self, board: Board) -> int:
        return self.move(board)


@dataclass(frozen=True)
class Engine:
    """A shell command that speaks UGI: "ugi:COMMAND", with a choice of its limits in seconds.

    It forfeits if it overruns `move_time` by `grace`, and has ten times `grace` to get ready.
    """

    command: str
    move_time: float = 1
    grace: float = 1

    def __post_init__(self) -> None:
        if not self.command.strip():
            raise ValueError("an engine needs a command, as in 'ugi:python3 bot.py'")
        if not all(0.001 <= seconds <= 86400 for seconds in (self.move_time, self.grace)):
            raise ValueError("move_time and grace must be seconds, from 0.001 to a day")


def batch_player(
    function: Callable[[NDArray[np.int8]], Any], layout: str = "planes", *, size: int = 1024
) -> BatchPlayer:
    """Makes a player of a function from an array of N boards to (N, columns) preferences.

    It plays the column that it prefers among those that are not full, and of equals the leftmost.
    A grade, a match or a tournament keeps `size` positions or games in hand, and gives it all those
    that wait for it at once, as `to_arrays` does. Beside a player that may be slow, it keeps at
    most 64 games.
    """
    from .layouts import layout_named

    layout_named(layout).check_is_definite()
    if size < 1:
        raise ValueError(f"size must be at least 1, not {size}")
    return BatchPlayer(function, layout, size)


@dataclass(frozen=True)
class BatchPlayer:
    """What `batch_player` makes."""

    function: Callable[[NDArray[np.int8]], Any]
    layout: str
    size: int

    def __call__(self, board: Board) -> int:
        if board.is_over:
            raise PositionError(f"{board!r} is a finished game")
        return self.moves([board])[0]

    def moves(self, boards: Sequence[Board]) -> list[int]:
        """Its column for each of some unfinished boards of one size."""
        chunks = (boards[start : start + self.size] for start in range(0, len(boards), self.size))
        return [column for chunk in chunks for column in self._choose(chunk)]

    def _choose(self, boards: Sequence[Board]) -> list[int]:
        import numpy as np

        from .layouts import layout_named

        name, (columns, rows) = name_of(self), boards[0]._size
        cells = b"".join([_native.board_cells(board._handle) for board in boards])
        answer = self.function(layout_named(self.layout).write(cells, columns, rows))
        answer = answer.detach().cpu() if hasattr(answer, "detach") else answer  # PyTorch's
        needed = f"{name} must return preferences of the shape {len(boards), columns}"
        try:
            preferences = np.asarray(answer, float)
        except (TypeError, ValueError) as error:
            raise ValueError(f"{needed}, not {answer!r:.60}") from error
        if preferences.shape != (len(boards), columns):
            raise ValueError(f"{needed}, not {preferences.shape}")
        is_open = np.frombuffer(cells, np.uint8).reshape(-1, rows, columns)[:, 0] == 0
        highest = np.where(is_open, preferences, -np.inf).max(1, keepdims=True)
        if np.isnan(highest).any():
            raise ValueError(f"{name} returned NaN for {boards[np.isnan(highest).argmax()]!r}")
        chosen: list[int] = (is_open & (preferences == highest)).argmax(1).tolist()
        return chosen


def name_of(player: Any) -> str:
    """What a report calls a player."""
    if isinstance(player, str):
        return player
    if isinstance(player, Player):
        return player.level
    if isinstance(player, Engine):
        return f"ugi:{player.command}"
    function = getattr(player, "function", player)
    return str(getattr(function, "__name__", type(function).__name__))
