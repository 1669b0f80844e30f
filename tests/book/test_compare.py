"""The benchmark, against stand-in peers whose answers and times are known.

Usage: test_compare.py CONNECT4
"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COMPARE = Path(__file__).resolve().parents[2] / "bench" / "compare" / "compare.py"
CONNECT4 = sys.argv.pop(1)


def peer(answer, before=":"):
    return f"sh -c 'while read -r position; do {before}; echo $position {answer}; done'"


def compare(mode, *arguments, positions=None):
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as file:
        file.write(positions or "")
        file.flush()
        files = [file.name] if positions else []
        options = ["--program", CONNECT4, "--columns", "4", "--rows", "4"]
        result = subprocess.run(
            [sys.executable, "-B", COMPARE, mode, *files, *options, *arguments],
            capture_output=True,
            text=True,
        )
    result.rows = [line.strip("| ").split(" | ") for line in result.stdout.splitlines()[2:]]
    return result


class Sets(unittest.TestCase):
    def test_ratio_of_reported_times(self):
        result = compare(
            "sets",
            "--first",
            "3",
            "--ours",
            peer("0 10 2.5"),
            "--peer",
            "slow=" + peer("0 1000 10"),
            positions="1 0\n2 0\n\n3\n4 9\n",
        )
        self.assertEqual(
            [row[1:] for row in result.rows],
            [["ours", "3", "2.5 us", "10", "-"], ["slow", "3", "10 us", "1,000", "4.00"]],
        )

    def test_wrong_scores_fail(self):
        result = compare("sets", positions="1 0\n2 3\n")
        self.assertIn("2: ours says 0, the set 3", result.stderr)
        self.assertEqual((result.returncode, result.rows), (1, []))
        result = compare("sets", "--position", "start", "--peer", "other=" + peer("1 1 1"))
        self.assertIn("start: other says 1, ours 0", result.stderr)

    def test_a_peer_that_fails_is_named(self):
        for command, cause in (("true", "other ended"), (peer("error"), "other answered 1 with")):
            self.assertIn(cause, compare("sets", "--position=1", f"--peer=other={command}").stderr)

    def test_budget_ends_a_peer_that_never_answers(self):
        result = compare("sets", "--position=1", "--budget=0.1", "--peer=other=sleep 1000")
        self.assertEqual(result.rows[1], ["1", "other", "0", "-", "-", "-"])


class Modes(unittest.TestCase):
    def test_threads(self):
        result = compare("threads", "--rounds", "1", "--position", "start", positions="1 0\n2 0\n")
        self.assertEqual([row[1] for row in result.rows], ["2", "1"])
        self.assertIn("wrong score", compare("threads", "--singly", positions="1 2\n").stderr)

    def test_memory(self):
        self.assertRegex(compare("memory", positions="1 0\n").rows[0][3], r"^\d+\.\d MiB$")
        self.assertIn("wrong score", compare("memory", positions="1 2\n").stderr)

    def test_games_are_checked_against_the_other_build(self):
        result = compare("games", "--games", "2", "--rounds", "1", CONNECT4)
        self.assertGreater(int(result.rows[0][0]), 10)
        self.assertIn("answers to", compare("games", "--games", "1", "true").stderr)

    def test_startup(self):
        result = compare("startup", "--rounds", "2", "--position", "1212")
        self.assertEqual(result.rows[1][:2], ["1212", "2"])

    def test_book_covers_every_ply(self):
        result = compare("book", "--per-ply", "2", "--options=--memory=1")
        self.assertEqual(
            [row[:2] for row in result.rows],
            [[str(ply), "2"] for ply in range(16)] + [["all", "32"]],
        )


if __name__ == "__main__":
    unittest.main()
