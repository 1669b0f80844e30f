"""`connect4 solve` while it runs: held open as a pipe, interrupted, and watched on a terminal."""

import fcntl
import itertools
import os
import pathlib
import pty
import select
import signal
import subprocess
import tempfile
import threading
import time
import unittest

PATIENCE = 60
ENDLESS = ["--columns", "16", "--rows", "7"]  # "start" is never solved on this board
WON = b"1212121"


def read_until(fd, ending):
    text = b""
    while ending not in text:
        if not select.select([fd], [], [], PATIENCE)[0]:
            raise AssertionError(f"no {ending!r} after {text!r}")
        piece = os.read(fd, 1)
        if not piece:
            raise AssertionError(f"the output ended at {text!r}")
        text += piece
    return text


def wait_until(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > end:
            raise AssertionError("the condition never held")
        time.sleep(0.005)


def peak_kib(process):
    with open(f"/proc/{process.pid}/status", encoding="ascii") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))


def has_two_cores():
    """By the affinity and by a container's quota, as the solver counts them."""
    limit = pathlib.Path("/sys/fs/cgroup/cpu.max")
    quota, period = limit.read_text(encoding="ascii").split() if limit.exists() else ("max", "")
    return len(os.sched_getaffinity(0)) > 1 and (quota == "max" or int(quota) >= 2 * int(period))


def restore_signals():
    """A test that is run in the background, or under nohup, inherits these as ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Process(unittest.TestCase):
    def start(self, *arguments, stderr=subprocess.PIPE, command="solve"):
        solver = subprocess.Popen(
            [os.environ["CONNECT4"], command, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            bufsize=0,
            preexec_fn=restore_signals,
        )
        self.addCleanup(solver.__exit__, None, None, None)
        self.addCleanup(solver.kill)
        return solver

    def ask(self, solver, question):
        solver.stdin.write(question)
        return read_until(solver.stdout.fileno(), b"\n")

    def test_a_checkpoint_outlasts_signals_and_kills(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        file = folder / "work"
        command = [*ENDLESS, "--checkpoint", str(file), "start"]
        for number in (signal.SIGKILL, signal.SIGTERM):
            size = file.stat().st_size if file.exists() else 1000
            solver = self.start(*command)
            wait_until(lambda: file.exists() and file.stat().st_size > size)
            solver.send_signal(number)
            self.assertEqual(solver.wait(PATIENCE), -number)
        self.assertEqual(list(folder.iterdir()), [file])

        # With no time to prove anything, the bounds are those of the file.
        glance = ["--time-limit", "0.000001"]
        with_file = self.start(*glance, *command).communicate(timeout=PATIENCE)
        without = self.start(*glance, *ENDLESS, "start").communicate(timeout=PATIENCE)
        self.assertLess(int(with_file[1].split()[-1]), int(without[1].split()[-1]))

        kept = file.read_bytes()
        for arguments, status, cause in [
            ([*command[:-1], "4"], 1, b"another position"),
            ([*command, "4"], 2, b"exactly one"),
            (["--checkpoint", str(folder), "4"], 1, b"not a regular file"),
            (["--checkpoint", str(folder / "no" / "such"), "4"], 1, b"cannot write"),
        ]:
            solver = self.start(*arguments)
            out, err = solver.communicate(timeout=PATIENCE)
            self.assertEqual((solver.returncode, out), (status, b""))
            self.assertIn(cause, err)
        self.assertEqual(file.read_bytes(), kept)

    def test_a_checkpoint_has_one_writer_even_through_a_link(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        file, link = folder / "work", folder / "link"
        glance = [*ENDLESS, "--time-limit", "0.000001", "--checkpoint", str(file), "start"]
        self.start(*glance).communicate(timeout=PATIENCE)
        size = file.stat().st_size
        link.symlink_to(file)
        first = self.start(*ENDLESS, "--checkpoint", str(link), "start")
        wait_until(lambda: file.stat().st_size > size + 1000)
        second = self.start(*glance)
        self.assertIn(b"another process", second.communicate(timeout=PATIENCE)[1])
        self.assertEqual((second.returncode, first.poll()), (1, None))
        self.assertTrue(link.is_symlink())

    def test_each_question_is_answered_before_the_next_is_sent(self):
        solver = self.start("--columns", "4", "--rows", "4", "--threads", "3")
        grid = b"x...\nxo..\nxo..\nxo..\n"
        dialogue = [
            (WON + b"\r", WON + b" -5\n"),
            (b"\n9\n", b"9 error\n"),
            (b"oops\n", b"oops error\n"),
            (b'{"board":[0,\n', b"kaggle error\n"),
            (b"1 2 3 4\n", b"1234 0\n"),
            (grid + b"\n", WON + b" -5\n"),
            (grid, WON + b" -5\n"),
        ] + [(b"start\n", b"start 0\n")] * 200
        for question, answer in dialogue:
            self.assertEqual(self.ask(solver, question), answer)
        solver.stdin.close()
        self.assertEqual(solver.wait(PATIENCE), 1)

    def test_strict_answers_every_line_once_whatever_it_holds(self):
        lines = [b"Column four", b"moves,score", b"# a comment", b",,", b"{", b"[", b'"open']
        lines += [b".......", b"+---+---+", b"44\r45", b"4\x004\x00", b"\xff", b"4" * 70_000]
        for line in lines:
            solver = self.start("--strict")
            for _ in range(2):
                self.assertTrue(self.ask(solver, line + b"\n").endswith(b" error\n"), line)
                self.assertEqual(self.ask(solver, WON + b"\n"), WON + b" -18\n")

    def test_a_signal_keeps_the_answers_so_far(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            for still_to_do in (b"", b"start\n" + WON + b"\n"):
                solver = self.start(*ENDLESS)
                self.assertEqual(self.ask(solver, WON + b"\n" + still_to_do), WON + b" -53\n")
                solver.send_signal(number)
                self.assertEqual(solver.wait(PATIENCE), -number)
                self.assertEqual(solver.stdout.read() + solver.stderr.read(), b"")

    def test_ctrl_c_works_while_nobody_reads_and_leaves_whole_lines(self):
        solver = self.start()
        fcntl.fcntl(solver.stdout, fcntl.F_SETPIPE_SZ, 4096)
        solver.stdin.write((WON + b"\n") * 5000)
        self.assertTrue(select.select([solver.stdout], [], [], PATIENCE)[0])
        solver.send_signal(signal.SIGINT)
        self.assertEqual(solver.wait(PATIENCE), -signal.SIGINT)
        self.assertEqual(set(solver.stdout.read().splitlines(True)), {WON + b" -18\n"})

    def test_it_leaves_when_its_reader_has_though_input_stays_open(self):
        solver = self.start()
        solver.stdout.close()
        solver.stdin.write(WON + b"\n")
        self.assertEqual(solver.wait(PATIENCE), 0)
        self.assertEqual(solver.stderr.read(), b"")

    def test_it_leaves_when_its_reader_has_though_a_search_goes_on(self):
        solver = self.start(*ENDLESS, WON, "start")
        read_until(solver.stdout.fileno(), b"\n")
        solver.stdout.close()
        self.assertEqual(solver.wait(PATIENCE), 0)
        self.assertEqual(solver.stderr.read(), b"")

    def test_idle_threads_join_a_hard_position_and_then_end(self):
        solver = self.start(*ENDLESS, "--threads", "2", "--time-limit", "0.2")
        tasks = f"/proc/{solver.pid}/task"
        self.ask(solver, WON + b"\n")
        idle = len(os.listdir(tasks))
        if not has_two_cores():
            self.skipTest("there is no core for a second thread")

        def a_helper_joins():
            solver.stdin.write(b"start\n")
            most = 0
            while not select.select([solver.stdout], [], [], 0.005)[0]:
                most = max(most, len(os.listdir(tasks)))
            read_until(solver.stdout.fileno(), b"\n")
            return most > idle

        wait_until(a_helper_joins)
        wait_until(lambda: len(os.listdir(tasks)) <= idle + 1)  # a second worker may have started

    @unittest.skipIf(os.environ["SANITIZED"] == "1", "a sanitizer takes memory of its own")
    def test_memory_stays_bounded_on_many_threads(self):
        solver = self.start(
            *ENDLESS,
            "--memory",
            "1",
            "--threads",
            "256",
            "--time-limit",
            "0.002",
            stderr=subprocess.DEVNULL,
        )
        solver.stdin.write(b"start\n" * 300)
        for _ in range(300):
            read_until(solver.stdout.fileno(), b"\n")
        self.assertLessEqual(peak_kib(solver), (1 + 16) * 1024)
        self.assertLessEqual(len(os.listdir(f"/proc/{solver.pid}/task")), 2 + 2 * os.cpu_count())

    @unittest.skipIf(os.environ["SANITIZED"] == "1", "a sanitizer takes memory of its own")
    def test_memory_stays_bounded_behind_a_slow_position(self):
        bulky = (b"4" + b"\\" * 260 + b"\n") * 10_000 + (WON + b" " * 60_000 + b"x\n") * 400
        options = ["--json", "--memory", "1", "--threads", "2", "--time-limit", "0.3"]
        solver = self.start(*ENDLESS, *options, stderr=subprocess.DEVNULL)
        feeder = threading.Thread(target=solver.stdin.write, args=(b"start\n" + bulky,))
        feeder.start()
        with open(solver.stdout.fileno(), "rb", closefd=False) as answers:
            self.assertEqual(len(list(itertools.islice(answers, 10_401))), 10_401)
        feeder.join()
        self.assertLessEqual(peak_kib(solver), (1 + 16) * 1024)

    def test_a_terminal_sees_progress(self):
        cases = [
            ("solve", ["start"], b"the score is between"),
            ("solve", ["--json", "start"], b"the score is between"),
            ("solve", ["--each-move", "start"], b"column 1 scores between"),
            ("solve", ["--time-limit", "0.05", *["start"] * 900], b" left"),
            ("analyze", ["--time-limit", "1000", "start"], b"no win for X in under"),
        ]
        for command, arguments, words in cases:
            screen, terminal = pty.openpty()
            self.addCleanup(os.close, screen)
            self.addCleanup(os.close, terminal)
            solver = self.start(
                *ENDLESS, "--threads", "1", *arguments, stderr=terminal, command=command
            )
            self.assertIn(b"\rSolv", read_until(screen, words))
            solver.kill()


if __name__ == "__main__":
    unittest.main()
