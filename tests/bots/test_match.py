"""`connect4 match`: its pairings, its totals and its log."""

import json
import re
import shutil

from workbench import HERE, SMALL, Workbench, scripted, sign

MATCH = ["match", "medium", "random", *SMALL, "--games", 20]


class Match(Workbench):
    def games(self, name="log"):
        return [json.loads(line) for line in self.lines(name)]

    def test_drawn_openings_are_played_from_both_sides(self):
        result = self.report("match", "easy", "medium", "--no-accuracy", "--log", "log")
        games = self.games()
        openings = [game["moves"][: game["opening"]] for game in games]
        self.assertEqual(openings[0::2], openings[1::2])
        self.assertEqual(len(set(openings)), 50)
        self.assertEqual([game["x"] for game in games], ["easy", "medium"] * 50)
        self.assertEqual({answer["score"] for answer in self.solve(openings, "--weak")}, {0})

        winners = [game.get(game["result"][0].lower()) for game in games]
        counts = [winners.count(name) for name in ("easy", None, "medium")]
        self.assertEqual([result[key] for key in ("wins", "draws", "losses")], counts)
        self.assertAlmostEqual(
            1 / (1 + 10 ** (-result["elo"] / 400)), (counts[0] + counts[1] / 2) / 100, 4
        )
        self.assertTrue(result["elo_low"] < result["elo"] < result["elo_high"])

    def test_accuracy_agrees_with_solve(self):
        result = self.report(*MATCH, "--log", "log")
        turns = [
            (game["xo"[ply % 2]], game["moves"][:ply], int(game["moves"][ply]) - 1)
            for game in self.games()
            for ply in range(game["opening"], len(game["moves"]))
        ]
        expected = {name: {"decisive": 0, "kept": 0} for name in ("medium", "random")}
        answers = self.solve([turn[1] for turn in turns], "--each-move", *SMALL)
        for (name, _, column), answer in zip(turns, answers):
            outcomes = {sign(score) for score in answer["scores"] if score not in (None, -1000)}
            if len(outcomes) > 1:
                expected[name]["decisive"] += 1
                expected[name]["kept"] += sign(answer["scores"][column]) == max(outcomes)
        self.assertEqual({one["name"]: one["accuracy"] for one in result["players"]}, expected)

    def test_a_seed_gives_the_same_games_at_any_concurrency(self):
        for name, options in [("one", [1]), ("five", [5]), ("other", [1, "--seed", 2])]:
            self.run_it(*MATCH, "--log", name, "--concurrency", *options)
        self.assertEqual(self.lines("one"), self.lines("five"))
        self.assertNotEqual(self.games("one")[0]["moves"], self.games("other")[0]["moves"])

    def test_a_log_cut_anywhere_resumes_to_the_same_end(self):
        expected = self.report(*MATCH, "--log", "log")
        log = self.folder / "log"
        whole = log.read_bytes()
        line = whole.index(b"\n")
        for size in (0, 3, line - 1, line, line + 1, line + 40, len(whole) // 2, len(whole)):
            log.write_bytes(whole[:size])
            self.assertEqual(self.report(*MATCH, "--log", "log"), expected, size)
            self.assertEqual(log.read_bytes(), whole, size)

    def test_a_result_that_is_all_from_the_log_says_so(self):
        for games, is_old in [(20, False), (20, True), (4, True), (22, False)]:
            _, errors = self.run_it(*MATCH, "--log", "log", "--games", games)
            self.assertEqual(f"no game was played: all {games} are from log" in errors, is_old)

    def test_a_killed_match_goes_on_from_its_games(self):
        bot = scripted('[ -e go ] || [ "$(wc -l <log)" -lt 3 ] || sleep 600')
        match = ["match", bot, "random", "--games", 400, "--no-accuracy", "--grace", 60000]
        process = self.start(*match, "--log", "log", "--concurrency", 1)
        self.until(lambda: len(self.lines("log")) >= 3)
        self.assertIn("another match", self.run_it(*match, "--log", "log", status=1)[1])
        process.kill()
        process.wait()
        kept = self.lines("log")
        (self.folder / "go").touch()
        games = len(kept) + len(kept) % 2 + 2
        self.assertEqual(self.report(*match, "--log", "log", "--games", games)["games"], games)
        self.assertEqual(self.lines("log")[: len(kept)], kept)
        self.assertEqual([game["id"] for game in self.games()], list(range(1, games + 1)))

    def test_another_file_is_refused_and_left_as_it_is(self):
        self.run_it(*MATCH, "--log", "log")
        log = self.folder / "log"
        ours = log.read_text()
        for text, options, cause in [
            (ours, ["--seed", 2], '"seed"'),
            (ours.replace("medium", "hard"), [], 'player "x"'),
            (ours.replace('"log":2', '"log":3'), [], "newer"),
            (ours.replace('"moves":"', '"moves":"9'), [], "damaged"),
            (ours.replace('"moves":', '"vouched":-9,"moves":'), [], "damaged"),
            ("my notes", [], "not a game"),
        ]:
            log.write_text(text)
            out, errors = self.run_it(*MATCH, "--log", "log", *options, status=1)
            self.assertEqual((out, log.read_text()), ("", text))
            self.assertRegex(errors, f"line 1: .*{cause}")

    def test_a_log_of_other_openings_is_refused(self):
        match = [*MATCH, "--openings", "-", "--log", "log"]
        self.run_it(*match, "--games", 4, given="33\n24\n")
        kept = self.lines("log")
        out, errors = self.run_it(*match, given="33\n25\n", status=1)
        self.assertEqual((out, self.lines("log")), ("", kept))
        self.assertIn("from game 3: its opening", errors)

    def test_a_log_that_cannot_be_written_ends_the_match(self):
        out, errors = self.run_it(*MATCH, "--log", "/dev/full", status=1)
        self.assertEqual((out, errors.count("cannot write the log")), ("", 1))

    def test_a_log_of_each_version_still_opens(self):
        for version in (1, 2):
            shutil.copy(HERE / f"match-version-{version}.jsonl", self.folder / "log")
            result = self.report("match", "ugi:./bot", "easy", "--games", 4, "--log", "log")
            self.assertEqual([result[key] for key in ("wins", "losses", "forfeits")], [0, 4, 1])

    def test_review_reads_the_log(self):
        self.run_it(*MATCH, "--log", "log")
        out, _ = self.run_it("review", "--json", "--input", "log", *SMALL)
        reviewed = [json.loads(line)["moves"] for line in out.splitlines()]
        self.assertEqual(reviewed, [game["moves"] for game in self.games()])

    def test_own_openings(self):
        _, errors = self.run_it(*MATCH, "--openings", "-", "--log", "log", given="33\nb1 c1 d1\n")
        self.assertIn("ran out after 2", errors)
        openings = [game["moves"][: game["opening"]] for game in self.games()]
        self.assertEqual(openings, ["33", "33", "234", "234"] * 5)
        for text, cause in [("33\n1212121\n", "finished"), ("33\n39\n", "line 2"), ("", "no pos")]:
            self.assertIn(cause, self.run_it(*MATCH, "--openings", "-", given=text, status=1)[1])

    def test_the_sequential_test_stops_early(self):
        for players, accepted in [(["medium", "random"], "elo1"), (["easy", "medium"], "elo0")]:
            result = self.report("match", *players, "--sprt", "0,50", "--no-accuracy")
            self.assertEqual(result["sprt"]["accepted"], accepted)
            self.assertLess(result["games"], 200)

    def test_a_clean_sweep_is_unbounded(self):
        result = self.report("match", scripted("exit"), "random", "--games", 9, "--no-accuracy")
        self.assertEqual((result["losses"], result["elo"], result["elo_low"]), (10, None, None))
        self.assertLess(result["elo_high"], 0)

    def test_bots_are_placed_by_the_published_ratings(self):
        page = (HERE.parents[1] / "docs/opponent.md").read_text()
        ratings = re.findall(r"^\| `(\w+)` \| (\d+) \|", page, re.MULTILINE)
        self.assertEqual(len(ratings), 7)
        for level, rating in ratings:
            out, _ = self.run_it("match", scripted("exit"), level, "--games", 2, "--no-accuracy")
            self.assertIn(f"where {level} is {rating}\n", out)

    def test_the_quick_levels_keep_their_steps_of_the_ladder(self):
        options = ["--openings", "-", "--games", 300, "--no-accuracy"]
        for players in [("easy", "beginner"), ("medium", "easy"), ("hard", "medium")]:
            result = self.report("match", *players, *options, given="start")
            self.assertTrue(0.65 <= (result["wins"] + result["draws"] / 2) / 300 <= 0.9, result)

    def test_wrong_usage(self):
        for arguments in [
            "easy",
            "easy human",
            "easy ugi:",
            "ugi:sh bot easy",
            "easy easy --log -",
        ]:
            self.run_it("match", *arguments.split(), status=2)
        for test in ("5", "5,0", "0,nan", "0,5x", ",5"):
            self.run_it(*MATCH, "--sprt", test, status=2)
