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

    def shape(self, columns: int, rows: int) -> tuple[int, ...]:
        sizes = {"r": rows, "c": columns, "p": len(self.marks[0])}
        return tuple(sizes[axis] for axis in self.axes)

    def write(self, cells: bytes, columns: int, rows: int) -> NDArray[np.int8]:
        grid = np.frombuffer(cells, np.uint8).reshape(rows, columns)
        if self.first_side == "mover" and np.count_nonzero(grid) % 2:
            grid = EXCHANGED[grid]
        planes = np.array(self.marks, np.int8)[grid[::-1] if self.from_bottom else grid]
        array = planes.transpose(["rcp".index(axis) for axis in self.axes]).squeeze()
        return np.ascontiguousarray(array.ravel() if self.flat else array)

    def read(self, boards: Any, columns: int, rows: int) -> tuple[Cells, dict[int, str]]:
        """The cells of N boards, and by index why some could not be read."""
        array = self._checked(boards, columns, rows)
        planes = array.reshape(len(array), *self.shape(columns, rows))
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
                cause = "plane 0 has one disc more, so the observer is not the side to move"
                faults = dict.fromkeys(np.flatnonzero(lead == 1).tolist(), cause)
        for index in np.flatnonzero(cells.max((1, 2)) == UNREADABLE).tolist():
            found = planes[index][cells[index] == UNREADABLE][0].tolist()
            allowed = " or ".join(map(_shown, self.marks))
            faults[index] = f"a cell holds {_shown(found)}, but {self.name} has only {allowed}"
        return cells, faults

    def _checked(self, boards: Any, columns: int, rows: int) -> NDArray[Any]:
        shape = tuple(size for size in self.shape(columns, rows) if size > 1)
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


def _shown(mark: Any) -> str:
    return str(mark[0] if len(mark) == 1 else tuple(mark))


LAYOUTS = [
    Layout("kaggle", "rcp", ((0,), (1,), (2,)), flat=True),
    Layout("pettingzoo", "rcp", ((0, 0), (1, 0), (0, 1)), first_side="mover"),
    Layout("pgx", "rcp", ((0, 0), (1, 0), (0, 1)), first_side="mover"),
    Layout("openspiel", "prc", ((0, 0, 1), (1, 0, 0), (0, 1, 0)), from_bottom=True),
    Layout("signed", "rcp", ((0,), (1,), (-1,)), first_side="either"),
    Layout("bitbully", "crp", ((0,), (1,), (2,)), from_bottom=True),
]


def layout_named(name: str) -> Layout:
    for layout in LAYOUTS:
        if layout.name == name:
            return layout
    names = ", ".join(layout.name for layout in LAYOUTS)
    raise ValueError(f"layout must be one of {names}, not {name!r}")
