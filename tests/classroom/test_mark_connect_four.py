"""The marker passes right programs of Connect Four in any style, and catches each planted fault."""

from unittest import mock

from submissions import CLASSROOM, HERE, MarkerTest

from marker import connect_four, games, opening  # isort: skip

CELL = 'printf("| %c ", board[row][column]);'
TITLE = 'printf("Connect Four: the first to have four in a line wins.\\n");'
SHOW = "        displayBoard(board);\n        if"
SWAP = "player = player == 'X' ? 'O' : 'X';"
FULL = 'printf("Error: column %d is full.\\n", number);'
OUTSIDE = 'printf("Error: that column is outside the board: choose from 1 to %d.\\n", COLUMNS);'
DROP = "const int row = dropDisc"
WINS = 'printf("Player %c wins\\n", player);'
LIBRARY = {"#include <stdio.h>": "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>"}


def cell_as(x, o, empty):
    disc = "board[row][column]"
    return {CELL: f'printf("%s", {disc} == \'X\' ? "{x}" : {disc} == \'O\' ? "{o}" : "{empty}");'}


STYLES = {
    "no borders or labels": {
        CELL: "putchar(board[row][column]);",
        'printf("Row %d ", row + 1);': "",
        'printf("|\\n");': 'printf("\\n");',
        'printf("  %d ", column + 1);': ";",
    },
    "emoji": cell_as("|🔴", "|🟡", "|  "),
    "coloured spaces": cell_as("|\\033[41m  \\033[0m", "|\\033[43m  \\033[0m", "|  "),
    "bytes of an old code page, and tabs": cell_as("\\t\\376", "\\t\\17", "\\t "),
    "letters for columns": {
        'scanf("%9d", &number);': 'scanf(" %c", (char *)&number); number -= 64;',
        'printf("  %d ", column + 1);': 'printf("  %c ", column + 65);',
    },
    "questions in another language": {
        TITLE: 'char a[99]; printf("Spieler 1? "); scanf("%s", a); printf("Spieler 2? ");'
        'scanf("%s", a);',
        "Player %c, choose a column": "%c ist dran",
        "Player %c wins": "%c gewinnt",
    },
    "a size and a coin toss": LIBRARY
    | {
        TITLE: 'int r, c; printf("How many rows? "); scanf("%d", &r); printf("And columns? ");'
        'scanf("%d", &c); if (r != 6 || c != 7) return 0; player = "XO"[getpid() % 2];'
    },
    "a falling disc, and no last board": LIBRARY
    | {
        SHOW: "        for (int r = ROWS - 1; r > row; r--) { board[row][column] = EMPTY;"
        "board[r][column] = player; displayBoard(board); usleep(200000);"
        "board[r][column] = EMPTY; board[row][column] = player; }"
        "if (!isWinningDisc(board, row, column)) displayBoard(board); if"
    },
    "a wait for the clock, a pause between turns, and the loser named": {
        "#include <stdio.h>": "#include <stdio.h>\n#include <time.h>",
        TITLE: "for (time_t start = time(NULL); time(NULL) < start + 9;);",
        SWAP: f'{SWAP} printf("Press Enter for player %d", turn % 2 + 1); skipLine();',
        WINS: f'{SWAP} printf("%c is defeated, and we have a winner\\n", player);',
    },
    "the latest disc picked out": {
        SHOW: "board[row][column] += 32; displayBoard(board); board[row][column] -= 32; if"
    },
}

FAULTS = {
    "no board at first": ("shows the board", {TITLE + "\n    displayBoard(board);": TITLE}),
    "no board after a move": ("shows the board", {SHOW: "if"}),
    "dots": ("blank", {"#define EMPTY ' '": "#define EMPTY '.'"}),
    "no disc": ("falls", {"board[row][column] = player;": "", ">= TO_WIN": "> 99"}),
    "upside down": ("falls", {"row = ROWS - 1; row >= 0; row--": "row = 0; row < ROWS; row++"}),
    "no stacking": ("falls", {"while (board[row][column] != EMPTY)": "while (0)"}),
    "five rows": ("falls", {"#define ROWS 6": "#define ROWS 5"}),
    "the last column refused": ("falls", {"number > COLUMNS": "number >= COLUMNS"}),
    "one player": ("take turns", {SWAP: ""}),
    "the right edge missed": ("any row", {"c < COLUMNS &&": "c < COLUMNS - 1 &&"}),
    "five do not win": ("any row", {">= TO_WIN": "== TO_WIN"}),
    "only from one end": (
        "any row",
        {"behind + 1 + ahead": "(behind > ahead ? behind : ahead) + 1"},
    ),
    "no columns": ("any column", {"i < 4; i++": "i < 4; i += 1 + (i == 0)"}),
    "the top row missed": ("rising", {"r < ROWS &&": "r < ROWS - 1 &&"}),
    "one diagonal": ("falling", {"i < 4": "i < 3"}),
    "three win": ("goes on", {"#define TO_WIN 4": "#define TO_WIN 3"}),
    "rows wrap": ("goes on", {"c >= 0 && c < COLUMNS &&": ""}),
    "the loser is named": ("who has won", {WINS: SWAP + WINS}),
    "X always wins": ("who has won", {WINS: 'printf("Player X wins\\n");'}),
    "a full board comes first": (
        "last disc",
        {"if (isWinningDisc(": "if (turn < 42 && isWinningDisc("},
    ),
    "a draw is a win": ("a draw", {'printf("Draw\\n");': WINS}),
    "no draw": ("a draw", {"turn <= ROWS * COLUMNS": "true"}),
    "a full column is taken": ("full column", {"board[ROWS - 1][number - 1] != EMPTY": "false"}),
    "a full column ends it": ("full column", {FULL: "return NO_COLUMN;"}),
    "column 0 is taken": ("out of range", {"number < 1": "number < 0", "COLUMN (-1)": "COLUMN 9"}),
    "no range after a full column": (
        "out of range",
        {FULL: 'while (scanf("%d", &number) == 1) { if (number != 4) return number - 1; }'},
    ),
    "a refusal costs the turn": (
        "out of range",
        {OUTSIDE: "return 9;", DROP: f"if (column == 9) {{ {SWAP} continue; }} {DROP}"},
    ),
    "a refusal counts as a move": (
        "full column",
        {FULL: "return 9;", DROP: f"if (column == 9) continue; {DROP}"},
    ),
}


class ConnectFour(MarkerTest):
    exercise = connect_four
    model = CLASSROOM / "connect_four.c"

    def test_every_line_has_its_game(self):
        steps = games.ROW, games.COLUMN, games.RISING, games.FALLING
        won = []
        for game in (game for step in steps for game in games.wins(step)):
            board = games.board_of(game)
            lines = [line for step in steps for line in games.lines(step)]
            [line] = [line for line in lines if {board.get(c) for c in line} in ({"X"}, {"O"})]
            self.assertIn(list(board)[-1], line)
            won.append(tuple(line))
        self.assertEqual(len(set(won)), 69)

    def test_an_ornate_program_passes(self):
        checks = [name for name in connect_four.CHECKS if "any" not in name or "rising" in name]
        self.assert_right({}, checks, source=HERE / "ornate_connect_four.cpp")

    def test_other_styles_pass(self):
        for style, changes in STYLES.items():
            with self.subTest(style):
                self.assert_right(changes, ["shows", "blank", "who has", "full column"])

    def test_a_number_that_is_offered_as_a_command_is_no_column(self):
        offer = {
            TITLE: 'puts("Type 0 at any time to forfeit.");',
            "if (count == EOF)": "if (count == EOF || number == 0)",
        }
        self.assert_right(offer, ["out of range"])

    def test_a_pause_may_take_one_character(self):
        pause = {OUTSIDE: OUTSIDE[:-1] + ', printf("[Enter]"), getchar();'}
        self.assert_right(pause, ["out of range"])

    def test_each_fault_is_caught(self):
        self.assert_caught(FAULTS)

    def test_a_fault_costs_only_its_own_check(self):
        verdicts = self.verdicts(FAULTS["one diagonal"][1], ["diagonal", "a draw"])
        failed = [verdict.name for verdict in verdicts if not verdict.passed]
        self.assertEqual(failed, ["four on any falling diagonal wins"])

    def test_a_win_across_an_edge_is_charged_once(self):
        verdicts = self.verdicts(FAULTS["rows wrap"][1], ["any row", "goes on", "a draw"])
        self.assertEqual([verdict.passed for verdict in verdicts], [True, False, None])

    def test_a_board_that_it_cannot_read_is_left_to_the_teacher(self):
        on_its_side = {"board[row][column]);\n        printf": "board[column % 6][row]);\nprintf"}
        with mock.patch.object(opening, "MOST_TRIES", 5):
            self.assertEqual({verdict.passed for verdict in self.verdicts(on_its_side)}, {None})
