"""A game of Connect Four."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from . import _native, observations
from .errors import IllegalMoveError, PositionError, index_of
from .svg import draw

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Side = Literal["X", "O"]
_SIDES: tuple[Side | None, ...] = (None, "X", "O")


class Board:
    """A board and the moves that led to it. X moves first.

    `position` is text, such as "4453" or a grid; a list of columns from 0; a whole observation of
    Kaggle or PettingZoo; or a state of OpenSpiel or pgx. The format of a text is found out, unless
    `format` names it: "moves", "moves0", "cells", "grid", "uci" or "fen". Where a text could be
    read in two ways, the error says which of these settles it, as on the command line:

    - `layout`: the cells run in rows from the "top" or "bottom", in "columns" or in "columns-top".
    - `marks`: the symbols of an empty cell and of each player, such as "0,1,-1".
    - `field`: the name of the object's member that has the position; or 1, for a line's first word.

    >>> Board("4453") == Board([3, 3, 4, 2])
    True

    Boards are equal if they hold the same discs. They change, so a dict or a set takes `key`.
    """

    __slots__ = ("_handle", "_size")

    def __init__(
        self,
        position: str | Iterable[int] | Any = "",
        columns: int = 7,
        rows: int = 6,
        *,
        format: str | None = None,
        layout: str | None = None,
        marks: str | None = None,
        field: str | int | None = None,
    ) -> None:
        self._size = columns, rows
        self._handle = _native.board_new(columns, rows)
        if isinstance(position, str):
            how = (
                index_of("format", format, [*_native.FORMATS, None]),
                index_of("layout", layout or "any", _native.LAYOUTS),
                marks,
                None if field is None else str(field),
            )
            self._handle = _native.board_read(self._handle, position, False, *how)
        elif (layout, marks, field) != (None, None, None):
            raise TypeError("layout, marks and field are for text; an array needs Board.from_array")
        elif observations.is_observation(position):
            self._handle = observations.read(Board, position, columns, rows)._handle
        elif isinstance(position, bytes) or not hasattr(position, "__iter__"):
            kinds = "text, a list of columns or an observation"
            raise TypeError(f"a position is {kinds}, not {position!r:.60}")
        else:
            self._play_all(list(position))

    def _play_all(self, moves: list[Any]) -> None:
        cells = self.columns * self.rows
        is_nested = moves and getattr(moves[0], "ndim", isinstance(moves[0], (list, tuple)))
        if is_nested or (len(moves) >= cells and len(set(moves)) <= 3):
            raise PositionError("these are cells and not moves: give them to Board.from_array")
        for column in moves:
            self.play(column)

    @classmethod
    def from_cells(cls, cells: Iterable[int], columns: int = 7, rows: int = 6) -> Board:
        """The board with these `cells`, and one order of moves that reaches them."""
        values = list(cells)
        for value in values:
            if value not in (0, 1, 2):
                raise PositionError(f"a cell holds {value!r}, not 0, 1 or 2")
        board = cls("", columns, rows)
        if len(values) != columns * rows:
            raise PositionError(f"the board has {len(values)} cells, not {columns * rows}")
        board._handle = _native.board_from_cells(board._handle, bytes(map(int, values)))
        return board

    @classmethod
    def from_array(
        cls, array: ArrayLike, layout: str = "kaggle", columns: int = 7, rows: int = 6
    ) -> Board:
        """The board in an array, in one of the layouts that `label` lists."""
        from .layouts import layout_named

        cells, faults = layout_named(layout).read([array], columns, rows)
        if faults:
            raise PositionError(faults[0])
        return cls.from_cells(cells.tobytes(), columns, rows)

    def to_array(self, layout: str = "kaggle") -> NDArray[np.int8]:
        """The board as a new array, in one of the layouts that `label` lists."""
        from .layouts import layout_named

        array: NDArray[np.int8] = layout_named(layout).write(self.cells, *self._size)[0]
        return array

    def to_text(self, format: str = "moves") -> str:
        """The position as text, by default such as "4453" or "start"."""
        return _native.board_write(self._handle, index_of("format", format, _native.FORMATS))

    @property
    def columns(self) -> int:
        """The width."""
        return self._size[0]

    @property
    def rows(self) -> int:
        """The height."""
        return self._size[1]

    @property
    def moves(self) -> list[int]:
        """The columns played so far."""
        return list(_native.board_state(self._handle)[3])

    @property
    def cells(self) -> bytes:
        """The cells, row by row from the top left: 0 if empty, 1 for X and 2 for O."""
        return _native.board_cells(self._handle)

    @property
    def key(self) -> int:
        """A number that only boards with these discs have, among those of this size.

        Each column takes rows + 1 bits, from the lowest: one for each disc, set for X, and a set
        one above them. So on the standard board it is below 2**49.
        """
        tops = [1 << column * (self.rows + 1) for column in range(self.columns)]
        key = 0
        for ply, column in enumerate(self.moves):
            key += 0 if ply % 2 else tops[column]
            tops[column] <<= 1
        return key + sum(tops)

    @property
    def turn(self) -> Side:
        """The side to move; in a finished game, the one that did not move last."""
        return _native.board_state(self._handle)[0]

    @property
    def result(self) -> str:
        """One of "X wins", "O wins", "draw" and "unfinished"."""
        return _native.board_state(self._handle)[1]

    @property
    def legal_moves(self) -> list[int]:
        """The columns that can be played: none once the game is over."""
        return list(_native.board_state(self._handle)[2])

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or drawn."""
        return not self.legal_moves

    @property
    def winner(self) -> Side | None:
        """The side that has made four."""
        cells = self.winning_cells
        return self[cells[0]] if cells else None

    @property
    def winning_cells(self) -> list[tuple[int, int]]:
        """Each (column, row) in a completed line."""
        return _native.board_lines(self._handle, 0)

    @property
    def threats(self) -> dict[str, list[tuple[int, int]]]:
        """For "X" and for "O", each empty (column, row) where a disc would make four."""
        return {side: _native.board_lines(self._handle, i) for i, side in enumerate("XO", 1)}

    def play(self, column: int) -> None:
        """Drops a disc for the side to move, or raises IllegalMoveError and changes nothing."""
        try:
            self._handle = _native.board_play(self._handle, column)
        except IllegalMoveError as error:
            where = f"column {column} (from 0) in {self.to_text()}"
            raise IllegalMoveError(f"cannot play {where}: {error}") from None

    def undo(self) -> int:
        """Takes back the last move, and returns its column."""
        moves = self.moves
        self._handle = _native.board_play(self._handle)
        return moves[-1]

    def after(self, column: int) -> Board:
        """A copy with one more move."""
        board = self.copy()
        board.play(column)
        return board

    def mirrored(self) -> Board:
        """The same game with left and right exchanged."""
        return type(self)([self.columns - 1 - column for column in self.moves], *self._size)

    def copy(self) -> Board:
        """An independent copy, with its moves."""
        return self._around(self._handle, self._size)

    @classmethod
    def _around(cls, handle: _native.BoardHandle, size: tuple[int, int]) -> Board:
        board = object.__new__(cls)
        board._handle, board._size = handle, size
        return board

    def __getitem__(self, cell: tuple[int, int]) -> Side | None:
        """Whose disc is at [column, row]."""
        column, row = cell
        if not (0 <= column < self.columns and 0 <= row < self.rows):
            raise IndexError(f"{cell} is off a board of {self.columns} by {self.rows}")
        return _SIDES[self.cells[(self.rows - 1 - row) * self.columns + column]]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._size == other._size and self.cells == other.cells

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.moves, *self._size)

    def __repr__(self) -> str:
        size = "" if self._size == (7, 6) else f", columns={self.columns}, rows={self.rows}"
        return f"Board({self.to_text()!r}{size})"

    def __str__(self) -> str:
        return self.to_text("grid")

    def _repr_svg_(self) -> str:
        return draw(self)
