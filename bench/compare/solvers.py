"""A solver as a running process that is given positions and reports its own time for each."""

import os
import select
import signal
import subprocess
import time
import tty
from dataclasses import dataclass


class BenchmarkError(Exception):
    """Something that makes the figures meaningless."""


@dataclass(frozen=True)
class Answer:
    scores: tuple[int, ...]  # one, or one for each column
    nodes: int
    seconds: float


def parse_answer(line: str, position: str) -> Answer:
    """Reads POSITION SCORE... NODES MICROSECONDS. The empty board's position may be left out."""
    fields = line.split()
    if fields and fields[0].lower() == position.lower():
        del fields[0]
    elif position != "start":
        raise ValueError(line)
    *scores, nodes, microseconds = fields
    if not scores:
        raise ValueError(line)
    return Answer(tuple(map(int, scores)), int(nodes), float(microseconds) / 1e6)


class Solver:
    """One process for a whole set, so that its start-up is paid once and is never timed."""

    def __init__(self, name: str, command: list[str], budget: float | None = None) -> None:
        self.name = name
        self.answers: list[Answer] = []
        self.out_of_time = False
        self._time_left = budget
        self._unread = b""
        # On a terminal, even a solver that never flushes sends each line as it is printed.
        self._output, terminal = os.openpty()
        tty.setraw(terminal)
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=terminal, bufsize=0, start_new_session=True
        )
        os.close(terminal)

    def solve(self, positions: list[str]) -> None:
        """Adds their answers to `answers`, as far as the budget goes."""
        assert self._process.stdin
        try:
            self._process.stdin.write("".join(f"{each}\n" for each in positions).encode())
        except BrokenPipeError:
            raise BenchmarkError(f"{self.name} ended before {positions[0]}") from None
        for position in positions:
            line = self._read_line(position)
            if line is None:
                self.out_of_time = True
                self.stop()  # or it would take a core from the others
                return
            try:
                self.answers.append(parse_answer(line, position))
            except ValueError:
                raise BenchmarkError(f"{self.name} answered {position} with {line!r}") from None

    def _read_line(self, position: str) -> str | None:
        while b"\n" not in self._unread:
            started = time.perf_counter()
            if not select.select([self._output], [], [], self._time_left)[0]:
                return None
            if self._time_left is not None:
                self._time_left = max(0.0, self._time_left - (time.perf_counter() - started))
            try:
                arrived = os.read(self._output, 65536)
            except OSError:  # how Linux reports that the terminal's other end has closed
                arrived = b""
            if not arrived:
                raise BenchmarkError(f"{self.name} ended without answering {position}")
            self._unread += arrived
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace")

    def stop(self) -> None:
        """Ends the process and any that it started."""
        if self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()
            os.close(self._output)
