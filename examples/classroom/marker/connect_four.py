"""The checks of Connect Four."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from . import games
from .games import COLUMNS, ROWS, Cell, Game, board_of, picture
from .grid import GRAVITY, SHOWS_BOARD, TURNS, find_grid
from .opening import find_game
from .program import Program, Run
from .screen import text_of
from .verdict import Failed, Unsure

GOES_ON = "the game goes on while nobody has four"

WON = re.compile(r"\b(wins?|won|winner)\b", re.IGNORECASE)
LOST = re.compile(r"\b(los[et]|beat|defeat|sorry|luck|next)", re.IGNORECASE)
DRAWN = re.compile(r"\b(drawn?|tied?|stalemate)\b", re.IGNORECASE)
COMMAND = re.compile(
    r"quit|exit|stop|leave|\bend\b|resign|forfeit|surrender|concede|give up"
    r"|undo|save|hint|help|restart|menu",
    re.IGNORECASE,
)


class Derailed(Failed):
    """A game went wrong before the move that it was meant to try."""


class Player:
    """Plays both sides of a program's game."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.grid = find_game(program, partial(find_grid, program))
        self.derailed: list[Derailed] = []

    def drop(self, run: Run, column: int) -> None:
        run.send(self.grid.columns.keys[column])

    def shows(self, run: Run, game: Game) -> bool:
        return self.grid.colouring(run.screen, board_of(game)) is not None

    def expect(self, run: Run, game: Game, why: str = "") -> None:
        if run.ended or not self.shows(run, game):
            expected = f"{why}the game to go on, from a board like this"
            raise Failed(run.account(f"{expected}\n{picture(board_of(game))}"))

    def play(self, run: Run, game: Game, done: int = 0) -> None:
        """Makes the moves that are not yet done. The game must go on after each."""
        for turn in range(done, len(game)):
            self.drop(run, game[turn])
            self.expect(run, game[: turn + 1])

    def goes_on(self, game: Game) -> None:
        with self.program.start(self.grid.answers) as run:
            self.play(run, game)

    def finish(self, game: Game) -> tuple[Run, str]:
        """Plays a game that must end at its last move. Returns also what was said of its end."""
        with self.program.start(self.grid.answers) as run:
            try:
                self.play(run, game[:-1])
            except Failed as early:
                self.derailed.append(Derailed(str(early)))
                raise self.derailed[-1] from None
            self.drop(run, game[-1])
            ending = run.screen.news(run.screens[-len(game) : -1])
            if run.ended:
                return run, ending
            # It may be asking about another game, or it may still be playing this one.
            expected = f"the game to end, on a board like this\n{picture(board_of(game))}"
            failure = Failed(run.account(expected, "it asked for another move, after printing"))
            playing = not ending and self.shows(run, game)
            typed, screens = run.typed[:], run.screens[:]
            for column, _ in games.quiet_cells(game)[:1]:
                with suppress(Failed):
                    self.drop(run, column)
                    playing |= self.shows(run, [*game, column]) and not self.shows(run, game)
            run.typed, run.screens = typed, screens
            if playing:
                raise failure
            return run, ending

    def refuses(self, game: Game, done: int, bad: Sequence[str]) -> None:
        """After `done` moves the bad lines must change nothing, and the game must go on."""
        failures = []
        for reassurance in ((), ("",), ("y",)):  # It may pause, or ask whether to try again.
            with self.program.start(self.grid.answers) as run:
                self.play(run, game[:done])
                try:
                    for line in bad:
                        run.send(line, *reassurance)
                    if run.ended:
                        raise Failed(run.account("to be asked for another column"))
                    self.drop(run, game[done])
                    self.expect(run, game[: done + 1], f"{' and '.join(bad)} to be refused, and ")
                    return self.play(run, game, done + 1)
                except Failed as failure:
                    failures.append(failure)
                # Try again only if that move was not taken for a move at all.
                heard = self.shows(run, game[:done]) or len(run.screen.lines) < ROWS
                if run.ended or not heard:
                    break
        raise failures[0]


def shows_board(player: Player) -> None:
    with player.program.start(player.grid.answers) as run:
        row = player.grid.empty_row.strip()
        if sum(row in line for line in run.opening.lines) < (ROWS // 2 if row else 0):
            raise Failed(run.account("the empty board, before the first move"))
        player.play(run, games.game_of("4455"))


def leaves_blanks(player: Player) -> None:
    symbols = {text_of(empty).strip("\0 \u00a0\u3000[]()|") for empty in player.grid.empties}
    if "" not in symbols:
        with player.program.start(player.grid.answers) as run:
            player.drop(run, 3)
        # An underscore may be the floor of a blank cell.
        verdict = Unsure if all(set(symbol) == {"_"} for symbol in symbols) else Failed
        raise verdict(run.account("a space in each empty cell", f"'{min(symbols)}' in them"))


def drops_discs(player: Player) -> None:
    for column in range(COLUMNS):
        player.goes_on([column] * ROWS)


def takes_turns(player: Player) -> None:
    player.goes_on(games.game_of("12345671234567"))


def sees_wins(step: Cell, player: Player) -> None:
    """A few games that end too soon are held against the next check, and not this one too."""
    wins = games.wins(step) + [games.FIVE_IN_A_ROW] * (step == games.ROW)
    before = len(player.derailed)
    for game in wins:
        with suppress(Derailed):
            player.finish(game)
        if len(player.derailed) - before > len(wins) // 2:
            raise player.derailed[before]


def goes_on_without_four(player: Player) -> None:
    for game in games.near_misses() + [games.DRAW[:-1], games.LAST_DISC_WINS[:-1]]:
        player.goes_on(game)
    if player.derailed:
        raise player.derailed[0]


def fill_board(player: Player, game: Game) -> tuple[Run, str]:
    try:
        return player.finish(game)
    except Derailed:
        raise Unsure(f'This cannot be judged until "{GOES_ON}" passes.') from None


def gist(ending: str) -> set[str]:
    """The words of an ending, with the numbers that may be players' but no others."""
    return set(re.findall(r"[^\W\d]+|\b[012]\b|[^\0-\x7f]", ending))


def names_in(player: Player, run: Run, game: Game) -> list[set[str]]:
    """What the program calls each player: their symbol, and the words of their prompts alone."""
    asked = run.screens[-len(game) - 1 : -1]
    prompts = [set(re.findall(r"\w+", screen.prompt)) for screen in asked]
    names = [
        set.intersection(*prompts[side::2]).difference(*prompts[1 - side :: 2]) for side in (0, 1)
    ]
    order = player.grid.colouring(asked[-1], board_of(game[:-1])) or "XO"
    symbols = [text_of(player.grid.discs["XO".index(disc)]).strip() for disc in order]
    return [(names[side] if all(names) else set()) | {symbols[side]} for side in (0, 1)]


def names_winner(player: Player) -> None:
    endings, right, wrong = [], 0, []
    for winner, game in enumerate((games.FIRST_WINS, games.SECOND_WINS)):
        try:
            run, ending = player.finish(game)
        except Failed:
            raise Unsure("This cannot be judged until four in a column wins.") from None
        names, words = names_in(player, run, game), set(re.findall(r"\w+|\S", ending))
        account = run.account(f"to be told that the {('first', 'second')[winner]} player has won")
        endings.append(gist(ending))
        if words & names[winner]:
            right += 1
        elif words & names[1 - winner] and WON.search(ending) and not LOST.search(ending):
            wrong.append(account)
    alike = endings[0] == endings[1]
    if len(wrong) == 2 or (wrong and alike):
        raise Failed(wrong[0])
    if wrong or (alike and right < 2):
        raise Unsure(f"The marker cannot tell who is said to have won.\n{account}")


def usual_ending(player: Player, game: Game) -> set[str]:
    """The gist of an ending to compare another with. If it is at fault, another check says so."""
    try:
        return gist(player.finish(game)[1])
    except Failed:
        return set()


def sees_last_disc_win(player: Player) -> None:
    run, ending = fill_board(player, games.LAST_DISC_WINS)
    win, draw = usual_ending(player, games.SECOND_WINS), usual_ending(player, games.DRAW)
    as_a_draw = win and gist(ending) == draw != win and not WON.search(ending)
    if as_a_draw or DRAWN.search(" ".join(gist(ending) - win)):
        raise Failed(run.account("a win for the second player, whose last disc makes four"))


def sees_draw(player: Player) -> None:
    run, ending = fill_board(player, games.DRAW)
    wins = [usual_ending(player, game) for game in (games.FIRST_WINS, games.SECOND_WINS)]
    if ending and gist(ending) in wins and wins[0] != wins[1]:
        raise Failed(run.account("a draw: the board is full, and nobody has four"))


def passes(trial: Callable[[], None]) -> bool:
    """Whether something works that another check judges, so that no fault is charged twice."""
    try:
        trial()
    except Failed:
        return False
    return True


def uses_no_turn(player: Player, bad: str) -> None:
    """Refusals must not count towards the 42 moves of a draw."""
    if passes(partial(player.goes_on, games.DRAW[:-1])):
        player.refuses(games.DRAW[:-1], 39, [bad] * 2)


def refuses_full_column(player: Player) -> None:
    keys = player.grid.columns.keys
    player.refuses(games.game_of("11111123"), 6, [keys[0]])
    player.refuses(games.game_of("177777723"), 7, [keys[6]])
    player.refuses(games.game_of("44444423"), 6, [keys[3]] * 2)
    uses_no_turn(player, keys[0])


def refuses_outside(player: Player) -> None:
    keys = player.grid.columns.keys
    outside = {"0": ["-1", "99"], "1": ["0", "-1", "99"]}.get(keys[0], [])
    with player.program.start(player.grid.answers) as run:
        offers = [line for line in run.opening.lines if COMMAND.search(line)]
    beyond = chr(ord(keys[-1]) + 1)
    for bad in [beyond, *outside]:
        # A value that the program offers as a command, such as "0 to quit", is not a column.
        where = offers + [run.screen.prompt] * (bad in ("0", "-1"))
        if not re.search(rf"(?<![\w-]){bad}\b", "\n".join(where)):
            player.refuses(games.game_of("345"), 1, [bad])
            player.refuses(games.game_of("3456"), 2, [bad])
            # The second is one character, as a pause would take the sign of -1 and leave a move.
            player.refuses(games.game_of("3456"), 2, [bad, beyond])
    if outside:
        uses_no_turn(player, "99")
        stacked = games.game_of("44444423")
        if passes(partial(player.refuses, stacked, 6, [keys[3]])):  # One error after the other.
            player.refuses(stacked, 6, [keys[3], "99"])
            player.refuses(stacked, 6, ["99", keys[3]])


CHECKS: dict[str, Callable[[Player], None]] = {
    SHOWS_BOARD: shows_board,
    "an empty cell is blank": leaves_blanks,
    GRAVITY: drops_discs,
    TURNS: takes_turns,
    "four in any row wins": partial(sees_wins, games.ROW),
    "four in any column wins": partial(sees_wins, games.COLUMN),
    "four on any rising diagonal wins": partial(sees_wins, games.RISING),
    "four on any falling diagonal wins": partial(sees_wins, games.FALLING),
    GOES_ON: goes_on_without_four,
    "says who has won": names_winner,
    "four made with the last disc wins": sees_last_disc_win,
    "a full board is a draw": sees_draw,
    "asks the same player again after a full column": refuses_full_column,
    "asks the same player again after a column out of range": refuses_outside,
}
