"""Players that are slow, fail, cheat or resign. tests/play/scripted_game.c has their scripts."""

import os
import shlex
import signal
from pathlib import Path

from terminal import TerminalTest


class Players(TerminalTest):
    def against(self, script):
        return self.play(f"{shlex.quote(os.environ['SCRIPTED_GAME'])} {script}")

    def expect_events(self, terminal, events):
        log = self.folder / "player.log"
        terminal.until(lambda: log.exists() and log.read_text().split() == events.split(), events)

    def test_an_illegal_move_is_reported_until_the_game_changes(self):
        terminal = self.against("92")
        terminal.type("1")
        terminal.expect("cannot move: it chose an illegal move")
        terminal.press("?")
        terminal.expect("Help")
        terminal.press("Escape")
        terminal.expect("cannot move: it chose an illegal move", without="Help")
        self.expect_events(terminal, "opened asked closed")
        terminal.type("u3")
        terminal.expect("Move 3", without="cannot move")
        terminal.leave()
        self.expect_events(terminal, "opened asked closed opened asked closed")

    def test_undo_cancels_a_slow_player_and_a_signal_closes_it(self):
        terminal = self.against("ww")
        terminal.type("1")
        self.expect_events(terminal, "opened asked")
        terminal.type("u2")
        self.expect_events(terminal, "opened asked cancelled asked")
        os.kill(terminal.pid, signal.SIGTERM)
        self.expect_events(terminal, "opened asked cancelled asked cancelled closed")
        terminal.wait_until_gone()

    def test_a_resignation_scores_and_the_rematch_has_a_new_player(self):
        terminal = self.against("r2")
        terminal.type("1")
        terminal.expect("You win by resignation!", r"you +1\b", "rematch")
        terminal.press("Enter")
        terminal.expect("Your turn as O", r"you . +1\b", r"1\. X 2")
        self.expect_events(terminal, "opened asked closed opened asked")
        self.assertIn("To review X's win", terminal.leave())

    def test_an_outside_program_forfeits_and_is_back_for_the_rematch(self):
        bot = Path(__file__).resolve().parents[1] / "bots/scripted_bot.sh"
        fault = "[ -e crashed ] || { : >crashed; echo Oops >&2; exit 3; }"
        player = shlex.quote(f"ugi:{shlex.join([str(bot), fault])}")
        terminal = self.play(f"connect4 --grace 60000 --vs {player}")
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
        terminal.expect("Player O wins by resignation!", r"player O +1\b")
        terminal.press("v")
        terminal.expect("Before the first move", "Why")
        terminal.press("Enter")
        terminal.expect("Player X, choose a column")
