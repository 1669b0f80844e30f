"""The positions to measure on: test sets read from files, and seeded games."""

import random
from dataclasses import dataclass
from pathlib import Path

from solvers import BenchmarkError

COLUMN_NAMES = "123456789abcdefg"


@dataclass(frozen=True)
class PositionSet:
    name: str
    positions: list[str]
    scores: dict[str, int]  # of the positions whose lines gave one


def read_set(path: Path, first: int | None) -> PositionSet:
    """Reads lines of POSITION or POSITION SCORE."""
    data = path.read_bytes()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    rows = [fields for line in text.splitlines() if (fields := line.partition("#")[0].split())]
    rows = rows[:first]
    if not rows:
        raise BenchmarkError(f"{path} has no positions")
    try:
        scores = {row[0]: int(row[1]) for row in rows if len(row) > 1}
    except ValueError as error:
        raise BenchmarkError(f"{path} has a score that is no number: {error}") from None
    return PositionSet(path.stem, [row[0] for row in rows], scores)


class Game:
    """Just enough of the rules to play on without ending the game."""

    def __init__(self, columns: int, rows: int) -> None:
        self.rows = rows
        self.heights = [0] * columns
        self.discs = [0, 0]  # a bit a cell, with a spare bit above each column
        self.moves: list[int] = []

    def _landing_cell(self, column: int) -> int:
        return 1 << (column * (self.rows + 1) + self.heights[column])

    def open_columns(self) -> list[int]:
        return [column for column, height in enumerate(self.heights) if height < self.rows]

    def can_win(self) -> bool:
        for column in self.open_columns():
            discs = self.discs[len(self.moves) % 2] | self._landing_cell(column)
            for step in (1, self.rows, self.rows + 1, self.rows + 2):
                pairs = discs & (discs >> step)
                if pairs & (pairs >> 2 * step):
                    return True
        return False

    def drop(self, column: int) -> None:
        self.discs[len(self.moves) % 2] |= self._landing_cell(column)
        self.heights[column] += 1
        self.moves.append(column)

    def undo(self) -> None:
        column = self.moves.pop()
        self.heights[column] -= 1
        self.discs[len(self.moves) % 2] ^= self._landing_cell(column)

    def drop_safely(self, chance: random.Random) -> bool:
        """Plays a random move that does not lose at once, if there is one."""
        columns = self.open_columns()
        chance.shuffle(columns)
        for column in columns:
            self.drop(column)
            if not self.can_win():
                return True
            self.undo()
        return False


def game_positions(columns: int, rows: int, chance: random.Random) -> list[str]:
    """Every position of a random game that goes on until a win in one cannot be stopped."""
    game = Game(columns, rows)
    positions = ["start"]
    while game.drop_safely(chance) and game.open_columns():
        positions.append("".join(COLUMN_NAMES[column] for column in game.moves))
    return positions


def random_position(columns: int, rows: int, ply: int, chance: random.Random) -> str:
    """Nobody ever leaves a win in one, since such positions take no search and would flatter us."""
    while True:
        game = Game(columns, rows)
        if all(game.drop_safely(chance) for _ in range(ply)):
            return "".join(COLUMN_NAMES[column] for column in game.moves) or "start"
