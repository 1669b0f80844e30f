"""Exact scores, hints, explanations and reviews."""

from __future__ import annotations

import functools
import os
from pathlib import Path
from typing import Any

from . import _native, observations
from .board import Board
from .coach import Explanation, Hint, Review, read_explanation, read_hint, read_review
from .errors import BookError, PositionError, SearchLimitError

# The kinds of question, as in native/solver.c.
SCORE, COLUMN_SCORES, BEST_COLUMNS, MOVE, HINT, REASON, REVIEW = range(7)


class Solver:
    """Solves boards of one size. Keep it for many: it remembers what it has proved.

    `memory` is the most that its table takes, in MiB. `threads` is by default one for each core.
    `book` is the path of an opening book, or False to do without the built-in one.

    Each method takes a Board or a position as text, and a `time_limit` in seconds. Searches release
    the GIL and stop on Ctrl-C. Any number of threads may share a solver; a copy or a pickle has the
    same settings and an empty table.
    """

    def __init__(
        self,
        columns: int = 7,
        rows: int = 6,
        *,
        memory: int = 128,
        threads: int | None = None,
        book: bool | str | os.PathLike[str] = True,
    ) -> None:
        if memory < 1:
            raise ValueError(f"memory must be at least 1 MiB, not {memory}")
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        self._empty, self._size = Board("", columns, rows), (columns, rows)
        contents: bool | bytes = book if isinstance(book, bool) else Path(book).read_bytes()
        self._settings = columns, rows, memory << 20, threads or 0, contents
        try:
            self._handle, self._threads = _native.solver_new(*self._settings)
        except BookError as error:
            raise BookError(f"{book}: {error}") from None

    @property
    def columns(self) -> int:
        """The width of its boards."""
        return self._empty.columns

    @property
    def rows(self) -> int:
        """The height of its boards."""
        return self._empty.rows

    def score(
        self, board: Board | str, *, weak: bool = False, time_limit: float | None = None
    ) -> int:
        """The score for the side to move: 0 for a draw, above for a win and below for a loss.

        The sooner the game is won, the further it is from 0. With `weak` it is only 1, 0 or -1,
        which is quicker to find. Out of time, this and the next two raise SearchLimitError.
        """
        score = _native.ask(SCORE, self._handle, self._of(board), time_limit, bool(weak))
        if isinstance(score, int):
            return score
        error = SearchLimitError("out of time; the score is between {} and {}".format(*score))
        error.lower, error.upper = score
        raise error

    def column_scores(
        self, board: Board | str, *, weak: bool = False, time_limit: float | None = None
    ) -> list[int | None]:
        """What each column scores for the side that plays it; None where it cannot be played."""
        scores = _native.ask(COLUMN_SCORES, self._handle, self._of(board), time_limit, bool(weak))
        return [None if score == _native.NO_SCORE else score for score in scores]

    def best_columns(
        self, board: Board | str, *, weak: bool = False, time_limit: float | None = None
    ) -> list[int]:
        """The columns that achieve the score, or with `weak` all that keep the outcome."""
        return [*_native.ask(BEST_COLUMNS, self._handle, self._of(board), time_limit, bool(weak))]

    def hint(self, board: Board | str, *, time_limit: float | None = None) -> Hint:
        """The best columns. What a short wait cannot prove is guessed, and marked so."""
        return read_hint(_native.ask(HINT, self._handle, self._of(board), time_limit))

    def explain(
        self, board: Board | str, column: int | None = None, *, time_limit: float | None = None
    ) -> Explanation:
        """Why the position is won, lost or drawn; or with a column, what follows from that move."""
        handle = self._of(board)
        if column is not None:
            _native.board_play(handle, column)  # raises if it is illegal
        asked = -1 if column is None else column
        return read_explanation(_native.ask(REASON, self._handle, handle, time_limit, asked))

    def review(self, game: Board | str, *, time_limit: float | None = None) -> Review:
        """Judges each move. Without a limit it is exact on 7 by 6, and brief on other sizes."""
        return read_review(_native.ask(REVIEW, self._handle, self._of(game), time_limit))

    def _of(self, board: Board | str) -> _native.BoardHandle:
        if isinstance(board, str):
            return _native.board_read(self._empty._handle, board, False)
        if not isinstance(board, Board) and observations.is_observation(board):
            return Board(board, *self._size)._handle
        if not isinstance(board, Board):
            raise TypeError(f"expected a Board or a position as text, not {board!r:.60}")
        if board._size != self._size:
            raise PositionError(f"{board!r} does not fit {self!r}")
        return board._handle

    def _of_record(self, board: Board | str) -> _native.BoardHandle:
        """One of many boards, where text is read as a line of a file is: a score may follow."""
        if isinstance(board, str) and board.strip():
            return _native.board_read(self._empty._handle, board.rstrip(), True)
        return self._of(board)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_handle": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._handle, self._threads = _native.solver_new(*self._settings)

    def __repr__(self) -> str:
        return f"Solver(columns={self.columns}, rows={self.rows})"


@functools.lru_cache(maxsize=2)
def shared_solver(columns: int, rows: int) -> Solver:
    """The solver for callers that bring none, so that a hundred players take one table."""
    return Solver(columns, rows)


def solver_for(boards: Any, columns: int | None, rows: int | None, given: Solver | None) -> Solver:
    """The solver for a size that is stated, or else is that of the first Board in a list."""
    items = boards if isinstance(boards, list) else ()
    first = next((item for item in items if isinstance(item, Board)), Board())
    usual = given or first
    size = usual.columns if columns is None else columns, usual.rows if rows is None else rows
    if given and size != given._size:
        raise ValueError(f"{given!r} is not for boards of {size[0]} by {size[1]}")
    return given or shared_solver(*size)


def listed(boards: Any) -> list[Any]:
    """Many boards as a list."""
    if isinstance(boards, (Board, str)):
        raise TypeError("expected many boards: put one in a list")
    is_stacked = observations.is_observation(boards)
    return observations.split(boards) if is_stacked else list(boards)
