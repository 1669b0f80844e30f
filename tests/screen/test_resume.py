"""Which game waits for --resume."""

from terminal import TerminalTest


class Resume(TerminalTest):
    def play_and_leave(self, command, keys, pattern):
        game = self.play(command)
        game.type(keys)
        game.expect(pattern)
        game.leave()

    def waiting(self):
        return self.piped("connect4", "--resume")

    def test_it_keeps_the_set_up_and_the_undone_moves(self):
        self.play_and_leave("connect4 --columns 8", "812u", r"Move 3(.|\n)*r redo")
        self.play_and_leave("connect4 --resume", "r", " 8 1 2 .*Move 4")
        self.assertIn("Move 4. Player O, choose a column (1-8)", self.waiting())

    def test_a_new_game_without_a_move_spares_it(self):
        self.play_and_leave("connect4", "123", "Move 4")
        self.play_and_leave("connect4", "9Run\ru", "no move to undo")
        self.play_and_leave("connect4 --first beginner", "", "Move 2")
        self.play_and_leave("coinjump", "1", "Move 2")
        self.assertIn("Move 4.", self.waiting())

    def test_a_game_that_is_put_aside_is_listed_until_it_is_taken_up(self):
        self.play_and_leave("connect4", "44n\r4453", "Move 5")
        self.assertRegex(self.piped("connect4", "games"), r"1 .* unfinished +2 ")
        self.play_and_leave("connect4 games 1", "v7", r"3\. X 7")
        self.assertRegex(self.piped("connect4", "games"), r"X v O\n +1 .* unfinished +4 .*\n\n")
        self.assertIn("Move 4.", self.waiting())

    def test_the_score_of_a_run_outlasts_the_program(self):
        self.play_and_leave("connect4", "1212121rematch\r4", "Move 2")
        self.play_and_leave("connect4 --resume", "", r"O  player 1 ◄ +1")

    def test_a_finished_game_does_not_wait(self):
        self.play_and_leave("connect4", "121212", "Move 7")
        self.play_and_leave("connect4 --resume", "1", "Player X wins")
        self.assertIn("no unfinished game", self.waiting())

    def test_watching_the_computer_finish_it_spares_it(self):
        self.play_and_leave("connect4 --position 1212", "12", "Move 7")
        self.play_and_leave("connect4 --resume --first easy --vs easy", "", "Player X wins")
        self.assertIn("Move 7.", self.waiting())

    def test_two_games_at_once(self):
        one, other = self.play("connect4"), self.play("connect4 --columns 9")
        one.type("12" + "ur" * 10 + "1212")
        other.type("9" + "ur" * 10 + "8")
        one.expect("Move 7")
        other.expect("Move 3")
        self.assertRegex(self.waiting(), r"Move 7\..*\(1-7\)|Move 3\..*\(1-9\)")

        other.type("7")
        other.expect("Move 4")
        one.type("1")
        one.expect("Player X wins")
        self.assertRegex(self.waiting(), r"Move 4\..*\(1-9\)")
        self.assertEqual(
            [file.name for file in (self.folder / "state/dropjump").iterdir()], ["connect4.save"]
        )

    def test_a_file_that_cannot_be_resumed_is_never_lost(self):
        file = self.folder / "state/dropjump/connect4.save"
        file.parent.mkdir(parents=True)
        file.symlink_to(file)
        self.play_and_leave("connect4", "4", "This game cannot be kept")
        self.assertTrue(file.is_symlink())

        file.unlink()
        file.write_text("dropjump save 99\n")
        self.play_and_leave("connect4", "4", "Move 2")
        [aside] = self.folder.rglob("games/*-unreadable")
        self.assertEqual(aside.read_text(), "dropjump save 99\n")

    def test_a_state_folder_that_cannot_be_written_is_mentioned_once(self):
        (self.folder / "state").write_text("in the way")
        game = self.play("connect4")
        game.type("4")
        game.expect("This game cannot be kept", "Move 2")
        game.type("4")
        game.expect("Move 3", "choose a column", without="cannot be kept")

        game = self.play("connect4 --plain", rows=60)
        game.enter("4\r4\r4")
        self.assertEqual(game.expect(r"Move 4\.").count("cannot be kept"), 1)
