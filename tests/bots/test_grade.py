"""`connect4 grade`."""

from workbench import SMALL, Workbench, scripted, sign

LATE = ["--plies", "24-40", "--count", 40, "--grace", 60000]


class Grade(Workbench):
    def test_the_marks_agree_with_solve(self):
        sample, _ = self.run_it("sample", "--count", 60, "--plies", "24-41")
        result = self.report("grade", scripted(), "--input", "-", "--grace", 60000, given=sample)
        expected = dict.fromkeys(("decisive", "kept", "best", "random_kept", "random_best"), 0)
        plies = set()
        for answer in self.solve(sample.splitlines(), "--each-move"):
            scores = [score for score in answer["scores"] if score not in (None, -1000)]
            keeping = [sign(score) == sign(max(scores)) for score in scores]
            if not all(keeping):
                plies.add(len(answer["position"]))
                expected["decisive"] += 1
                expected["kept"] += keeping[0]
                expected["best"] += scores[0] == max(scores)
                expected["random_kept"] += sum(keeping) / len(scores)
                expected["random_best"] += scores.count(max(scores)) / len(scores)
        self.assertEqual(result["positions"], 60)
        self.assertEqual([row["ply"] for row in result["by_ply"]], sorted(plies))
        for key, value in expected.items():
            self.assertAlmostEqual(result[key], value, 3, key)
            self.assertAlmostEqual(sum(row[key] for row in result["by_ply"]), value, 3, key)

    def test_perfect_makes_no_error_and_random_gets_what_is_expected(self):
        result = self.report("grade", "perfect", *LATE)
        self.assertEqual([result[key] for key in ("decisive", "kept", "best")], [40] * 3)
        self.assertEqual(result["worst"], [])
        result = self.report("grade", "random", *SMALL, "--count", 1000)
        self.assertAlmostEqual(result["kept"], result["random_kept"], delta=50)

    def test_a_seed_gives_the_same_report_at_any_concurrency(self):
        one, four = (self.run_it("grade", "easy", *LATE, "--concurrency", n) for n in (1, 4))
        self.assertEqual(one, four)
        self.assertRegex(one[0], r"\n 24-27 +\d+  [#.]*\|[#.]* +\d+%")

    def test_the_suite_is_not_the_sample_of_the_same_seed(self):
        sample, _ = self.run_it("sample", *LATE[:4])
        self.run_it("grade", scripted(), *LATE, "--count", 10, "--worst", 0, "--concurrency", 1)
        digits = str.maketrans("abcdefg", "1234567", " ")
        lines = (line.partition(" moves ") for line in self.lines("heard"))
        asked = {moves.translate(digits) for _, _, moves in lines if moves}
        self.assertGreaterEqual(len(asked), 10)
        self.assertFalse(asked & set(sample.split()))

    def test_the_worst_error_comes_first_with_its_reason(self):
        positions = "4455\n727272\n"
        result = self.report("grade", scripted(), "--input", "-", "--grace", 60000, given=positions)
        worst = result["worst"][0]
        self.assertEqual((worst["position"], worst["column"], worst["best"]), ("727272", 1, [7]))
        self.assertIn("olumn 7", worst["why"])

    def test_a_forfeit_is_a_wrong_answer(self):
        result = self.report("grade", scripted("echo bestmove z"), *LATE, "--count", 3)
        self.assertEqual([result[key] for key in ("decisive", "forfeits", "kept")], [3, 3, 0])

    def test_what_cannot_be_read_or_solved_is_left_out_and_fails(self):
        result = self.report("grade", "easy", "--input", "-", given="717172\n48\n", status=1)
        self.assertEqual((result["positions"], result["kept"]), (1, 1))
        options = ["--input", "-", "--columns", 12, "--time-limit", 0.01]
        result = self.report("grade", "easy", *options, given="66\n", status=1)
        self.assertEqual((result["unproven"], result["decisive"]), (1, 0))
