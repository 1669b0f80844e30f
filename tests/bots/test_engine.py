"""`connect4 engine`, against the text of UGI."""

import re

from workbench import SMALL, Workbench

HUGE = "position fen 16/16/16/16/16/16/16 r 1\n"  # it is never solved


class Engine(Workbench):
    def answers(self, script, *options):
        return self.run_it("engine", *options, given=script)[0]

    def test_the_handshake(self):
        *introduction, done, ready = self.answers("ugi\r\n\nisready\n").splitlines()
        self.assertEqual((done, ready), ("ugiok", "readyok"))
        self.assertRegex(introduction[0], "^id name Dropjump")
        self.assertRegex(introduction[1], "^id author .")
        for option in introduction[2:]:
            self.assertRegex(option, r"^option name \w+ type \w+ default \w+")

    def test_queries(self):
        drawn = "fen ryry/ryry/yryr/yryr r 9"
        for position, expected in [
            ("startpos", "true false none"),
            ("fen 7/7/7/7/7/3r3 y 1", "false false none"),
            ("fen 7/7/7/7/7/3x3 o moves d", "true false none"),
            ("startpos moves a b a b a b a", "false true p1win"),
            ("startpos moves g a b a b a b a", "true true p2win"),
            (drawn, "true true draw"),
        ]:
            out = self.answers(f"position {position}\nquery p1turn\nquery gameover\nquery result\n")
            self.assertEqual(out, "".join(f"response {word}\n" for word in expected.split()))

    def test_mate_counts_plies_and_the_last_info_has_the_statistics(self):
        for moves, ending in [
            ("a b a b a b", "mate 1 pv a\nbestmove a"),
            ("d d e e", "mate 3 pv [cf]\nbestmove [cf]"),
            ("d d e e c", "mate -2 pv .\nbestmove ."),
        ]:
            out = self.answers(f"position startpos moves {moves}\ngo movetime 60000\n")
            self.assertRegex(out, rf"info time \d+ nodes \d+ nps \d+ score {ending}\n$")
        self.assertIn("score cp 0", self.answers("go\n", *SMALL))

    def test_each_limit_ends_a_search_that_would_never_end(self):
        day = 86400000
        for moves, limit in [
            ("", "movetime 1"),
            ("", f"p1time 40 p2time {day} p1inc {day} p2inc 0"),
            (" moves p", f"p1time {day} p2time 40 p1inc 0 p2inc 0"),
            ("", "p1time -5 p2time 0 p1inc 0 p2inc 0"),
            ("", "depth 0"),
            ("", "depth 4"),
        ]:
            out = self.answers(f"{HUGE.strip()}{moves}\ngo {limit}\n")
            self.assertRegex(out, r"\nbestmove [a-p]\n$", limit)
        for nodes in (1, 20000):
            out = self.answers(f"{HUGE}go nodes {nodes}\n")
            self.assertAlmostEqual(int(re.findall(r"nodes (\d+)", out)[-1]), nodes, delta=2000)

    def test_with_no_time_it_proves_nothing(self):
        for limit in ("movetime 0", "movetime -5", "p1time 0 p1inc 500", "movetime 0 p1time 5000"):
            out = self.answers("position startpos moves d d\n" + f"go {limit}\n" * 5)
            self.assertEqual((out.count("bestmove"), out.count("score")), (5, 0), limit)

    def test_depth_limits_what_it_sees(self):
        threat = "position startpos moves a d a d a\n"
        self.assertNotIn("bestmove a", self.answers(f"{threat}go depth 1\n"))
        self.assertIn("bestmove a", self.answers(f"{threat}go depth 2\n"))

    def test_it_answers_during_a_search(self):
        engine = self.start("engine")

        def ask(lines):
            engine.stdin.write(lines)
            engine.stdin.flush()
            return next(line for line in engine.stdout if not line.startswith("info"))

        self.assertEqual(ask(f"{HUGE}go infinite\nisready\n"), "readyok\n")
        self.assertRegex(ask("stop\n"), "^bestmove [a-p]$")
        self.assertEqual(ask("stop\ngo movetime 86400000\nisready\n"), "readyok\n")
        self.assertRegex(ask("quit\n"), "^bestmove [a-p]$")
        self.assertEqual(engine.wait(), 0)

    def test_options_in_any_letter_case(self):
        script = "setoption name columns value 9\nsetoption name LEVEL value easy\n"
        out = self.answers(f"{script}position startpos moves i a i a i a\ngo\nugi\n")
        self.assertIn(" pv i\nbestmove i\n", out)
        self.assertIn("Level type combo default easy", out)

    def test_after_a_bad_position_it_does_not_move_in_an_older_one(self):
        for position, cause in [
            ("startpos moves 4", "letter"),
            ("startpos moves a a a a a a a", "full"),
            ("fen 7/7/7/7/3r3/7 y 1", "column 4"),
            ("fen 99/7/7/7", "size|columns"),
            ("startpos d", "startpos"),
            ("startpos moves" + " d" * 3000, "too long"),
        ]:
            out = self.answers(f"position startpos\nposition {position}\ngo depth 1\nisready\n")
            self.assertRegex(out, f"^info string error: .*({cause}).*\n.*\nbestmove none\nreadyok")

    def test_other_mistakes_are_named_and_survived(self):
        script = "\x1b[2J\nsetoption name Hash value 0\ngo movetime x\nquery rain\ngo depth 1\n"
        out = self.answers(script)
        self.assertEqual(out.count("info string error"), 4)
        self.assertNotIn("\x1b", out)
        self.assertRegex(out, "bestmove [a-g]\n$")
