"""What a grade, a match and a tournament give: the commands' JSON, with columns counted from 0."""

from __future__ import annotations

import html
import importlib
from typing import TYPE_CHECKING, Any

from .board import Board
from .svg import draw


class Record(dict[str, Any]):
    """A dict whose members are also attributes. One that is declared but absent is None."""

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in self and name not in self._declared():
                raise AttributeError(f"{type(self).__name__} has no member {name!r}")
            return self.get(name)

    def _declared(self) -> set[str]:
        kinds = type(self).__mro__
        return {name for kind in kinds for name in getattr(kind, "__annotations__", ())}

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class Result(Record):
    """It prints as the command's report, in which columns count from 1."""

    text: str
    records: list[Any]  #: a Record for each position or game, in order
    interrupted: bool  #: Ctrl-C ended it early, and it has what was played until then

    def to_pandas(self) -> Any:
        """A DataFrame of the `records`."""
        return _table(self.records)

    def __repr__(self) -> str:
        return self.text


def _table(rows: list[Any]) -> Any:
    return importlib.import_module("pandas").json_normalize(rows, sep="_")


class Marks(Record):
    """How a player did in decisive positions: those whose moves differ in outcome."""

    decisive: int
    kept: int  #: moves that kept the outcome
    best: int  #: moves with the best score
    kept_interval: list[float] | None  #: the 95% interval of that share, from 0 to 1
    best_interval: list[float] | None
    random_kept: float  #: what a random mover would get on average
    random_best: float


class PlyMarks(Marks):
    """The marks in positions of one number of moves."""

    ply: int


class Slip(Record):
    """A move that gave away some of the outcome. In a notebook it draws itself."""

    board: Board
    position: str
    column: int
    score: int
    best: list[int]
    best_score: int
    verdict: str  #: "mistake" or "blunder"
    why: str

    def _repr_html_(self) -> str:
        signs = dict.fromkeys(self.best, "✓") | {self.column: "✗"}
        title = f"{self.board.turn} played column {self.column + 1}: a {self.verdict}."
        return (
            '<figure style="display: inline-block; vertical-align: top; width: min-content; '
            f'margin: 0 1em 1em 0">{draw(self.board, signs, first_number=1)}<figcaption>'
            f"<b>{title}</b> {html.escape(self.why)}</figcaption></figure>"
        )


class Grade(Result, Marks):
    """Each of its `records` has position, ply and decisive; and if so column, kept and best."""

    player: str
    positions: int
    unproven: int
    forfeits: int
    by_ply: list[PlyMarks]
    worst: list[Slip]

    def _repr_html_(self) -> str:
        totals = self.text.partition("\nWorst errors:")[0]
        figures = "".join(slip._repr_html_() for slip in self.worst)
        return f"<pre>{html.escape(totals)}</pre><div>{figures}</div>"


class Turns(Record):
    """A player's decisive turns, and on how many of them the move kept the outcome."""

    decisive: int
    kept: int


class Entrant(Record):
    """A player of a match."""

    name: str
    forfeits: int
    accuracy: Turns | None


class SequentialTest(Record):
    """Whether the first player's lead is elo1 rather than elo0."""

    elo0: float
    elo1: float
    llr: float
    accepted: str | None  #: "elo0", "elo1", or None if the games ran out


class Pairing(Record):
    """The games of two players, from the first one's side."""

    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int  #: by either
    elo: float | None  #: its lead, and the 95% interval; None where unbounded
    elo_low: float | None
    elo_high: float | None
    rating: float | None  #: on the levels' scale, if the second player is one and the first is not
    pairs: list[int]  #: how many openings scored 0, ½, 1, 1½ and 2
    players: list[Entrant]
    sprt: SequentialTest | None


class Game(Record):
    """One of the `records` of a match or a tournament."""

    id: int
    x: str
    o: str
    moves: str
    opening: int  #: how many of the moves
    result: str
    forfeit: str | None  #: why the side to move did
    accuracy: dict[str, Turns] | None  #: for "X" and "O"


class Match(Result, Pairing):
    """The games of two players, and their totals."""

    records: list[Game]


class Standing(Entrant):
    """A player of a tournament."""

    rating: float
    rating_low: float | None  #: the 95% interval; None where unbounded
    rating_high: float | None
    score: float  #: its share of the points, from 0 to 1


class Tournament(Result):
    """The matches of every two players, and the ratings that fit them."""

    records: list[Game]
    ratings: dict[str, float]  #: each player's Elo
    games: int
    scale: str  #: "levels"; or "first" if no level anchors them, and the first player's is 0
    players: list[Standing]
    matches: list[Pairing]

    def to_pandas(self) -> Any:
        """A DataFrame of the `players`."""
        return _table(self.players)


def record_of(members: dict[str, Any]) -> Record:
    """A JSON object as the class that declares the members that it may lack."""
    if "moves" in members:
        return Game(members)
    if "name" in members:
        return Entrant(members)
    return Pairing(members) if "pairs" in members else Record(members)
