"""Servers for a test to talk to. Each must stop cleanly, so a sanitizer's report fails the test."""

import http.client
import json
import os
import resource
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

BIN = Path(os.environ["BIN_DIR"])
PATIENCE = 60


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Server:
    def __init__(self, folder, *options, files=None):
        self.site, self.data, self.log = folder / "site", folder / "data", folder / "log"
        self.site.mkdir(exist_ok=True)
        self.command = [BIN / "connect4-server", "--site", self.site, "--data", self.data, *options]
        self.port, self.files = 0, files
        self.start()

    def start(self):
        def limit():
            # With many cores the oracle would keep up with a test that fills its queue.
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:3])
            if self.files:
                resource.setrlimit(resource.RLIMIT_NOFILE, (self.files, self.files))

        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                preexec_fn=limit,
            )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.log.read_text()
        host, port = self.address[len("http://") : -1].rsplit(":", 1)
        self.host, self.port = host.strip("[]"), int(port)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == (
            -how if how == signal.SIGKILL else 0
        ), self.log.read_text()

    def connect(self):
        return http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)

    def send(self, text):
        """A bare socket, on which that has been sent."""
        bare = socket.create_connection((self.host, self.port), timeout=PATIENCE)
        bare.sendall(text.encode())
        return bare

    def open(self, path, body=None, method=None, **headers):
        connection = self.connect()
        data = json.dumps(body) if isinstance(body, dict) else body
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers["Connection"] = "close"
        connection.request(method or ("GET" if body is None else "POST"), path, data, headers)
        return connection.getresponse()

    def ask(self, path, body=None, **more):
        with self.open(path, body, **more) as response:
            answer = json.load(response)
        assert ("error" in answer) == (response.status != 200)
        return response.status, answer

    def get(self, path, body=None, **more):
        status, answer = self.ask(path, body, **more)
        assert status == 200, answer
        return answer

    def refusal(self, path, body=None, **more):
        status, answer = self.ask(path, body, **more)
        return f"{status} {answer.get('error')}"


class Game:
    """Ann begins it, and Bob joins."""

    def __init__(self, server, **settings):
        made = server.get("/api/games", {"name": "Ann", **settings})
        self.server, self.id, self.path = server, made["id"], f"/api/games/{made['id']}"
        self.ann = made["token"]
        self.bob = server.get(f"{self.path}/join", {"name": "Bob"})["token"]

    def state(self, token=None):
        return self.server.get(self.path, **bearer(token))

    def refusal(self, token, action, ply, **more):
        body = {"token": token, "action": action, "ply": ply, **more}
        return self.server.refusal(f"{self.path}/actions", body)

    def act(self, token, action):
        body = {"token": token, "action": action, "ply": len(self.state()["moves"])}
        return self.server.get(f"{self.path}/actions", body)

    def play(self, moves):
        for move in moves:
            state = self.state(self.ann)
            is_anns = state["you"] == "XO"[len(state["moves"]) % 2]
            state = self.act(self.ann if is_anns else self.bob, str(move))
        return state

    def listen(self, token=None):
        return Stream(self.server.open(f"{self.path}/events", **bearer(token)))


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Stream:
    def __init__(self, response):
        assert response.headers["Content-Type"] == "text/event-stream", response.read()
        self.response = response

    def until(self, check=lambda game: True):
        deadline = time.monotonic() + PATIENCE
        for line in self.response:
            assert time.monotonic() < deadline
            if line.startswith(b"data: ") and check(game := json.loads(line[6:])):
                return game
        raise AssertionError("the stream ended")


@pytest.fixture
def start(tmp_path):
    servers = []

    def start(*options, **limits):
        servers.append(Server(tmp_path, *options, **limits))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture
def server(start):
    return start()
