"""mark.py on a class: its reports, and programs that misbehave."""

import csv
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from submissions import CLASSROOM, MarkerTest

from marker import connect_four, program  # isort: skip

TEXT = "\\033]0;title\\a\\033[31m<b>=1+1\\377\\1"
MAIN = "int main() {}"


def mark(*arguments, folder=None):
    command = [sys.executable, "-B", CLASSROOM / "mark.py", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


class Command(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def submit(self, programs):
        for name, text in programs.items():
            (self.folder / name).write_text(text)
        return [name.replace("-", "./-") for name in programs]

    def test_the_models_have_full_marks_and_the_skeletons_only_compile(self):
        for name, checks in (("coin_jump.cpp", 12), ("connect_four.c", 15)):
            files = [CLASSROOM / name, CLASSROOM / "skeletons" / name]
            output = mark(Path(name).stem, "--json", *files).stdout
            model, skeleton = map(json.loads, output.splitlines())
            self.assertEqual(list(model), ["file", "score", "out_of", "checks"])
            self.assertEqual(model["checks"][0], {"name": "compiles", "passed": True, "detail": ""})
            self.assertEqual((model["score"], model["out_of"]), (checks, checks))
            self.assertEqual((skeleton["score"], skeleton["out_of"]), (1, checks))

    def test_a_class_has_a_table_and_its_text_stays_text(self):
        files = self.submit(
            {
                "=1+1.c": f'#include <stdio.h>\nint main(void) {{ puts("{TEXT}"); }}',
                "-o two\033.c": "int main(void) { return }",
                "windows.c": "#include <conio.h>",
            }
        )
        options = ["--csv", "class.csv", "--gradescope", "results.json"]
        result = mark("connect_four", *options, *files, "absent.c", folder=self.folder)

        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertTrue(result.stdout.replace("\n", "").isprintable())
        self.assertIn("<b>=1+1\ufffd\ufffd\n", result.stdout)
        self.assertRegex(result.stdout, r"\n=1\+1\.c +\.(  F){14}  1 out of 15\n")
        self.assertIn("There is no such file.", result.stdout)
        with open(self.folder / "class.csv", encoding="utf-8", newline="") as file:
            self.assertEqual(file.read(1), "\ufeff")
            rows = [row[:5] for row in csv.reader(file)]
        self.assertEqual(rows[1], ["'=1+1.c", "1", "15", "0", "1"])
        self.assertEqual(rows[2], ["./-o two\ufffd.c", "0", "15", "0", "0"])
        self.assertEqual(rows[3], ["windows.c", "0", "0", "15", ""])
        results = json.loads((self.folder / "results.json").read_text())
        self.assertEqual(results["test_output_format"], "text")
        tests = [(t["score"], t["max_score"], t["status"]) for t in results["tests"]]
        self.assertEqual(tests[:2], [(1, 1, "passed"), (0, 1, "failed")])
        self.assertEqual(tests[30][:2], (0, 0))
        self.assertIn("error: expected expression", results["tests"][15]["output"])

    def test_what_another_compiler_takes_does_not_fail(self):
        files = self.submit(
            {
                "header.cpp": 'int main() { return strlen(""); }',
                "old.cpp": "#include <array>\nusing namespace std;\nint size, n = size;\n" + MAIN,
                "new.c": "int main(void) { bool done = false; }",
                "microsoft.cpp": "void main() {}",
            }
        )
        lines = mark("coin_jump", "--json", *files, folder=self.folder).stdout.splitlines()
        compiles = [json.loads(line)["checks"][0]["passed"] for line in lines]
        self.assertEqual(compiles, [True, True, True, None])

    def test_results_never_replace_a_program(self):
        files = self.submit({"ann.c": "precious", "bob.c": ""})
        result = mark("coin_jump", "--gradescope", *files, folder=self.folder)
        self.assertEqual(result.returncode, 2)
        self.assertIn("would replace the program ann.c", result.stderr)
        self.assertEqual((self.folder / "ann.c").read_text(), "precious")


class Limits(MarkerTest):
    exercise = connect_four
    model = CLASSROOM / "connect_four.c"

    def test_trouble_in_one_game_costs_only_its_check(self):
        troubles = {
            "it crashed (Segmentation fault)": "*(volatile int *)0 = 0;",
            "it was still busy": "for (;;);",
            "it printed without end": 'for (;;) printf("%999s", "");',
            "it crashed": "for (;;) *(char *)__builtin_malloc(1 << 26) = 0;",
        }
        for told, code in troubles.items():
            seconds = 0.2 if "busy" in told else program.REPLY_SECONDS
            with self.subTest(told), mock.patch.object(program, "REPLY_SECONDS", seconds):
                turns, draw = self.verdicts({'printf("Draw\\n");': code}, ["turns", "a draw"])
                self.assertEqual((turns.passed, draw.passed), (True, False))
                self.assertIn(f"Got: {told}", draw.detail)

    def test_a_program_that_lacks_a_file_of_its_own_is_left_to_the_teacher(self):
        opens = 'if (!fopen("rules.txt", "r")) { puts("Cannot open rules.txt"); return 1; }'
        changes = {"char player = 'X';": f"char player = 'X'; {opens}"}
        self.assertEqual({verdict.passed for verdict in self.verdicts(changes)}, {None})

    def test_a_program_that_waits_for_something_else_is_left_to_the_teacher(self):
        with mock.patch.object(program, "PROGRAM_SECONDS", 0.3):
            changes = {"char player = 'X';": "char player = 'X'; int pause(void); pause();"}
            self.assertEqual({verdict.passed for verdict in self.verdicts(changes)}, {None})
