"""Board, Coin Jump, and the examples in the docs."""

import copy
import doctest
import pickle
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

import dropjump
from dropjump import Board, IllegalMoveError, PositionError, coinjump


def test_a_game_is_played_and_taken_back():
    board = Board("121212")
    assert (board.turn, board.result, board.winner, board.is_over) == (
        "X",
        "unfinished",
        None,
        False,
    )
    assert board.threats == {"X": [(0, 3)], "O": [(1, 3)]}
    board.play(0)
    assert (board.result, board.winner, board.legal_moves) == ("X wins", "X", [])
    assert board.winning_cells == [(0, 0), (0, 1), (0, 2), (0, 3)]
    assert (board[0, 3], board[1, 0], board[6, 5]) == ("X", "O", None)
    assert board.undo() == 0 and board.moves == [0, 1] * 3
    assert board.mirrored().to_text() == "767676"
    assert Board("111111").legal_moves == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("form", ["moves", "moves0", "cells", "grid", "uci", "fen"])
def test_text_is_read_back(boards, form):
    for board in [*boards, Board()]:
        assert Board(board.to_text(form), format=form) == board


@pytest.mark.parametrize(
    "act, kind, cause",
    [
        (lambda: Board("448"), PositionError, "move 3.*off the board"),
        (lambda: Board("44\x0053"), PositionError, "NUL"),
        (lambda: Board("3302"), PositionError, "format=.?moves0"),
        (lambda: Board("", 3, 3), PositionError, "4 to 16"),
        (lambda: Board("4", format="pgn"), ValueError, "moves0.*not 'pgn'"),
        (lambda: Board(4453), TypeError, "not 4453"),
        (lambda: Board([3, -1]), IllegalMoveError, "column -1.*off the board"),
        (lambda: Board("111111").play(0), IllegalMoveError, "full"),
        (lambda: Board("1212121").play(3), IllegalMoveError, "over"),
        (lambda: Board().undo(), IllegalMoveError, "undo|take back"),
        (lambda: Board()[7, 0], IndexError, "off a board"),
        (lambda: Board.from_cells([0] * 41), PositionError, "41 cells, not 42"),
        (lambda: Board.from_cells([0] * 41 + [257]), PositionError, "257"),
        (lambda: coinjump.solve("XX?OO"), PositionError, r"\?"),
        (lambda: coinjump.solve("XXOO"), PositionError, "gap"),
        (lambda: coinjump.solve("X_O", jumps="all"), ValueError, "opposite"),
        (lambda: coinjump.solve("XXOO_"), dropjump.UnsolvableError, "."),
        (lambda: coinjump.solve(coinjump.start(9, 9, 4), max_states=9), TimeoutError, "states"),
        (lambda: coinjump.play("XX_OO", (3, 4)), IllegalMoveError, "."),
    ],
)
def test_errors_name_the_cause(act, kind, cause):
    with pytest.raises(kind, match=cause) as caught:
        act()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    "clone",
    [
        Board.copy,
        copy.copy,
        copy.deepcopy,
        lambda b: pickle.loads(pickle.dumps(b)),
        lambda b: eval(repr(b)),
    ],
)
def test_copies_are_equal_and_independent(clone):
    board = Board("4a53", columns=10, rows=5)
    twin = clone(board)
    assert twin == board and twin.moves == [3, 9, 4, 2]
    twin.play(0)
    assert twin != board and board.moves == [3, 9, 4, 2]


def test_a_key_tells_boards_apart():
    boards = [Board(moves, 4, 4) for n in range(5) for moves in product(range(4), repeat=n)]
    pairs = {(board.key, board.cells) for board in boards}
    assert len(pairs) == len({b.key for b in boards}) == len({b.cells for b in boards})
    assert Board("4453").key == Board("5344").key != Board("4453").mirrored().key
    assert Board("777777").key < 2**49


def test_a_board_draws_itself():
    picture = ElementTree.fromstring(Board("1212121")._repr_svg_())
    circles = picture.findall("{*}circle")
    assert len(circles) == 42 and sum("stroke" in circle.attrib for circle in circles) == 4
    assert [text.text for text in picture.findall("{*}text")].count("O") == 3


@pytest.mark.parametrize("jumps", ["any", "opposite"])
@pytest.mark.parametrize("row", ["XX_OO", "XXX__OO", "xo.ox", "O_X"])
def test_coin_jump_agrees_with_the_program(program, row, jumps):
    [answer] = program("coinjump", "solve", "--json", "--row", row, "--jumps", jumps)
    moves = coinjump.solve(row, jumps=jumps)
    assert moves == list(map(tuple, answer["moves"]))
    assert coinjump.length(row, jumps=jumps) == answer["length"] and coinjump.is_solvable(row)
    for move in moves:
        assert not coinjump.is_solved(row) and move in coinjump.legal_moves(row, jumps=jumps)
        row = coinjump.play(row, move, jumps=jumps)
    assert coinjump.is_solved(row)


def test_all_but_arrays_works_without_numpy(start_python):
    source = "from dropjump import *; print(Solver().score('4453'), 'label' in dir())"
    hidden = "import sys; sys.modules['numpy'] = None; "
    assert start_python("-c", hidden + source).communicate() == ("-2 False\n", "")
    assert start_python("-c", source).communicate() == ("-2 True\n", "")


def test_the_examples_are_true():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text().replace("```", "")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    tests = [doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)]
    for module in dropjump, dropjump.board, coinjump:
        tests += doctest.DocTestFinder().find(module)
    for test in tests:
        runner.run(test)
    assert runner.failures == 0 and runner.tries > 20


@pytest.mark.parametrize(
    "text, setting, value",
    [
        ("[3, 3, 4, 2]", "format", "moves0"),
        ("ddec", "format", "cells"),
        ('{"zuege": "4453"}', "field", "zuege"),
        ("4453 was fun", "field", 1),
        ("qqqqqqq/" * 4 + "qqqzqqq/qqzkkqq", "marks", "q,k,z"),
    ],
)
def test_an_advised_setting_is_one_that_board_has(text, setting, value):
    for read in Board, dropjump.Player("easy").move:
        with pytest.raises(PositionError, match=f"Board's {setting}="):
            read(text)
    assert Board(text, **{setting: value}) == Board("4453")


def test_a_layout_may_be_stated():
    text = "1000000" + "0" * 35
    assert Board(text, layout="bottom") == Board(text[::-1], layout="top").mirrored() == Board("1")
    with pytest.raises(TypeError, match="from_array"):
        Board([0] * 42, layout="top")
