"""A real terminal for the tests: a shell in a tmux server that has its own socket and no settings.

Only a held key waits for a fixed time. Every other step waits until the screen or a process shows
that it has happened, and gives up soon after the game has ended.
"""

import contextlib
import os
import re
import shlex
import signal
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

PATIENCE_SECONDS = 60
# A game's last words may still be on their way. Looks are counted, since a load slows them too.
LOOKS_AFTER_THE_END = 12
PROMPT = "shell>"


def process_state(pid):
    """The state's letter, which for a process that has gone is that of a zombie."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except (FileNotFoundError, ProcessLookupError):
        return "Z"


class Terminal:
    def __init__(self, folder, name, columns, rows):
        self.folder = folder
        self.socket = folder / f"{name}.socket"
        self.pid_file = folder / f"{name}.pid"
        self.pid = None
        self.environment = {
            "PATH": f"{os.environ['BIN_DIR']}:{os.environ['PATH']}",
            "HOME": str(folder),
            "XDG_STATE_HOME": str(folder / "state"),
            "LC_ALL": "C.UTF-8",
        }
        # A sanitizer's report would vanish with the screen.
        for tool in ("ASAN", "UBSAN", "TSAN"):
            given = os.environ.get(f"{tool}_OPTIONS", "")
            self.environment[f"{tool}_OPTIONS"] = f"{given}:log_path={folder}/sanitizer"
        self.tmux(
            "new-session",
            "-d",
            "-x",
            columns,
            "-y",
            rows,
            "-c",
            folder,
            "env",
            f"PS1={PROMPT} ",
            "TERM=screen-256color",
            "sh",
            "-i",
            ";",
            "set",
            "status",
            "off",
            ";",
            "resize-window",
            "-x",
            columns,
            "-y",
            rows,
        )
        self.expect(PROMPT)
        self.usual_modes = self.modes()

    def tmux(self, *arguments, check=True):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.socket, *map(str, arguments)]
        return subprocess.run(
            command,
            env=self.environment,
            check=check,
            encoding="utf-8",
            stdin=subprocess.DEVNULL,
            capture_output=True,
        ).stdout

    def ask(self, formats):
        return self.tmux("display-message", "-p", formats).strip()

    def hang_up(self):
        self.tmux("kill-server", check=False)

    def close(self):
        if self.pid:
            with contextlib.suppress(ProcessLookupError):  # it may have ended
                os.kill(self.pid, signal.SIGKILL)
        self.hang_up()

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE_SECONDS
        pause = 0.005
        looks_left = LOOKS_AFTER_THE_END
        while not (result := condition()):
            if self.pid and process_state(self.pid) == "Z":
                looks_left -= 1
            if looks_left == 0 or time.monotonic() > deadline:
                what = "waited in vain for" if looks_left else "the game has ended, so gave up on"
                screen = self.tmux("capture-pane", "-p", check=False)
                raise AssertionError(f"{what} {wanted}:\n{screen}")
            time.sleep(pause)
            pause = min(2 * pause, 0.1)
        return result

    def expect(self, *patterns, without=None):
        """Waits for one screen that matches every pattern, and returns it."""

        def matching_screen():
            screen = self.screen()
            if without and re.search(without, screen):
                return None
            return all(re.search(pattern, screen, re.M) for pattern in patterns) and screen

        return self.until(matching_screen, f"{patterns} without {without}")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def hold(self, key, bunched=1):
        """Sends a key as a keyboard repeats it. tmux keeps the time, as that starts no process."""
        repeats = ["send-keys", *[key] * bunched, ";", "run-shell", "-d", "0.03", ";"] * 20
        self.press(key, ";", "run-shell", "-d", "0.5", ";", *repeats)

    def enter(self, line):
        self.type(line + "\r")

    def find(self, pattern):
        """The cell where the pattern's group starts."""
        screen = self.expect(pattern)
        before = screen[: re.search(pattern, screen, re.M).start(1)].split("\n")
        return len(before[-1]), len(before) - 1

    def click(self, x, y):
        self.mouse((x, y, True), (x, y, False))

    def mouse(self, *events, button=0):
        """Sends each (x, y, pressed), in the encoding that the program has asked for."""
        listening, extended = self.ask("#{mouse_any_flag} #{mouse_sgr_flag}").split()
        assert listening == "1", "the program has not asked for the mouse"
        report = b""
        for x, y, pressed in events:
            if extended == "1":
                report += f"\033[<{button};{x + 1};{y + 1}{'M' if pressed else 'm'}".encode()
            else:
                report += b"\033[M" + bytes([32 + (button if pressed else 3), 33 + x, 33 + y])
        self.press("-H", *(f"{byte:x}" for byte in report))

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def start(self, command, *patterns, before=""):
        """Runs a game from the shell, after `before` in the same process, and notes its number."""
        for name in {"connect4", "coinjump"}.intersection(command.split()):
            program = Path(os.environ["BIN_DIR"], name)
            assert program.exists(), f"{program} has not been built"
        self.pid = None
        self.pid_file.unlink(missing_ok=True)
        script = f"{before}\nprintf '\\033[H\\033[J'; echo $$ >{self.pid_file}; exec env {command}"
        self.enter(f"sh -c {shlex.quote(script)}")
        self.pid = int(
            self.until(
                lambda: self.pid_file.exists() and self.pid_file.read_text(), "the game to start"
            )
        )
        self.expect(without="exec env")
        return self.expect(*patterns)

    def wait_until_gone(self):
        self.until(lambda: process_state(self.pid) == "Z", "the game to end")
        self.pid = None

    def exit_status(self):
        self.wait_until_gone()
        self.expect(PROMPT)
        self.enter("echo status=$?.")
        return int(re.search(r"status=(\d+)\.", self.expect(r"status=\d+\.")).group(1))

    def leave(self):
        """Quits the game, and returns the screen that is left."""
        self.press("q")
        assert self.exit_status() == 0
        return self.screen("-J")

    def modes(self):
        """All that a full-screen program changes, and must change back."""
        device, *flags = self.ask(
            "#{pane_tty} #{alternate_on} #{cursor_flag} #{mouse_any_flag} " "#{keypad_cursor_flag}"
        ).split()
        descriptor = os.open(device, os.O_RDONLY | os.O_NOCTTY)
        try:
            return flags, termios.tcgetattr(descriptor)
        finally:
            os.close(descriptor)

    def expect_restored(self):
        self.until(lambda: self.modes() == self.usual_modes, "the terminal's usual modes")


class TerminalTest(unittest.TestCase):
    def setUp(self):
        # The path of a socket must be short, so this is not under the build folder.
        scratch = tempfile.TemporaryDirectory(prefix="dropjump-", dir="/tmp")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.terminals = 0

    def tearDown(self):
        for report in self.folder.glob("sanitizer*"):
            self.fail(report.read_text())

    def open(self, columns=80, rows=24):
        self.terminals += 1
        terminal = Terminal(self.folder, self.terminals, columns, rows)
        self.addCleanup(terminal.close)
        return terminal

    def play(self, command, columns=80, rows=24):
        """A terminal in which a game has begun."""
        terminal = self.open(columns, rows)
        terminal.start(command, r"Move \d")
        return terminal

    def piped(self, *command):
        """What a game prints when it has no terminal and no input."""
        return subprocess.run(
            [f"{os.environ['BIN_DIR']}/{command[0]}", *command[1:]],
            text=True,
            env={"HOME": str(self.folder), "XDG_STATE_HOME": str(self.folder / "state")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ).stdout
