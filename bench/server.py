#!/usr/bin/env python3
"""Measures connect4-server, which it starts on loopback. It needs wrk.

Live games: each has a move every two seconds, with both players listening and a clock running.
A delay runs from when a move was due, however late it was sent, to the opponent's event.
The oracle: /solve on book positions and a small file are fetched in alternate seconds.
"""

import argparse
import http.client
import json
import os
import re
import resource
import select
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

DRAWN = "455714637617614767242476316455122212535333"
PERIOD = 2.0
SCHOOL = 100  # games that share an address, as a proxy would tell it
BOOK_PLIES = "0-10"  # The book has every position that follows these.
CYCLE = """
local asks, at = {}, 0
function init(arguments)
  for path in io.lines(arguments[1]) do asks[#asks + 1] = wrk.format("GET", path) end
end
function request() at = at % #asks + 1 return asks[at] end
"""


@dataclass
class Server:
    pid: int
    port: int
    folder: Path

    def cpu_seconds(self) -> float:
        stat = Path(f"/proc/{self.pid}/stat").read_text().split()
        return (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    def connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def fetching(self, paths: list[str], seconds: int) -> subprocess.Popen[str]:
        """Starts wrk, asking for those in turn on 32 connections."""
        (self.folder / "paths").write_text("\n".join(paths))
        (self.folder / "cycle.lua").write_text(CYCLE)
        command = ["wrk", "-t1", "-c32", f"-d{seconds}", "-scycle.lua"]
        command += [f"http://127.0.0.1:{self.port}", "--", "paths"]
        return subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)


@contextmanager
def serving(build: Path) -> Iterator[Server]:
    """Its data is in the build folder, since /tmp may be no real disk."""
    with tempfile.TemporaryDirectory(dir=build) as name:
        folder = Path(name)
        (folder / "site").mkdir()
        (folder / "site/small.txt").write_text("x" * 50)
        command = [f"{build}/bin/connect4-server", "--port=0", "--site=site", "--data=data"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                port = int(process.stdout.readline().strip("/\n").rsplit(":")[-1])
                yield Server(process.pid, port, folder)
            finally:
                process.terminate()


@dataclass
class Game:
    path: str
    headers: str
    tokens: list[str]
    streams: list[socket.socket] = field(default_factory=list)
    ply: int = 0
    due: float | None = None  # of the move that the opponent has yet to hear of


def post_all(server: Server, paths: list[str], body: bytes, school: str) -> list[dict[str, str]]:
    """They go at once, so that they share a flush of the disk."""
    connections = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in paths]
    for connection, path in zip(connections, paths):
        connection.request("POST", path, body, {"X-Forwarded-For": school, "Connection": "close"})
    return [json.load(connection.getresponse()) for connection in connections]


def begin_games(server: Server, count: int) -> list[Game]:
    """It begins fewer if the server refuses a stream."""
    games: list[Game] = []
    while len(games) < count:
        school = f"2001:db8:{len(games):x}::"
        size = min(SCHOOL, count - len(games))
        made = post_all(server, ["/api/games"] * size, b'{"clock": [3600, 0]}', school)
        paths = [f"/api/games/{it['id']}" for it in made]
        joined = post_all(server, [f"{path}/join" for path in paths], b"{}", school)
        headers = f"Host: bench\r\nX-Forwarded-For: {school}\r\n"
        added = [
            Game(at, headers, [x["token"], o["token"]]) for at, x, o in zip(paths, made, joined)
        ]
        for game in added:
            for token in game.tokens:
                head = f"GET {game.path}/events HTTP/1.1\r\n{headers}Authorization: Bearer {token}"
                game.streams.append(server.connect())
                game.streams[-1].sendall(f"{head}\r\n\r\n".encode())
        if not all([it.recv(4096).startswith(b"HTTP/1.1 200") for g in added for it in g.streams]):
            print(f"The server's limit on streams stopped it at {len(games)} games.")
            break
        games += added
    return games


def send_move(game: Game, sender: socket.socket) -> None:
    move = {"token": game.tokens[game.ply % 2], "action": DRAWN[game.ply], "ply": game.ply}
    body = json.dumps(move)
    head = f"POST {game.path}/actions HTTP/1.1\r\n{game.headers}Content-Length: {len(body)}\r\n"
    sender.sendall(f"{head}\r\n{body}".encode())
    game.ply += 1


def play(server: Server, games: list[Game], plies: int) -> list[float]:
    """Gives each move's delay. As far as files allow, every player has a connection to move on."""
    spare = resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 2 * (len(games) + SCHOOL) - 200
    senders = deque(server.connect() for _ in range(min(2 * len(games), spare)))
    owners: dict[int, tuple[socket.socket, Game | None]] = {
        it.fileno(): (it, None) for it in senders
    }
    owners.update({it.fileno(): (it, game) for game in games for it in game.streams})
    delays: list[float] = []
    total, sent, start = plies * len(games), 0, time.monotonic()
    with select.epoll() as ready:
        for descriptor in owners:
            ready.register(descriptor, select.EPOLLIN)
        while len(delays) < total:
            due, mover = start + sent * PERIOD / len(games), games[sent % len(games)]
            if time.monotonic() > due + 30:
                print(f"It fell 30 s behind, so these are only {len(delays)} of {total} moves.")
                break
            can_send = sent < total and mover.due is None
            if can_send and due <= time.monotonic():
                mover.due, sent = due, sent + 1
                send_move(mover, senders[0])
                senders.rotate(-1)
                continue
            for descriptor, _ in ready.poll(max(0, due - time.monotonic()) if can_send else 1):
                connection, game = owners[descriptor]
                data = connection.recv(65536)
                if not data or b'{"error"' in data:
                    sys.exit(f"a connection failed: {data!r}")
                if game and game.due and connection is game.streams[game.ply % 2]:
                    if f'"moves":"{DRAWN[: game.ply]}"'.encode() in data:
                        delays.append(time.monotonic() - game.due)
                        game.due = None
    return delays


def measure_games(build: Path, count: int, seconds: int, hard: list[str]) -> None:
    with serving(build) as server:
        games = begin_games(server, count)
        before, began = server.cpu_seconds(), time.monotonic()
        asking = server.fetching(hard, seconds) if hard else None
        delays = play(server, games, int(seconds / PERIOD))
        if asking:
            asking.communicate()
        cuts = [1000 * cut for cut in statistics.quantiles(delays, n=100)]
        print(
            f"{len(games)} games{', the oracle flooded' if hard else ''}: {len(delays)} moves;",
            f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms;",
            f"{server.peak_megabytes():.0f} MB;",
            f"{(server.cpu_seconds() - before) / (time.monotonic() - began):.0%} of a core",
        )


def measure_oracle(build: Path, positions: list[str], rounds: int) -> None:
    kinds = {"/solve": [f"/solve?pos={it}" for it in positions], "a small file": ["/small.txt"]}
    rates: dict[str, list[float]] = {name: [] for name in kinds}
    with serving(build) as server:
        for name in list(kinds) * rounds:
            report = server.fetching(kinds[name], 1).communicate()[0]
            found = re.search(r"Requests/sec: *([\d.]+)", report)
            if not found or "Non-2xx" in report or "errors" in report:
                sys.exit(report)
            rates[name].append(float(found[1]))
    for name, each in rates.items():
        print(f"{name}: {statistics.median(each):.0f} answers a second")
    print(f"ratio: {statistics.median(a / b for a, b in zip(*rates.values())):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--games", type=int, nargs="*", default=[1000, 10000], metavar="N")
    parser.add_argument("--seconds", type=int, default=30, choices=range(2, 85, 2), metavar="N")
    options = parser.parse_args()
    build = options.build.resolve()
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    deal = [f"{build}/bin/connect4", "sample", "--count=5000", f"--plies={BOOK_PLIES}"]
    positions = subprocess.check_output(deal, text=True).split()[::2]

    measure_oracle(build, positions, 5)
    for count in options.games:
        measure_games(build, count, options.seconds, [])
    for count in options.games[:1]:
        measure_games(build, count, options.seconds, [f"/api/analyze?pos={it}" for it in positions])


if __name__ == "__main__":
    main()
