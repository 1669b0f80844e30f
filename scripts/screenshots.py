#!/usr/bin/python3
"""Takes the pictures under docs/ from the real programs, run in an emulated terminal.

Usage: scripts/screenshots.py BUILD/bin [FOLDER]
Needs the Debian packages python3-pil, python3-pyte and fonts-dejavu-core.
"""

# Type stubs for pyte and PIL may be missing.
# mypy: disable-error-code="import"

import argparse
import fcntl
import os
import pty
import select
import struct
import subprocess
import tempfile
import termios
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 16, 32, 26, 24
QUIET_SECONDS, PATIENCE_SECONDS = 1, 60  # after an ending, Enter goes on only once all is calm
CONTROL_L = b"\x0c"

DARK = {"fg": "#d8dee9", "bg": "#14171f"}
LIGHT = {"fg": "#1c1c1c", "bg": "#ffffff"}
NAMED_COLOURS = {
    "black": "#000000",
    "red": "#cd0000",
    "green": "#00a000",
    "brown": "#cdcd00",
    "blue": "#0000ee",
    "magenta": "#cd00cd",
    "cyan": "#00cdcd",
    "white": "#e5e5e5",
}

# Terminals draw block characters themselves, so that they meet without seams. Each is a rectangle,
# in eighths of a cell: left, top, right, bottom.
BLOCKS = {
    "▀": (0, 0, 8, 4),
    "▐": (4, 0, 8, 8),
    "▖": (0, 4, 4, 8),
    "▗": (4, 4, 8, 8),
    "▘": (0, 0, 4, 4),
    "▝": (4, 0, 8, 4),
}
BLOCKS.update({block: (0, 7 - i, 8, 8) for i, block in enumerate("▁▂▃▄▅▆▇█")})
BLOCKS.update({block: (0, 0, i + 1, 8) for i, block in enumerate("▏▎▍▌▋▊▉")})


@dataclass
class Shot:
    """A command, and the keys to type: each once the screen shows the text that goes with it."""

    command: list[str]
    steps: list[tuple[str, str]]
    columns: int = 80
    rows: int = 24
    environment: dict[str, str] = field(default_factory=dict)


SHOTS = {
    "connect4": Shot(
        ["connect4", "--position", "54555443421244356226", "--vs", "hard"],
        [("Move 21", "hhi"), ("Best", "")],
        rows=26,
    ),
    "explanation": Shot(
        ["connect4", "review", "--screen", "444465454535"],
        [("lesson", "")],
        rows=26,
    ),
    "coinjump": Shot(["coinjump", "--coins", "3"], [("Move 1", "24531i"), ("Hint", "")], rows=26),
    "lesson": Shot(
        ["coinjump", "--investigate"],
        [
            ("1 tail", "2\r021"),
            ("Solved", "\r6\r13420132"),
            ("Solved", "\r13\r245310246531243"),
            ("Solved", "\r24\r35642135423"),
            ("jam", ""),
        ],
    ),
}


def wait_for(text: str, terminal: int, screen: Any, stream: Any) -> None:
    """Feeds the emulator until the text shows and nothing moves."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if select.select([terminal], [], [], QUIET_SECONDS)[0]:
            stream.feed(os.read(terminal, 1 << 16))
        elif any(text in line for line in screen.display):
            return
    raise SystemExit("\n".join([f"{text!r} never appeared:", *screen.display]))


def capture(shot: Shot, programs: Path) -> Any:
    """Returns the emulator's screen after the last step."""
    screen = pyte.Screen(shot.columns, shot.rows)
    stream = pyte.ByteStream(screen)
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", shot.rows, shot.columns, 0, 0))
    with tempfile.TemporaryDirectory() as state:
        environment = {"TERM": "screen-256color", "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": state}
        with subprocess.Popen(
            [programs / shot.command[0], *shot.command[1:]],
            stdin=device,
            stdout=device,
            env=environment | shot.environment,
        ) as game:
            try:
                for text, keys in shot.steps:
                    wait_for(text, terminal, screen, stream)
                    os.write(terminal, keys.encode())
                # pyte lacks the scrolling that ncurses uses to move things, so ask for a redraw.
                os.write(terminal, CONTROL_L)
                wait_for(shot.steps[-1][0], terminal, screen, stream)
            finally:
                game.kill()
    os.close(device)
    os.close(terminal)
    return screen


def colour(name: str, default: str) -> str:
    return default if name == "default" else NAMED_COLOURS.get(name, f"#{name}")


def render(screen: Any, theme: dict[str, str]) -> Any:
    """Returns a picture of the screen."""
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, theme["bg"])
    pen = ImageDraw.Draw(picture)
    fonts = [
        ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", FONT_SIZE) for weight in ("", "-Bold")
    ]

    def fill(x: int, y: int, eighths: tuple[int, int, int, int], ink: str) -> None:
        left, top, right, bottom = eighths
        pen.rectangle(
            (
                x + left * CELL_WIDTH // 8,
                y + top * CELL_HEIGHT // 8,
                x + right * CELL_WIDTH // 8 - 1,
                y + bottom * CELL_HEIGHT // 8 - 1,
            ),
            ink,
        )

    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            front, back = colour(cell.fg, theme["fg"]), colour(cell.bg, theme["bg"])
            if cell.reverse:
                front, back = back, front
            fill(x, y, (0, 0, 8, 8), back)
            if cell.data in BLOCKS:
                fill(x, y, BLOCKS[cell.data], front)
            else:
                pen.text((x, y), cell.data, front, fonts[cell.bold])
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description="Takes a picture of each game.")
    parser.add_argument("programs", type=Path, help="the folder that holds the built programs")
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).parent / "../docs")
    parser.add_argument("--light", action="store_true", help="on a white background")
    arguments = parser.parse_args()
    for name, shot in SHOTS.items():
        picture = render(capture(shot, arguments.programs), LIGHT if arguments.light else DARK)
        picture.save(arguments.folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
