"""Threats, reasons, the analysis board, mistakes played again and puzzles, on the full screen."""

import json
import os
import signal

from terminal import TerminalTest

SMALL = "connect4 --columns 5 --rows 4"
# O holds column 3, row 4, and X must in the end play beneath it.
ZUGZWANG = "4544444535515636665766222222717711717133"


class Study(TerminalTest):
    def begin(self, command, *patterns, size=(80, 24)):
        terminal = self.open(*size)
        terminal.start(command, *patterns)
        return terminal

    def follow(self, terminal, *steps):
        """Types the text of each step, and waits for its patterns."""
        for text, *patterns in steps:
            terminal.type(text)
            terminal.expect(*patterns)

    def cell_of(self, terminal, mark):
        """The column and row, from 1, of a mark on the standard board at 80x24."""
        left, bottom = terminal.find(r"(1)\W+2\W+3\W+4\W+5\W+6\W+7")
        x, y = terminal.find(f"({mark})")
        return (x + 1 - left) / 7 + 1, (bottom - y + 1) / 3


class Marks(Study):
    def test_threats_are_on_their_cells_and_rows_differ_in_shape(self):
        for setting, even, odd in (("", "■O■", "▲X▲"), ("NO_COLOR=1 LC_ALL=C", "#O#", r"\^X\^")):
            game = self.play(f"{setting} connect4 --position {ZUGZWANG[:24]}")
            game.type("t")
            self.assertEqual(self.cell_of(game, even), (3, 4))
            game.type("t")
            game.expect("Threats are hidden", without=even)
            game = self.play(f"{setting} connect4 --position 11223")
            game.type("t")
            game.expect(odd)

    def test_a_hint_says_why_marks_the_cells_and_plays_out(self):
        game = self.play(f"connect4 --position {ZUGZWANG[:35]} --no-animation")
        game.type("i")
        game.expect("Why", "You can win", "zugzwang", r"(?s)(\*O\*.*){3}")
        self.assertEqual(self.cell_of(game, "!O!"), (3, 4))
        game.type("p")
        game.expect("Variation: Move 40", "O won because")
        game.type("v")
        game.expect("Move 36", "choose a column")

    def test_a_finished_game_says_how_it_was_won(self):
        game = self.play(f"connect4 --position {ZUGZWANG[:39]} --no-animation")
        game.type("3")
        game.expect("How it was won", "O won because", "zugzwang")
        game.type("u")
        game.expect("choose a column", without="How it was won")


class AnalysisBoard(Study):
    def test_a_variation_leaves_the_game_whole(self):
        game = self.play(SMALL)
        self.follow(
            game,
            ("1212131v", "Review: Move 6", "Move 6: blunder", r"\+1 +2 +3\?\?", "Accuracy"),
            ("h4", "Variation: Move 6", r"6\) O 4", "X +O +O"),
            ("\033", "Review: Move 5", "Played from here: columns 3 and 4"),
            ("V", "Variation: Move 6"),
            ("\033", "Review: Move 5", r"6\. O 3 \?\?↳"),
            ("ll", "Review: Move 7", "X won"),
            ("sgame\r", "Saved"),
            ("\033", "Player X wins", "player 1 +1"),
        )
        self.assertIn("Moves: 1212131\n", game.leave())
        self.assertIn("tree 5: 4\n", (self.folder / "game").read_text())
        game.start("connect4 review --screen game", "Move 6: blunder")
        self.follow(game, ("h", "Played from here: columns 3 and 4"))

    def test_a_held_space_steps_on_through_the_game(self):
        game = self.play(SMALL)
        self.follow(game, ("1212131v", "Review: Move 6"), ("R1", "Review: Move 1,"))
        game.hold("Space")
        game.expect("Review: Move 7")

    def test_a_given_position_can_be_stepped_through_and_played_on_from(self):
        game = self.begin("connect4 analyze --screen 4453", "Review: Move 4", "Accuracy", "Why")
        game.click(*game.find(r"(3)\. X 5"))
        game.expect("Review: Move 3")
        self.follow(game, ("hh", "Review: Move 1,", "Why"), ("\r", "Move 2", "Player O, choose"))

    def test_playing_on_from_a_mistake_takes_it_back_and_keeps_the_opponent(self):
        save = "dropjump save 1\ngame connect4\nfirst easy\ncolumns 5\nrows 4\n"
        (self.folder / "game").write_text(save + "moves 1 2 1 2 1 3 1\nend\n")
        game = self.begin("connect4 review --screen game", "Move 6: blunder", "Your lesson")
        self.follow(game, ("\r", "Move 6", "Your turn as O"), ("1", r"6\. O 1", r"7\. X \d"))

    def test_the_better_move_is_played_out(self):
        game = self.begin("connect4 review --screen 1717171", "Move 6: .*missed block", "b better")
        self.follow(game, ("b", "Variation: Move 7"), ("\033", "Review: Move 5"), ("m", "Move 6: "))

    def test_no_size_hides_the_board_or_the_reason(self):
        for size in ((80, 23), (80, 25), (60, 17), (36, 15)):
            game = self.begin(f"connect4 review --screen --ascii {ZUGZWANG}", size=size)
            screen = game.expect(r"Move 13: mistake", r"1\W+2\W+3\W+4\W+5\?\W+6\W+7", "!O!")
            self.assertRegex(screen, r"w why|the\W+draw\.")
            game.type("w")
            game.expect("After column 5, O can", "Esc close")
            game.press(*["Down"] * 20)
            game.expect(r"defence\.")

    def test_a_large_board_says_only_what_is_known_and_a_signal_ends_it(self):
        game = self.begin("connect4 analyze --screen --columns 12 --rows 9 67", r"(\? +){8}")
        self.follow(game, ("w", "not proven"), (" p", "Variation|No line is proven"))
        os.kill(game.pid, signal.SIGTERM)
        game.wait_until_gone()
        game.expect_restored()


class Exercises(Study):
    def test_learning_from_ones_own_mistakes(self):
        save = "dropjump save 1\ngame connect4\nsecond easy\nmoves 4 4 5 5 3 3 6\nend\n"
        (self.folder / "game").write_text(save)
        game = self.play("connect4 --load game")
        game.type("L")
        game.expect("Mistake 1 of 1", "On move 3", r"5\?\?", without=r"\+4|win +in")
        self.follow(
            game,
            ("5", "Not that one", "short reason", "Enter try again"),
            ("9", "Column 9 is outside"),
            ("4", "Right", "after a wrong try"),
            ("n", "You put right 0 of 1 mistake", "Move 7"),
            ("L4n", "You put right 1 of 1 mistake"),
            ("Li", "The move is column 4"),
            ("\033", "You win"),
        )

    def test_a_lesson_is_read_first_and_plays_a_wrong_answer_out(self):
        for size in ((80, 24), (44, 20)):
            game = self.begin("connect4 learn 1 --seed 2", "Four discs", "Make four", size=size)
            self.follow(
                game,
                ("1", "does not make"),
                ("2", "That makes four"),
                ("L", "Lesson 2", "A threat is"),
            )

    def test_puzzles_typed_ahead_are_judged_and_counted(self):
        options = ["puzzle", "--seed", "3", "--theme", "fork", "--difficulty", "600"]
        first, second = map(
            json.loads, self.piped("connect4", *options, "--json", "--count", "2").splitlines()
        )
        game = self.begin(" ".join(["connect4", *options]), "Puzzle 1", "Task")
        typed = "".join(f"{column}\r" for column in first["solution"][::2])
        self.follow(
            game,
            (typed, "Solved. Theme: fork"),
            ("v", "Review: Move", "Why"),
            ("\r", "no game to play on", "Review: Move"),
            ("vn", "Puzzle 2"),
        )
        wrong = next(
            c
            for c in "1234567"
            if int(c) != second["solution"][0] and second["position"].count(c) < 6
        )
        self.follow(game, (wrong, "Not that one"))
        os.kill(game.pid, signal.SIGKILL)
        kept = (self.folder / ".local/share/dropjump/puzzles").read_text()
        self.assertIn("tried 2\nsolved 1\n", kept)
