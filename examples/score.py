#!/usr/bin/env python3
"""Scores Connect Four positions from Python, through ctypes and the installed libdropjump.

    ./score.py 4453 start

If the library is not in a standard folder, name its folder in LD_LIBRARY_PATH. ctypes lets go of
the interpreter's lock during a search, so threads that each have a Solver run at the same time.
"""

import sys
from contextlib import closing
from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_size_t, c_void_p

DJ_OK = 0
DJ_EXACT = 0

library = CDLL("libdropjump.so.1")
library.dj_status_message.argtypes = [c_int]
library.dj_status_message.restype = c_char_p
library.dj_board_new.argtypes = [c_int, c_int, POINTER(c_void_p)]
library.dj_board_set_moves.argtypes = [c_void_p, c_char_p, POINTER(c_size_t)]
library.dj_board_free.argtypes = [c_void_p]
library.dj_board_free.restype = None
library.dj_solver_new.argtypes = [c_int, c_int, c_size_t, POINTER(c_void_p)]
library.dj_solver_score.argtypes = [c_void_p, c_void_p, c_int, POINTER(c_int)]
library.dj_solver_free.argtypes = [c_void_p]
library.dj_solver_free.restype = None


class DropjumpError(Exception):
    """A status other than DJ_OK."""


def check(status: int) -> None:
    if status != DJ_OK:
        raise DropjumpError(library.dj_status_message(status).decode())


class Solver:
    """Keep one for many positions: it remembers what its earlier searches found."""

    def __init__(self, columns: int = 7, rows: int = 6, memory: int = 128 << 20) -> None:
        self._board = c_void_p()
        self._solver = c_void_p()
        try:
            check(library.dj_board_new(columns, rows, byref(self._board)))
            check(library.dj_solver_new(columns, rows, memory, byref(self._solver)))
        except DropjumpError:
            self.close()
            raise

    def score(self, moves: str) -> int:
        """The exact score for the side to move after these moves, such as "4453"."""
        if not self._solver:
            raise ValueError("the solver is closed")
        score = c_int()
        check(library.dj_board_set_moves(self._board, moves.encode(), None))
        check(library.dj_solver_score(self._solver, self._board, DJ_EXACT, byref(score)))
        return score.value

    def close(self) -> None:
        library.dj_solver_free(self._solver)
        library.dj_board_free(self._board)
        self._board = self._solver = c_void_p()


def main() -> None:
    with closing(Solver()) as solver:
        for moves in sys.argv[1:]:
            try:
                print(moves, solver.score(moves))
            except DropjumpError as error:
                sys.exit(f"score.py: {moves}: {error}")


if __name__ == "__main__":
    main()
