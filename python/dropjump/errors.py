"""The package's exceptions. Each message names the cause."""

from collections.abc import Sequence


class Error(Exception):
    """The base of them all."""


class PositionError(Error, ValueError):
    """A position cannot be read, cannot occur in a game, or does not suit the question."""


class IllegalMoveError(PositionError):
    """A move cannot be played, or taken back."""


class BookError(Error, ValueError):
    """A file is not a sound opening book for this size of board."""


class EngineError(Error):
    """An outside program could not be started, or never finished its handshake."""


class UnsolvableError(Error):
    """A row of Coin Jump is proven to have no solution."""


class SearchLimitError(Error, TimeoutError):
    """A search reached its limit of time or of states, so the answer is not known.

    From `Solver.score`, the exact score is proven to lie from `lower` to `upper`.
    """

    lower: int | None = None
    upper: int | None = None


def index_of(setting: str, choice: object, choices: Sequence[object]) -> int:
    """A choice as the extension module takes it, or else a ValueError that lists them all."""
    if choice not in choices:
        raise ValueError(f"{setting} must be one of {list(choices)}, not {choice!r}")
    return choices.index(choice)
