"""The line game's input, typed on the full screen."""

from terminal import TerminalTest


class Typing(TerminalTest):
    def follow(self, command, *steps):
        """Types the text of each step, and waits for its patterns."""
        game = self.play(command)
        for text, *patterns in steps:
            game.type(text)
            game.expect(*patterns)
        return game


class ConnectFour(Typing):
    def test_a_number_moves_at_once_and_its_enter_does_nothing(self):
        game = self.follow("connect4", ("4", "Move 2"), ("\r5 \r6\r\n+7\r", r"4\. O 7"))
        self.assertIn("Moves: 4567\n", game.leave())

    def test_a_second_enter_and_one_after_an_arrow_still_drop(self):
        self.assertIn("Moves: 4432\n", self.follow("connect4", ("4\r\r3h\r", "Move 5")).leave())

    def test_on_a_wide_board(self):
        game = self.follow("connect4 --columns 12", ("1\r12\r2\r1 \r10\r", "Move 6"))
        self.assertIn("moves: 1c21a\n", game.leave().lower())

    def test_two_digits_and_enter_are_one_column_on_any_board(self):
        self.follow("connect4 --columns 9", ("4\r12\r", "Column 12 is outside", "Move 2"))
        self.follow("connect4 --columns 11", ("12\r", "Column 12 is outside", "Move 1"))
        self.follow("connect4 --columns 16", ("12\r", "Move 2"), ("v12\r", "Variation: Move 2"))

    def test_another_games_file_needs_a_second_enter(self):
        self.follow("connect4", ("1sgame\r", "Saved"))
        self.follow("connect4", ("2save game\r", "holds another game"), ("\r", "Saved to game"))
        self.assertIn("moves 2\n", (self.folder / "game").read_text())

    def test_the_enter_is_no_move_after_the_computers_reply(self):
        game = self.follow("connect4 --vs easy", ("4", "Move 3"), ("\r?", "Help"))
        game.press("Escape")
        game.expect(without="Help")
        self.assertRegex(game.leave(), r"Moves: 4\d\n")

    def test_a_refused_line_moves_nothing_and_says_why(self):
        self.follow(
            "connect4",
            ("9\r", "Column 9 is outside", "Move 1"),
            ("4 5\r", "is 2 numbers", "Move 1"),
            ("-3\r", "Column -3 is outside", "Move 1"),
            ("abc\rredone\r", '"redone" is not', "Move 1"),
        )

    def test_the_commands(self):
        game = self.follow(
            "connect4",
            ("1\r2\r3\rundo\r", "Move 3", "r redo"),
            ("UNDO\rundo\rredo\r", "Move 2", "choose a column"),
            ("REDO\rhint\r", "Move 3", "Best"),
            ("help\r", "Help"),
            ("\rhint\r", "Move 3", "Best"),
            ('save "my game"\r', "Saved to my game", "Move 3"),
            ("save\r", "needs a file name"),
            ("saverage\r", "Saved to average"),
            ("restart\r", "Move 1", "choose a column"),
            ("learn\r", "Mistake 1 of 1"),
            ("n", "You put right 0 of 1"),
            ("resign\r", "O wins by resignation"),
            ("rematch\ranalyze\r", "Review: Move 0"),
            ("v", "choose a column"),
            ("1\r2\r1\r2\r1\r2\rthreats\r", "■X■", "Move 7"),
            ("1\rreview\r", "Review: Move"),
        )
        self.assertIn("moves 1 2\nundone 3\n", (self.folder / "my game").read_text())
        self.assertEqual(game.leave().count("To review"), 1)

    def test_each_way_to_leave(self):
        for line in ("-1", "exit", "quit", "q"):
            game = self.follow("connect4", ("4\r", "Move 2"))
            game.enter(line)
            self.assertEqual(game.exit_status(), 0)
            game.expect("^Moves: 4$", without="not found")


class CoinJump(Typing):
    def test_a_whole_game_in_each_form(self):
        moves = ((1, 2), (3, 1), (4, 3), (2, 4), (0, 2), (1, 0), (3, 1), (2, 3))
        for form in ("{} {}\r", "{},{}\r", "{},  {} \r", "{}\r{}\r", "{}\r"):
            self.follow("coinjump", ("".join(form.format(*move) for move in moves), "Solved in 8"))

    def test_a_destination_does_not_move_the_coin_again(self):
        self.follow(
            "coinjump --row X____O",
            ("0\r1\r5 4\ri", "Move 3", "Hint"),
            ("1\r2\r2\r3\ri", "Move 5", "O jumps from 4 to 2"),
        )

    def test_on_a_long_row(self):
        self.follow("coinjump --tails 2 --heads 30", ("1,2\r3\r1\r4 3\r2\r4\ri", "Move 5", "Hint"))
        self.follow("coinjump --coins 100", ("99 100\r101\r99\r102,101\ri", "Move 4", "Hint"))

    def test_a_wrong_destination_takes_the_move_back(self):
        self.follow("coinjump", ("1 ", "> 1 _", "Move 2"), ("9\r", "9 is outside", "Move 1"))

    def test_a_key_that_is_no_part_of_the_line_does_its_work(self):
        self.follow("coinjump", ("1 2", "> 1 2_", "Move 2"), ("u", "Pick a coin", "Move 1"))

    def test_minus_one_leaves_and_moves_no_coin(self):
        for line in ("-1", "3 -1", "3\r-1"):
            game = self.follow("coinjump", ("1 2\r", "Move 2"))
            game.enter(line)
            self.assertEqual(game.exit_status(), 0)
            expected = "Move 3." if "\r" in line else "Move 2."
            self.assertIn(expected, self.piped("coinjump", "--resume"))
