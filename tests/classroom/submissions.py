"""Makes submissions by small changes to a program of ours, and marks them."""

import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLASSROOM = HERE.parents[1] / "examples/classroom"
sys.path.insert(0, str(CLASSROOM))

from marker.program import Program  # noqa: E402
from marker.verdict import judge  # noqa: E402


def changed(source, changes):
    text = source.read_text("utf-8")
    for old, new in changes.items():
        assert old in text, f"{source.name} has no {old!r}"
        text = text.replace(old, new)
    return text


class MarkerTest(unittest.TestCase):
    exercise = None  # the marker's module
    model = None

    def verdicts(self, changes, only=("",), source=None):
        """The verdicts of the checks that have one of these phrases in their names."""
        source = source or self.model
        checks = {n: c for n, c in self.exercise.CHECKS.items() if any(part in n for part in only)}
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, source.name)
            path.write_text(changed(source, changes), "utf-8")
            program = Program(path, Path(folder))
            verdicts = judge(lambda: self.exercise.Player(program), checks)
        self.assertTrue(verdicts)
        return verdicts

    def assert_right(self, *arguments, **options):
        for verdict in self.verdicts(*arguments, **options):
            self.assertIs(verdict.passed, True, f"{verdict.name}\n{verdict.detail}")

    def assert_caught(self, faults):
        for fault, (check, changes) in faults.items():
            with self.subTest(fault):
                [verdict] = self.verdicts(changes, [check])
                self.assertIs(verdict.passed, False, verdict.detail)
                self.assertRegex(verdict.detail, "(?s)^Input: .*\nExpected: .*\nGot: ")
