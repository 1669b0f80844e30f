"""What is stored survives kills, restarts and a full disk; and what is old expires."""

import http.client
import os
import random
import resource
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from conftest import BIN, PATIENCE, Game, eventually

DRAWN = "455714637617614767242476316455122212535333"
DAY = 24 * 3600


def sql(data, script):
    with closing(sqlite3.connect(data / "games.db", isolation_level=None)) as database:
        return database.execute(script).fetchall()


def failure(*options):
    command = [BIN / "connect4-server", "--port", "0", *options]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stdout) == (1, "")
    return ended.stderr


def test_a_kill_at_any_moment_loses_no_move_that_was_acknowledged(server):
    def play(game):
        told = 0
        try:
            for move in DRAWN:
                body = {"token": (game.ann, game.bob)[told % 2], "action": move, "ply": told}
                server.get(f"{game.path}/actions", body)
                told += 1
        except (OSError, http.client.HTTPException):
            pass
        return told

    dice = random.Random(1)
    for _ in range(6):
        games = [Game(server) for _ in range(8)]
        with ThreadPoolExecutor(8) as pool:
            counts = pool.map(play, games)
            ply = dice.randrange(1, 20)
            games[0].listen().until(lambda state: len(state["moves"]) >= ply)
            server.stop(signal.SIGKILL)
        server.start()
        for game, told in zip(games, counts):
            assert game.state(game.bob)["moves"] in (DRAWN[:told], DRAWN[: told + 1])
    assert sql(server.data, "PRAGMA integrity_check") == [("ok",)]


def test_a_clock_stands_still_while_the_server_is_down_and_keeps_what_it_had_spent(server):
    game = Game(server, clock=[600, 0])
    game.play("44")
    eventually(lambda: game.state()["clock"]["X"] < 598)
    began = time.monotonic()
    before = game.state()["clock"]["X"]
    server.stop(signal.SIGKILL)
    time.sleep(1.5)
    server.start()
    clock = game.state()["clock"]
    assert before - (time.monotonic() - began - 1.5) <= clock["X"] < 599.5
    assert clock["running"] == "X"


def test_a_full_disk_gives_an_error_and_damages_nothing(server):
    game = Game(server, clock=[600, 0])
    stream = game.listen()
    game.play("445")
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    room = (server.data / "games.db-wal").stat().st_size + 5000  # for part of a change
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, limits[1]))
    assert game.refusal(game.bob, "1", 3).startswith("507 the server could not store that")
    assert server.refusal("/api/games", {}).startswith("507")
    assert game.state()["moves"] == "445"
    assert server.log.read_text().count("games cannot be stored") == 1
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    game.play("2")
    assert stream.until(lambda state: len(state["moves"]) > 3)["moves"] == "4452"
    server.stop(signal.SIGKILL)
    server.start()
    assert game.state()["moves"] == "4452"
    assert sql(server.data, "SELECT count(*) FROM games") == [(1,)]
    assert sql(server.data, "PRAGMA integrity_check") == [("ok",)]


def test_a_game_expires_after_a_day_if_never_started_and_otherwise_after_ninety(server):
    idle, played = Game(server), Game(server)
    played.play("4")
    expiries = dict(sql(server.data, "SELECT id, expires FROM games"))
    assert [round((expiries[it.id] - time.time()) / DAY) for it in (idle, played)] == [1, 90]
    server.stop()
    sql(server.data, f"UPDATE games SET expires = expires - {2 * DAY}")
    server.start()
    assert server.refusal(idle.path) == "404 there is no such game, or it has expired"
    assert played.state()["moves"] == "4"


def test_the_sample_of_version_1_opens_whole(start, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/games.db")) as database:
        database.executescript(Path(__file__).with_name("games-version-1.sql").read_text())
    server = start()
    move = {"token": "b" * 32, "action": "3", "ply": 2}
    state = server.get("/api/games/0123456789abcdef/actions", move)
    assert (state["moves"], state["round"], state["you"], state["draws"]) == ("443", 2, "X", 0)
    assert [(it["name"], it["wins"]) for it in state["players"].values()] == [
        ("Zoë", 0),
        ("Ann", 1),
    ]
    assert 240 < state["clock"]["X"] <= 303 and state["clock"]["running"] == "O"
    assert server.get("/api/games/0123456789abcdef/join", {"key": "k" * 16})["token"] == "b" * 32


def test_a_damaged_game_hides_no_other(server):
    damaged, whole = Game(server, clock=[600, 0]), Game(server, clock=[600, 0])
    damaged.play("44"), whole.play("44")
    server.stop()
    sql(server.data, f"UPDATE games SET save = 'x' WHERE id = '{damaged.id}'")
    sql(server.data, "UPDATE games SET deadline = 1 + (save != 'x')")
    server.start()
    assert server.refusal(damaged.path).startswith("500 the game cannot be read: line 1")
    assert whole.state()["result"] == "O wins"


def test_a_database_that_it_cannot_use_is_refused_and_left_alone(server):
    assert "another server is using it" in failure("--data", server.data)
    server.stop()
    file = server.data / "games.db"
    for damage, cause in (
        (lambda: sql(server.data, "PRAGMA application_id = 7"), "another program's database"),
        (lambda: sql(server.data, "PRAGMA user_version = 2"), "version 2, newer"),
        (lambda: file.write_text("a letter " * 100), "not a database"),
    ):
        damage()
        before = file.read_bytes()
        assert cause in failure("--data", server.data)
        assert file.read_bytes() == before


def test_a_start_that_fails_says_why(server, tmp_path):
    assert "Address already in use" in failure("--port", str(server.port))
    assert "cannot keep games in" in failure("--data", tmp_path / "no/such")
    assert "cannot serve" in failure("--data", tmp_path / "new", "--site", tmp_path / "none")
    assert "is within the site" in failure("--data", tmp_path / "new", "--site", tmp_path)


def test_without_a_folder_each_port_has_its_own(tmp_path):
    command = [BIN / "connect4-server", "--port", "0"]
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        port = process.stdout.readline().strip("/\n").rsplit(":")[-1]
        process.terminate()
    assert (tmp_path / f"dropjump/server-{port}/games.db").exists()
