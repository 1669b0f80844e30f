"""Kaggle's ConnectX: a level as its agent, and its agents as players."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .board import Board
from .errors import PositionError
from .observations import member
from .player import Player

SHARE_OF_CLOCK = 0.75  # the rest is a margin for a busy machine
SHORTEST_MOVE = 0.001
USUAL_CLOCK = 2, 60  # Kaggle's seconds for a move, and in reserve


def kaggle_agent(level: str = "perfect", seed: int | None = None) -> Callable[..., int]:
    """An `agent(observation, configuration)` that plays at one of the LEVELS.

    It takes the board's size from the configuration, and keeps within `actTimeout` and its share of
    `remainingOverageTime`. Without a seed, each episode has a new one.
    """
    return _Agent(level, seed)


def kaggle_player(agent: Callable[..., Any]) -> KagglePlayer:
    """An `agent(observation, configuration)` as a player, which is given one game at a time."""
    return KagglePlayer(agent)


@dataclass(frozen=True)
class KagglePlayer:
    """What `kaggle_player` makes."""

    function: Callable[..., Any]

    def __call__(self, board: Board) -> int:
        column: int = ask(self.function, board)
        return column


def ask(
    agent: Callable[..., Any], board: Board, clock: tuple[float, float] = USUAL_CLOCK, **more: Any
) -> Any:
    """Calls an agent as Kaggle's runner does, with `more` in the configuration."""
    seconds, reserve = clock
    observation = _Struct(
        board=list(board.cells),
        mark=1 if board.turn == "X" else 2,
        step=len(board.moves),
        remainingOverageTime=reserve,
    )
    configuration = _Struct(
        columns=board.columns,
        rows=board.rows,
        inarow=4,
        actTimeout=seconds,
        timeout=seconds,
        agentTimeout=reserve,
        episodeSteps=1000,
        runTimeout=1200,
        **more,
    )
    count = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    action = agent(*(observation, configuration)[:count])
    return int(action) if isinstance(action, float) and action.is_integer() else action


class _Struct(dict[str, Any]):
    """Allows both x.key and x["key"], as Kaggle's observations do."""

    def __init__(self, **members: Any) -> None:
        super().__init__(members)
        self.__dict__ = self


def _board_of(observation: Any, configuration: Any) -> Board:
    inarow = member(configuration, "inarow", 4)
    if inarow != 4:
        raise PositionError(f"inarow is {inarow!r}, and only four in a row is played")
    size = member(configuration, "columns", 7), member(configuration, "rows", 6)
    board = Board(observation, *size)
    mover = 1 if board.turn == "X" else 2
    mark = member(observation, "mark", mover)
    if mark != mover:
        raise PositionError(f"mark is {mark!r}, but by the discs it is the turn of {mover}")
    return board


class _Agent:
    """A class and not a closure, so that it can be pickled."""

    def __init__(self, level: str, seed: int | None) -> None:
        self.seed = seed
        self.player = Player(level, seed)

    def __call__(self, observation: Any, configuration: Any = None) -> int:
        board = _board_of(observation, configuration)
        if len(board.moves) < 2:
            self.player = Player(self.player.level, self.seed)
        turns_left = board.cells.count(0) // 2 + 1
        reserve = max(member(observation, "remainingOverageTime", 0), 0)
        seconds = member(configuration, "actTimeout", 2) + reserve / turns_left
        return self.player.move(board, time_limit=max(SHARE_OF_CLOCK * seconds, SHORTEST_MOVE))
