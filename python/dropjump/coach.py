"""What the coach answers. Each prints as words for people, in which columns count from 1."""

import json
from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Hint:
    """The best columns, as far as they could be found in time."""

    best: list[int]
    proven: bool  #: no column scores more; otherwise `best` is a guess
    scores: list[int | None]  #: of each column; None if it is full or not proven
    bounds: list[tuple[int, int] | None]  #: what is proven of each score; None if it is full
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Explanation:
    """Why a position is won, lost or drawn."""

    result: str | None  #: with best play "X wins", "O wins" or "draw"; None if not proven
    basis: str  #: "tactic", "plan", "threat", or "search" if there is no short reason
    key_cells: list[tuple[int, int]]  #: the (column, row) that `why` says the four goes through
    line: list[int]  #: the columns of one best line, whose ending the next two describe
    ending: str  #: "fork", "stack", "zugzwang", "immediate", "draw" or "unknown"
    cells: list[tuple[int, int]]  #: the (column, row) of the winner's threats that decide it
    plan: str | None  #: a proven way to play on that needs no search
    tip: str | None  #: what the terms of `why` mean
    why: str

    def __str__(self) -> str:
        return self.why


@dataclass(frozen=True)
class Ply:
    """One move of a reviewed game. Scores are for its player, and None is for not proven."""

    player: str
    column: int
    verdict: str  #: "best", "good", "mistake", "blunder" or "unproven"
    score: int | None
    best: list[int]  #: the columns proven best, or else proven better
    best_score: int | None
    decisive: bool | None  #: the legal moves differed in outcome
    tags: list[str]  #: of "missed-win", "missed-block" and "under-threat"
    comment: str
    label: str  #: the verdict or what matters more, such as "missed block"
    why: str | None  #: for a move with a fault, as are the next two
    basis: str | None
    key_cells: list[tuple[int, int]] | None

    def __str__(self) -> str:
        return f"{self.player} plays {self.column + 1}: {self.label}, {self.comment}"


@dataclass(frozen=True)
class Accuracy:
    """A player's decisive turns, and on how many of them the move kept the best outcome."""

    decisive: int
    kept: int
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Review:
    """A verdict on each move of a game."""

    plies: list[Ply]
    accuracy: dict[str, Accuracy]  #: for "X" and "O"
    lesson: dict[str, int | None]  #: for each, the index of the ply with most to learn from
    turning_point: int | None  #: the index of the last ply that changed the outcome
    how_won: str | None  #: how the game was in fact won; None unless four was made

    def __str__(self) -> str:
        lines = [
            f"{side}'s lesson is move {index + 1}. {self.plies[index].why}"
            for side, index in self.lesson.items()
            if index is not None
        ]
        lines += [f"{number}. {ply}" for number, ply in enumerate(self.plies, 1)]
        lines += [self.how_won] if self.how_won else []
        return "\n".join(lines + [f"{side}'s accuracy: {a}" for side, a in self.accuracy.items()])


# The library answers in the JSON of the command line, where columns, rows and moves count from 1.


def _from_0(numbers: list[int]) -> list[int]:
    return [number - 1 for number in numbers]


def _cells(cells: list[list[int]]) -> list[tuple[int, int]]:
    return [(column - 1, row - 1) for column, row in cells]


def read_hint(text: str) -> Hint:
    hint = json.loads(text)
    pairs = [each["bounds"] for each in hint["outcomes"]]
    bounds = [(pair[0], pair[1]) if pair else None for pair in pairs]
    return Hint(_from_0(hint["best"]), hint["proven"], hint["scores"], bounds, hint["text"])


def read_explanation(text: str) -> Explanation:
    reason = json.loads(text)
    return Explanation(
        reason["result"],
        reason["basis"],
        _cells(reason["key_cells"]),
        _from_0(reason["line"]),
        reason["ending"]["kind"],
        _cells(reason["ending"]["cells"]),
        reason["plan"] and reason["plan"]["text"],
        reason["tip"],
        reason["why"],
    )


def read_review(text: str) -> Review:
    review = json.loads(text)
    plies: list[Any] = [
        {**ply, "column": ply["column"] - 1, "best": _from_0(ply["best"])}
        | ({"key_cells": _cells(ply["key_cells"])} if "why" in ply else {})
        for ply in review["plies"]
    ]
    return Review(
        [Ply(**{field.name: ply.get(field.name) for field in fields(Ply)}) for ply in plies],
        {
            side: Accuracy(**turns, text=review["accuracy_text"][side])
            for side, turns in review["accuracy"].items()
        },
        {side: move and move - 1 for side, move in review["lesson"].items()},
        review["turning_point"] and review["turning_point"] - 1,
        review.get("how_won"),
    )
