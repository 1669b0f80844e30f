"""Many boards at once: their exact scores, and their arrays."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, observations
from .board import Board
from .errors import PositionError, SearchLimitError
from .layouts import EXCHANGED, UNREADABLE, Cells, layout_named, seen_by_the_waiting_side
from .progress import Progress, Report, reporter
from .solver import COLUMN_SCORES, SCORE, Solver, listed, solver_for

Faults = dict[int, str]

ONLY_CHECK = -1  # in place of a kind of question
ROW_STATUS, ROW_SCORE, ROW_COLUMNS = range(3)  # a board's results, as in native/solver.c


@dataclass(frozen=True, eq=False)
class Labels:
    """The scores of N boards. NO_SCORE, -1000, marks a masked board and an unplayable column."""

    score: NDArray[np.int16]  #: (N,), for the side to move
    column_scores: NDArray[np.int16]  #: (N, columns); or (N, 0) if they were not asked for
    errors: Faults  #: for each masked board's index, the cause

    @property
    def valid(self) -> NDArray[np.bool_]:
        """(N,): whether each board has its scores."""
        return np.asarray(self.score != _native.NO_SCORE)

    @property
    def best(self) -> NDArray[np.bool_]:
        """(N, columns): whether each column achieves the score."""
        return np.asarray((self.column_scores == self.score[:, None]) & self.valid[:, None])

    def __len__(self) -> int:
        return len(self.score)


def label(
    boards: ArrayLike | Iterable[Any],
    layout: str = "kaggle",
    *,
    columns: int | None = None,
    rows: int | None = None,
    column_scores: bool = True,
    weak: bool = False,
    errors: Literal["raise", "mask"] = "raise",
    time_limit: float | None = None,
    progress: Progress = None,
    solver: Solver | None = None,
) -> Labels:
    """Scores N boards on all cores, solving repeats and mirror images once. Ctrl-C stops it.

    `boards` is a list of anything that `Board` reads but lists of moves: Boards, lines of text such
    as `connect4 sample` prints, whole observations or states. Or it is an array of any integer,
    float or bool type, in which each board has its layout's shape, or is flattened:

    ====================  =========  ======  ================================================
    layout                shape      row 0   values
    ====================  =========  ======  ================================================
    kaggle                (6, 7)     top     0, 1 for X and 2 for O
    signed                (6, 7)     top     0, 1 for X and -1 for O; it also reads canonical
    canonical             (6, 7)     top     0, 1 for the side to move and -1 for the other
    bitbully              (7, 6)     bottom  0, 1 for X and 2 for O, by column
    planes                (2, 6, 7)  top     planes: the side to move, the other
    pettingzoo, pgx       (6, 7, 2)  top     planes: the side to move, the other
    openspiel-xo          (3, 6, 7)  bottom  planes: X, O, empty
    openspiel-egocentric  (3, 6, 7)  bottom  planes: the other, the side to move, empty
    ====================  =========  ======  ================================================

    The size is `columns` by `rows`, or else that of the solver or the Boards, or else 7 by 6. Pass
    a `solver` to choose its threads, memory or book. `column_scores=False` is quicker, and
    so is `weak`, which gives only 1, 0 or -1.

    A bad board raises PositionError, before any search; one that takes more than `time_limit`
    seconds raises SearchLimitError. Both name its index. `errors="mask"` goes on without them.

    Long work shows its progress in a terminal or a notebook. `progress` is False for none, True for
    it anywhere, or a function that is given the distinct boards done, and their total.
    """
    if errors not in ("raise", "mask"):
        raise ValueError(f"errors must be 'raise' or 'mask', not {errors!r}")
    given = _listed(boards)
    solver = solver_for(given, columns, rows, solver)
    form = layout_named(layout)
    is_bare = not (isinstance(given, list) and any(map(_is_position, given)))
    cells, faults = form.read(given, *solver._size) if is_bare else _cells_of(given, solver)
    cells[list(faults)] = UNREADABLE  # so that nothing is searched for them
    firsts, group, flipped = _group(cells)
    question = solver._handle, solver._empty._handle, time_limit, weak

    def run(some: Cells, task: int, report: Report = lambda done, total: None) -> NDArray[np.intc]:
        """A row of results for each board."""
        blank = np.array([0] + [_native.NO_SCORE] * (1 + some.shape[2]), np.intc)
        results = bytearray(blank.tobytes()) * len(some)
        stops = errors == "raise"
        _native.label(task, *question, some.tobytes(), results, len(some), stops, report)
        return np.frombuffer(results, np.intc).reshape(len(some), len(blank))

    is_bad = run(cells[firsts], ONLY_CHECK)[:, ROW_STATUS] != 0
    if is_bare and form.first_side == "mover" and is_bad.any():
        # A board that no game reaches unless its sides are exchanged is the waiting player's view.
        is_level = (cells == 1).sum((1, 2)) == (cells == 2).sum((1, 2))
        is_level[list(faults)] = False
        suspects = np.flatnonzero(is_bad[group] & is_level)
        proven = suspects[run(EXCHANGED[cells[suspects]], ONLY_CHECK)[:, ROW_STATUS] == 0]
        faults |= seen_by_the_waiting_side(proven, is_level)
        is_bad[group[list(faults)]] = True
    for index in np.flatnonzero(is_bad[group]).tolist():
        faults[index] = faults.get(index) or _fault_of(cells[index])
    if faults and errors == "raise":
        raise PositionError(f"board {min(faults)}: {faults[min(faults)]}")

    found = np.full((len(firsts), ROW_COLUMNS + solver.columns), _native.NO_SCORE, np.int16)
    task = COLUMN_SCORES if column_scores else SCORE
    # Backwards, for in a game what is proved of the later boards helps with the earlier ones.
    wanted = np.flatnonzero(~is_bad)[::-1]
    with reporter(progress, "distinct boards") as report:
        found[wanted] = run(cells[firsts[wanted]], task, report)
    found = found[group]
    for index in np.flatnonzero(found[:, ROW_STATUS] > 0).tolist():
        faults.setdefault(index, "the time limit was reached")
        if errors == "raise":
            raise SearchLimitError(f"board {index}: {faults[index]}")

    found[list(faults)] = _native.NO_SCORE
    scores = found[:, ROW_COLUMNS:] if column_scores else found[:, :0]
    scores = np.where(flipped[:, None], scores[:, ::-1], scores)
    return Labels(found[:, ROW_SCORE].copy(), scores, dict(sorted(faults.items())))


def to_arrays(boards: Iterable[Any], layout: str = "planes") -> NDArray[np.int8]:
    """One array of N boards of a size, in one of the layouts that `label` lists."""
    given = _listed(boards)
    solver = solver_for(given, None, None, None)
    cells, faults = _cells_of(given, solver)
    if faults:
        raise PositionError(f"board {min(faults)}: {faults[min(faults)]}")
    return layout_named(layout).write(cells.tobytes(), solver.columns, solver.rows)


def _listed(boards: Any) -> Any:
    """A list, or else an array of numbers."""
    if not (hasattr(boards, "__array__") or isinstance(boards, memoryview)):
        return listed(boards)
    array = np.asarray(boards)
    is_column = array.ndim == 1 and array.dtype.kind in "OU"  # as of a table
    return array.tolist() if is_column else array


def _is_position(item: Any) -> bool:
    return isinstance(item, (Board, str)) or observations.is_observation(item)


def _cells_of(boards: Iterable[Any], solver: Solver) -> tuple[Cells, Faults]:
    cells, faults = bytearray(), {}
    for index, board in enumerate(boards):
        try:
            cells += _native.board_cells(solver._of_record(board))
        except (ValueError, TypeError) as error:
            cells += solver._empty.cells
            faults[index] = str(error)
    return np.frombuffer(cells, np.uint8).reshape(-1, solver.rows, solver.columns), faults


def _group(cells: Cells) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.bool_]]:
    """Groups each board with its repeats and mirror images.

    Returns the first board of each group, in the order given, since neighbours share much of their
    search; and for each board its group, and whether it is the mirror image of the group's first.
    """
    text = f"S{cells.shape[1] * cells.shape[2]}"
    plain, mirrored = (np.frombuffer(side.tobytes(), text) for side in (cells, cells[:, :, ::-1]))
    keys = np.where(plain < mirrored, plain, mirrored)
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    firsts = np.sort(first)
    return firsts, np.argsort(np.argsort(first))[inverse], plain != plain[first[inverse]]


def _fault_of(cells: Cells) -> str:
    try:
        _native.board_from_cells(_native.board_new(*cells.shape[::-1]), cells.tobytes())
    except PositionError as error:
        return str(error)
    return "no order of moves was found for its mirror image"
