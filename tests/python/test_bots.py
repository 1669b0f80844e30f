"""The Kaggle agent, its submission, and a Kaggle agent's file as a UGI engine."""

import json
import os
import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest

from dropjump import Board, Player, PositionError, kaggle_agent, kaggle_player

CONFIGURATION = {"columns": 5, "rows": 4, "inarow": 4, "actTimeout": 600}


def observe(board, **more):
    return {"board": list(board.cells), "mark": 1 + len(board.moves) % 2, **more}


def test_the_agent_plays_its_level_on_the_configured_board():
    agent = pickle.loads(pickle.dumps(kaggle_agent("hard", seed=3)))
    board = Board(columns=5, rows=4)
    while not board.is_over:
        column = agent(observe(board), CONFIGURATION)
        assert column == agent(SimpleNamespace(**observe(board)), SimpleNamespace(**CONFIGURATION))
        assert type(column) is int and column == Player("hard", seed=3).move(board)
        board.play(column)


def test_the_agent_never_spends_more_than_the_clock_allows(monkeypatch):
    limits = []
    monkeypatch.setattr(Player, "move", lambda self, board, time_limit: limits.append(time_limit))
    for reserve in 0, 60:
        kaggle_agent()(observe(Board(), remainingOverageTime=reserve), {"actTimeout": 0.5})
    assert 0.25 < limits[0] < 0.5 < limits[1] < 0.5 + 60 / 21


@pytest.mark.parametrize(
    "observation, settings, cause",
    [
        ({"board": [0] * 20}, {"inarow": 5}, "inarow is 5"),
        ({"board": [0] * 20, "mark": 2}, {}, "mark is 2"),
        ({"board": [0] * 42}, {}, "42 cells, not 20"),
        ({"mark": 2}, {}, "no board"),
    ],
)
def test_the_agent_refuses_another_game(observation, settings, cause):
    with pytest.raises(PositionError, match=cause):
        kaggle_agent()(observation, CONFIGURATION | settings)


def test_a_submission_needs_no_package(start_python):
    maker = Path(__file__).parents[2] / "examples/kaggle/make_submission.py"
    submission, _ = start_python(maker).communicate()
    kaggle = """
import sys
names = {}
exec(sys.stdin.read(), names)
print([value for value in names.values() if callable(value)][-1]({"board": [0] * 42}, {}))
"""
    assert start_python("-I", "-S", "-c", kaggle).communicate(submission) == ("3\n", "")


@pytest.fixture
def engine(start_python, tmp_path):
    def start(source):
        (tmp_path / "agent.py").write_text(source)
        return start_python("-m", "dropjump.ugi", tmp_path / "agent.py")

    return start


def replies(text):
    return [line for line in text.splitlines() if not line.startswith(("id ", "info nodes"))]


def test_the_engine_gives_the_agent_what_kaggle_would(engine):
    source = """
import json, os
calls = []
def helper(): pass
def act(obs, config):
    calls.append(0)
    os.write(1, json.dumps([obs, config, len(calls)]).encode() + b"\\n")
    return config.columns - obs["mark"]
"""
    out, seen = engine(source).communicate(
        "ugi\r\nposition startpos moves d\ngo movetime 250\nquery p1turn\nuginewgame\n"
        "position fen 10/10/10/10 r 1 moves j a\ngo p1time 1000 p2time 9 p1inc 0 p2inc 0\n"
        "position startpos moves a b a b a b a\nquery gameover\nquery result\n"
    )
    answers = ["bestmove f", "response false", "bestmove j", "response true", "response p1win"]
    assert replies(out) == ["ugiok", *answers]
    (first, clock, _), (second, size, calls) = map(json.loads, seen.splitlines())
    assert first == observe(Board("4"), step=1, remainingOverageTime=0)
    assert (clock["actTimeout"], size["columns"], size["rows"], calls) == (0.25, 10, 4, 1)
    assert second["remainingOverageTime"] + size["actTimeout"] == pytest.approx(1)


STATEFUL = """
import collections, dataclasses, enum, functools, sys, types
import numpy as np
from helper import Tree, kept
print("loaded")
class Side(enum.Enum): X = 1
@dataclasses.dataclass(slots=True)
class Slotted: count: int = 0
class Bot:
    games = 0
    def __init__(self): self.seen = {"boards": []}
    def count(self):
        Bot.games += 1
        self.seen["boards"].append(0)
        return Bot.games, len(self.seen["boards"])
def counter(count=0):
    def step():
        nonlocal count
        count += 1
        return count
    return step
turn, tally, heights, frozen = 0, collections.Counter(a=0), np.zeros(7), np.frombuffer(bytes(8))
count, step, slotted, tree, box = Bot().count, counter(), Slotted(), Tree(), types.SimpleNamespace()
def act(obs, config, memo=[]):
    global turn, late
    turn += 1; tally["a"] += 1; heights[3] += 1; slotted.count += 1; tree.size += 1
    memo.append(0); kept.append(0)
    late = globals().get("late", 0) + 1
    act.calls, box.calls = getattr(act, "calls", 0) + 1, getattr(box, "calls", 0) + 1
    counts = turn, tally["a"], int(heights[3]), slotted.count, tree.size, len(memo), late
    print({*counts, act.calls, box.calls, step(), *count()}, len(kept))
    return 0
"""


def test_a_file_is_loaded_once_and_each_game_starts_as_on_kaggle(engine, tmp_path):
    (tmp_path / "helper.py").write_text("kept = []\nclass Tree:\n size = 0")
    _, seen = engine(STATEFUL).communicate("uginewgame\ngo\ngo\n" * 2)
    # There too, the variables of an imported module outlive the episode.
    assert seen.splitlines() == ["loaded", "{1} 1", "{2} 2", "{1} 3", "{2} 4"]


def test_an_agent_is_a_player():
    assert kaggle_player(kaggle_agent("hard", seed=1))(Board("121212")) == 0
    assert kaggle_player(lambda obs: float(obs.mark + obs["step"]))(Board("4")) == 3


def test_the_engine_answers_while_the_agent_thinks(engine, tmp_path):
    os.mkfifo(tmp_path / "move")
    process = engine(f"def act(obs): return int(open('{tmp_path}/move').read())")
    process.stdin.write("go infinite\nisready\nstop\nquit\n")
    assert process.stdout.readline() == "readyok\n"
    (tmp_path / "move").write_text("4")
    assert replies(process.stdout.read()) == ["bestmove e"] and process.wait() == 0


def test_the_engine_never_moves_in_a_position_that_it_refused(engine):
    out, _ = engine("act = lambda: 0").communicate("position startpos moves h\ngo\nquery result\n")
    assert "off the board" in out and replies(out)[2::2] == ["bestmove none", "response none"]


def test_a_clock_that_has_run_out_gives_no_time(engine):
    source = "def act(obs, config): return int(config.actTimeout + obs.remainingOverageTime > 0)"
    out, _ = engine(source).communicate("go p1time -5 p2time 1000\n")
    assert replies(out) == ["bestmove a"]


@pytest.mark.parametrize(
    "source, cause",
    [
        ("def act(): return 1 / 0", "ZeroDivisionError"),
        ("def act(): return None", "returned None"),
        ("def act(): return -1", "returned -1"),
        ("def act(:", "agent.py"),
        ("act = 3", "defines no function"),
    ],
)
def test_an_agents_fault_ends_the_engine_with_its_cause(engine, source, cause):
    process = engine(source)
    out, errors = process.communicate("go movetime 100\n")
    assert (out, process.returncode) == ("", 1) and cause in errors.splitlines()[-1]
