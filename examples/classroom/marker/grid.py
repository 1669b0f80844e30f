"""Finds a Connect Four board in a program's output, and how its columns are typed.

Four games of one move each show where the columns are: one line differs between their replies, at
evenly spaced places. A fifth game builds this staircase, which shows the rows and the symbols:

    . . . . . O .
    . . . X . X .
    . X . O . O .
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from .games import COLUMNS, FIRST_WINS, ROWS, Board, board_of, picture
from .program import Program
from .screen import WIDTH, Line, Screen
from .verdict import Blocked, Failed

SHOWS_BOARD = "shows the board before each turn"
GRAVITY = "a disc falls to the lowest empty cell"
TURNS = "the players take turns"

SWAP = str.maketrans("XO", "OX")
STAIRCASE = [1, 3, 3, 5, 5, 5]
STEPS = [".#.#.#.", "...#.#.", ".....#."]
KEYS = ["01234567", "@ABCDEFG", "`abcdefg"]  # the columns are the first seven, or the last seven
PROBES = range(2, 6)  # so these are columns either way
LETTERED = re.compile(r"\ba\W*b\W*c\W*d|\ba(\W+| to | and )g\b|letter", re.IGNORECASE)
FROM_ZERO = re.compile(r"\b0\W+1\W+2\W+3\b|\b0(\W+| to | and )6\b")


@dataclass(frozen=True)
class Columns:
    keys: str  # what is typed for each
    places: range  # where each starts on a line
    width: int
    coloured: bool

    def cells(self, line: Line) -> list[Line]:
        return [line[x : x + self.width] for x in self.places]


@dataclass(frozen=True)
class Grid:
    answers: Sequence[str]  # to the questions before the game
    columns: Columns
    rise: int  # lines from one row to the next
    discs: tuple[Line, Line]
    empties: frozenset[Line]
    empty_row: str

    def colouring(self, screen: Screen, board: Board) -> str | None:
        """If the board is on the screen, "XO", or "OX" if the other symbol went first.

        A few cells may hold symbols that are new, as where the latest disc is picked out.
        """
        known = dict.fromkeys(self.empties, ".") | {self.discs[0]: "X", self.discs[1]: "O"}
        seen = [
            "".join([known.get(cell, "?") for cell in self.columns.cells(line)])
            for line in screen.view(self.columns.coloured)
        ]
        wanted = "".join([board.get((c, r), ".") for r in range(ROWS) for c in range(COLUMNS)])
        for y in reversed(range((ROWS - 1) * self.rise, len(seen))):
            cells = "".join(seen[y :: -self.rise][:ROWS])
            if cells.count("?") <= 4:
                for order, discs in (("XO", wanted), ("OX", wanted.translate(SWAP))):
                    if all(cell in ("?", disc) for cell, disc in zip(cells, discs)):
                        return order
        return None


def moving_marks(replies: Sequence[Screen], coloured: bool) -> Iterator[tuple[range, Line, Line]]:
    """Each line on which a mark moves right by equal steps from reply to reply.

    Yields where the mark is for each of the eight keys, the mark, and the line without it.
    """
    views = [reply.view(coloured) for reply in replies]
    height = min(map(len, views))
    # What comes before the board may vary in length, so lines are also counted from the end.
    for y in range(-height if height < max(map(len, views)) else 0, height):
        lines = [view[y] for view in views]
        if len(set(lines)) < len(lines):
            continue
        usual = [max(cells, key=cells.count) for cells in zip(*lines)]
        marks = [[x for x, cell in enumerate(usual) if line[x] != cell] for line in lines]
        if all(marks):
            pitch, *others = {after[0] - before[0] for before, after in zip(marks, marks[1:])}
            width, x = max(mark[-1] + 1 - mark[0] for mark in marks), marks[0][0]
            if not others and width <= pitch:
                left = x - PROBES[0] * pitch
                yield range(left, left + 8 * pitch, pitch), lines[0][x : x + width], usual


def find_columns(program: Program, answers: Sequence[str], keys: str) -> Iterator[Columns]:
    """Each way in which the columns may be laid out."""
    replies = []
    for probe in PROBES:
        with program.start(answers) as run:
            replies.append(run.send(keys[probe]))
    for coloured in replies[0].views:
        for places, mark, bare in moving_marks(replies, coloured):
            # Whether it counts from 0 or 1 shows in which outer key puts the mark in its place.
            # Where neither does, it shows in the labels.
            first = 0 if FROM_ZERO.search("\n".join(replies[0].lines)) else 1
            for outer in (0, COLUMNS):
                x = places[outer]
                with suppress(Failed), program.start(answers) as run:
                    for line in run.send(keys[outer]).view(coloured):
                        changed = [at for at in range(WIDTH) if line[at] != bare[at]]
                        if changed and x <= changed[0] and changed[-1] < x + len(mark):
                            first = outer // COLUMNS
            if 0 <= places[first] <= WIDTH - COLUMNS * places.step:
                used = slice(first, first + COLUMNS)
                yield Columns(keys[used], places[used], len(mark), coloured)


def read_staircase(program: Program, answers: Sequence[str], columns: Columns) -> Grid | None:
    """The grid, if the staircase is found. Raises Blocked if it is found misshapen."""
    with program.start(answers) as run:
        for column in STAIRCASE:
            screen = run.send(columns.keys[column])
    wrong = Failed(run.account(f"a board like this\n{picture(board_of(STAIRCASE))}"))
    rows = [columns.cells(line) for line in screen.view(columns.coloured)]
    shapes = ["".join(".#"[cell != row[0]] for cell in row) for row in rows]

    def staircases(rises: range) -> Iterator[tuple[int, int]]:
        for rise, y in product(rises, range(len(rows))[::-1]):
            places = [y - step * rise for step in range(len(STEPS))]
            if [shapes[at] for at in places if 0 <= at < len(rows)] == STEPS:
                yield rise, y

    for rise, y in staircases(range(1, 6)):
        if rows[y][1] != rows[y][3]:
            board = [rows[at] for at in range(y, -1, -rise)[:ROWS]]
            empties = frozenset(row[0] for row in board if row[0] == row[2] == row[4] == row[6])
            above = screen.lines[max(y - len(STEPS) * rise, 0)].ljust(WIDTH)
            empty_row = above[columns.places[0] : columns.places[-1] + columns.width]
            return Grid(answers, columns, rise, (rows[y][1], rows[y][3]), empties, empty_row)
    if any(staircases(range(1, 6))):
        raise Blocked(TURNS, wrong)
    heaped = any(re.fullmatch(r"\..\..\.#\.", shape) for shape in set(shapes) - {STEPS[0]})
    if (STEPS[0] in shapes and not heaped) or any(staircases(range(-5, 0))):
        raise Blocked(GRAVITY, wrong)
    return None


def insist_on_a_board(program: Program, answers: Sequence[str]) -> None:
    """Raises Blocked if the program plays a whole game, but has no room for a board in a reply."""
    with program.start(answers) as run:
        run.send(str(FIRST_WINS[0] + 1))
        bare = run.screen.text.count("\n") < ROWS - 1 and "\x1b" not in run.screen.text
        wrong = Failed(run.account("the board, with that disc on it"))
        for column in FIRST_WINS[1:]:
            if run.ended or not bare:
                return
            run.send(str(column + 1))
        if run.ended:
            raise Blocked(SHOWS_BOARD, wrong)


def insist_on_a_disc(program: Program, answers: Sequence[str]) -> None:
    """Raises Blocked if it asks for a column, and prints the same board whichever it is given."""
    replies = set()
    for probe in PROBES:
        with program.start(answers) as run:
            replies.add(run.send(str(probe)).text)
    asked = all("column" in screen.prompt.lower() for screen in run.screens[-2:])
    complains = len(run.screen.words - run.opening.words) > 1  # One may be the other's name.
    if asked and len(replies) == 1 and len(run.screen.lines) > ROWS and not complains:
        raise Blocked(GRAVITY, Failed(run.account("the board, with that disc on it")))


def is_standard(program: Program, grid: Grid) -> bool:
    """Whether the last column takes six discs, and a win takes four."""
    keys, stack = grid.columns.keys, [COLUMNS - 1] * ROWS
    with program.start(grid.answers) as run:
        for column in stack:
            run.send(keys[column])
        if not grid.colouring(run.screen, board_of(stack)):
            return False
    with program.start(grid.answers) as run:
        *usual, last = [run.send(keys[column]) for column in FIRST_WINS]
        going_on = grid.colouring(usual[-1], board_of(FIRST_WINS[:-1]))
        return bool(going_on and (run.ended or last.news(usual)))


def find_grid(program: Program, answers: Sequence[str]) -> Grid | None:
    """The grid of the game that follows these answers, if there is one.

    A fault is raised only when no other reading of the output works.
    """
    faults: list[Failed | Blocked] = []
    sized = len(re.findall(r"\d", " ".join(answers))) > 1  # We may have asked for another game.
    with program.start(answers) as run:
        lettered = LETTERED.search("\n".join(run.opening.lines))
    for keys in KEYS if lettered else KEYS[:1]:
        try:
            for columns in find_columns(program, answers, keys):
                try:
                    grid = read_staircase(program, answers, columns)
                    if grid and (not sized or is_standard(program, grid)):
                        return grid
                except Blocked as fault:
                    faults.insert(0, fault)
        except Failed as fault:
            if keys.isdigit():  # Letters may upset a right program that wants numbers.
                faults.append(fault)
    if faults:
        raise faults[0]
    insist_on_a_board(program, answers)
    if not lettered:
        insist_on_a_disc(program, answers)
    return None
