"""The recipe that splits a proof, and the certificates in data/.

Usage: test_proof.py CONNECT4
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONNECT4 = sys.argv.pop(1)

# From John Tromp and Christophe Steininger.
PUBLISHED = {
    "4x4": "it is a draw",
    "5x4": "it is a draw",
    "6x4": "the second player wins",
    "6x7": "the first player wins",
    "6x9": "the first player wins",
    "6x11": "the first player wins",
}
OURS = {"6x13": "the first player wins", "13x4": "the second player wins"}


def proof(command, text, *options):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        arguments = [sys.executable, ROOT / "scripts" / "proof.py", command, file.name, *options]
        return subprocess.run(arguments, capture_output=True, text=True)


def solve(size, positions):
    columns, rows = size.split("x")
    options = ["--weak", "--stats", "--threads", "1", "--columns", columns, "--rows", rows]
    return subprocess.check_output([CONNECT4, "solve", *options], input=positions, text=True)


def follow_the_recipe(size, *options, text=None):
    text = text or f"# dropjump proof 1 {size}\n"
    while todo := proof("todo", text, *options).stdout:
        text += solve(size, todo)
    return text


class Recipe(unittest.TestCase):
    def test_it_finds_the_published_outcome_whichever_is_expected(self):
        for size, plies, expected in (("4x4", "2", "1"), ("5x4", "3", "-1"), ("6x4", "2", "0")):
            results = follow_the_recipe(size, "--plies", plies, "--expect", expected)
            self.assertIn(f"# {PUBLISHED[size]}\n", proof("certificate", results).stdout)

    def test_games_that_end_above_the_leaves_are_not_solved(self):
        todo = proof("todo", "# dropjump proof 1 4x4\n", "--plies", "10", "--expect", "-1").stdout
        self.assertRegex(solve("4x4", todo), r"\A([1-4]{6,10} -?[01] \d+ \d+\n)+\Z")

    def test_a_kill_costs_only_the_positions_in_hand(self):
        results = follow_the_recipe("6x4", "--plies", "3", "--expect", "-1")
        position = proof("certificate", results).stdout.splitlines()[2].split()[0]
        text = re.sub(f"\n{position} -?[01]", f"\n{position} unknown", results)
        todo = proof("todo", text, "--plies", "3", "--expect", "-1").stdout
        self.assertEqual(todo.split(), [position])
        deeper = follow_the_recipe("6x4", "--plies", "5", "--expect", "-1", text=text)
        self.assertIn(PUBLISHED["6x4"], proof("certificate", deeper).stdout)

    def test_a_lower_board_gives_the_moves_to_try(self):
        like = ROOT / "data" / "6x9.proof"
        todo = proof("todo", "# dropjump proof 1 6x11\n", "--like", like).stdout
        self.assertEqual(len(todo.split()), len(like.read_text().splitlines()) - 2)
        answers = "".join(f"{position} 1 1\n" for position in todo.split())
        self.assertEqual(proof("certificate", like.read_text() + answers).returncode, 0)

    def test_bad_files_are_refused_with_the_cause(self):
        header = "# dropjump proof 1 6x4\n"
        for text, cause in (
            ("33 1 5\n", "must begin"),
            ("# dropjump proof 2 6x4\n", "newer"),
            (header + "33 1 5", "no line end"),
            (header + "33 4 5\n", "line 2: expected"),
            (header + "37 1 5\n", "no unfinished game"),
            (header + "33333 1 5\n", "no unfinished game"),
            (header + "1212121 1 5\n", "no unfinished game"),
            (header + "123 1 5\n456 0 5\n", "line 3: 456 contradicts"),
        ):
            result = proof("todo", text)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)


class Certificates(unittest.TestCase):
    def test_their_leaves_cover_every_defence_and_give_the_stated_outcome(self):
        outcomes = PUBLISHED | OURS
        paths = list((ROOT / "data").glob("*.proof"))
        self.assertLessEqual(set(OURS), {path.stem for path in paths})
        for path in paths:
            text = path.read_text()
            self.assertEqual(proof("certificate", text).stdout, text)
            self.assertIn(f"# dropjump proof 1 {path.stem}\n# {outcomes[path.stem]}\n", text)

    def test_a_missing_leaf_or_a_changed_value_or_outcome_is_noticed(self):
        text = (ROOT / "data" / "6x9.proof").read_text()
        for leaf in text.splitlines(keepends=True)[2::5]:
            for changed in ("", re.sub(" -?1 ", " 0 ", leaf, count=1)):
                self.assertIn(
                    "every defence", proof("certificate", text.replace(leaf, changed)).stderr
                )
        self.assertIn(
            "another outcome", proof("certificate", text.replace("first", "second")).stderr
        )

    def test_the_cheapest_leaves_solve_again_to_their_values(self):
        lines = (ROOT / "data" / "6x9.proof").read_text().splitlines()[2:]
        for leaf in sorted(lines, key=lambda line: int(line.split()[2]))[:3]:
            self.assertEqual(solve("6x9", leaf + "\n").split()[:2], leaf.split()[:2])


if __name__ == "__main__":
    unittest.main()
