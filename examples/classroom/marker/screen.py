"""What a program's reply looks like on a terminal: lines in which an index is a column."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from functools import cached_property, lru_cache

Cell = tuple[str, str]  # a character and its colours
Line = Sequence[Hashable]  # of cells, or of their characters alone

BLANK = (" ", "")
PIECE = re.compile(
    r"(?P<text>[^\a-\r\x1b]+)"
    r"|\x1b\[(?P<codes>[0-?]*)[ -/]*(?P<command>[@-~])"
    r"|\x1b\][^\a\x1b]*\a|\x1b[()]?.|.",
    re.DOTALL,
)
CLEAR = re.compile(r"\x1b\[2J|\x1bc|\f|\x1b\[[01]?(;[01]?)?[Hf]")
COLOUR = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|[\d:]+")
WORD = re.compile(r"[^\W\d_]+")
WIDTH = 240  # nothing is read beyond this column
HEIGHT = 400  # nor before this many lines from the end


def restyle(style: dict[str, str], codes: str) -> None:
    """Applies the codes of an escape sequence that sets colours."""
    for code in COLOUR.findall(codes or "0"):
        code = code.lstrip("0")
        if not code:
            style.clear()
        elif re.match(r"[39]\d", code):
            style["ink"] = code
        elif re.match(r"(4|10)\d", code):
            style["paper"] = code
        elif code in ("7", "27"):
            style["reverse"] = code
        else:
            style["weight"] = code


@lru_cache(maxsize=4096)
def cells_of(text: str, style: frozenset[tuple[str, str]]) -> list[Cell]:
    """The cells that a run of text takes: two for a wide character, and none for an accent."""
    colours = str(sorted(style))
    blank = colours if ("reverse", "7") in style else dict(style).get("paper", "")
    cells: list[Cell] = []
    for character in text[:WIDTH]:
        if unicodedata.category(character) not in ("Mn", "Me", "Cf"):
            cells.append((character, blank if character == " " else colours))
            cells += [(" ", blank)] * (unicodedata.east_asian_width(character) in ("W", "F"))
    return cells


def draw(text: str) -> list[list[Cell]]:
    """Follows the cursor and the colours. Clearing the screen starts a page below the last."""
    lines: list[list[Cell]] = [[]]
    style: dict[str, str] = {}
    top = x = y = 0
    for piece in PIECE.finditer(text):
        if piece["text"]:
            cells = cells_of(piece["text"], frozenset(style.items()))[: max(WIDTH - x, 0)]
            lines += [[] for _ in range(y + 1 - len(lines))]
            lines[y] += [BLANK] * (min(x, WIDTH) - len(lines[y]))
            lines[y][x : x + len(cells)] = cells
            x += len(cells)
        elif piece["command"] == "m":
            restyle(style, piece["codes"])
        elif piece[0] in ("\n", "\r"):
            x, y = 0, y + (piece[0] == "\n")
        elif piece[0] in ("\t", "\b"):
            x = x + 8 - x % 8 if piece[0] == "\t" else max(x - 1, 0)
        elif CLEAR.fullmatch(piece[0]):
            top, x, y = len(lines), 0, len(lines)
        elif piece["command"] in ("H", "f", "C", "G"):
            numbers = [max(int(n), 1) for n in re.findall(r"\d{1,3}", piece["codes"])] + [1, 1]
            if piece["command"] in "Hf":
                x, y = numbers[1] - 1, top + numbers[0] - 1
            else:
                x = x + numbers[0] if piece["command"] == "C" else numbers[0] - 1
        if y > 20 * HEIGHT:
            break
    return lines[-HEIGHT:] + [[]] * (y >= len(lines))


class Screen:
    """One reply: all that was printed between two requests for input."""

    def __init__(self, text: str) -> None:
        self.text = text[-100_000:]

    @cached_property
    def _drawn(self) -> list[list[Cell]]:
        return draw(self.text)

    @cached_property
    def lines(self) -> list[str]:
        if re.fullmatch(r"[ -~\n]*", self.text):  # the usual case, and much the quicker
            return [line[:WIDTH] for line in self.text.split("\n")[-HEIGHT:]]
        return ["".join([character for character, _ in line]) for line in self._drawn]

    @cached_property
    def _plain(self) -> list[Line]:
        return [line.ljust(WIDTH) for line in self.lines]

    @cached_property
    def _coloured(self) -> list[Line]:
        return [tuple(line + [BLANK] * (WIDTH - len(line))) for line in self._drawn]

    def view(self, coloured: bool) -> list[Line]:
        """The lines, all of one length, with or without their colours."""
        return self._coloured if coloured else self._plain

    @property
    def views(self) -> list[bool]:
        """The values of `coloured` that are worth trying."""
        return [False, True] if "\x1b[" in self.text else [False]

    @property
    def prompt(self) -> str:
        """The last line with anything on it."""
        return next((line for line in reversed(self.lines) if line.strip()), "")

    @cached_property
    def words(self) -> set[str]:
        return set(WORD.findall("\n".join(self.lines)))

    def news(self, usual: Sequence["Screen"]) -> str:
        """The lines that hold a word which is on none of the usual screens."""
        new = self.words.difference(*(screen.words for screen in usual))
        return "\n".join(line for line in self.lines if new.intersection(WORD.findall(line)))

    def excerpt(self) -> str:
        """The last lines, indented for a report."""
        last = "\n".join(line.rstrip()[:100] for line in self.lines).strip("\n").split("\n")[-24:]
        return "\n".join(f"    {line}".rstrip() for line in last) if any(last) else "    (nothing)"


def text_of(cells: Line) -> str:
    """The characters without their colours."""
    return "".join(cell[0] if isinstance(cell, tuple) else str(cell) for cell in cells)
