"""The checks of Coin Jump."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from itertools import product

from .opening import find_game
from .program import Program, Run
from .row import GOAL, SHOWS_ROW, SOLUTION, START, STEPS, Move, find_row
from .screen import Screen
from .verdict import Failed, Unsure

TOO_FAR, BACKWARDS, OCCUPIED = "too far", "backwards", "occupied"
CONFIRMS = re.compile(r"sure|really|again\W*\?|\b\w\w?\w?/n|menu|play|start", re.IGNORECASE)
PRAISE = re.compile(r"\b(solved|win|won|congrat\w*|well done)\b", re.IGNORECASE)


def errors_of(row: str, move: Move) -> list[str]:
    """The rules that are broken by this move of a coin."""
    origin, destination = move
    broken = {
        TOO_FAR: abs(destination - origin) > 2,
        BACKWARDS: (destination > origin) != (row[origin] == "X"),
        OCCUPIED: row[destination] != ".",
    }
    return [rule for rule in broken if broken[rule]]


def moves_of(row: str, *errors: str) -> list[Move]:
    """The moves that break just these rules: with none, the legal moves."""
    moves = [(a, b) for a, b in product(range(5), repeat=2) if a != b and row[a] != "."]
    return [move for move in moves if errors_of(row, move) == list(errors)]


def after(row: str, *moves: Move) -> str:
    cells = list(row)
    for origin, destination in moves:
        cells[origin], cells[destination] = ".", cells[origin]
    return "".join(cells)


@cache
def is_solvable(row: str) -> bool:
    return row == GOAL or any(is_solvable(after(row, move)) for move in moves_of(row))


def good_move(row: str) -> Move:
    return next(move for move in moves_of(row) if is_solvable(after(row, move)))


@cache
def paths() -> dict[str, list[Move]]:
    """A way to each row that can be reached. None jumps its own kind, which one check tries."""
    found: dict[str, list[Move]] = {START: []}
    rows = [START]
    for row in rows:
        for a, b in moves_of(row):
            if (abs(a - b) == 1 or row[(a + b) // 2] != row[a]) and after(row, (a, b)) not in found:
                rows.append(after(row, (a, b)))
                found[rows[-1]] = found[row] + [(a, b)]
    return found


def open_rows() -> list[str]:
    """The rows at which every right program must be playing still."""
    return [row for row in paths() if row != GOAL and is_solvable(row)]


class Player:
    """Plays a program's puzzle."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.answers, self.keys, self.layout = find_game(program, partial(find_row, program))

    def shows(self, run: Run, row: str) -> bool:
        return row in self.layout.rows(run.screen)

    def move(self, run: Run, row: str, move: Move) -> None:
        """Makes a legal move, which must show, unless it is one after which the game may end."""
        run.send(*self.keys.lines(move))
        new = after(row, move)
        failure = Failed(run.account(f"the row {' '.join(row)} to become {' '.join(new)}"))
        shown = {row for row in self.layout.rows(run.screen) if row not in ("", GOAL) or row == new}
        if new != GOAL and is_solvable(new):
            right = new in shown and not run.ended
        else:
            # The last row need not be shown, but a reply with no row may also be a refusal.
            doubtful = not shown and not run.ended and len(moves_of(row)) > 1 and is_solvable(row)
            right = new in shown or not (shown or (doubtful and self.is_at(run, row)))
        if not right:
            raise failure

    def is_at(self, run: Run, row: str) -> bool:
        """Whether a legal move of this row is taken. The run is of no use afterwards."""
        with suppress(Failed):
            run.send(*self.keys.lines(good_move(row)))
        return self.shows(run, after(row, good_move(row)))

    @contextmanager
    def at(self, row: str) -> Iterator[Run]:
        with self.program.start(self.answers) as run:
            for turn, move in enumerate(path := paths()[row]):
                self.move(run, after(START, *path[:turn]), move)
            yield run

    @cached_property
    def usual(self) -> list[Screen]:
        """Replies to legal moves, from which an error or an ending must stand out."""
        with self.program.start(self.answers) as run:
            return [run.send(*self.keys.lines(move)) for move in SOLUTION[:3]]

    def refusal(self, row: str, bad: Move) -> str:
        """What is said of a bad move. The row must not change, and the game must go on."""
        lines = self.keys.lines(bad)
        expected = f"an error message, and then another try at the row {' '.join(row)}"
        good = good_move(row)
        # It may ask again for both numbers, refuse the first at once, pause, or ask for the second.
        tries = [(lines, good, 0), (lines[:1], good, 0), (lines + [""], good, 0)]
        tries += [(lines, move, 1) for move in moves_of(row) if move[0] == bad[0]]
        tries += [(lines + lines[:1], good, 0), (lines + ["y"], good, 0)]
        failures = []
        for typed, move, skipped in tries:
            with self.at(row) as run:
                before = {row for screen in run.screens for row in self.layout.rows(screen)}
                try:
                    reply = run.send(*typed)
                    failures.append(Failed(run.account(expected)))
                    if run.ended or set(self.layout.rows(reply)) - before - {"", row}:
                        break
                    run.send(*self.keys.lines(move)[skipped:])
                except Failed as failure:
                    failures.append(failure)
                    continue
                if self.shows(run, after(row, move)) or (run.ended and after(row, move) == GOAL):
                    if said := self.remarks(reply):
                        return said
                    if failures[-1] is failures[0]:
                        break
        raise failures[0]

    def remarks(self, reply: Screen) -> str:
        """The lines of a reply that legal moves do not bring, less their numbers."""

        def remarks_in(screen: Screen) -> set[str]:
            lines = zip(screen.lines, self.layout.rows(screen))
            return {re.sub(r"-?\d+", "", line).strip() for line, row in lines if not row}

        return "\n".join(sorted(remarks_in(reply).difference({""}, *map(remarks_in, self.usual))))

    def ending(self, row: str, expected: str) -> tuple[Run, str]:
        """Plays to a row with no move. Returns also what was said of it."""
        with self.program.start(self.answers) as run:
            for turn, move in enumerate(path := paths()[row]):
                now = after(START, *path[:turn])
                if not is_solvable(now) and (run.ended or run.screen.news(self.usual)):
                    with self.at(now) as probe:
                        probe.send(*self.keys.lines(move))
                    if run.ended or not self.shows(probe, after(now, move)):
                        why = "It ends when the puzzle cannot be solved, though a move is left."
                        raise Unsure(f"{why}\n{run.account('the game to go on')}")
                self.move(run, now, move)
        ending = run.screen.news(self.usual)
        if not run.ended and not ending:
            verdict = Unsure if self.remarks(run.screen) else Failed  # Old words may say it anew.
            raise verdict(run.account(expected, "it asked for another move, after printing"))
        return run, ending


def shows_row(player: Player) -> None:
    with player.at(START) as run:
        if START not in player.layout.rows(run.opening):
            raise Failed(run.account(f"the row {' '.join(START)}, before the first move"))
        for move in SOLUTION[:2]:
            if not any(player.layout.rows(run.send(*player.keys.lines(move)))):
                raise Failed(run.account("the row, after the move"))


def shows_indices(player: Player) -> None:
    layout, first = player.layout, player.keys.first
    expected = f"the indices {first} to {first + 4} above the row, each over its cell"
    indices = re.compile(r"\D+".join(f"({first + i})" for i in range(5)).replace("+", "*"))
    with player.at(START) as run:
        screen = run.send(*player.keys.lines(SOLUTION[0]))
    rows = [y for y, row in enumerate(layout.rows(screen)) if row]
    if not rows:
        raise Unsure(run.account("a row, above which to look for the indices"))
    above = [line for y in rows for line in screen.lines[max(y - 6, 0) : y]]
    found = [match for line in above if (match := indices.search(line))]
    if not found:
        raise Failed(run.account(expected))
    slack = layout.places.step / 2 + layout.width - 1
    if not any(
        all(abs(match.start(i + 1) - x) <= slack for i, x in enumerate(layout.places))
        for match in found
    ):
        raise Unsure(f"The indices may not line up with the cells.\n{run.account(expected)}")


def moves_coins(distance: int, player: Player) -> None:
    for row in open_rows():
        for move in moves_of(row):
            if abs(move[0] - move[1]) == distance:
                with player.at(row) as run:
                    player.move(run, row, move)


def refuses_outside(player: Player) -> None:
    # In each, nothing but the range is wrong, as far as a number outside the row allows.
    # The last is far enough to crash a program that looks there, yet fits in a short.
    cases = [("XXO.O", (5, 3)), ("OXOX.", (3, 5)), (START, (1, 7)), (START, (32000, 32001))]
    said = [player.refusal(row, move) for row, move in cases]
    negative = (-2 - player.keys.first, 1)
    with player.at("X.XOO") as run:
        run.send(*player.keys.lines(negative))
        if run.ended:
            raise Unsure(f"It may take any negative number for -1.\n{run.account('an error')}")
    player.refusal("X.XOO", negative)
    with suppress(Failed):
        # Without a check of the range, what lies beyond the array is taken for a coin.
        if said[1] == player.refusal(START, (0, 1)) != said[0]:
            raise Unsure(f"A move just off the row gets the error for an occupied cell:\n{said[1]}")


def refuses(error: str, player: Player) -> None:
    for row in open_rows():
        for move in moves_of(row, error):
            player.refusal(row, move)


def exits(player: Player) -> None:
    leave = -1 - player.keys.first
    with player.at(START) as run:
        run.send("-1")
        if run.ended:
            return
    with player.at(START) as run:  # It may read both numbers before it looks at either.
        reply = run.send(*player.keys.lines((leave, leave)))
        account = run.account("the program to end")
        # It may be holding its window open, or offering another game. Then a move ends it.
        run.send(*player.keys.lines(SOLUTION[0]))
        if not run.ended:
            asks = CONFIRMS.search(player.remarks(reply) + reply.prompt)
            plays_on = player.shows(run, after(START, SOLUTION[0]))
            raise Failed(account) if plays_on and not asks else Unsure(account)


def sees_solved(player: Player) -> None:
    expected = "the game to end, with the puzzle solved"
    run, ending = player.ending(GOAL, expected)
    with suppress(Failed, Unsure):
        if not PRAISE.search(ending) and ending == player.ending(".XXOO", "")[1]:
            ending = ""  # It says the same when stuck.
    if not ending:
        raise Unsure(f"It ends, but may not say that it is solved.\n{run.account(expected)}")


def sees_stuck(player: Player) -> None:
    expected = "the game to end, with no move left and the puzzle not solved"
    for row in paths():
        if row != GOAL and not moves_of(row):
            run, ending = player.ending(row, expected)
            if PRAISE.search(ending) and ending == player.ending(GOAL, expected)[1]:
                raise Failed(run.account(expected))


CHECKS: dict[str, Callable[[Player], None]] = {
    SHOWS_ROW: shows_row,
    "each index is above its cell": shows_indices,
    STEPS: partial(moves_coins, 1),
    "a coin jumps another into the gap": partial(moves_coins, 2),
    "refuses a position out of range": refuses_outside,
    "refuses positions more than 2 apart": partial(refuses, TOO_FAR),
    "refuses the wrong direction": partial(refuses, BACKWARDS),
    "refuses a destination that is not empty": partial(refuses, OCCUPIED),
    "-1 exits": exits,
    "sees that the puzzle is solved": sees_solved,
    "sees that no move is left": sees_stuck,
}
