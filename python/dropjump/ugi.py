"""Turns a Kaggle agent's file into a UGI engine: python -m dropjump.ugi FILE."""

import argparse
import operator
import os
import queue
import re
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .agent_file import AgentFile
from .board import Board
from .errors import PositionError
from .kaggle import USUAL_CLOCK, ask

EPILOG = """\
As on Kaggle, the agent is the last callable that FILE defines. FILE runs once,
and before each game its variables are put back as they then were. What it
prints goes to standard error. If it raises an exception, the engine ends with
status 1.

examples:
  connect4 match 'ugi:python -m dropjump.ugi agent.py' medium
  connect4 --vs 'ugi:python -m dropjump.ugi agent.py'
"""
RESULTS = {"X wins": "p1win", "O wins": "p2win", "draw": "draw", "unfinished": "none"}


def read_position(words: list[str]) -> Board:
    end = words.index("moves") if "moves" in words else len(words)
    if words[:end] == ["startpos"]:
        board = Board()
    elif words[:1] == ["fen"] and end > 1:
        rows = words[1].split("/")
        columns = sum(int(run) if run.isdigit() else 1 for run in re.findall(r"\d+|\D", rows[0]))
        board = Board(" ".join(words[1:end]), columns, len(rows), format="fen")
    else:
        raise PositionError("a position begins with startpos, or with fen and a board")
    for move in words[end + 1 :]:
        if not re.fullmatch("[a-p]", move):
            raise PositionError(f"{move!r} is not a column's letter")
        board.play(ord(move) - ord("a"))
    return board


def read_clock(words: list[str], board: Board) -> tuple[float, float]:
    """The seconds for this move, and in reserve. A clock that has run below 0 is read as 0."""
    limits = re.findall(r"(\w+) (-?\d+)", " ".join(words))
    seconds = {name: max(int(ms), 0) / 1000 for name, ms in limits}
    side = "p1" if board.turn == "X" else "p2"
    if "movetime" in seconds:
        return seconds["movetime"], 0
    if f"{side}time" not in seconds:
        return USUAL_CLOCK
    left, turns = seconds[f"{side}time"], board.cells.count(0) // 2 + 1
    share = min(left / turns + seconds.get(f"{side}inc", 0), left / 2)
    return share, left - share


def name_of_move(action: Any) -> str:
    """A column's letter, playable or not, for the other side to judge."""
    if not hasattr(action, "__index__") or not 0 <= action < 26:
        raise ValueError(f"the agent returned {action!r:.60}, which is not a column")
    return chr(ord("a") + operator.index(action))


class Engine:
    """Obeys commands on the main thread, where an agent can set an alarm as it may on Kaggle."""

    def __init__(self, path: Path, replies: int) -> None:
        self.path, self.replies = path, replies
        self.commands: queue.SimpleQueue[list[str]] = queue.SimpleQueue()
        self.searching = threading.Event()
        self.board: Board | None = Board()
        self.file = AgentFile(path)
        self.has_played = False

    def say(self, line: str) -> None:
        os.write(self.replies, f"{line}\n".encode())

    def listen(self, lines: Iterable[str]) -> None:
        """Passes commands on, but answers isready itself while the agent thinks."""
        for words in map(str.split, lines):
            if words == ["isready"] and self.searching.is_set():
                self.say("readyok")
            elif words:
                if words[0] == "go":
                    self.searching.set()
                self.commands.put(words)
        self.commands.put(["quit"])

    def run(self) -> None:
        for command, *words in iter(self.commands.get, ["quit"]):
            if command == "ugi":
                name = "".join(c if c.isprintable() else "?" for c in self.path.name)
                self.say(f"id name {name}\nid author unknown\nugiok")
            elif command == "isready":
                self.say("readyok")
            elif command == "uginewgame" and self.has_played:
                self.file.reset()
                self.has_played = False
            elif command == "position":
                self.set_position(words)
            elif command == "query":
                self.answer(" ".join(words))
            elif command == "go":
                self.go(words)

    def set_position(self, words: list[str]) -> None:
        try:
            self.board = read_position(words)
        except (ValueError, OverflowError) as error:
            self.board = None
            self.say(f"info string error: {error}")

    def answer(self, query: str) -> None:
        if self.board and query in ("p1turn", "gameover", "result"):
            facts = {"p1turn": self.board.turn == "X", "gameover": self.board.is_over}
            self.say(f"response {facts.get(query, RESULTS[self.board.result])}".lower())
        else:
            self.say(f"info string error: cannot answer the query {query!r}\nresponse none")

    def go(self, words: list[str]) -> None:
        board = self.board
        if not board or board.is_over:
            self.searching.clear()
            self.say("info string error: the position has no move\nbestmove none")
            return
        self.has_played, started = True, time.monotonic()
        clock = read_clock(words, board)
        move = name_of_move(ask(self.file.agent, board, clock, __raw_path__=str(self.path)))
        self.searching.clear()
        self.say(f"info nodes 0 time {(time.monotonic() - started) * 1000:.0f} nps 0")
        self.say(f"bestmove {move}")


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m dropjump.ugi",
        description="Speaks UGI for an agent that was written for Kaggle's ConnectX.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="the agent's Python source")
    path = parser.parse_args().file

    # The protocol moves to descriptors of its own, out of reach of the agent and its C libraries.
    commands, replies = open(os.dup(0), errors="replace"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(str(path.resolve().parent))
    try:
        engine = Engine(path, replies)
        threading.Thread(target=engine.listen, args=[commands], daemon=True).start()
        engine.run()
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        if any(frame.filename == str(path) for frame in frames):
            raise  # The agent's own fault: its author wants the traceback.
        sys.exit(f"dropjump.ugi: {error}")


if __name__ == "__main__":
    main()
