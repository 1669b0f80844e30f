"""The marks as text, as a table of the class, as JSON and as Gradescope's results."""

import csv
import json
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TextIO

from .verdict import Verdict

LABELS = {True: "ok", False: "FAILED", None: "?"}


@dataclass(frozen=True)
class Marks:
    """A check is worth one mark. One that is left to the teacher counts neither way."""

    file: str
    verdicts: list[Verdict]

    def count(self, passed: bool | None) -> int:
        return sum(verdict.passed is passed for verdict in self.verdicts)

    @property
    def score(self) -> int:
        return self.count(True)

    @property
    def out_of(self) -> int:
        return self.count(True) + self.count(False)

    @property
    def summary(self) -> str:
        left = f", and {self.count(None)} left to the teacher" if self.count(None) else ""
        return f"{self.score} out of {self.out_of}{left}"


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey, nor any byte that is not UTF-8."""
    return "".join(c if c == "\n" or c.isprintable() else "\ufffd" for c in text)


def name_of(marks: Marks) -> str:
    return printable(marks.file.replace("\n", "\0"))


def as_text(marks: Marks) -> str:
    lines = [f"{name_of(marks)}: {marks.summary}"]
    for verdict in marks.verdicts:
        lines.append(f"  {LABELS[verdict.passed]:<7}{verdict.name}")
        if verdict.detail:
            lines.append(textwrap.indent(printable(verdict.detail), " " * 11))
    return "\n".join(lines)


def as_json(marks: Marks) -> str:
    checks = [
        {"name": verdict.name, "passed": verdict.passed, "detail": printable(verdict.detail)}
        for verdict in marks.verdicts
    ]
    record = {"file": marks.file, "score": marks.score, "out_of": marks.out_of, "checks": checks}
    return json.dumps(record)


def as_table(everyone: Sequence[Marks]) -> str:
    """A line for each program and a column for each check, with a key that counts the failures."""
    width = max(len(name_of(marks)) for marks in everyone)
    names = [verdict.name for verdict in everyone[0].verdicts]
    lines = [" " * width + "".join(f"{number + 1:>3}" for number in range(len(names)))]
    for marks in everyone:
        signs = "".join(f"{'?' if v.passed is None else 'F.'[v.passed]:>3}" for v in marks.verdicts)
        lines.append(f"{name_of(marks):<{width}}{signs}  {marks.summary}")
    lines += ["", ". passed   F failed   ? left to the teacher"]
    for number, name in enumerate(names):
        failed = sum(marks.verdicts[number].passed is False for marks in everyone)
        lines.append(f"{number + 1:>3} {name}" + (f" ({failed} failed)" if failed else ""))
    return "\n".join(lines)


def write_csv(everyone: Sequence[Marks], file: TextIO) -> None:
    def text(cell: str) -> str:  # A spreadsheet would run a cell that begins like a formula.
        return "'" + cell if cell.lstrip().startswith(tuple("=+-@")) else cell

    file.write("\ufeff")  # Without this mark, Excel garbles a name such as Zoë.
    table = csv.writer(file)
    names = [text(verdict.name) for verdict in everyone[0].verdicts]
    table.writerow(["file", "score", "out of", "left to the teacher", *names])
    for marks in everyone:
        each = ["" if verdict.passed is None else int(verdict.passed) for verdict in marks.verdicts]
        table.writerow([text(name_of(marks)), marks.score, marks.out_of, marks.count(None), *each])


def write_gradescope(everyone: Sequence[Marks], file: TextIO) -> None:
    tests = [
        {
            "name": (f"{name_of(marks)}: " if len(everyone) > 1 else "")
            + verdict.name
            + (" (left to the teacher)" if verdict.passed is None else ""),
            "score": int(verdict.passed is True),
            "max_score": int(verdict.passed is not None),
            "status": "failed" if verdict.passed is False else "passed",
            "output": printable(verdict.detail),
        }
        for marks in everyone
        for verdict in marks.verdicts
    ]
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    summary = "\n".join(marks.summary for marks in everyone)
    json.dump({"output": summary, **formats, "tests": tests}, file, indent=2)
