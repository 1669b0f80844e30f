"""Outside players that are slow or fail, and resignations."""

import os
import shlex
import signal
from pathlib import Path

from terminal import TerminalTest

BOT = Path(__file__).resolve().parents[1] / "bots/scripted_bot.sh"


class Players(TerminalTest):
    def against(self, command, options=""):
        player = shlex.quote(f"ugi:{shlex.join([str(BOT), command])}")
        return self.play(f"connect4 --grace 60000 {options} --vs {player}")

    def test_a_failure_is_reported_until_the_game_changes(self):
        terminal = self.play("connect4 --vs ugi:false")
        terminal.type("1")
        terminal.expect("The computer cannot move")
        terminal.press("?")
        terminal.expect("Help")
        terminal.press("Escape")
        terminal.expect("The computer cannot move", without="Help")
        terminal.type("u")
        terminal.expect("Move 1", without="cannot move")

    def test_undo_cancels_a_slow_player_and_a_signal_ends_it(self):
        for options, first, second in (("", "1", "u2"), ("--plain", "1\r", "")):
            pid = self.folder / "pid"
            pid.write_text("")
            terminal = self.against("echo $$ >>pid; sleep 600", options)
            terminal.type(first)
            terminal.until(pid.read_text, "the first question")
            if second:
                terminal.type(second)
                terminal.until(lambda: len(pid.read_text().split()) == 2, "the second question")
            os.kill(terminal.pid, signal.SIGTERM)
            terminal.wait_until_gone()
            for process in pid.read_text().split():
                line = Path(f"/proc/{process}/cmdline")
                terminal.until(lambda: not (line.exists() and line.read_text()), "its end")

    def test_an_outside_program_forfeits_and_is_back_for_the_rematch(self):
        terminal = self.against("[ -e crashed ] || { : >crashed; echo Oops >&2; exit 3; }")
        terminal.type("4")
        terminal.expect('Forfeit: it exited with status 3, after saying "Oops"', "rematch")
        terminal.press("Enter")
        terminal.expect("Move 2")
        terminal.type("4")
        terminal.expect("Move 4")
        terminal.type("u")
        terminal.expect("Move 2")

    def test_a_game_resigned_before_its_first_move_has_a_review(self):
        (self.folder / "game").write_text("dropjump save 2\ngame connect4\nmoves resign\nend\n")
        terminal = self.play("connect4 --load game")
        terminal.expect("Player O wins by resignation!", r"player 2 +1\b")
        terminal.press("v")
        terminal.expect("Before the first move", "Why")
        terminal.press("Enter")
        terminal.expect("Player X, choose a column")
