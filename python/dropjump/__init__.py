"""Connect Four and Coin Jump: the rules, an exact solver, opponents and a coach.

>>> Solver().column_scores("4453")
[-5, -5, -2, -3, -4, -2, -2]

Numbers count from 0: columns from the left, rows from the bottom. Text counts from 1, both in a
position such as "4453" and in sentences for people. Only what takes or gives arrays needs NumPy.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from . import coinjump
from ._native import NO_SCORE, VERSION
from .board import Board
from .coach import Accuracy, Explanation, Hint, Ply, Review
from .errors import (
    BookError,
    EngineError,
    Error,
    IllegalMoveError,
    PositionError,
    SearchLimitError,
    UnsolvableError,
)
from .kaggle import kaggle_agent, kaggle_player
from .player import LEVELS, BatchPlayer, Engine, Player, batch_player
from .results import Grade, Match, Tournament
from .solver import Solver
from .trials import grade, match, sample, tournament

__version__ = VERSION
__all__ = [
    "LEVELS",
    "NO_SCORE",
    "Accuracy",
    "BatchPlayer",
    "Board",
    "BookError",
    "Engine",
    "EngineError",
    "Error",
    "Explanation",
    "Grade",
    "Hint",
    "IllegalMoveError",
    "Match",
    "Player",
    "Ply",
    "PositionError",
    "Review",
    "SearchLimitError",
    "Solver",
    "Tournament",
    "UnsolvableError",
    "batch_player",
    "coinjump",
    "grade",
    "kaggle_agent",
    "kaggle_player",
    "match",
    "sample",
    "tournament",
]
if find_spec("numpy"):
    __all__ += ["Labels", "label", "to_arrays"]

if TYPE_CHECKING:
    from .labels import Labels, label, to_arrays
else:

    def __getattr__(name: str) -> object:
        """Puts off importing NumPy, which a bot need neither have nor wait for."""
        if name not in ("Labels", "label", "to_arrays"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import labels

        return getattr(labels, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
