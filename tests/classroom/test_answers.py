"""What the marker does not judge of the model answers: bad input, and that they keep the rules of
the real games. Also that each skeleton is its answer less the bodies."""

import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from submissions import CLASSROOM

from marker import coin_jump, games  # isort: skip

BUILD = Path(os.environ["BUILD"])
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
SOLUTION = "1 2\n3 1\n4 3\n2 4\n0 2\n1 0\n3 1\n2 3\n"
X_WINS = "1\n2\n1\n2\n1\n2\n1\n"


class Answers(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.home = folder.name
        cls.connect_four = BUILD / "tests/bin/connect_four"
        cls.coin_jumps = [BUILD / "tests/bin/coin_jump", Path(cls.home, "coin_jump")]
        command = ["g++", "-std=c++98", *STRICT, CLASSROOM / "coin_jump.cpp"]
        subprocess.run([*command, "-o", cls.coin_jumps[1]], check=True)

    def play(self, text, *command):
        environment = {**os.environ, "HOME": self.home, "XDG_STATE_HOME": self.home}
        options = {"capture_output": True, "text": True, "timeout": 60, "env": environment}
        result = subprocess.run(command, input=text, **options)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return result.stdout

    def story(self, text, *command):
        """Each new row of a board, and the result."""
        events = r"\|[ XO|]+\||Player . wins|Draw|Solved|No moves left"
        found = re.findall(events, self.play(text, *command))
        return [event for before, event in zip([None, *found], found) if event != before]

    def test_the_c_answers_are_also_c99_and_cpp(self):
        for compiler in (["cc", "-std=c99"], ["g++"]):
            files = [CLASSROOM / "coin_jump.c", CLASSROOM / "connect_four.c"]
            subprocess.run([*compiler, *STRICT, "-fsyntax-only", *files], check=True)

    def test_a_skeleton_is_its_answer_as_far_as_the_end_of_main(self):
        for name in ("coin_jump.cpp", "connect_four.c"):
            answer, skeleton = (
                re.search(r"(?s)Purpose:.*?\nint main.*?\n}\n", path.read_text())[0]
                for path in (CLASSROOM / name, CLASSROOM / "skeletons" / name)
            )
            self.assertEqual(skeleton, answer)

    def test_coin_jump_gives_one_reason_for_bad_input(self):
        reasons = {
            "5 3": "outside the range -1 to 4",
            "1 -2": "outside the range -1 to 4",
            "4294967297 2": "-1 to 4",
            "0 3": "more than 2 apart",
            "1 0": "wrong direction",
            "3 4": "wrong direction",
            "0 1": "is not empty",
            "2 3": "no coin at 2",
            "one two": "not a whole number",
            "1x 2": "not a whole number",
        }
        for answer in self.coin_jumps:
            for line, reason in reasons.items():
                output = self.play(f"{line}\n{SOLUTION}", answer)
                self.assertRegex(output, f"Error: .*{reason}")
                self.assertEqual(output.count("Error"), 1)
                self.assertTrue(output.endswith("| O | O |   | X | X |\nSolved\n"))

    def test_connect_four_gives_one_reason_for_bad_input(self):
        reasons = dict.fromkeys(["0", "8", "-1"], "outside the board")
        reasons |= dict.fromkeys(["four", "4x", "4 5", "4294967297"], "just a whole number")
        reasons["7\n7\n7\n 7 \n7\r\n7\n7"] = "7 is full"
        for line, reason in reasons.items():
            output = self.play(f"{line}\n{X_WINS}", self.connect_four)
            self.assertRegex(output, f"Error: .*{reason}")
            self.assertEqual(output.count("Error"), 1)
            self.assertTrue(output.endswith("Player X wins\n"))

    def test_the_end_of_the_input_ends_each_game(self):
        for text in ("", "1", "abc def\n?", "9" * 500 + "x"):
            self.assertIn("The input ended", self.play(text, self.connect_four))
            for answer in self.coin_jumps:
                self.assertTrue(self.play(text, answer).endswith("Goodbye.\n"))

    def test_coin_jump_goes_as_the_real_game_does(self):
        for row, path in coin_jump.paths().items():
            if not coin_jump.moves_of(row):
                text = "".join(f"{b} {a}\n{a} {b}\n" for a, b in path)  # an error, then a move
                real = self.story(text, BUILD / "bin/coinjump", "--plain")
                self.assertEqual(real[-1], "Solved" if row == "OO.XX" else "No moves left")
                for answer in self.coin_jumps:
                    self.assertEqual(self.story(text, answer), real)

    def test_connect_four_goes_as_the_real_game_does(self):
        chance = random.Random(16)
        columns = [[chance.randrange(-1, 8) for _ in range(300)] for _ in range(20)]
        for game in columns + [games.DRAW, games.LAST_DISC_WINS]:
            text = "".join(f"{column + 1}\n" for column in game)
            real = self.story(text, BUILD / "bin/connect4", "--plain")
            self.assertRegex(real[-1], "wins|Draw")
            self.assertEqual(self.story(text, self.connect_four), real)
