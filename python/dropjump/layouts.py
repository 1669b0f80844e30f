"""Boards as the arrays of other projects. Here a board's cells are as in `Board.cells`."""

import functools
import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from .errors import PositionError

Cells = NDArray[np.uint8]
EXCHANGED = np.array([0, 2, 1, 3], np.uint8)
UNREADABLE = 3


@dataclass(frozen=True)
class Layout:
    """How a project holds one board."""

    name: str
    axes: str  # the order of rows, columns and planes; a single plane has no axis
    marks: tuple[tuple[int, ...], ...]  # the planes of an empty cell, and of each side's disc
    from_bottom: bool = False
    first_side: Literal["X", "mover", "either"] = "X"  # whose mark comes first
    flat: bool = False
    doubt: str = ""  # why an array that is said to be in this layout may not be

    def check_is_definite(self) -> None:
        if self.doubt:
            raise ValueError(self.doubt)

    def shape(self, columns: int, rows: int) -> tuple[int, ...]:
        sizes = {"r": rows, "c": columns, "p": len(self.marks[0])}
        return tuple(sizes[axis] for axis in self.axes if sizes[axis] > 1)

    def write(self, cells: bytes, columns: int, rows: int) -> NDArray[np.int8]:
        """The array of N boards whose cells follow one another."""
        grids = np.frombuffer(cells, np.uint8).reshape(-1, rows, columns)
        if self.first_side == "mover":
            is_os_turn = np.count_nonzero(grids, (1, 2), keepdims=True) % 2
            grids = np.where(is_os_turn, EXCHANGED[grids], grids)
        planes = np.array(self.marks, np.int8).take(
            grids[:, ::-1] if self.from_bottom else grids, 0
        )
        array = planes.transpose([0, *(1 + "rcp".index(axis) for axis in self.axes)])
        shape = (columns * rows,) if self.flat else self.shape(columns, rows)
        return np.ascontiguousarray(array).reshape(len(grids), *shape)

    def read(self, boards: Any, columns: int, rows: int) -> tuple[Cells, dict[int, str]]:
        """The cells of N boards, and by index why some could not be read."""
        self.check_is_definite()
        array = self._checked(boards, columns, rows)
        planes = array.reshape(len(array), *self.shape(columns, rows))
        planes = planes if planes.ndim == 4 else planes[..., None]
        planes = planes.transpose([0, *(1 + self.axes.index(axis) for axis in "rcp")])
        planes = planes[:, ::-1] if self.from_bottom else planes
        cells = np.full(planes.shape[:3], UNREADABLE, np.uint8)
        for value, mark in enumerate(self.marks):
            matches = (planes[..., plane] == number for plane, number in enumerate(mark))
            np.copyto(cells, np.uint8(value), where=functools.reduce(np.logical_and, matches))

        faults = {}
        if self.first_side != "X":
            lead = (cells == 1).sum((1, 2)) - (cells == 2).sum((1, 2))
            cells[lead < 0] = EXCHANGED[cells[lead < 0]]
            if self.first_side == "mover":
                faults = seen_by_the_waiting_side(np.flatnonzero(lead == 1), lead == 0)
        for index in np.flatnonzero(cells.max((1, 2)) == UNREADABLE).tolist():
            found = planes[index][cells[index] == UNREADABLE][0].tolist()
            allowed = " or ".join(map(_shown, self.marks))
            faults[index] = f"a cell holds {_shown(found)}, but {self.name} has only {allowed}"
        return cells, faults

    def _checked(self, boards: Any, columns: int, rows: int) -> NDArray[Any]:
        shape = self.shape(columns, rows)
        needed = f"{self.name} needs {shape} or ({math.prod(shape)},) for {columns} by {rows}"
        if isinstance(boards, (list, tuple)):
            boards = [np.asarray(board) for board in boards]
            for index, board in enumerate(boards):
                if board.shape != boards[0].shape:
                    raise PositionError(f"board {index} has the shape {board.shape}; {needed}")
        array = np.asarray(boards)
        if array.dtype.kind in "cmMOSU":
            raise TypeError(f"boards must hold integers, floats or bools, not {array.dtype}")
        if array.shape in (shape, (math.prod(shape),)):
            raise PositionError(f"an array of {array.shape} is one board, not a list of boards")
        if array.shape != (0,) and array.shape[1:] not in (shape, (math.prod(shape),)):
            raise PositionError(f"each board has the shape {array.shape[1:]}; {needed}")
        return array


def seen_by_the_waiting_side(
    proven: NDArray[np.intp], is_level: NDArray[np.bool_]
) -> dict[int, str]:
    """With level counts an array seldom shows whose view it is, so once some are proven to be the
    wrong side's, none of those is trusted."""
    if not len(proven):
        return {}
    cause = "by its discs, the observer is not the side to move"
    doubt = (
        f"the observer of board {proven[0]} is not the side to move, and with level counts this "
        "one's may not be either; give whole observations"
    )
    doubted = dict.fromkeys(np.flatnonzero(is_level).tolist(), doubt)
    return doubted | dict.fromkeys(proven.tolist(), cause)


def _shown(mark: Any) -> str:
    return str(mark[0] if len(mark) == 1 else tuple(mark))


TWO_PLANES = (0, 0), (1, 0), (0, 1)
THREE_PLANES = (0, 0, 1), (1, 0, 0), (0, 1, 0)
OPPONENT_FIRST = (0, 0, 1), (0, 1, 0), (1, 0, 0)
WHICH_OPENSPIEL = (
    "an OpenSpiel tensor does not say which plane is X's. Give the states themselves, or state the "
    "order: layout='openspiel-egocentric' (the opponent, the side to move) up to version 1.6.9 "
    "and with egocentric_obs_tensor, or else layout='openspiel-xo' (X, O)"
)
LAYOUTS = [
    Layout("kaggle", "rcp", ((0,), (1,), (2,)), flat=True),
    Layout("planes", "prc", TWO_PLANES, first_side="mover"),
    Layout("pettingzoo", "rcp", TWO_PLANES, first_side="mover"),
    Layout("pgx", "rcp", TWO_PLANES, first_side="mover"),
    Layout("openspiel", "prc", THREE_PLANES, from_bottom=True, doubt=WHICH_OPENSPIEL),
    Layout("openspiel-xo", "prc", THREE_PLANES, from_bottom=True),
    Layout("openspiel-egocentric", "prc", OPPONENT_FIRST, from_bottom=True, first_side="mover"),
    Layout("signed", "rcp", ((0,), (1,), (-1,)), first_side="either"),
    Layout("canonical", "rcp", ((0,), (1,), (-1,)), first_side="mover"),
    Layout("bitbully", "crp", ((0,), (1,), (2,)), from_bottom=True),
]


def layout_named(name: str) -> Layout:
    for layout in LAYOUTS:
        if layout.name == name:
            return layout
    names = ", ".join(layout.name for layout in LAYOUTS)
    raise ValueError(f"layout must be one of {names}, not {name!r}")
