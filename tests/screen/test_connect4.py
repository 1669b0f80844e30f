"""Connect Four on the full screen: playing it, its panels, the computer and hints."""

import json
import os
import re
import signal

from terminal import TerminalTest

SMALL = "connect4 --columns 5 --rows 4"
# The perfect player needs its whole time limit here.
HUGE = "connect4 --columns 12 --rows 9"


class Playing(TerminalTest):
    def test_a_whole_game_by_keys(self):
        game = self.play("connect4")
        game.press("Enter", "Left", "Space", "l", "Enter", "h", "Enter", "4", "Home", "Enter", "4")
        game.expect("Player X wins")
        game.until(lambda: game.screen().count("*X*") == 4, "four marked discs")
        game.press("q")
        self.assertEqual(game.exit_status(), 0)
        game.expect("^Moves: 4343414$")
        game.expect_restored()

    def test_a_whole_game_by_mouse(self):
        for terminal_type in ("screen-256color", "xterm-256color"):
            game = self.play(f"TERM={terminal_type} connect4")
            x, y = game.find(r"(1) +2 +3 +4 +5 +6 +7")
            for move, column in enumerate((1, 7, 1, 7, 2, 7, 1, 7), start=1):
                game.expect(rf"Move {move}\b")
                game.click(x + 7 * (column - 1), y - 2 * move)
            game.expect("Player O wins")
            game.click(*game.find("(q) quit"))
            game.expect("^Moves: 17172717$")

    def test_quick_clicks_all_count(self):
        for terminal_type in ("screen-256color", "xterm-256color"):
            game = self.play(f"TERM={terminal_type} connect4")
            x, y = game.find(r"(1) +2 +3 +4 +5 +6 +7")
            game.mouse(
                *(
                    (x + 7 * (column - 1), y, pressed)
                    for column in (1, 2, 1, 3, 1, 4, 1)
                    for pressed in (True, False)
                )
            )
            game.expect("Player X wins", r"6\. O 4")

    def test_a_double_click_is_one_move(self):
        game = self.play("connect4")
        x, y = game.find(r"(1) +2 +3 +4 +5 +6 +7")
        game.mouse(*[(x, y, True), (x, y, False)] * 2)
        self.assertIn("Moves: 1\n", game.leave())

    def test_a_held_key_is_one_move_unless_it_steps(self):
        game = self.play("connect4")
        game.hold("3")
        game.hold("Enter")  # which only ends the number
        game.hold("Right")
        game.hold("Enter")
        self.assertIn("Moves: 37\n", game.leave())

    def test_repeats_that_a_network_has_bunched_do_not_fill_the_column(self):
        game = self.play("connect4")
        game.hold("3", bunched=2)
        self.assertIn("Moves: 33\n", game.leave())

    def test_a_digit_that_is_pasted_or_typed_again_is_another_move(self):
        game = self.play("connect4")
        pause = [";", "run-shell", "-d", "0.3", ";", "send-keys"]
        game.press("44", *pause, "44", *pause, "4", *pause, "4", "5")
        self.assertIn("Moves: 4444445\n", game.leave())

    def test_a_double_tap_soon_after_a_tap_is_not_a_held_key(self):
        game = self.play("connect4")
        pause, instant = ([";", "run-shell", "-d", s, ";", "send-keys"] for s in ("0.3", "0.06"))
        game.press("4", *pause, "4", *instant, "4", *pause, "5")
        self.assertIn("Moves: 4445\n", game.leave())

    def test_a_lone_release_or_another_button_does_not_stall_the_game(self):
        for terminal_type in ("screen-256color", "xterm-256color"):
            game = self.play(f"TERM={terminal_type} connect4 --vs easy")
            x, y = game.find(r"(1) +2 +3 +4 +5 +6 +7")
            game.mouse((x, y, True))
            game.expect(r"1\. X 1")
            game.mouse((x, y, False))
            game.mouse((x, y, True), (x, y, False), button=2)
            game.expect("Move 3", "choose a column")

    def test_pasted_bytes_that_are_not_text_do_nothing(self):
        for locale in ("C", "C.UTF-8"):
            game = self.play(f"LC_ALL={locale} connect4")
            game.press("-H", *["ff"] * 300)
            game.type("4")
            game.expect("Move 2")

    def test_a_refused_move_says_why(self):
        game = self.play("connect4 --position 111111")
        game.press("1")
        game.expect("Column 1 is full", "Move 7")
        game.press("9")
        game.expect("Column 9 is outside the board", "Move 7")

    def test_the_last_move_is_marked_and_listed(self):
        game = self.play("connect4 --no-animation")
        game.type("45")
        game.expect(r"\[O\]", r"1\. X 4 +2\. O 5", without=r"\[X\]")

    def test_a_falling_disc_leaves_no_trail(self):
        game = self.play("connect4 --columns 4 --rows 16")
        game.type("123")
        game.expect(r"X  O \[X\] ·")
        game.until(lambda: game.screen().count("·") == 4 * 16 - 3, "every other cell empty")

    def test_two_digits_choose_a_column_of_a_wide_board(self):
        game = self.play("connect4 --columns 12")
        game.type("1")
        game.expect("Column 1: press Enter, or a second digit")
        game.type("21\r2")
        game.expect(" 12 1 2 .*Move 4")

    def test_an_unknown_key_sequence_is_no_move(self):
        game = self.play("connect4")
        game.type("\033[1;5D\033[27;2;13~7")
        game.expect(r"1\. X 7", "Move 2")

    def test_history_and_the_score_over_rematches(self):
        game = self.play("connect4")
        for keys, patterns in (
            ("1212121", ["X  player 1 +1", "O  player 2 +0"]),
            ("u", ["Move 7", "player 1 ◄ +1"]),
            ("r", ["Enter rematch"]),
            ("\r", ["Move 1$", "swapped sides", "X  player 2 ◄ +0", "O  player 1 +1"]),
            ("12121232\r", ["Enter rematch", "O  player 1 +2"]),
            ("\r12", ["Move 3", "X  player 1 ◄ +2", "O  player 2 +0"]),
            ("R", ["Move 1$", "player 1 ◄ +2"]),
            ("u", ["There is no move to undo"]),
        ):
            game.type(keys)
            game.expect(*patterns)

    def test_the_numeric_keypad(self):
        for terminal_type in ("screen-256color", "xterm-256color", "vt100"):
            game = self.play(f"TERM={terminal_type} connect4 --columns 10")
            game.press(*(f"KP{digit}" for digit in "2345678910"), "KP1", "KPEnter")
            game.expect("2 +3 +4 +5 +6 +7 +8 +9 +10 +1 .*Move 11")


class Endings(TerminalTest):
    def test_no_key_that_ends_a_game_or_is_typed_ahead_starts_a_rematch(self):
        for keys in ("1\r", "h" * 3 + "\r" * 5, "1\r2\r3\r\r\r"):
            game = self.play("connect4 --position 121212")
            game.type(keys)
            game.expect("Player X wins", "Enter rematch")
            self.assertIn("Player X wins with", game.leave())

    def test_enter_starts_the_rematch_on_offer_even_after_a_number(self):
        game = self.play("connect4 --position 121212")
        game.type("1")
        game.expect("Enter rematch")
        game.type("\r2\r")
        self.assertIn("Moves: 1212122\n", game.leave())

    def test_a_game_without_a_move_leaves_nothing_to_review(self):
        self.assertNotRegex(self.play(SMALL).leave(), "Moves|review")

    def test_every_game_of_a_sitting_is_left_as_a_command_that_reviews_it(self):
        game = self.play(SMALL)
        game.type("1212121ur")
        game.expect("Enter rematch")
        game.type("\r12121232R45")
        game.expect("Move 3", r"2\. O 5")
        screen = game.leave()
        self.assertIn("Moves: 45\n", screen)
        commands = re.findall(r"^To review .*: (.*)$", screen, re.M)
        self.assertEqual(
            [self.piped(*command.split()).splitlines()[0] for command in commands],
            [
                "Review of 1212121 (X wins)",
                "Review of 12121232 (O wins)",
                "Review of 45 (unfinished)",
            ],
        )

    def test_a_resignation_that_is_taken_back_is_not_left_as_a_loss(self):
        game = self.play("connect4")
        game.type("1212121u3Gu4Gu")
        self.assertEqual(
            re.findall(r"^To review (.*):", game.leave(), re.M), ["X's win", "the unfinished game"]
        )

    def test_a_signal_leaves_the_moves_too(self):
        game = self.play("connect4")
        game.type("1212121")
        game.expect("X wins")
        os.kill(game.pid, signal.SIGTERM)
        game.expect("^Moves: 1212121$", "^To review X's win: connect4 review 1212121$")


class People(TerminalTest):
    def test_names_follow_their_people_through_a_rematch_and_a_save(self):
        game = self.play("connect4 --name Ann --name Zoë")
        game.expect(r"Ann \(X\), choose a column", "X +Ann", "O +Zoë")
        game.type("4G")
        game.expect(r"Ann \(X\) wins by resignation", "Enter rematch")
        game.type("\rsgame\r")
        game.expect("Saved", "X +Zoë ◄ +0", "O +Ann +1")
        self.assertIn(
            "X (Zoë) against O (Ann)", self.piped("connect4", "--load", self.folder / "game")
        )

    def test_a_name_keeps_its_accents_and_joiners(self):
        for name in ("Zoe\u0308 B", "\u06cc\u200c\u0631"):
            self.play(f"connect4 --name '{name}'").expect(rf"{name} \(X\), choose")

    def test_one_person_is_you(self):
        game = self.play("connect4 --position 121212 --vs beginner")
        game.expect("Your turn as X")
        game.type("1")
        game.expect("You win!", "Enter rematch")
        game.type("\r")
        game.expect(r"X \(beginner\) wins!", "X +beginner +1", "O +you +1")

    def test_each_ending_is_archived_once_in_both_front_ends(self):
        def archived():
            games = json.loads(self.piped("connect4", "games", "--json"))["games"]
            return [(game["moves"], game["result"], game["resigned"]) for game in games]

        game = self.play("connect4")
        game.type("1212121uru1uG")
        game.expect("wins by resignation")
        game.leave()
        game.start("connect4 games 1", "Review: Move")
        game.type("vur")
        game.leave()
        game.start("connect4 --plain", "Move 1")
        game.enter("4\rresign\rrematch\r5\rquit")
        self.assertEqual(game.exit_status(), 0)
        self.assertEqual(
            archived(),
            [("1212121", "X wins", False), ("121212", "O wins", True), ("4", "X wins", True)],
        )

    def test_an_archive_that_cannot_be_written_is_reported(self):
        (self.folder / "file").touch()
        game = self.play(f"XDG_DATA_HOME={self.folder}/file connect4")
        game.type("G")
        game.expect("This game cannot be kept")


class Panels(TerminalTest):
    def test_help_opens_scrolls_and_closes(self):
        game = self.play("connect4", 40, 14)
        game.press("?")
        game.expect("Take turns", without="--resume")
        game.press(*["Down"] * 30)
        game.expect("--resume", without="Take turns")
        game.press("Escape")
        game.expect("choose a column", without="Help")

    def test_the_new_game_dialogue(self):
        game = self.play("connect4")
        game.type("nlljlj16j9\r")
        game.expect("at most 7 rows", "New game")
        game.type("k5j4\r")
        game.expect("X +easy", "O +you", r"1 +2 +3 +4 +5 *$", "Move 2", without="New game")

    def test_the_new_game_dialogue_by_mouse(self):
        game = self.play("connect4")
        game.click(*game.find("(n) new game"))
        game.click(*game.find("Opponent.*(►)"))
        game.expect("beginner")
        game.click(*game.find("(Start)"))
        game.expect("X +you", "O +beginner")

    def test_saving(self):
        (self.folder / "essay").write_text("Mine.\n")
        game = self.play("connect4")
        game.type("45sessay\r")
        game.expect("not a saved game")
        game.press("C-u")
        game.type("quoté\x7fé\r")
        game.expect("Saved to quoté")
        self.assertEqual((self.folder / "essay").read_text(), "Mine.\n")
        self.assertIn("Move 3.", self.piped("connect4", "--load", self.folder / "quoté"))


class Computer(TerminalTest):
    def test_it_replies_and_undo_takes_back_the_turn(self):
        game = self.play(f"{SMALL} --vs medium")
        game.press("3")
        game.expect("Move 3", r"2\. O \d")
        game.press("u")
        game.expect("Move 1", without=r"1\. X")

    def test_keys_work_while_it_thinks(self):
        game = self.play(f"{HUGE} --vs perfect")
        game.type("56")
        game.expect("It is the computer's turn|Move 3")
        game.type("u")
        game.expect("Move 1", without="thinking")
        game.type("5q")
        self.assertEqual(game.exit_status(), 0)

    def test_a_hint_labels_every_column(self):
        game = self.play(f"{SMALL} --position 121212")
        game.press("i")
        game.expect("Best: column 1", "win +lose +lose +lose +lose", "in 1 +in 6 +in 1 +in 1 +in 1")
        game.resize(80, 17)
        game.expect("win 1 +lose 6 +lose 1 +lose 1 +lose 1")
        game.press("2")
        game.expect("Move 8", without="lose")

    def test_line_mode_offers_a_review_at_a_terminal(self):
        game = self.play(f"{SMALL} --plain --position 121213", rows=70)
        game.enter("1")
        game.expect(r"Review the game\? \(y/N\):$")
        game.enter("undo")
        game.expect(r"(?s)Took back 1 move.*Move 7\.")
        game.enter("1\ry")
        game.expect("(?i)lesson")
        self.assertEqual(game.exit_status(), 0)
