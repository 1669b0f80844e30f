"""`connect4 sample`."""

from collections import Counter

from workbench import PATIENCE, Workbench, sign


def board_of(moves, columns=7):
    """The same for a position and its mirror image."""
    discs = [""] * columns
    for ply, move in enumerate(moves.replace("start", "")):
        discs[int(move, 17) - 1] += "XO"[ply % 2]
    return tuple(min(discs, discs[::-1]))


class Sample(Workbench):
    def sample(self, count, *options, status=0):
        out, self.errors = self.run_it("sample", "--count", count, *options, status=status)
        return [(line.split()[0], int(line.split()[1])) for line in out.splitlines()]

    def test_positions_are_distinct_unfinished_and_exactly_scored(self):
        rows = self.sample(200, "--plies", "26-41")
        self.assertEqual(len({board_of(moves) for moves, _ in rows}), 200)
        self.assertEqual({len(moves) for moves, _ in rows}, set(range(26, 42)))
        answers = self.solve([moves for moves, _ in rows], "--each-move")
        self.assertEqual([answer["score"] for answer in answers], [score for _, score in rows])
        self.assertTrue(all(answer["best"] for answer in answers))

    def test_outcomes_and_the_same_lines_on_any_number_of_threads(self):
        options = ["--plies", "26-36", "--outcome"]
        rows = self.sample(61, *options, "balanced")
        self.assertEqual(Counter(sign(score) for _, score in rows), {1: 21, 0: 20, -1: 20})
        self.assertEqual(self.sample(61, *options, "balanced", "--threads", 1), rows)
        self.assertNotEqual(self.sample(61, *options, "balanced", "--seed", 2), rows)
        for outcome, expected in [("win", 1), ("draw", 0), ("loss", -1)]:
            rows = self.sample(10, *options, outcome)
            self.assertEqual([sign(score) for _, score in rows], [expected] * 10)

    def test_it_stops_when_it_has_found_all_that_exist(self):
        boards, moves = set(), [""]
        for _ in range(5):
            boards |= set(map(board_of, moves))
            moves = [before + move for before in moves for move in "1234567"]
        rows = self.sample(5000, "--plies", "0-4", status=1)
        self.assertEqual(sorted(board_of(moves) for moves, _ in rows), sorted(boards))
        self.assertIn(f"only {len(boards)} of 5000", self.errors)
        self.assertEqual(self.sample(5, "--plies", 41, "--outcome", "loss", status=1), [])

    def test_the_largest_board(self):
        rows = self.sample(3, "--columns", 16, "--rows", 7, "--plies", "90-100")
        self.assertEqual(len({board_of(moves, 16) for moves, _ in rows}), 3)

    def test_it_streams_and_ends_with_its_reader(self):
        process = self.start("sample", "--count", 2000000000, "--plies", 30)
        self.assertRegex(process.stdout.readline(), r"^\d{30} -?\d+$")
        process.stdout.close()
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_wrong_usage(self):
        self.run_it("sample", status=2)
        for plies in ("9-8", "42-50", "-3", "3-", "a", "1-2-3"):
            self.sample(1, "--plies", plies, status=2)
