"""Scripted games of Connect Four. A game is its columns, and a cell is (column, row), from 0."""

import random
from collections.abc import Sequence
from functools import cache

COLUMNS, ROWS = 7, 6
Cell = tuple[int, int]
Game = Sequence[int]
Board = dict[Cell, str]  # X for the first player's discs, and O for the second's

ROW, COLUMN, RISING, FALLING = (1, 0), (0, 1), (1, 1), (1, -1)
CELLS = [(column, row) for column in range(COLUMNS) for row in range(ROWS)]


def game_of(columns_from_1: str) -> Game:
    return [int(column) - 1 for column in columns_from_1]


FIRST_WINS = game_of("1212121")
SECOND_WINS = game_of("12121232")
FIVE_IN_A_ROW = game_of("112244553")
LAST_DISC_WINS = game_of("532737417764552611644572644172266233353115")
DRAW = game_of("571137124514134731773755544426633652222666")


def board_of(game: Game) -> Board:
    heights = [0] * COLUMNS
    board = {}
    for turn, column in enumerate(game):
        board[column, heights[column]] = "XO"[turn % 2]
        heights[column] += 1
    return board


def picture(board: Board) -> str:
    rows = ("|".join(board.get((c, r), " ") for c in range(COLUMNS)) for r in range(ROWS)[::-1])
    return "\n".join(f"    |{row}|" for row in rows)


@cache
def lines(step: Cell) -> list[list[Cell]]:
    """Every line of four that runs this way."""
    fours = ([(c + i * step[0], r + i * step[1]) for i in range(4)] for c, r in CELLS)
    return [four for four in fours if four[-1] in CELLS]


@cache
def lines_through(cell: Cell) -> list[list[Cell]]:
    return [line for step in (ROW, COLUMN, RISING, FALLING) for line in lines(step) if cell in line]


def quiet_cells(game: Game) -> list[Cell]:
    """Where the next disc can land without making four."""
    board, disc = board_of(game), "XO"[len(game) % 2]
    tops = [(column, game.count(column)) for column in range(COLUMNS) if game.count(column) < ROWS]
    mine = {cell for cell in board if board[cell] == disc}
    return [top for top in tops if not any(map((mine | {top}).issuperset, lines_through(top)))]


def game_for(cells: Sequence[Cell], player: int) -> Game:
    """A game in which player 0 or 1 takes these cells, ending with the last of them.

    Before that move nobody has four, and it makes no four but these cells.
    """
    chance = random.Random(str(cells))
    last = cells[-1]
    while True:
        game: list[int] = []
        while True:
            board, mine = board_of(game), len(game) % 2 == player
            wanted = [cell for cell in cells if cell not in board]
            if mine and wanted == [last] and game.count(last[0]) == last[1]:
                board[last] = "XO"[player]
                fours = [f for f in lines_through(last) if len({board.get(c) for c in f}) == 1]
                if all(set(four) == set(cells) for four in fours):
                    return game + [last[0]]
                break
            free = [c for c in quiet_cells(game) if c not in wanted or (mine and c != last)]
            beneath = [cell for cell in free if any(cell[0] == column for column, _ in wanted)]
            choices = [cell for cell in free if cell in wanted] or beneath or free
            if not choices:
                break
            game.append(chance.choice(free if chance.random() < 0.1 else choices)[0])


@cache
def wins(step: Cell) -> list[Game]:
    """A win on every line that runs this way, by either player, with its last disc anywhere."""
    games = []
    for number, line in enumerate(lines(step)):
        last = 3 if step == COLUMN else (number + number // 4) % 4
        games.append(game_for(line[:last] + line[last + 1 :] + [line[last]], number % 2))
    return sorted(games, key=len)


@cache
def near_misses() -> list[Game]:
    """Games with four discs that a careless program takes for a line, and then one more move."""
    shapes = [
        [(0, 0), (1, 0), (3, 0), (4, 0)],  # broken by a gap, or by the other player
        [(2, 0), (2, 1), (2, 3), (2, 4)],
        [(0, 0), (1, 1), (3, 3), (4, 4)],
        [(6, 0), (5, 1), (3, 3), (2, 4)],
        [(5, 0), (6, 0), (0, 0), (1, 0)],  # running off one side and on at the other
        [(5, 0), (6, 0), (0, 1), (1, 1)],
        [(0, 0), (1, 0), (5, 1), (6, 1)],
        [(4, 0), (5, 0), (0, 1), (6, 0)],
        [(0, 0), (1, 0), (6, 1), (2, 0)],
        [(5, 0), (6, 1), (0, 1), (1, 2)],
        [(5, 0), (6, 1), (0, 3), (1, 4)],
        [(1, 0), (0, 1), (6, 1), (5, 2)],
        [(1, 0), (0, 1), (6, 3), (5, 4)],
        [(3, 0), (3, 1), (2, 4), (2, 5)],  # running off the top and on at the bottom
        [(2, 0), (2, 1), (3, 4), (3, 5)],
    ]
    games = [game_for(shape, number % 2) for number, shape in enumerate(shapes)]
    return [[*game, quiet_cells(game)[0][0]] for game in games]
