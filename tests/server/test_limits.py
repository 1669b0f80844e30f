"""Where it listens, which files it serves, and how much one client may take."""

import json
import os
import re
import resource
import signal
import socket
import time
from contextlib import suppress

from conftest import PATIENCE, Game, bearer, eventually


def repeat(server, request, most):
    """Sends a request over and over on one connection, and returns the count and the refusal."""
    with server.send("") as bare, bare.makefile("rb") as answers:
        for count in range(0, most, 100):
            bare.sendall(request.encode() * 100)
            for more in range(100):
                status, length = answers.readline().split()[1], 0
                while line := answers.readline().strip():
                    length = int(line[15:]) if line.startswith(b"Content-Length:") else length
                body = answers.read(length)
                if status == b"429":
                    return count + more, json.loads(body)["error"]
    return most, None


def test_it_listens_on_loopback_and_says_how_to_let_others_in(start):
    server = start()
    assert server.address == f"http://127.0.0.1:{server.port}/"
    assert "--host 0.0.0.0" in server.log.read_text()
    server.stop()
    other = start("--host", "127.0.0.2")
    assert other.host == "127.0.0.2" and other.get("/server.json") == {"live": True}


def test_only_ordinary_files_inside_the_site_are_served(server, tmp_path):
    site = server.site
    (tmp_path / "site-secret").write_text("secret")
    (site / "index.html").write_text("<p>home")
    (site / ".hidden").write_text("secret")
    (site / "out").symlink_to(tmp_path / "site-secret")
    (site / "up").symlink_to(tmp_path)
    (site / "in.js").symlink_to("index.html")
    os.mkfifo(site / "pipe")
    for path in "/", "/?game=1", "/index.html", "/in.js":
        with server.open(path) as response:
            assert response.read() == b"<p>home"
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"
    assert response.headers["Content-Security-Policy"] == "frame-ancestors 'self'"
    assert server.open("/", If_None_Match=response.headers["ETag"]).status == 304
    assert server.open("/", If_None_Match='"old"').status == 200
    for path in (
        *("/../site-secret", "/%2e%2e/site-secret", "/..%2fsite-secret", "-secret", "/.hidden"),
        *(
            "/out",
            "/up/data/games.db",
            "/up",
            "/pipe",
            f"/{tmp_path}/site-secret",
            "/" + "a" * 5000,
        ),
    ):
        assert server.refusal(path).startswith("404 there is nothing at")
    assert server.refusal("/index.html", "", method="PUT").startswith("405")


def test_a_body_or_a_header_past_its_limit_is_refused(server):
    assert server.get("/api/games", "{}".ljust(4096))
    too_long = "413 a body may have at most 4096 bytes"
    assert server.refusal("/api/games", "", Content_Length="1000000000") == too_long
    assert server.refusal("/api/games", iter([b" " * 3000] * 9)) == too_long
    assert server.get("/solve", Cookie="c" * 8000)
    with server.send(f"GET /solve HTTP/1.1\r\nCookie: {'c' * 20480}") as bare:
        assert bare.recv(12) == b"HTTP/1.1 431"


def test_an_address_has_an_allowance_of_requests_but_this_machines_oracle_has_none(server):
    request = (
        "GET /server.json HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.9, 2001:db8::1\r\n\r\n"
    )
    count, refusal = repeat(server, request, 500_000)
    assert count >= 20_000 and refusal == "one address may make 2000 requests a second"
    assert repeat(server, request.replace("::1", "::2"), count // 2)[1] == refusal
    forged = request.replace("Host: x", "Host: x\r\nX-Forwarded-For: 192.0.2.7")
    assert repeat(server, forged, count // 2)[1] == refusal
    assert server.get("/server.json", X_Forwarded_For="2001:db8::1, 2001:db8:1::1")
    assert repeat(server, "GET /solve HTTP/1.1\r\nHost: x\r\n\r\n", 2 * count)[1] is None


def test_an_address_has_an_allowance_of_games(server):
    connections = [server.connect() for _ in range(200)]
    answers = []
    while not answers or "id" in answers[-1]:
        assert len(answers) < 6000
        for connection in connections:
            connection.request("POST", "/api/games")
        answers += [json.load(connection.getresponse()) for connection in connections]
    assert sum("id" in it for it in answers) >= 5000
    assert answers[-1] == {"error": "one address may make 5000 new games an hour"}
    assert server.get("/api/games", {}, X_Forwarded_For="192.0.2.1")


def test_streams_are_limited_leave_room_to_move_and_are_freed_when_their_readers_go(start):
    server = start(files=128 + 600)
    game, other = Game(server), Game(server)
    streams = [game.listen() for _ in range(500)]
    assert server.refusal(f"{game.path}/events") == "429 one game may have 500 streams"
    streams += [game.listen(game.bob) for _ in range(20)]
    assert server.refusal(f"{game.path}/events", **bearer(game.bob)).endswith("520 streams")
    streams += [other.listen() for _ in range(20)]
    assert server.refusal(f"{other.path}/events") == "503 the server has its limit of 540 streams"
    game.play("4")
    assert all(stream.until(lambda it: it["moves"] == "4") for stream in streams[:500])
    for stream in streams:
        stream.response.close()
    eventually(lambda: len(os.listdir(f"/proc/{server.process.pid}/fd")) < 30)
    assert game.listen().until()["moves"] == "4"


def test_an_address_has_an_allowance_of_streams(server):
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (6000, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    streams = [game.listen() for game in [Game(server) for _ in range(10)] for _ in range(500)]
    events = f"{Game(server).path}/events"
    assert server.refusal(events) == "429 one address may have 5000 streams"
    assert server.open(events, X_Forwarded_For="192.0.2.1").status == 200
    streams.pop().response.close()
    eventually(lambda: server.open(events).status == 200)


def test_a_stream_suits_a_proxy_of_http_1_0_and_a_visitor_who_asks_only_for_its_head(server):
    game = Game(server)
    with server.send(f"HEAD {game.path}/events HTTP/1.1\r\nHost: x\r\n\r\n") as bare:
        assert re.match(rb"(?s)HTTP/1.1 200 .*Connection: close", bare.makefile("rb").read())
    with server.send(f"GET {game.path}/events HTTP/1.0\r\n\r\n") as bare:
        events = (json.loads(it[6:]) for it in bare.makefile() if it.startswith("data: "))
        assert next(events)["moves"] == ""
        game.play("4")
        assert any(it["moves"] == "4" for it in events)


def test_at_the_limit_of_connections_the_idle_make_way(start):
    server = start(files=128 + 200)
    game = Game(server)
    stream = game.listen()
    idle = [server.send("") for _ in range(199)]
    began = time.monotonic()
    game.play("4")
    assert time.monotonic() - began < 14, "it waited for their usual deadline"
    assert idle[0].recv(1) == b"" and stream.until(lambda it: it["moves"] == "4")


def test_an_address_has_half_of_the_connections_but_localhost_may_have_all(start):
    server = start(files=128 + 200)

    def connect(source):
        bare = socket.create_connection((server.host, server.port), PATIENCE, (source, 0))
        with suppress(ConnectionError):
            bare.sendall(b"HEAD /server.json HTTP/1.1\r\nHost: x\r\n\r\n")
            return bare if bare.recv(999).startswith(b"HTTP/1.1 200") else None

    held = [connect("127.0.0.2") for _ in range(100)]
    assert all(held) and not connect("127.0.0.2") and connect("127.0.0.3")
    held.pop().close()
    eventually(lambda: connect("127.0.0.2"))
    for bare in held:
        bare.close()
    assert all([connect("127.0.0.1") for _ in range(150)])


def test_a_page_that_points_its_name_here_is_refused_but_a_proxy_is_not(server):
    def create(host, scheme="http", **more):
        return server.refusal("/api/games", {}, Host=host, Origin=f"{scheme}://{host}", **more)

    for name in "other.example", "localhost.other.example", "127.0.0.1.example", "notlocalhost":
        host = f"{name}:{server.port}"
        assert create(host).startswith("421 this server is only for this machine")
        assert create(host, X_Forwarded_For="192.0.2.1").startswith("421")
        assert server.refusal("/", Host=host).startswith("421")
        assert server.get("/solve", Host=host)
    for name in "localhost", "LocalHost", "game.localhost", "127.0.0.1", "[::1]":
        assert create(f"{name}:{server.port}") == "200 None"
    for scheme, host in ("https", "a.example"), ("http", "a.example"), ("https", "a.example:8443"):
        assert create(host, scheme, X_Forwarded_For="192.0.2.1") == "200 None"


def test_a_proxy_may_pass_on_the_servers_own_port_for_programs_and_over_tls(server):
    host = f"a.example:{server.port}"
    made = server.get("/api/games", {}, Host=host)
    assert server.get(f"/api/games/{made['id']}", Host=host)
    assert server.get("/server.json", Host=host, Sec_Fetch_Site="none")
    page = {"Host": host, "Origin": f"https://{host}", "Sec_Fetch_Site": "same-origin"}
    assert server.get("/api/games", {}, **page)
    assert server.refusal("/api/games", {}, Host=host, Origin="null").startswith("421")
    assert server.refusal("/x/api/games", Host=host).startswith("421")


def test_slow_clients_and_old_questions_are_given_up_but_a_quiet_stream_lives(server):
    """These share one test so that they share their wait."""
    game = Game(server)
    stream = game.listen()
    slow = [
        server.send(""),
        server.send("GET / HTTP/1.1\r\nSlow: "),
        server.send("POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 4000\r\n\r\n"),
    ]
    asked = [server.connect() for _ in range(200)]
    server.process.send_signal(signal.SIGSTOP)
    for i, connection in enumerate(asked):
        connection.request("GET", f"/api/analyze?pos={i % 7 + 1}{i // 7 % 7 + 1}{i // 49 + 1}")
    server.process.send_signal(signal.SIGCONT)
    game.state()
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(10.1)
    server.process.send_signal(signal.SIGCONT)
    errors = {json.load(connection.getresponse()).get("error") for connection in asked}
    assert errors - {None} == {"the answer was not found in 10 seconds"}

    def trickle_is_cut(bare):
        with suppress(ConnectionError):
            bare.sendall(b" ")
            return False
        return True

    eventually(lambda: all([trickle_is_cut(it) for it in slow[1:]]))
    assert slow[0].recv(1) == b""
    assert b":\n" in (stream.response.readline() for _ in range(3))
    game.play("4")
    assert stream.until(lambda it: it["moves"] == "4")
