"""Compiles a submission, and holds a dialogue with it, within limits. This is no sandbox."""

import fcntl
import os
import re
import resource
import signal
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from .screen import Screen
from .verdict import Failed, Unsure

COMPILERS = {".c": "cc", ".cpp": "c++", ".cc": "c++", ".cxx": "c++", ".c++": "c++"}
# Further tries, since the student's compiler may have another standard, and bring in headers
# unasked. Before C++17, for one, `using namespace std` leaves `size` and `empty` free as names.
HEADERS = "algorithm cctype climits cmath cstdio cstdlib cstring ctime limits string vector".split()
UNASKED = [f"-include{header}" for header in HEADERS]
DIALECTS = {
    "cc": [["-std=gnu11", "-fpermissive"], ["-std=gnu2x", "-includestdbool.h"]],
    "c++": [["-std=gnu++11"], ["-std=gnu++11", *UNASKED], ["-std=gnu++20", *UNASKED]],
}
COMPILE_SECONDS = 60
REPLY_SECONDS = 3.0  # of processor time, so that a busy machine fails nobody
REPLY_BYTES = 1 << 20
MEMORY_BYTES = 512 << 20  # harness.c sets this limit too, but only after static arrays are mapped
PROGRAM_SECONDS = 60  # by the clock, for all its games; what is left then goes to the teacher

# Complaints about a program that may well compile on the student's own computer.
ELSEWHERE = re.compile(
    r"fatal error: .*(No such file|file not found)"  # <conio.h>, or a header that was not sent
    r"|\b((scanf|printf|gets|strcpy)_s|_?getch|_?itoa|_?str(icmp|cmpi)|__int64)\b"  # Microsoft's
    r"|main' must return"  # void main(), which Microsoft allows
    r"|initscr"  # curses
    r"|stray '.377'|UTF-16"
)
PAUSE = re.compile(r"(press|hit)\W+(enter|return|(any|a) key)\W+(to|for|when)\b", re.IGNORECASE)
ABOUT_A_MOVE = re.compile(r"col|position|number|(?<!player )\d", re.IGNORECASE)


def compiler_for(source: Path) -> str | None:
    return "c++" if source.suffix == ".C" else COMPILERS.get(source.suffix.lower())


def limit_compiler() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_FSIZE, (256 << 20, 256 << 20))


def run_compiler(command: Sequence[str | Path], folder: Path) -> str | None:
    """Returns the compiler's first complaints, or None if it succeeded."""
    with tempfile.TemporaryFile(dir=folder) as log:
        compiler = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, "LC_ALL": "C", "TMPDIR": str(folder)},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=limit_compiler,
        )
        try:
            if compiler.wait(COMPILE_SECONDS) == 0:
                return None
        except subprocess.TimeoutExpired:
            raise Unsure(f"The compiler took more than {COMPILE_SECONDS} seconds.") from None
        finally:
            if compiler.returncode is None:
                os.killpg(compiler.pid, signal.SIGKILL)
                compiler.wait()
        log.seek(0)
        return "\n".join(log.read(4000).decode(errors="replace").splitlines()[:15])


class Program:
    """A submission, compiled in a folder that the caller removes."""

    def __init__(self, source: Path, folder: Path) -> None:
        source, compiler = source.absolute(), compiler_for(source)
        if not source.is_file():
            raise Unsure("There is no such file.")
        if compiler is None:
            raise Unsure("This is not a C or C++ source file (.c, .cpp, .cc or .cxx).")
        if errors := run_compiler(["cc", "-c", Path(__file__).with_name("harness.c")], folder):
            raise Unsure(f"The marker's own harness.c does not compile:\n{errors}")
        language = "c" if compiler == "cc" else "c++"
        command = [compiler, "-w", "harness.o", "-x", language, str(source), "-lm", "-o", "program"]
        errors = run_compiler(command, folder)
        if errors and any(not run_compiler(command + each, folder) for each in DIALECTS[compiler]):
            errors = None
        if errors is not None:
            errors = errors.replace(f"{source.parent}/", "")
            split = "undefined reference" in errors and b'#include "' in source.read_bytes()
            if split or ELSEWHERE.search(errors):
                raise Unsure(f"It may need another file, library or system to compile:\n{errors}")
            raise Failed(f"The compiler said:\n{errors}")
        self.folder = folder
        self.deadline = time.monotonic() + PROGRAM_SECONDS

    @contextmanager
    def start(self, answers: Sequence[str] = ()) -> Iterator["Run"]:
        """Runs it in an empty folder, as far as the reply to the last of these answers."""
        with (
            tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as home,
            subprocess.Popen(
                [self.folder / "program"],
                cwd=home,
                env={"HOME": home, "TERM": "xterm", "LANG": "C.UTF-8"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                start_new_session=True,
            ) as process,
        ):
            try:
                run = Run(process, self.deadline)
                for answer in answers:
                    run.send(answer)
                run.opening = Screen("\n".join(screen.text for screen in run.screens))
                yield run
            finally:
                os.killpg(process.pid, signal.SIGKILL)


class Run:
    """One dialogue. A crash, a loop or a flood raises Failed."""

    def __init__(self, process: "subprocess.Popen[bytes]", deadline: float) -> None:
        assert process.stdin and process.stdout
        self.pid, self.deadline = process.pid, deadline
        self.input, self.output = process.stdin.fileno(), process.stdout.fileno()
        os.set_blocking(self.output, False)
        self.typed: list[str] = []
        self.screens: list[Screen] = []
        self.ended = False
        self.opening = self.send()  # all that came before the first move

    @property
    def screen(self) -> Screen:
        """The latest reply."""
        return self.screens[-1]

    def send(self, *lines: str) -> Screen:
        """Types each line when it is asked for, and returns the replies as one screen."""
        self.screens.append(Screen(""))
        if not lines:
            self._listen()
        for line in lines:
            self._type(line)
            for _ in range(5):
                prompt = self.screen.prompt
                if not PAUSE.search(prompt) or ABOUT_A_MOVE.search(prompt):
                    break
                self._type("")
        return self.screen

    def account(self, expected: str, got: str = "") -> str:
        """The input, what was expected, and what came."""
        typed = ", ".join(line or "(Enter)" for line in self.typed) or "(nothing)"
        got = got or ("it ended, after printing" if self.ended else "it printed")
        return f"Input: {typed}\nExpected: {expected}\nGot: {got}\n{self.screen.excerpt()}"

    def _type(self, line: str) -> None:
        if not self.ended:
            self.typed.append(line)
            with suppress(BrokenPipeError):
                os.write(self.input, f"{line}\n".encode())
            self._listen()

    def _listen(self) -> None:
        """Adds to the latest reply all that comes until the program wants input, or ends."""
        reply = bytearray()
        trouble = self._read_into(reply)
        before = self.screen.text + "\n" if self.screen.text else ""
        self.screens[-1] = Screen(before + reply.decode(errors="surrogateescape"))
        if trouble:
            self.ended = True
            raise Failed(self.account("a reply", f"{trouble}, after printing"))

    def _read_into(self, reply: bytearray) -> str:
        """Returns what went wrong, if anything."""
        began, pause = None, 0.0001
        while True:
            # The state is taken first: if nothing comes after it, the reply is whole.
            with open(f"/proc/{self.pid}/stat", "rb", buffering=0) as file:
                state, *fields = file.read(1024).rpartition(b")")[2].split()
            seconds = (int(fields[10]) + int(fields[11])) / os.sysconf("SC_CLK_TCK")
            began = seconds if began is None else began
            waiting = state == b"S" and self._is_reading()
            more = b""
            with suppress(BlockingIOError):
                more = os.read(self.output, 1 << 16)
            reply += more
            if len(reply) > REPLY_BYTES:
                return "it printed without end, and was stopped"
            if int(fields[20]) * resource.getpagesize() > MEMORY_BYTES:
                return f"it used more than {MEMORY_BYTES >> 20} MiB of memory, and was stopped"
            if seconds - began > REPLY_SECONDS:
                return f"it was still busy after {REPLY_SECONDS:g} seconds, and was stopped"
            if time.monotonic() > self.deadline:
                raise Unsure(f"The {PROGRAM_SECONDS} seconds for this program ran out.")
            if more:
                continue
            if waiting:
                return ""
            if state == b"Z":
                self.ended = True
                end = os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT)
                assert end
                exited = end.si_code == os.CLD_EXITED
                return "" if exited else f"it crashed ({signal.strsignal(end.si_status)})"
            time.sleep(pause)
            pause = min(pause * 2, 0.005)

    def _is_reading(self) -> bool:
        """Whether a sleeping program has taken all its input, and is asking for more."""
        if any(fcntl.ioctl(self.input, termios.FIONREAD, bytes(4))):
            return False
        try:
            with open(f"/proc/{self.pid}/syscall", "rb", buffering=0) as file:
                call = file.read(256).split()
        except OSError:  # Some containers hide it. The harness leaves little else to sleep in.
            return True
        # read(0, buffer, size) has a buffer; select(0, NULL, ...) and poll(NULL, 0) have none.
        return len(call) > 2 and call[1] == b"0x0" and int(call[2], 16) > 0xFFFF
