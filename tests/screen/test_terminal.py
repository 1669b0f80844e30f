"""What terminals and their users do to a game: resizing, job control, signals, poor terminals."""

import os
import re
import signal
import termios
import time
from pathlib import Path

from terminal import PROMPT, TerminalTest, process_state

# Each game, two moves of it, and a third.
GAMES = (("connect4", "45", "6"), ("coinjump", "13", "4"))
COLOUR = re.compile(r"\033\[(\d+;)*[34][0-8](;\d+)*m")


class BothGames(TerminalTest):
    def each_game(self, prefix="", options=""):
        """Yields each game's terminal at move 3, its name, and the key for a move."""
        for name, opening, move in GAMES:
            game = self.play(f"{prefix} {name} {options}")
            game.type(opening)
            game.expect("Move 3")
            yield game, name, move

    def assert_resumable(self, name):
        self.assertIn("Move 3.", self.piped(name, "--resume"))
        (self.folder / f"state/dropjump/{name}.save").unlink()


class Window(BothGames):
    def test_from_tiny_to_huge_and_back(self):
        for game, _, move in self.each_game():
            for columns, rows in ((20, 6), (467, 145), (20, 6)):
                game.resize(columns, rows)
                if columns == 20:
                    game.expect("too small")
                else:
                    game.expect(rf"^.{{{columns - 30},}}Move 3", "q quit", without="too small")
            game.resize(80, 24)
            game.expect("Move 3")
            game.type(move)
            game.expect("Move 4")

    def test_exported_lines_and_columns_do_not_fix_the_size(self):
        for game, _, _ in self.each_game("LINES=24 COLUMNS=80"):
            game.resize(120, 40)
            game.expect("^.{105,}Move 3", r"\A(.*\n){39}.*q quit")

    def test_discs_grow_with_the_window(self):
        game = self.play("connect4", 40, 12)
        game.expect(r"1 {2}2 {2}3")
        game.resize(80, 22)
        game.expect(r"1 {4}2 {4}3")
        game.resize(80, 23)
        game.expect(r"1 {6}2 {6}3")
        game.resize(160, 55)
        game.expect(r"1 {14}2 {14}3")

    def test_an_idle_game_never_wakes(self):
        for game, _, _ in self.each_game():

            def wakes():
                status = Path(f"/proc/{game.pid}/status").read_text()
                return re.findall(r"ctxt_switches:\s*(\d+)", status)

            def sleeps_through_a_pause():
                before = wakes()
                time.sleep(0.3)
                return wakes() == before and process_state(game.pid) == "S"

            game.until(sleeps_through_a_pause, "the game to fall asleep")


class Input(BothGames):
    def test_ctrl_s_saves_and_freezes_nothing(self):
        for game, _, _ in self.each_game():
            game.press("C-s")
            game.expect("File name")

    def test_a_terminals_replies_are_no_moves(self):
        replies = (
            "\033]11;rgb:1414/2323/4343\033\\",
            "\033]10;rgb:4444/3333/1111\a",
            "\033P>|XTerm(344)\033\\",
            "\033_Gi=31;OK\033\\",
            "\033^34\033\\",
            "\033X34\033\\",
            "\033]4;1;cut short\033[?64;1;4c",
            "\033[14;3R",
        )
        for game, name, move in self.each_game():
            game.type("".join(replies) + move)
            game.expect("Move 4")
            game.leave()
            self.assertIn("Move 4.", self.piped(name, "--resume"))

    def test_a_reply_that_is_split_after_its_escape_is_no_move(self):
        game = self.play("connect4")
        game.press("?")
        game.expect("Help")
        game.press("Escape")
        game.expect(without="Help")
        game.type("]11;rgb:1414/2323/4343\a7")
        self.assertIn("Moves: 7\n", game.leave())


class Signals(BothGames):
    def test_a_game_whose_output_is_stuck_can_be_killed(self):
        for game, name, _ in self.each_game():
            device = os.open(game.ask("#{pane_tty}"), os.O_RDWR | os.O_NOCTTY)
            self.addCleanup(os.close, device)
            termios.tcflow(device, termios.TCOOFF)
            game.press("C-l")
            os.kill(game.pid, signal.SIGTERM)
            game.wait_until_gone()
            self.assertEqual(termios.tcgetattr(device), game.usual_modes[1])
            self.assert_resumable(name)

    def test_suspend_and_continue(self):
        for game, _, move in self.each_game():
            playing = game.modes()
            game.press("C-z")
            game.expect("Stopped", PROMPT)
            game.expect_restored()
            game.resize(100, 30)
            game.enter("bg")
            game.expect(f"(?s)bg.*{PROMPT}")
            game.enter("fg")
            game.expect("^.{85,}Move 3", without="Stopped")
            self.assertEqual(game.modes(), playing)
            game.type(move)
            game.expect("Move 4")

    def test_a_suspended_game_can_be_killed(self):
        game = self.play("connect4")
        game.press("C-z")
        game.expect("Stopped", PROMPT)
        os.kill(game.pid, signal.SIGTERM)
        os.kill(game.pid, signal.SIGCONT)
        game.wait_until_gone()
        game.expect_restored()

    def test_a_game_started_in_the_background_can_be_killed(self):
        game = self.open()
        game.enter("connect4 & echo number=$!.")
        game.pid = int(re.search(r"number=(\d+)", game.expect(r"number=\d+\.")).group(1))
        game.until(lambda: process_state(game.pid) == "T", "the game to stop")
        os.kill(game.pid, signal.SIGTERM)
        os.kill(game.pid, signal.SIGCONT)
        game.wait_until_gone()
        game.expect_restored()

    def test_each_ending_signal_restores_the_terminal(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            for game, name, _ in self.each_game():
                if number == signal.SIGINT:
                    game.press("C-c")
                else:
                    os.kill(game.pid, number)
                self.assertEqual(game.exit_status(), 128 + number)
                game.expect_restored()
                self.assert_resumable(name)

    def test_a_closed_terminal_leaves_no_process(self):
        # LeakSanitizer stops a process to check it at exit. The SIGCONT that follows a hang-up can
        # cancel that stop, and it then waits for ever.
        for prefix in ("", "--ignore-signal=HUP"):
            for game, name, _ in self.each_game(f"{prefix} LSAN_OPTIONS=detect_leaks=0"):
                game.hang_up()
                game.wait_until_gone()
                self.assert_resumable(name)

    def test_sigkill_loses_no_move(self):
        for game, name, _ in self.each_game():
            os.kill(game.pid, signal.SIGKILL)
            game.wait_until_gone()
            self.assert_resumable(name)


class PoorTerminals(BothGames):
    def test_ascii_outside_utf8_and_on_request(self):
        for prefix, options in (("LC_ALL=C", ""), ("", "--ascii")):
            for game, _, _ in self.each_game(prefix, options):
                screen = game.expect("q quit")
                self.assertTrue(screen.isascii() and screen.count("?") == 1, screen)
                game.press("n")
                screen = game.expect("New game", "Esc cancel")
                self.assertTrue(screen.isascii() and "?" not in screen, screen)

    def test_no_color(self):
        for game, _, _ in self.each_game():
            self.assertRegex(game.screen("-e"), COLOUR)
        for game, _, _ in self.each_game("NO_COLOR=1"):
            self.assertNotRegex(game.screen("-e"), COLOUR)

    def test_vt100_and_the_linux_console_get_the_full_screen(self):
        for terminal_type in ("vt100", "linux"):
            for game, _, _ in self.each_game(f"TERM={terminal_type}"):
                game.expect("q quit")
                self.assertNotIn("8;5;", game.screen("-e"))
                game.press("q")
                self.assertEqual(game.exit_status(), 0)
                game.expect_restored()

    def test_the_others_get_line_mode(self):
        for command, opening in (
            ("TERM=dumb connect4", "Connect Four: X"),
            ("connect4 --plain", "Connect Four: X"),
            ("TERM=no-such connect4", "connect4: note: TERM=no-such is not in this machine"),
            ("-u TERM connect4", "connect4: note: TERM= names no terminal"),
        ):
            game = self.play(command, rows=40)
            game.enter("4")
            screen = game.expect(r"Move 2\. Player O, choose a column \(1-7\):$")
            self.assertTrue(screen.startswith(opening), screen)
            self.assertEqual(game.modes(), game.usual_modes)
            game.press("C-d")
            self.assertEqual(game.exit_status(), 0)
            game.expect("^Goodbye", "connect4 --resume")
