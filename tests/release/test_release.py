"""What was written against the release, or stored by it, works with today's build.

RELEASE names the release's source, built in its `build`; BUILD names today's build folder.
Today's may add JSON members and options, search other numbers of nodes, have a deeper book, and
word things differently. So nothing that is written for people is compared.
"""

import functools
import json
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
RELEASE = Path(os.environ["RELEASE"]).resolve()
OLD, NEW = RELEASE / "build", Path(os.environ["BUILD"]).resolve()
# Of these only the types stay: words for people, what the coach chooses to explain, and costs.
FREE_MEMBERS = {"error", "why", "how_won", "label", "comment", "fault"}
FREE_MEMBERS |= {"nodes", "microseconds"}
SIZES = [(7, 6, 14), (4, 4, 0), (5, 4, 2), (6, 5, 8), (10, 4, 22), (9, 7, 40)]  # and fewest moves


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))


def run(build, command, given=""):
    """The exit status and the output of a shell command, with a build's programs and library."""
    paths = {"PATH": f"{build}/bin:{os.environ['PATH']}", "LD_LIBRARY_PATH": f"{build}/lib"}
    done = subprocess.run(
        command, shell=True, input=given, text=True, stdout=subprocess.PIPE, env=os.environ | paths
    )
    return done.returncode, done.stdout


def output(build, command, given=""):
    status, text = run(build, command, given)
    assert status == 0, command
    return text


def assert_kept(old, new):
    assert type(new) is type(old)
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new
            if name in FREE_MEMBERS:
                assert type(new[name]) is type(value)
            elif name != "plan":  # whether one is worth giving is the coach's choice
                assert_kept(value, new[name])
    elif isinstance(old, list):
        assert len(new) == len(old)
        for pair in zip(old, new):
            assert_kept(*pair)
    else:
        assert new == old


def answers(build, command, given):
    status, text = run(build, command, given)
    assert text and status in (0, 1), command
    if "--json" in command:
        return [status, *map(json.loads, text.splitlines())]
    return [
        status,
        re.sub(r" \d+ \d+$", " N N", text, flags=re.M) if "--stats" in command else text,
    ]


def compare(command, given="", today=NEW):
    assert_kept(answers(OLD, command, given), answers(today, command, given))


@functools.cache
def positions(columns, rows, fewest, count=60):
    """The options for a size, and seeded positions of it: some finished, none hard to solve."""
    dice = random.Random(columns * rows)
    size = f"--columns {columns} --rows {rows}"
    discs = list("123456789abcdefg"[:columns] * rows)
    games = [
        "".join(dice.sample(discs, dice.randint(fewest + 1, len(discs)))) for _ in range(20000)
    ]
    _, text = run(OLD, f"connect4 convert --to moves {size} 2>/dev/null", "\n".join(games))
    legal = [line + "\n" for line in text.splitlines() if not line.endswith(" error")]
    assert legal
    return size, "".join(legal[:count])


@pytest.mark.parametrize("board", SIZES)
def test_solve(board):
    size, given = positions(*board)
    for style in ["", "-a", "-w", "-aw", "--stats", "--json", "--json -a --stats", "--json -w"]:
        compare(f"connect4 solve {size} {style}", given + "11111111\n4z\n")


def test_openings_score_the_same_whatever_the_book():
    compare("connect4 solve", output(OLD, "connect4 book list --plies 5 --scores none.txt"))
    given = output(OLD, "connect4 book list --plies 8 --scores none.txt")
    by_old_book = output(NEW, f"connect4 solve --book '{RELEASE}/data/7x6.book'", given)
    assert output(NEW, "connect4 solve", given) == by_old_book


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("form", ["moves", "moves0", "cells", "grid", "kaggle", "uci", "fen"])
def test_convert(board, form):
    size, given = positions(*board)
    compare(f"connect4 convert {size} --to {form}", given)
    written = output(OLD, f"connect4 convert {size} --to {form}", given)
    compare(f"connect4 convert {size} --format {form} --to moves", written)


def test_review():
    size, given = positions(5, 4, 8, count=10)
    for game in [*(f"{size} {moves}" for moves in given.split()), "4455336"]:
        compare(f"connect4 review --json {game}")


def test_coin_jump():
    dice = random.Random(1)
    rows = ["".join(dice.sample("XXXXOOOO__", 9)) for _ in range(15)]
    for start in ["", "--tails 3 --heads 5", "--coins 3 --gaps 2", *(f"--row {r}" for r in rows)]:
        for style in ["", "--length", "--json", "--json --jumps opposite"]:
            compare(f"coinjump solve {start} {style}")


def test_games_can_still_be_scripted():
    compare("connect4 | grep -o 'Player . wins'", "1\n2\n1\nundo\nredo\n2\n1\n9\n2\n1\n")
    compare("coinjump solve | coinjump | grep -o 'Solved in [0-9]* moves'")


@pytest.mark.parametrize(
    "command",
    ["coinjump", "coinjump solve", "coinjump table"]
    + [f"connect4 {c}" for c in ["", "solve", "convert", "analyze", "review", "book build"]]
    + [f"connect4 {c}" for c in ["engine", "match", "grade", "sample", "puzzle", "games"]],
)
def test_every_option_is_still_there(command):
    old, new = (
        set(re.findall(r"(?<= )--?[A-Za-z][a-z-]*", output(build, f"{command} --help")))
        for build in (OLD, NEW)
    )
    assert "--help" in old and old <= new


def test_every_function_is_still_there():
    old, new = (
        set(output(build, "nm -Dj --defined-only $LD_LIBRARY_PATH/libdropjump.so.1").split())
        for build in (OLD, NEW)
    )
    assert "dj_solver_score" in old and old <= new


@pytest.mark.parametrize("headers", [RELEASE, ROOT], ids=["as built", "built again"])
@pytest.mark.parametrize("example", ["column_scores 4453", "coin_solution XX_OO"])
def test_c_examples_run_on_todays_library(example, headers):
    name = example.split()[0]
    source = f"'{RELEASE}/examples/{name}.c'"
    output(
        OLD, f"cc -Wall -Werror -I'{headers}/include' {source} -L'{OLD}/lib' -ldropjump -o {name}"
    )
    assert f"{NEW}/lib/libdropjump.so.1" in output(NEW, f"ldd ./{name}")
    compare(f"./{example}")


def test_the_python_example_runs_on_todays_library():
    compare(f"python3 '{RELEASE}/examples/score.py' start 4453")


@pytest.mark.parametrize(
    "command, typed",
    [
        ("connect4 --seed 1", "4\n4\n5\nundo\n"),
        ("connect4 --seed 2 --columns 10 --rows 5 --position 4a --vs easy", "10\n3\nundo\n"),
        ("connect4 --seed 3", "1\n2\n1\n2\n1\n2\n"),
        ("coinjump --row XX_OO_O --jumps opposite", "1 2\n3 1\nundo\n"),
    ],
)
def test_saves_open_whole(command, typed):
    output(OLD, command, typed + "save old.save\n")
    output(NEW, f"{command.split()[0]} --load old.save", "save new.save\n")
    old, new = (Path(name).read_text().splitlines()[1:] for name in ("old.save", "new.save"))
    assert [line for line in new if line in old] == old  # a later version may add lines


def test_a_checkpoint_is_carried_on():
    command = "connect4 solve --columns 6 --rows 5 --stats --checkpoint work start"
    old, new = (output(build, command).split() for build in (OLD, NEW))
    assert new[:2] == old[:2] and int(new[2]) < int(old[2]) / 100


def test_a_match_is_carried_on():
    command = "connect4 match random beginner --seed 1 --log games --json --games"
    output(OLD, f"{command} 4")
    logged = Path("games").read_text()
    assert json.loads(output(NEW, f"{command} 6"))["games"] == 6
    assert Path("games").read_text().startswith(logged)
    assert len(Path("games").read_text().splitlines()) == len(logged.splitlines()) + 2


def test_the_files_that_were_read_give_the_same_boards():
    listed = (RELEASE / "tests/data/boards.tsv").read_text().splitlines()
    names = [name for name, cause, *_ in map(str.split, listed) if cause == "-"]
    assert names
    for name in names:
        compare(f"connect4 convert --to fen --input '{RELEASE}/tests/data/boards/{name}'")


def test_books_and_score_files_open_whole():
    size = "--columns 5 --rows 4"
    compare(f"connect4 book list {size} --plies 4 --scores none.txt")
    output(OLD, f"connect4 book build {size} --plies 4 --scores old.txt old.book")
    assert output(NEW, f"connect4 book list {size} --plies 4 --scores old.txt") == ""
    output(NEW, f"connect4 book build {size} --plies 4 --scores old.txt new.book")
    for options, book in [(size, "old.book"), (size, "new.book"), ("", RELEASE / "data/7x6.book")]:
        given = output(OLD, f"connect4 book list {options} --plies 4 --scores none.txt")
        lines = output(NEW, f"connect4 solve {options} --stats --book '{book}'", given).splitlines()
        scores = output(OLD, f"connect4 solve {options}", given).splitlines()
        assert [line.split()[:3] for line in lines] == [[*s.split(), "0"] for s in scores]


@pytest.mark.parametrize(
    "style, spoil",
    [
        ("", "sed s/-2/-3/"),
        ("", "cat; false"),
        ("--stats", "cut -d ' ' -f 1-3"),
        ("--json", "sed s/outcome/result/"),
        ("--json", "sed s/3,6,7/3,6/"),
        ("--json", "sed s/-2/-2.0/"),
        ("--json", "sed p"),
    ],
)
def test_a_break_would_be_noticed(style, spoil, tmp_path):
    spoilt = tmp_path / "bin/connect4"
    spoilt.parent.mkdir()
    spoilt.write_text(f"#!/bin/sh\n'{NEW}/bin/connect4' \"$@\" | {spoil}\n")
    spoilt.chmod(0o755)
    assert "4453" in run(tmp_path, f"connect4 solve {style} 4453")[1]
    with pytest.raises(AssertionError):
        compare(f"connect4 solve {style} 4453", today=tmp_path)
