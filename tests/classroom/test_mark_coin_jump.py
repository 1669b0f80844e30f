"""The marker passes right programs of Coin Jump in any style, and catches each planted fault."""

from submissions import CLASSROOM, MarkerTest

from marker import coin_jump  # isort: skip

CELL = 'printf("| %c ", board[i]);'
INDEX = 'printf("  %d ", i);'
READ = """if (!readPosition("Move the coin at", from))
            continue;
        if (*from == EXIT_VALUE)
            return 1;
        if (!readPosition("To position", to))
            continue;"""
RANGE = 'if (*from < -1 || *from > 4 || *to < -1 || *to > 4) { puts("No such cell"); continue; }'
LEAVE = "if (*from == -1) return 1;"
MOVED = "makeMove(from, to, board);\n        displayBoard(board);"
ENDING = 'printf("%s\\n", isSolved(board) ? "Solved" : "No moves left");'
TITLE = 'printf("Coin Jump: get'

STYLES = {
    "both numbers first, other symbols, no borders": {
        READ: f'printf("Move: "); scanf("%d%d", from, to); {LEAVE} {RANGE}',
        CELL: "putchar(board[i]);",
        INDEX: 'printf("%d", i);',
        'printf("|\\n");': 'printf("\\n");',
        "'X'": "'T'",
        "'O'": "'H'",
        "EMPTY ' '": "EMPTY '_'",
    },
    "one line with a comma, and the goal always on show": {
        READ: 'char s[99]; puts("from,to?"); fgets(s, 99, stdin); *to = 9;'
        f'*from = 9; sscanf(s, "%d,%d", from, to); {LEAVE} {RANGE}',
        'printf("|\\n");': 'printf("|\\n\\nGoal:\\n| O | O |   | X | X |\\n");',
    },
    "from 1, asking again only for the bad number": {
        "if (!readPosition(": "while (!readPosition(",
        'scanf("%9d", position);': 'scanf("%9d", position); *position = *position == -1 ? -1 :'
        "*position > 0 ? *position - 1 : 9;",
        INDEX: 'printf("  %d ", i + 1);',
    },
    "a name, colours, a cleared screen and another game": {
        TITLE: f'char s[99]; printf("Name: "); scanf("%s", s); again: {TITLE}',
        CELL: 'printf("| %s ", board[i] == TAIL ? "\\033[31m●\\033[m" : board[i] == HEAD ?'
        '"\\033[34m●\\033[m" : " ");',
        MOVED: f'printf("\\033[2J\\033[H"); {MOVED}',
        ENDING: f'{ENDING} printf("Again (y/n)? "); scanf("%s", s); if (*s == 121) goto again;',
    },
    "shorts, and a window that is held open": {
        'scanf("%9d", position);': 'scanf("%9d", position); if (*position > 32767) exit(1);',
        'printf("Goodbye.\\n");': 'getchar(); scanf(" %*c"); scanf(" %*s"); scanf(" %*s");',
    },
}

FAULTS = {
    "no row at first": ("shows the row", {"displayBoard(board);\n    while": "while"}),
    "no row after a move": ("shows the row", {MOVED: "makeMove(from, to, board);"}),
    "no indices": ("index", {INDEX: ";"}),
    "nothing moves": ("steps", {"makeMove(from, to, board);": "makeMove(0, 0, board);"}),
    "the coin is copied": ("steps", {"board[from] = EMPTY;": ""}),
    "heads cannot move": ("steps", {"HEAD && to > from": "HEAD"}),
    "no jumps": ("jumps", {"<= 2)\n": "<= 1)\n"}),
    "stuck too soon": ("steps", {"step <= 2": "step <= 1"}),
    "no range": ("range", {"*position < EXIT_VALUE || *position >= SIZE": "false"}),
    "three apart": ("apart", {"<= 2)\n": "<= 3)\n"}),
    "far to the left": ("apart", {"abs(*to - *from)": "(*to - *from)"}),
    "tails go back": ("direction", {"TAIL && to < from": "TAIL && false"}),
    "heads go back": ("direction", {"HEAD && to > from": "HEAD && false"}),
    "a coin is overwritten": ("not empty", {"board[to] != EMPTY": "false"}),
    "no reason": ("not empty", {'printf("Error: the destination, %d, is not empty.\\n", to);': ""}),
    "an error ends it": (
        "not empty",
        {'is not empty.\\n", to);': 'is not empty.\\n", to); exit(1);'},
    ),
    "-1 is refused": ("-1", {"*position < EXIT_VALUE": "*position < 0"}),
    "solved is not seen": ("solved", {"while (hasMove(board))": "while (true)"}),
    "stuck is not seen": ("no move", {"while (hasMove(board))": "while (!isSolved(board))"}),
    "stuck is called solved": ("no move", {"isSolved(board) ?": "true ?"}),
}


class CoinJump(MarkerTest):
    exercise = coin_jump
    model = CLASSROOM / "coin_jump.c"

    def test_every_row_is_reached(self):
        self.assertEqual(len(coin_jump.paths()), 23)

    def test_other_styles_pass(self):
        for style, changes in STYLES.items():
            with self.subTest(style):
                self.assert_right(changes, ["row", "index", "range", "apart", "-1", "sees"])

    def test_each_fault_is_caught(self):
        self.assert_caught(FAULTS)

    def test_the_first_stage_alone_earns_its_own_marks(self):
        stage_1 = {
            "*position < EXIT_VALUE || *position >= SIZE": "false",
            "abs(*to - *from) <= 2": "true",
            "makeMove(from, to, board);": "board[to] = board[from]; board[from] = EMPTY;",
            "while (hasMove(board))": "while (true)",
        }
        for verdict in self.verdicts(stage_1):
            later = verdict.name.startswith(("refuses", "sees"))
            self.assertIs(verdict.passed, not later, verdict.name)

    def test_leaving_on_any_negative_number_is_left_to_the_teacher(self):
        leaves = {'scanf("%9d", position);': 'scanf("%9d", position); if (*position < 0) exit(0);'}
        verdicts = self.verdicts(leaves, ["range", "-1"])
        self.assertEqual([verdict.passed for verdict in verdicts], [None, True])

    def test_an_ending_in_no_new_words_is_left_to_the_teacher(self):
        status = {
            MOVED: f'{MOVED} puts(isSolved(board) ? "solved" : "not solved");',
            ENDING: 'printf("-1 to exit: "); scanf("%d", &from);',
        }
        [verdict] = self.verdicts(status, ["is solved"])
        self.assertIsNone(verdict.passed, verdict.detail)

    def test_ending_as_soon_as_it_cannot_be_solved_is_left_to_the_teacher(self):
        early = 'while (hasMove(board) && __builtin_memcmp(board, "XO XO", 5) != 0)'
        verdicts = self.verdicts({"while (hasMove(board))": early}, ["jumps", "no move"])
        self.assertEqual([verdict.passed for verdict in verdicts], [True, None])
