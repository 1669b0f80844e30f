"""Outside programs as players: what they are told, their faults, and what they leave behind."""

import json
import os
import select
import signal
import subprocess
import sys

from workbench import CONNECT4, HERE, PATIENCE, SMALL, Workbench, scripted, ugi

PATIENT = ["--grace", "60000"]
PYTHON_BOT = [sys.executable, HERE.parents[1] / "examples/bots/bot.py"]
QUICK = ["--no-accuracy", "--concurrency", "1"]


class Outside(Workbench):
    def watch_for_survivors(self):
        """Each process of a scripted bot holds this pipe open, so it ends with the last."""
        os.mkfifo(self.folder / "alive")
        alive = os.open(self.folder / "alive", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, alive)
        return lambda: self.assertTrue(select.select([alive], [], [], PATIENCE)[0])

    def test_the_examples_beat_random(self):
        for bot in (ugi(*PYTHON_BOT), ugi(os.environ["EXAMPLE_BOT"])):
            result = self.report("match", bot, "random", "--games", 30, *QUICK, *PATIENT)
            self.assertEqual(result["forfeits"], 0)
            self.assertGreater(result["wins"], 2 * result["losses"])

    def test_the_examples_answer_queries_as_the_engine_does(self):
        self.run_it("match", "easy", "medium", "--games", 30, *QUICK, "--log", "log")
        script = ""
        for line in self.lines("log"):
            moves = ["abcdefg"[int(move) - 1] for move in json.loads(line)["moves"]]
            for played in (moves[:-1], moves):
                script += f"position startpos moves {' '.join(played)}\n"
                script += "query p1turn\nquery gameover\nquery result\n"
        expected, _ = self.run_it("engine", given=script)
        self.assertLessEqual({"p1win", "p2win", "draw", "none"}, set(expected.split()))
        for bot in (PYTHON_BOT, [os.environ["EXAMPLE_BOT"]]):
            self.assertEqual(subprocess.check_output(bot, input=script, text=True), expected)

    def test_the_engine_learns_the_size_and_never_loses_a_drawn_opening(self):
        engine = ugi(CONNECT4, "engine")
        result = self.report("match", engine, "hard", "--games", 6, *SMALL, "--movetime", 60000)
        self.assertEqual((result["losses"], result["forfeits"]), (0, 0))

    def test_what_a_bot_is_told_and_undo_takes_back_a_whole_turn(self):
        out, _ = self.run_it("--vs", scripted(), "--movetime", 7, *PATIENT, given="4\n5\nundo\n6\n")
        self.assertIn("Took back 2 moves", out)
        ask = "position startpos moves {}, isready, go movetime 7".format
        new = "uginewgame, isready"
        told = f"ugi, isready, {new}, {ask('d')}, {ask('d a e')}, {new}, {ask('d a f')}, quit"
        self.assertEqual(", ".join(self.lines("heard")), told)

    def test_the_same_position_again_is_a_new_game(self):
        self.run_it("--vs", scripted(), *PATIENT, given="4\nundo\n4\n")
        heard = self.lines("heard")
        self.assertEqual(
            [heard.count(x) for x in ("position startpos moves d", "uginewgame")], [2, 2]
        )

    def test_each_fault_forfeits_with_its_reason_and_leaves_nothing(self):
        expect_no_survivor = self.watch_for_survivors()
        for fault, reason in [
            ("sleep 600 & echo Oops >&2; exit 3", 'exited with status 3, after saying "Oops"'),
            ("sleep 600 & kill -KILL $$", "crashed (signal 9"),
            ("yes info string", "flooded"),
            ("cat /dev/zero >&2", "flooded"),
            ("echo bestmove h", '"h" is not a letter from a to g'),
            ("echo bestmove 4", '"4" is not a letter'),
            (r"printf 'bestmove \033[2J\377\n'", '"?[2J?" is not a letter'),
        ]:
            options = ["--games", 2, "--log", "/dev/stderr", *QUICK, *PATIENT]
            out, errors = self.run_it("match", "random", scripted(fault), *options)
            self.assertIn("Won 2, drew 0, lost 0", out)
            self.assertEqual(errors.count('"forfeit":'), 2)
            self.assertRegex(errors, "forfeits game 1: .*\n(.*\n)*.*forfeits game 2: ")
            self.assertIn(reason, errors)
            self.assertNotIn("\x1b", errors)
            expect_no_survivor()

    def test_a_hang_forfeits(self):
        out, _ = self.run_it("--first", scripted("sleep 600"), "--grace", 500, "--movetime", 1)
        self.assertIn('ran out of time (no "bestmove" in 501 ms)', out)
        self.assertIn("Player O wins by forfeit", out)

    def test_a_full_column_forfeits(self):
        bot = scripted("echo bestmove a")
        out, _ = self.run_it("--first", bot, "--position", "111111", *PATIENT)
        self.assertIn("column a is full", out)

    def test_it_is_restarted_after_a_fault_and_only_then(self):
        bot = scripted("[ -e crashed ] || { : >crashed; exit 1; }")
        result = self.report("match", bot, "random", "--games", 4, *QUICK, *PATIENT)
        self.assertEqual((result["forfeits"], result["players"][0]["forfeits"]), (1, 1))
        self.assertEqual([self.lines("heard").count(x) for x in ("ugi", "uginewgame")], [2, 4])

    def test_bots_that_start_at_once_hold_no_pipes_but_their_own(self):
        bot = scripted("ls -l /proc/self/fd >fds.$$; grep -c pipe: fds.$$ >>pipes; exit")
        options = ["--games", 64, "--concurrency", 32, "--no-accuracy", *PATIENT]
        self.run_it("match", bot, "random", *options)
        self.assertEqual(self.lines("pipes"), ["2"] * 64)  # its input and its errors

    def test_nothing_outlives_us_however_we_end(self):
        expect_no_survivor = self.watch_for_survivors()
        bot = scripted("sleep 600 & echo >>thinking; sleep 600")
        for command, number in [
            (["match", bot, "easy", "--concurrency", 1], signal.SIGKILL),
            (["grade", bot, "--concurrency", 1, "--plies", 30], signal.SIGINT),
            (["--first", bot], signal.SIGTERM),
        ]:
            process = self.start(*command, *PATIENT)
            self.until(lambda: self.lines("thinking"))
            (self.folder / "thinking").unlink()
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), -number)
            expect_no_survivor()

    def test_a_bot_that_never_shakes_hands_is_an_error_and_no_result(self):
        for bot, cause in [
            ("ugi:./absent", "127"),
            (ugi(sys.executable, "-m", "nosuch"), "No module named nosuch"),
            (ugi(sys.executable, "absent.py"), "status 2"),
            ("ugi:read -r line; echo ugiok", "status 0"),
            ("ugi:trap '' TERM; sleep 600", 'no "ugiok" in 50 ms'),
        ]:
            options = ["--grace", 5] if "sleep" in bot else PATIENT
            for command in (
                ["match", bot, "easy", "--log", "log"],
                ["match", scripted("exit 1"), bot, "--log", "log"],
                ["grade", bot, *SMALL],
            )[:: 2 if "sleep" in bot else 1]:
                out, errors = self.run_it(*command, *options, status=1)
                self.assertEqual((out, (self.folder / "log").exists()), ("", False))
                self.assertRegex(errors, f"^[^\n]*cannot run ugi:.*{cause}.*\n$")

    def test_a_saved_game_never_runs_a_command(self):
        self.run_it("--vs", scripted(), *PATIENT, given="4\nsave game\n")
        self.assertIn("second ugi", self.lines("game"))
        self.assertIn("--second ugi:COMMAND", self.run_it("--load", "game", status=1)[1])
        for player in (scripted(), "random"):
            out, _ = self.run_it("--load", "game", "--vs", player, *PATIENT, given="4\n")
            self.assertIn("Move 5", out)

        save = (self.folder / "game").read_text()
        (self.folder / "game").write_text(save.replace("first human", "first ugi:touch ran"))
        self.run_it("--load", "game", "--vs", "easy", status=1)
        self.assertFalse((self.folder / "ran").exists())
