"""Gets past the questions that a program asks before its game: names, menus, sizes and so on."""

import heapq
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from .program import Program
from .screen import Screen
from .verdict import Blocked, Failed, Unsure

Found = TypeVar("Found")

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]  # one for each question
MOST_TRIES = 60

HOW_MANY = r"(how many|number of|#|size|dimension).*"
QUESTIONS = [  # the first that fits a prompt gives the answers to try
    (r"\bname", ["{name}"]),
    (r"(computer|\bai\b|cpu|instructions|rules|load|resume).*\by(es)?\b", ["n", "N", "no", "y"]),
    (r"\by(es)?\W+(or\W+)?no?\b", ["y", "Y", "yes", "n", "N", "no"]),
    (HOW_MANY + r"(players|humans)", ["2"]),
    (HOW_MANY + r"(games|rounds)", ["1"]),
    (HOW_MANY + r"(win|connect|in a row)", ["4"]),
    (HOW_MANY + r"rows.*col", ["6 7"]),
    (HOW_MANY + r"col.*rows", ["7 6"]),
    (r"\brows\b|height", ["6"]),
    (r"\bcolumns\b|width", ["7"]),
    (r"(press|hit)\W+(enter|return|any)", [""]),
]
OPTION = re.compile(r"^\W*(\w)\s*[-.:)\]]+\s*([^\W\d].*|\d[ -]?player.*)", re.IGNORECASE)
WANTED = [r"(two|2).?player|multi|friend|(human|player)\W+v\w*\W+(human|player)", "play|start|new"]
UNWANTED = r"computer|\bai\b|cpu|bot|single|(one|1).?player|how to|rules|load|quit|exit"
# What a program says that cannot start without an argument, or a file of its own.
LACKS = re.compile(r"usage|argument|\bfile\b|\.(txt|dat)\b", re.IGNORECASE)


def likely_answers(screen: Screen, name: str) -> list[str]:
    """The answers that the words of a question suggest, the likeliest first."""
    for pattern, answers in QUESTIONS:
        if re.search(pattern, screen.prompt, re.IGNORECASE):
            return [answer.format(name=name) for answer in answers]
    options = [found.groups() for line in screen.lines[-12:] if (found := OPTION.match(line))]
    menu = [
        key
        for wanted in WANTED
        for key, text in options
        if re.search(wanted, text.lower()) and not re.search(UNWANTED, text.lower())
    ]
    if not menu and re.search(r"symbol|piece|token|colou?r|character", screen.prompt.lower()):
        offered = re.findall(r"(?<!\w')\b([A-Zb-z]|[Rr]ed|[Yy]ellow)\b", screen.prompt)
        return offered + (["X", "O"] if NAMES.index(name) % 2 == 0 else ["O", "X"]) + ["1", "2"]
    return menu


def find_game(program: Program, learn: Callable[[Sequence[str]], Found | None]) -> Found:
    """Tries lists of answers, the likeliest first, until `learn` finds a game that follows one.

    A failure counts against the program only if no answer before it was a blind guess.
    """
    with program.start() as run:
        if run.ended:
            verdict = Unsure if LACKS.search(run.screen.text) else Failed
            raise verdict(run.account("the board, and a request for a move"))
        lost = run.account("a board on which the marker's moves appear")

    queue: list[tuple[int, tuple[str, ...]]] = [(0, ())]
    for _ in range(MOST_TRIES):
        if not queue:
            break
        doubt, answers = heapq.heappop(queue)
        try:
            with program.start(answers) as run:
                *earlier, screen = run.screens
                if run.ended or len(answers) == len(NAMES):
                    continue
        except Failed as failure:
            if doubt == 0:  # The answers that seemed right did this, so the teacher should see it.
                lost = str(failure)
            continue
        name = NAMES[len(answers)]
        likely = likely_answers(screen, name)
        try:
            if (found := learn(answers)) is not None:
                return found
        except Failed:
            if doubt == 0 and not likely:
                raise
        except Blocked:
            if doubt == 0:
                raise
        if name not in likely and any(screen.prompt == before.prompt for before in earlier):
            doubt += 4  # the last answer seems to have been refused
        blind = [name, "1", "2", "y", "", "n", "X", "O"]
        sizes = [] if likely else ["6", "7", "4"]  # A size that was understood has one answer.
        guesses = dict.fromkeys(likely + blind + sizes)
        for rank, guess in enumerate(guesses):
            heapq.heappush(queue, (doubt + rank + (guess not in likely), answers + (guess,)))
    raise Unsure(f"The marker could not follow this program, so please play it.\n{lost}")
