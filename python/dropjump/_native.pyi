"""The types of the extension module, whose source is in python/native."""

from collections.abc import Callable
from typing import Any, Literal, NewType

BoardHandle = NewType("BoardHandle", object)
SolverHandle = NewType("SolverHandle", object)
Pairs = list[tuple[int, int]]
Seconds = float | None

VERSION: str
NO_SCORE: int
FORMATS: list[str]
LAYOUTS: list[str]
PLAYERS: list[str]
OUTCOMES: list[str]
JUMPS: list[str]

def board_new(columns: int, rows: int, /) -> BoardHandle: ...
def board_read(
    empty: BoardHandle,
    text: str,
    is_line: bool,
    format: int = ...,
    layout: int = ...,
    marks: str | None = ...,
    field: str | None = ...,
    /,
) -> BoardHandle: ...
def board_from_cells(empty: BoardHandle, cells: bytes, /) -> BoardHandle: ...
def board_play(board: BoardHandle, column: int = ..., /) -> BoardHandle: ...
def board_write(board: BoardHandle, format: int, /) -> str: ...
def board_cells(board: BoardHandle, /) -> bytes: ...
def board_state(board: BoardHandle, /) -> tuple[Literal["X", "O"], str, bytes, bytes]: ...
def board_lines(board: BoardHandle, side: int, /) -> Pairs: ...
def solver_new(
    columns: int, rows: int, memory: int, threads: int, book: bool | bytes, /
) -> tuple[SolverHandle, int]: ...
def ask(
    kind: int,
    solver: SolverHandle,
    board: BoardHandle,
    limit: Seconds,
    choice: int = ...,
    seed: int = ...,
    /,
) -> Any: ...
def run_trial(
    kind: int,
    solver: SolverHandle,
    empty: BoardHandle,
    players: tuple[tuple[Any, ...], ...],
    positions: tuple[BoardHandle, ...],
    room: int,
    report: Callable[[int, int], object],
    seed: int,
    count: int,
    plies: tuple[bool, int, int],
    outcome: int,
    worst: int,
    limit: Seconds,
    sprt: tuple[float, float],
    no_accuracy: bool,
    /,
) -> tuple[str, str, str, str, bool]: ...
def label(
    kind: int,
    solver: SolverHandle,
    empty: BoardHandle,
    limit: Seconds,
    weak: bool,
    cells: bytes,
    results: bytearray,
    count: int,
    stop_at_fault: bool,
    report: Callable[[int, int], object],
    /,
) -> None: ...
def row_start(tails: int, heads: int, gaps: int, /) -> str: ...
def row_play(row: tuple[str, int], source: int, target: int, /) -> str: ...
def row_state(row: tuple[str, int], /) -> tuple[bool, Pairs]: ...
def row_solve(row: tuple[str, int], states: int, task: int, /) -> tuple[int, str]: ...
