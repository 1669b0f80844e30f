"""Seats, moves, rematches, clocks and events."""

import json
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from conftest import BIN, Game, eventually


def test_a_game_is_played_to_its_end_and_its_save_opens_at_the_terminal(server, tmp_path):
    game = Game(server)
    assert (game.state()["moves"], game.state()["result"]) == ("", "unfinished")
    state = game.play("4455667")
    assert (state["moves"], state["result"], state["clock"]) == ("4455667", "X wins", None)
    assert state["players"]["X"] == {"name": "Ann", "wins": 1, "present": True, "rematch": False}
    assert game.refusal(game.bob, "1", 7) == "409 the game is over"
    (tmp_path / "game.save").write_text(state["save"])
    command = [BIN / "connect4", "review", "--json", tmp_path / "game.save"]
    review = json.loads(subprocess.check_output(command))
    assert (review["moves"], review["result"]) == (state["moves"], state["result"])


def test_the_creator_chooses_the_size_and_the_side(server):
    game = Game(server, columns=12, rows=9, first=False)
    assert game.refusal(game.ann, "1", 0) == "409 it is not your turn"
    assert game.act(game.bob, "12")["moves"] == "c"
    assert game.state()["players"]["O"]["name"] == "Ann"
    small = Game(server, columns=4, rows=4)
    small.play("1111")
    assert small.refusal(small.ann, "1", 4) == "400 column 1 is full"
    state = small.play("222234333444")
    assert (state["result"], state["draws"]) == ("draw", 1)


def test_only_one_visitor_gets_the_seat_and_looking_takes_none(server):
    made = server.get("/api/games", b"")
    path = f"/api/games/{made['id']}"
    assert server.refusal(f"{path}/join") == "405 this address takes only POST"
    assert server.get(path)["players"]["O"] is None
    move = {"token": made["token"], "action": "4", "ply": 0}
    assert server.refusal(f"{path}/actions", move) == "409 nobody has taken the other seat yet"
    assert server.refusal(f"{path}/actions", {**move, "token": ""}).startswith("403")
    with ThreadPoolExecutor(12) as pool:
        statuses = pool.map(lambda _: server.ask(f"{path}/join", {})[0], range(12))
    assert sorted(statuses) == [200] + [409] * 11


def test_whoever_missed_the_answer_to_a_join_gets_it_again(server):
    join = f"/api/games/{server.get('/api/games', {})['id']}/join"
    assert server.refusal(join, {"key": "1"}) == "400 key must have 16 to 64 bytes"
    assert server.get(join, {"key": "k" * 64}) == server.get(join, {"key": "k" * 64})
    assert server.refusal(join, {"key": "j" * 64}) == "409 both seats are taken"


def test_a_repeat_a_stale_request_or_a_strangers_changes_nothing(server):
    game, other = Game(server), Game(server)
    move = {"token": game.ann, "action": "4", "ply": 0}
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: server.ask(f"{game.path}/actions", move)[0], range(8))
    assert sorted(statuses) == [200] + [409] * 7
    game.play("5")
    version = game.state()["version"]
    assert game.refusal(game.ann, "4", 0) == "409 the game is at ply 2, not 0"
    assert game.refusal(game.ann, "resign", 1) == "409 the game is at ply 2, not 1"
    assert game.refusal(game.ann, "rematch", 2) == "409 a rematch comes when the game is over"
    assert game.refusal(game.ann, "8", 2).startswith("400 column 8 is outside")
    for action in "undo", "hint", "", "4 4", "out-of-time", "resign-out-of-turn":
        assert game.refusal(game.ann, action, 2).endswith("is not a column, resign or rematch")
    for token in other.ann, game.ann[:-1], game.ann + "0", "", None:
        assert game.refusal(token, "4", 2).startswith("403")
    assert server.refusal(game.path, Authorization=f"Bearer {other.ann}").startswith("403")
    assert (game.state()["moves"], game.state()["version"]) == ("45", version)


def test_a_rematch_needs_both_swaps_the_sides_and_keeps_the_score(server):
    game = Game(server)
    assert game.act(game.bob, "resign")["result"] == "X wins"
    state = game.act(game.ann, "rematch")
    assert (state["round"], state["players"]["X"]["rematch"]) == (1, True)
    assert game.act(game.ann, "rematch")["version"] == state["version"]
    state = game.act(game.bob, "rematch")
    assert (state["round"], state["result"], state["you"]) == (2, "unfinished", "X")
    assert [(it["name"], it["wins"], it["rematch"]) for it in state["players"].values()] == [
        ("Bob", 0, False),
        ("Ann", 1, False),
    ]
    assert game.refusal(game.bob, "resign", 0, round=1) == "409 the game is at round 2, not 1"
    state = game.play("12121232")
    assert (state["result"], state["players"]["O"]["wins"]) == ("O wins", 2)


def test_clocks_start_once_both_have_moved_and_gain_their_increment(server):
    game = Game(server, clock=[600, 100])
    assert game.play("4")["clock"] == dict(seconds=600, increment=100, X=600, O=600, running=None)
    assert game.play("4")["clock"]["running"] == "X"
    time.sleep(0.2)
    clock = game.play("4")["clock"]
    assert 640 < clock["X"] <= 699.8 and clock["O"] <= 600 and clock["running"] == "O"
    assert game.act(game.ann, "resign")["clock"]["running"] is None
    game.act(game.ann, "rematch")
    assert game.act(game.bob, "rematch")["clock"]["O"] == 600


def test_the_server_ends_a_game_on_time_by_itself(server):
    game = Game(server, clock=[1, 0])
    stream = game.listen()
    game.play("44")
    state = stream.until(lambda it: it["result"] != "unfinished")
    assert (state["result"], state["clock"]["X"], state["clock"]["O"]) == ("O wins", 0, 1)
    assert "moves 4 4 out-of-time" in state["save"]
    assert game.refusal(game.ann, "4", 2) == "409 the game is over"


def test_streams_tell_of_each_move_and_of_who_is_there(server):
    game = Game(server)
    watcher = game.listen()
    assert not watcher.until()["players"]["O"]["present"]
    tabs = [game.listen(game.bob), game.listen(game.bob)]
    assert watcher.until()["players"]["O"]["present"]
    for count in range(1, 4):
        game.play("4")
        seen = [it.until(lambda state: len(state["moves"]) == count) for it in [watcher, *tabs]]
        assert [state["you"] for state in seen] == [None, "O", "O"]
    tabs[0].response.close()
    assert watcher.until(lambda it: not it["players"]["X"]["present"])["players"]["O"]["present"]
    tabs[1].response.close()
    eventually(lambda: not game.state()["players"]["O"]["present"])
    assert game.state(game.bob)["players"]["O"]["present"]


def test_tokens_are_random_and_reach_nobody_else(server):
    games = [Game(server) for _ in range(20)]
    secrets = [it for game in games for it in (game.ann, game.bob)]
    assert len({it[:8] for it in secrets} | {it[-8:] for it in secrets}) == 80
    assert all(re.fullmatch("[0-9a-f]{32}", it) for it in secrets)
    game = games[0]
    broken = server.refusal(f"{game.path}/actions", f'{{"token" "{game.ann[:16]}"}}')
    told = [game.play("44"), game.state(), game.listen(game.bob).until(), broken]
    told = json.dumps(told) + server.log.read_text()
    assert game.ann[:16] not in told and game.bob[:16] not in told
    assert all(file.stat().st_mode & 0o077 == 0 for file in server.data.iterdir())


def test_another_sites_page_cannot_play(server):
    game = Game(server)
    path, move = f"{game.path}/actions", {"token": game.ann, "action": "4", "ply": 0}
    own = server.address.rstrip("/")
    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": own + "0"},
        {"Origin": own, "Sec_Fetch_Site": "same-site"},
    ):
        for target, body in (path, move), ("/api/games", {}):
            assert server.refusal(target, body, **headers).startswith("403 another site")
    assert "Access-Control-Allow-Origin" not in server.open(game.path).headers
    assert server.get(path, move, Origin=own)["moves"] == "4"
    assert server.get("/api/games", {}, Origin="https://a.example", Sec_Fetch_Site="same-origin")


def test_names_stay_text(server):
    for name in "'); DROP TABLE games; --", '<img src="x">\\', "Zoë 🎲", "%s%n", "# end":
        assert Game(server, name=name).state()["players"]["X"]["name"] == name


def test_a_bad_request_names_its_cause(server):
    for body, cause in (
        ("{", "not one object of JSON"),
        ("[]", "not one object of JSON"),
        ("[" * 4000, "not one object of JSON"),
        (b'{"name":"\xff"}', "not one object of JSON"),
        ('{"rows":5,"rows":6}', "not one object of JSON"),
        ({"colums": 8}, '"colums" is not name, columns'),
        ({"columns": "8"}, "columns must be a whole number from 4 to 16"),
        ({"rows": 5.5}, "rows must be a whole number"),
        ({"rows": 1e30}, "rows must be a whole number"),
        ({"columns": 16, "rows": 16}, "16 columns can have at most 7 rows"),
        ({"first": 0}, "first must be true or false"),
        ({"clock": 60}, "clock must be [SECONDS, INCREMENT]"),
        ({"clock": [0, 0]}, "seconds must be a whole number from 1"),
        ({"clock": [60, None]}, "increment is missing"),
        ({"name": 1}, "name must be a string"),
        ({"name": "n" * 41}, "longer than 40 characters"),
        ({"name": "a\nmoves 4"}, "cannot be shown"),
    ):
        refusal = server.refusal("/api/games", body)
        assert refusal.startswith("400") and cause in refusal
    game = Game(server, clock=None)
    assert game.refusal(game.ann, "4", None) == "400 ply is missing"
    assert game.refusal(game.ann, None, 0) == "400 action is missing"
    assert game.refusal(game.ann, 4, 0) == "400 action must be a string"
    for path in "/api/games/", "/api/games/0", f"{game.path}0", f"{game.path}/x", "/api/games/'":
        assert server.refusal(path).startswith("404")
