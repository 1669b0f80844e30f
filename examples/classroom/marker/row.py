"""Finds the row of Coin Jump in a program's output, and how its moves are typed.

A row is written here as five characters: X for the coins that start on the left, O for the others,
and a dot for the gap.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from .program import Program
from .screen import WIDTH, Line, Screen, text_of
from .verdict import Blocked, Failed

SHOWS_ROW = "shows the row at the start and after each move"
STEPS = "a coin steps into the gap"

Move = tuple[int, int]
START, GOAL = "XX.OO", "OO.XX"
SOLUTION = [(1, 2), (3, 1), (4, 3), (2, 4), (0, 2), (1, 0), (3, 1), (2, 3)]
FORMS = ["{0}\n{1}", "{0} {1}", "{0},{1}", "{1}\n{0}"]


@dataclass(frozen=True)
class Keys:
    form: str
    first: int  # the index of the leftmost cell

    def lines(self, move: Move) -> list[str]:
        return self.form.format(move[0] + self.first, move[1] + self.first).split("\n")


@dataclass(frozen=True)
class Layout:
    places: range  # where each cell starts
    width: int
    coloured: bool
    symbols: dict[Line, str]

    def read(self, line: Line) -> str:
        """The row on this line, or nothing."""
        row = "".join(self.symbols.get(line[x : x + self.width], "?") for x in self.places)
        return "" if "?" in row or row.count(".") > 2 else row

    def rows(self, screen: Screen) -> list[str]:
        """What each line of the screen reads as."""
        return [self.read(line) for line in screen.view(self.coloured)]

    def frame(self, line: Line) -> list[Line]:
        """What is around and between the cells."""
        starts = [0, *(x + self.width for x in self.places)]
        return [line[start:end] for start, end in zip(starts, [*self.places, WIDTH])]


def layouts(line: Line, row: str, coloured: bool) -> Iterator[Layout]:
    """Each way to read this line as this row, with the narrowest cells first."""
    text = text_of(line)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    if coloured:  # The coins may be coloured spaces.
        start, end = 0, end + 40
    for width, pitch in product(range(1, 6), range(1, 17)):
        for left in range(max(start - width, 0), min(end, WIDTH - width) - 4 * pitch):
            places = range(left, left + 5 * pitch, pitch)
            symbols: dict[Line, str] = {}
            if width <= pitch and all(
                symbols.setdefault(line[x : x + width], cell) == cell
                for x, cell in zip(places, row)
            ):
                if len(symbols) == 3:
                    yield Layout(places, width, coloured, symbols)


def both_steps_show(left: Screen, right: Screen) -> Iterator[Layout]:
    """Layouts in which the replies to the two first steps are both right."""
    for coloured in left.views:
        others = right.view(coloured)
        for line in (line for line in left.view(coloured) if line not in others):
            for layout in layouts(line, "X.XOO", coloured):
                if any(
                    layout.read(other) == "XXO.O" and other not in left.view(coloured)
                    for other in others
                ):
                    yield layout


def a_step_shows(opening: Screen, left: Screen, right: Screen) -> Iterator[Layout]:
    """Layouts in which the starting row is shown, and then changes, though perhaps wrongly."""
    changed = (set(left.view(False)) ^ set(right.view(False))) - set(opening.view(False))
    rows = [line for line in changed if len(set(line)) <= 12]  # A sentence has more characters.
    for line in opening.view(False) if rows else []:
        if len(set(line)) <= 12:
            for layout in layouts(line, START, False):
                if any(
                    layout.read(row) and layout.frame(row) == layout.frame(line) for row in rows
                ):
                    yield layout


def insist_on_a_row(program: Program, answers: Sequence[str]) -> None:
    """Raises Blocked if the program takes a whole solution, but a move changes nothing on show."""
    keys = Keys(FORMS[0], 0)
    with program.start(answers) as run:
        first = run.send(*keys.lines(SOLUTION[0]))
        wrong = Failed(run.account("the row, with that coin moved"))
        for move in SOLUTION[1:-1]:
            if run.send(*keys.lines(move)).text != first.text or run.ended:
                return
        run.send(*keys.lines(SOLUTION[-1]))
        if run.ended:
            raise Blocked(SHOWS_ROW, wrong)


def insist_on_a_step(program: Program, answers: Sequence[str]) -> None:
    """Raises Blocked if it takes two numbers, and then shows the numbered starting row again."""
    with program.start(answers) as run:
        first, second = [run.send(line).lines for line in Keys(FORMS[0], 0).lines(SOLUTION[0])]
    numbered = [y for y, line in enumerate(second) if re.findall(r"\d", line) == list("01234")]
    below = [line for y in numbered for line in second[y + 1 : y + 3]]
    for line in set(below).intersection(run.opening.lines).difference(first):
        if any(layouts(line.ljust(WIDTH), START, False)):
            raise Blocked(STEPS, Failed(run.account("the row, with that coin moved")))


def find_row(program: Program, answers: Sequence[str]) -> tuple[Sequence[str], Keys, Layout] | None:
    """How to play the game that follows these answers, if there is one."""
    tried: list[tuple[Keys, Screen, list[Screen]]] = []
    fault = None
    for form, first in product(FORMS, (0, 1)):
        keys, replies = Keys(form, first), []
        try:
            for move in ((1, 2), (3, 2)):
                with program.start(answers) as run:
                    replies.append(run.send(*keys.lines(move)))
        except Failed as failure:
            if keys == Keys(FORMS[0], 0):  # Other forms may upset a right program.
                fault = failure
            continue
        for layout in both_steps_show(*replies):
            return answers, keys, layout
        tried.append((keys, run.opening, replies))
    if fault:
        raise fault
    for keys, opening, replies in tried:
        for layout in a_step_shows(opening, *replies):
            return answers, keys, layout
    insist_on_a_row(program, answers)
    insist_on_a_step(program, answers)
    return None
