"""Samples, grades, matches and tournaments, by the same C as the commands.

A player is a level's name, "random", "ugi:COMMAND", a Player, an Engine, or any callable from a
Board to a column. What a callable raises comes out as it is. One that plays a column that is full
or off the board forfeits, with a warning.

Each takes `columns`, `rows`, `solver` and `progress` as `label` does.
"""

from __future__ import annotations

import json
import operator
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, SupportsIndex, TypeVar

from . import _native
from .board import Board
from .errors import PositionError, index_of
from .kaggle import KagglePlayer
from .player import LEVELS, BatchPlayer, Engine, Player, name_of
from .progress import Progress, reporter
from .results import Grade, Match, Result, Slip, Tournament, record_of
from .solver import Solver, listed, solver_for

AnyPlayer = str | Engine | Callable[[Board], SupportsIndex]
Plies = int | tuple[int, int] | None
Kind = TypeVar("Kind", bound=Result)

KINDS: list[type] = [Result, Grade, Match, Tournament]  # as in dji_trial_kind
OUTSIDE = len(_native.PLAYERS)  # who plays, if the library does not
# How many each thread has in hand, where no network asks for more.
USUAL_ROOM = {"games": 8, "positions": 64}
# Games in hand advance together, so with many and slow moves Ctrl-C would find none finished.
ROOM_BESIDE_A_SLOW_PLAYER = 64
MOST_ROOM = 1 << 20


def sample(
    count: int,
    *,
    plies: Plies = None,
    outcome: str | None = None,
    seed: int = 1,
    columns: int | None = None,
    rows: int | None = None,
    solver: Solver | None = None,
    progress: Progress = None,
) -> list[Board]:
    """Unfinished boards from realistic play, no two of them the same or mirror images.

    `plies` is their number of moves, or the least and the most. `outcome`, for the side to move, is
    "win", "draw", "loss", or "balanced" for a third of each, where the draws tend to come last.
    """
    solver = solver_for([], columns, rows, solver)
    dealt = _run(Result, [], None, solver, progress, seed, count, plies=plies, outcome=outcome)
    return [Board(record.position, *solver._size, format="moves") for record in dealt.records]


def grade(
    player: AnyPlayer,
    count: int | None = None,
    *,
    plies: Plies = None,
    positions: Iterable[Any] | None = None,
    worst: int = 5,
    seed: int = 1,
    time_limit: float | None = None,
    columns: int | None = None,
    rows: int | None = None,
    solver: Solver | None = None,
    progress: Progress = None,
) -> Grade:
    """Compares a player's moves with perfect play, in `count` decisive positions: by default 400.

    They are dealt as for a sample, but from other games. Or it takes your own `positions`, and asks
    about the decisive ones; `time_limit` leaves out those of them that take more seconds to solve.
    `worst` is how many errors to explain. Ctrl-C ends it with the grade so far.
    """
    if positions is not None and (count, plies) != (None, None):
        raise ValueError("positions takes the place of count and plies")
    if positions is None and time_limit is not None:
        raise ValueError("time_limit needs positions: a seed's suite must not depend on time")
    given = None if positions is None else listed(positions)
    solver = solver_for(given, columns, rows, solver)
    options: dict[str, Any] = {"plies": plies, "worst": worst, "time_limit": time_limit}
    result = _run(
        Grade, [(name_of(player), player)], given, solver, progress, seed, count, **options
    )
    result["worst"] = [Slip(slip, best=[best - 1 for best in slip.best]) for slip in result.worst]
    for slip in result.worst:
        slip.board = Board(slip.position, *solver._size, format="moves")
    for move in result.worst + result.records:
        if move.get("column"):
            move["column"] -= 1
    return result


def match(
    first: AnyPlayer,
    second: AnyPlayer,
    games: int | None = None,
    *,
    openings: Iterable[Any] | None = None,
    sprt: tuple[float, float] | None = None,
    accuracy: bool = True,
    seed: int = 1,
    columns: int | None = None,
    rows: int | None = None,
    solver: Solver | None = None,
    progress: Progress = None,
) -> Match:
    """Plays `games`, by default 100, each opening from both sides, and reports for `first`.

    The openings are drawn with best play, unless you give your own. `sprt=(0, 20)` plays until it
    is clear whether the lead is 0 Elo or 20. `accuracy=False` saves the time of judging each move.
    Ctrl-C ends it with the games so far.
    """
    if sprt is not None and not sprt[0] < sprt[1]:
        raise ValueError(f"sprt must be two numbers of Elo, the lower first, not {sprt!r}")
    given = None if openings is None else listed(openings)
    solver = solver_for(given, columns, rows, solver)
    players = [(name_of(player), player) for player in (first, second)]
    return _run(Match, players, given, solver, progress, seed, games, sprt=sprt, accuracy=accuracy)


def tournament(
    players: Mapping[str, AnyPlayer],
    games: int | None = None,
    *,
    openings: Iterable[Any] | None = None,
    accuracy: bool = False,
    seed: int = 1,
    columns: int | None = None,
    rows: int | None = None,
    solver: Solver | None = None,
    progress: Progress = None,
) -> Tournament:
    """Plays a `match` of `games` between every two players, and fits ratings to them all.

    Levels keep their own ratings, on the standard board and with the usual openings, and so put the
    others on their scale. Otherwise the first player's is 0. Ctrl-C ends it with the games so far.
    """
    if not isinstance(players, Mapping):
        raise TypeError(f"players must be a dict from names to players, not {players!r:.60}")
    given = None if openings is None else listed(openings)
    solver = solver_for(given, columns, rows, solver)
    named = [(str(name), player) for name, player in players.items()]
    result = _run(Tournament, named, given, solver, progress, seed, games, accuracy=accuracy)
    result.ratings = {name: its.rating for name, its in zip(players, result.players)}
    return result


def _run(
    kind: type[Kind],
    players: list[tuple[str, AnyPlayer]],
    positions: list[Any] | None,
    solver: Solver,
    progress: Progress,
    seed: int,
    count: int | None,
    *,
    plies: Plies = None,
    outcome: str | None = None,
    worst: int = 0,
    time_limit: float | None = None,
    sprt: tuple[float, float] | None = None,
    accuracy: bool = False,
) -> Kind:
    unit = "games" if kind in (Match, Tournament) else "positions"
    if count is not None and count < 1:
        raise ValueError(f"the number of {unit} must be at least 1, not {count}")
    if positions == []:
        raise ValueError("no position was given")
    wanted = index_of("outcome", outcome, [*_native.OUTCOMES, None])
    sizes = [player.size for _, player in players if isinstance(player, BatchPlayer)]
    seats = tuple(_seat(name, player, solver, bool(sizes)) for name, player in players)
    handles = tuple(_read(solver, *numbered) for numbered in enumerate(positions or ()))
    room = min(max(sizes, default=USUAL_ROOM[unit] * solver._threads), MOST_ROOM)
    if sizes and not all(_is_quick(player) for _, player in players):
        room = min(room, ROOM_BESIDE_A_SLOW_PLAYER)
    with reporter(progress, unit) as report:
        where = solver._handle, solver._empty._handle, seats, handles, room, report
        dealing = operator.index(seed), count or 0, _range_of(plies), wanted
        judging = worst, time_limit, sprt or (0, 0), not accuracy
        records, members, text, caveat, interrupted = _native.run_trial(
            KINDS.index(kind), *where, *dealing, *judging
        )

    read = json.JSONDecoder(object_hook=record_of).decode
    result = kind(read(members or "{}"))
    result.text, result.interrupted = text.rstrip(), interrupted
    result.records = read(records)
    if interrupted:
        note = f"interrupted, so the result has only the {unit} that were finished"
        warnings.warn(note, RuntimeWarning, stacklevel=3)
    if caveat:
        warnings.warn(caveat, RuntimeWarning, stacklevel=3)
    return result


def _is_quick(player: AnyPlayer) -> bool:
    level = player.level if isinstance(player, Player) else player
    return isinstance(player, BatchPlayer) or level in ("random", *LEVELS[: LEVELS.index("expert")])


def _read(solver: Solver, index: int, position: Any) -> _native.BoardHandle:
    try:
        return solver._of_record(position)
    except PositionError as error:
        raise PositionError(f"position {index}: {error}") from None


def _range_of(plies: Plies) -> tuple[bool, int, int]:
    if plies is None:
        return False, 0, 0
    if isinstance(plies, SupportsIndex):
        return True, plies, plies
    if not isinstance(plies, (tuple, list)) or len(plies) != 2:
        raise TypeError(f"plies must be a number, or the least and the most, not {plies!r}")
    return True, plies[0], plies[1]


def _seat(name: str, player: AnyPlayer, solver: Solver, is_batched: bool) -> tuple[Any, ...]:
    """A player as native/trial.c takes it.

    Games are played one after another, for the sake of players that remember. But that would leave
    a network one board at a time, so beside one a plain function is asked about every game in turn.
    """
    if isinstance(player, str):
        player = Engine(player[4:]) if player.startswith("ugi:") else Player(player, 0)
    if type(player) is Player:
        return name, _native.PLAYERS.index(player.level)
    if isinstance(player, Engine):
        clock = round(player.move_time * 1000), round(player.grace * 1000)
        return name, OUTSIDE, None, False, name_of(player), *clock
    if not callable(player):
        raise TypeError(f"a player is a level's name or a callable, not {player!r:.60}")
    takes_all = is_batched and not isinstance(player, KagglePlayer)
    return name, OUTSIDE, partial(_ask, name, player, solver._size), takes_all


def _ask(name: str, player: Any, size: tuple[int, int], handles: list[Any]) -> list[Any]:
    boards = [Board._around(handle, size) for handle in handles]
    if isinstance(player, BatchPlayer):
        return player.moves(boards)
    columns = [player(board) for board in boards]
    for column in columns:
        if isinstance(column, bool) or not hasattr(column, "__index__"):
            raise TypeError(f"{name} returned {column!r:.60}, which is not a column")
    return columns
