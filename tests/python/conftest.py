"""What the tests of the Python package share."""

import json
import os
import random
import subprocess
import sys

import pytest

import dropjump


@pytest.fixture(scope="session")
def solver():
    return dropjump.Solver(memory=16)


@pytest.fixture(scope="session")
def boards():
    """Seeded boards that are quick to solve, with each side to move, and a few finished."""
    dice, found = random.Random(1), []
    while len(found) < 60:
        board, length = dropjump.Board(), dice.randint(18, 36)
        while len(board.moves) < length and not board.is_over:
            board.play(dice.choice(board.legal_moves))
        if len(board.moves) >= 18 and (not board.is_over or len(found) % 10 == 0):
            found.append(board)
    return found


@pytest.fixture(scope="session")
def program():
    """Runs one of the programs, and returns its lines, parsed if they are JSON."""

    def run(name, *arguments, given=""):
        # A sanitized program brings its own runtime.
        environment = {key: value for key, value in os.environ.items() if key != "LD_PRELOAD"}
        command = [f"{os.environ['BIN_DIR']}/{name}", *arguments]
        text = subprocess.check_output(command, input=given, text=True, env=environment)
        return [json.loads(line) if "--json" in arguments else line for line in text.splitlines()]

    return run


@pytest.fixture
def start_python():
    """Starts Python with pipes, and ends it after the test."""
    started = []

    def start(*arguments):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        started.append(
            subprocess.Popen([sys.executable, *arguments], text=True, bufsize=1, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
