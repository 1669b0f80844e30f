"""What the tests of this folder share: a scratch folder, and ways to run connect4 in it."""

import json
import os
import shlex
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CONNECT4 = os.environ["CONNECT4"]
HERE = Path(__file__).resolve().parent
PATIENCE = 120
SMALL = ["--columns", "5", "--rows", "4"]  # every position of this board is solved at once


def ugi(*words):
    return "ugi:" + shlex.join(map(str, words))


def scripted(before_each_move=""):
    return ugi(HERE / "scripted_bot.sh", before_each_move)


def sign(score):
    return (score > 0) - (score < 0)


class Workbench(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def start(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        homes = {f"XDG_{kind}_HOME": str(self.folder) for kind in ("STATE", "DATA")}
        process = subprocess.Popen(
            [CONNECT4, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | homes,
            encoding="utf-8",
            **pipes,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def run_it(self, *arguments, given="", status=0):
        """The output and the errors."""
        process = self.start(*arguments)
        out, errors = process.communicate(given, PATIENCE)
        self.assertEqual(process.returncode, status, errors)
        return out, errors

    def report(self, *arguments, **how):
        return json.loads(self.run_it(*arguments, "--json", **how)[0])

    def solve(self, positions, *options):
        out, _ = self.run_it("solve", "--json", *options, given="\n".join(positions))
        return [json.loads(line) for line in out.splitlines()]

    def lines(self, name):
        path = self.folder / name
        return path.read_text().splitlines() if path.exists() else []

    def until(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), end, "the condition never held")
            time.sleep(0.005)
