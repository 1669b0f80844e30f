"""Reads the observations and states of other frameworks, which say more than their arrays do."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .errors import PositionError

if TYPE_CHECKING:
    from .board import Board


def member(holder: Any, name: str, default: Any = None) -> Any:
    """Frameworks give their members by key or as attributes."""
    if isinstance(holder, Mapping):
        return holder.get(name, default)
    return getattr(holder, name, default)


def is_observation(given: Any) -> bool:
    """Whether it is for `read`, rather than a list of columns or an array."""
    return isinstance(given, Mapping) or any(
        hasattr(given, name) for name in ("history", "observation", "board")
    )


def read(kind: type[Board], given: Any, columns: int, rows: int) -> Board:
    """The board in an observation of Kaggle or PettingZoo, or a state of OpenSpiel or pgx."""
    if callable(member(given, "history")):
        return _read_openspiel(kind, given, columns, rows)
    if member(given, "board") is not None:
        return kind.from_cells(member(given, "board"), columns, rows)
    mask = member(given, "action_mask", member(given, "legal_action_mask"))
    if mask is None or member(given, "observation") is None:
        raise PositionError(
            "the observation has no board, nor an observation with its action_mask; "
            "in a Kaggle episode only agent 0's has a board"
        )
    if not any(mask):
        raise PositionError(
            "the action_mask allows no move, so this is not an observation of the side to move"
        )
    return kind.from_array(member(given, "observation"), "pettingzoo", columns, rows)


def split(given: Any) -> list[dict[str, Any]]:
    """Takes apart observations whose members are stacked, as those of parallel games are."""
    planes = member(given, "observation")
    masks = member(given, "action_mask", member(given, "legal_action_mask"))
    if planes is None or getattr(masks, "ndim", 0) != 2:
        raise TypeError("expected many boards: put one in a list")
    return [{"observation": one, "action_mask": m} for one, m in zip(planes, masks, strict=True)]


def _read_openspiel(kind: type[Board], state: Any, columns: int, rows: int) -> Board:
    settings: dict[str, Any] = {"rows": 6, "columns": 7, "x_in_row": 4}
    if hasattr(state, "get_game"):
        game = state.get_game()
        settings |= game.get_parameters()
        if game.get_type().short_name != "connect_four" or settings["x_in_row"] != 4:
            raise PositionError(f"the state is of {game}, which is not Connect Four")
    if (settings["columns"], settings["rows"]) != (columns, rows):
        size = f"columns={settings['columns']}, rows={settings['rows']}"
        raise PositionError(f"the state's board is not {columns} by {rows}: pass {size}")
    # The history of a state that was set up from a board lacks that board's discs.
    history, cells = state.history(), "".join(str(state).split())
    if set(cells) - set(".xo") or len(cells) - cells.count(".") == len(history):
        return kind(history, columns, rows)
    board = kind.from_cells(map(".xo".index, cells), columns, rows)
    if state.current_player() == "OX".index(board.turn):
        raise PositionError(f"by the discs it is {board.turn}'s turn, but not by the state")
    return board
