"""/solve and /api/analyze give the command line's answers, and keep out of the games' way."""

import itertools
import json
import os
import select
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

from conftest import BIN, Game, eventually


def connect4(*arguments, text=None):
    output = subprocess.check_output([BIN / "connect4", *arguments], input=text, text=True)
    return [json.loads(line) for line in output.splitlines()]


def test_solve_answers_as_gamesolvers_clients_expect(server):
    with server.open("/solve?pos=4453&_=1", Origin="http://other.example") as response:
        assert response.read() == b'{"pos":"4453","score":[-5,-5,-2,-3,-4,-2,-2]}'
        assert response.headers["Content-Type"] == "application/json"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "immutable" in response.headers["Cache-Control"]
    for path in "/solve?pos=", "/solve?pos", "/solve", "/solve?pos=&columns=7&rows=6":
        assert server.get(path) == {"pos": "", "score": [-2, -1, 0, 1, 0, -1, -2]}
    assert server.get("/solve?pos=444444")["score"][3] == 100
    assert server.get("/solve?pos=121212")["score"][0] == 18
    assert server.get("/solve?pos=455714637617614767242476316455122212535333")["score"] == [100] * 7
    with server.open("/solve?pos=4", method="OPTIONS") as response:
        assert response.status == 204 and response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Content-Type" in response.headers["Access-Control-Allow-Headers"]


def test_many_at_once_get_the_command_lines_scores(server):
    # Under a sanitizer and a load, an opening may outlast the server's limit of time.
    late = ["--plies", "18-30"] if "DROPJUMP_BRIEF" in os.environ else []
    dealt = subprocess.check_output([BIN / "connect4", "sample", "--count=100", *late], text=True)
    asked = dealt.split()[::2]
    solved = connect4("solve", "--each-move", "--json", text="\n".join(asked))
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda moves: server.get(f"/solve?pos={moves}"), asked))
    assert len(answers) == 100 and answers == [
        {
            "pos": it["position"],
            "score": [100 if score is None else score for score in it["scores"]],
        }
        for it in solved
    ]


def test_analyze_gives_the_command_lines_object(server):
    for moves in "4455", "1212121", "45444445355156366657":
        assert [server.get(f"/api/analyze?pos={moves}")] == connect4("analyze", "--json", moves)


def test_a_bad_position_is_refused_with_its_cause_which_any_page_may_read(server):
    for pos, cause in (
        ("48", "move 2 of pos is illegal"),
        ("0", "move 1 of pos is illegal"),
        ("4444444", "move 7 of pos is illegal: the column is full"),
        ("44%005", "move 3 of pos is illegal"),
        ("12121212", "move 8 of pos is illegal"),
        ("1212121", "the game is over"),
        ("4" * 5000, "move 7"),
        ("44&columns=8", "only 7 columns by 6 rows"),
        ("44&columns=7&rows=7", "only 7 columns by 6 rows"),
    ):
        assert server.refusal(f"/solve?pos={pos}").startswith(f"400 {cause}")
    for path in "/solve?position=4453", "/solve?4453", "/api/analyze?moves=44":
        assert server.refusal(path).startswith("400 pos is missing")
    with server.open("/api/analyze?pos=x") as response:
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (400, "*")
        assert response.headers["Cache-Control"] == "no-store"


def test_the_queue_is_bounded_while_games_and_the_book_go_on(server):
    game = Game(server)
    hard = ["".join(moves) for moves in itertools.product("1234567", repeat=4)]
    sockets = []

    def flood(client, count):
        """Everything is sent while the server stands still, so it cannot keep up by chance."""
        server.process.send_signal(signal.SIGSTOP)
        for moves in hard[:count]:
            head = f"GET /api/analyze?pos={moves} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {client}"
            sockets.append(server.send(f"{head}\r\n\r\n"))
        server.process.send_signal(signal.SIGCONT)

    def answers():
        ready = select.select(sockets, [], [], 0)[0]
        return [it.recv(9999, socket.MSG_PEEK) for it in ready]

    flood("192.0.2.1", 400)
    eventually(lambda: any(b"one address may have 250 questions" in it for it in answers()))
    flood("192.0.2.2", 250), flood("192.0.2.3", 250)
    eventually(lambda: any(b"its limit of 500 questions waiting" in it for it in answers()))
    assert game.play("44")["moves"] == "44"
    assert server.get("/solve?pos=44")["pos"] == "44"
    assert len(answers()) < len(sockets), "the queue had drained, so this proves nothing"
    server.stop()
