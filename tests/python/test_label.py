"""label, and boards as arrays."""

from types import SimpleNamespace

import numpy as np
import pytest

import dropjump
from dropjump import NO_SCORE, Board, PositionError, Solver, label, to_arrays

LAYOUTS = ["kaggle", "planes", "pettingzoo", "pgx", "signed", "canonical", "bitbully"]
LAYOUTS += ["openspiel-xo", "openspiel-egocentric"]


def array_of(board, layout):
    """Drops each disc as the layout's own project would."""
    grid = np.zeros((board.rows, board.columns), int)  # from the bottom
    for number, column in enumerate(board.moves):
        grid[board.moves[:number].count(column), column] = 1 + number % 2
    top, mover = grid[::-1], 1 + len(board.moves) % 2
    observed = np.stack([top == mover, top == 3 - mover], axis=2)
    return {
        "kaggle": top.ravel(),
        "pettingzoo": observed,
        "pgx": observed,
        "planes": np.stack([top == mover, top == 3 - mover]),
        "openspiel-xo": np.stack([grid == 1, grid == 2, grid == 0]),
        "openspiel-egocentric": np.stack([grid == 3 - mover, grid == mover, grid == 0]),
        "canonical": (top == mover) * 1 - (top == 3 - mover),
        "signed": (top == 1) * 1 - (top == 2),
        "bitbully": grid.T,
    }[layout]


def assert_right(labels, boards, solver, weak=False):
    assert labels.score.tolist() == [solver.score(board, weak=weak) for board in boards]
    for board, scores, best in zip(boards, labels.column_scores, labels.best, strict=True):
        expected = solver.column_scores(board, weak=weak)
        assert scores.tolist() == [NO_SCORE if score is None else score for score in expected]
        assert np.flatnonzero(best).tolist() == solver.best_columns(board, weak=weak)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_in_any_type_and_strides(boards, solver, layout):
    array = np.array([array_of(board, layout) for board in boards])
    labels = label(array, layout, solver=solver)
    assert_right(labels, boards, solver)
    types = ["i1", ">i4", "f2", "f8"] + ["u8"] * int(array.min() >= 0) + ["?"] * (array.ndim == 4)
    shapes = [np.asfortranarray(array), array[::-1].copy()[::-1], np.repeat(array, 2, -1)[..., ::2]]
    for other in [*map(array.astype, types), *shapes, array.reshape(60, -1), array.tolist()]:
        assert (label(other, layout, solver=solver).column_scores == labels.column_scores).all()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_board_to_and_from_an_array(boards, layout):
    for board in [*boards[:9], Board("12a", columns=10, rows=4)]:
        assert np.array_equal(board.to_array(layout), array_of(board, layout))
        assert Board.from_array(array_of(board, layout), layout, board.columns, board.rows) == board


@pytest.mark.parametrize("layout", LAYOUTS)
def test_many_boards_to_one_array(boards, layout):
    for some in boards, [Board("12a", columns=10, rows=4)]:
        array = to_arrays(iter(some), layout)
        assert np.array_equal(array, [array_of(board, layout) for board in some])
        assert array.dtype == np.int8 and array.flags.c_contiguous and array.flags.writeable
    assert to_arrays([], layout).shape == (0, *Board().to_array(layout).shape)
    with pytest.raises(PositionError, match="board 1: .*does not fit"):
        to_arrays([Board(), Board(columns=8)], layout)


class OpenSpielState:
    """What pyspiel's states offer. One that was set up from a board has only the later moves."""

    def __init__(self, board, set_up=0, name="connect_four", **parameters):
        self.board_, self.set_up = board, set_up
        kind = SimpleNamespace(short_name=name)
        game = SimpleNamespace(get_parameters=lambda: parameters, get_type=lambda: kind)
        self.get_game = lambda: game

    def history(self):
        return self.board_.moves[self.set_up :]

    def current_player(self):
        return -4 if self.board_.is_over else len(self.board_.moves) % 2

    def __str__(self):
        rows = self.board_.to_array().reshape(self.board_.rows, -1)
        return "".join("".join(".xo"[cell] for cell in row) + "\n" for row in rows)


def pettingzoo(board, waiting=False):
    planes = array_of(board, "pettingzoo")
    mask = (array_of(board, "kaggle")[: board.columns] == 0) * (not waiting)
    return {"observation": planes[..., ::-1] if waiting else planes, "action_mask": mask}


def pgx(board):
    seen = pettingzoo(board)
    return SimpleNamespace(observation=seen["observation"], legal_action_mask=seen["action_mask"])


@pytest.mark.parametrize(
    "observe",
    [
        lambda board: {"board": list(board.cells), "mark": 1, "step": 0},
        lambda board: SimpleNamespace(board=list(board.cells)),
        pettingzoo,
        pgx,
        OpenSpielState,
        lambda board: OpenSpielState(board, set_up=5),
    ],
)
def test_a_frameworks_own_observation_needs_no_layout(boards, solver, observe):
    observations = [observe(board) for board in boards]
    assert [Board(observation) for observation in observations] == boards
    assert solver.score(observations[1]) == solver.score(boards[1])
    assert_right(label(observations, solver=solver), boards, solver)


def test_observations_may_be_stacked(boards, solver):
    stacked = {key: np.array([pettingzoo(b)[key] for b in boards]) for key in pettingzoo(Board())}
    assert_right(label(stacked, solver=solver), boards, solver)


def test_the_waiting_players_view_is_never_labelled(boards):
    waiting = [pettingzoo(board, waiting=True) for board in boards]
    labels = label([*waiting, pettingzoo(Board("4453"))], "pettingzoo", errors="mask")
    assert labels.score.tolist() == [NO_SCORE] * 60 + [-2] and "action_mask" in labels.errors[0]
    bare = label([seen["observation"] for seen in waiting], "pettingzoo", errors="mask")
    assert not bare.valid.any()


@pytest.mark.parametrize("layout", ["pettingzoo", "pgx"])
def test_one_players_view_of_a_whole_game_is_never_labelled_wrongly(layout):
    game = [Board("44533521"[:length]) for length in range(1, 9)]
    seen_by_o = [pettingzoo(board, waiting=board.turn == "X")["observation"] for board in game]
    assert label(seen_by_o, layout, errors="mask").valid.tolist() == [True, False] * 4
    with pytest.raises(PositionError, match="board 1: .*not the side to move"):
        label(seen_by_o, layout)


@pytest.mark.parametrize(
    "given, cause",
    [
        (OpenSpielState(Board(), name="misere"), "not Connect Four"),
        (OpenSpielState(Board(), x_in_row=5), "not Connect Four"),
        (OpenSpielState(Board(columns=8), columns=8), "pass columns=8, rows=6"),
        ({"observation": np.zeros((6, 7, 2))}, "action_mask"),
        ({"mark": 2}, "only agent 0's"),
        ([0] * 42, "from_array"),
        (np.zeros((6, 7)), "from_array"),
    ],
)
def test_what_is_no_observation_of_this_game_is_refused(given, cause):
    with pytest.raises(PositionError, match=cause):
        Board(given)


def test_the_lines_of_a_sample_are_read(program):
    lines = program("connect4", "sample", "--plies", "0-2", "--count", "30")
    assert any(line.startswith("start ") for line in lines)
    labels = label(f"{line}\n" for line in lines)
    assert labels.score.tolist() == [int(line.split()[1]) for line in lines]


def test_text_of_each_format_is_read_in_a_list(boards):
    for form in "moves", "cells", "grid", "uci", "fen":
        assert (to_arrays(board.to_text(form) for board in boards) == to_arrays(boards)).all()


def test_signed_boards_may_be_seen_from_the_side_to_move(boards, solver):
    array = [array_of(board, "signed") * (-1) ** len(board.moves) for board in boards]
    assert_right(label(array, "signed", solver=solver), boards, solver)


def test_repeats_and_mirror_images_are_solved_once(boards, solver):
    many = [board.mirrored() for board in boards[::2]] + boards * 2
    reports = []
    labels = label(iter(many), solver=solver, progress=lambda *counts: reports.append(counts))
    assert_right(labels, many, solver)
    assert reports[-1] == (60, 60)


def test_other_kinds_of_input_and_answer(boards, solver, capsys):
    assert_right(label(boards, weak=True, solver=solver), boards, solver, weak=True)
    labels = label(np.array(["start", "4453"]), column_scores=False, progress=True)
    assert labels.score.tolist() == [1, -2] and labels.column_scores.shape == (2, 0)
    assert "2 of 2" in capsys.readouterr().err
    assert label({"a": "4453"}.values()).score.tolist() == [-2]
    assert label([Board(columns=6, rows=4)]).score.tolist() == [-1]
    assert label([]).column_scores.shape == label(np.zeros((0, 42))).column_scores.shape == (0, 7)


@pytest.mark.parametrize(
    "cells, cause",
    [
        ({41: 257}, "holds 257"),
        ({41: 1.5}, "holds 1.5"),
        ({41: np.nan}, "holds nan"),
        ({0: 1}, "column 1, row 6"),
        ({41: 2}, "counts"),
        ({41: 2, 34: 1}, "order"),
    ],
)
def test_a_bad_board_is_named_or_masked(cells, cause):
    array = np.zeros((4, 42))
    array[2, list(cells)] = list(cells.values())
    with pytest.raises(PositionError, match=f"^board 2: .*{cause}"):
        label(array)
    with pytest.raises(PositionError, match=cause):
        Board.from_array(array[2])
    labels = label(array, errors="mask")
    assert labels.score.tolist() == [1, 1, NO_SCORE, 1] and list(labels.errors) == [2]
    assert labels.valid.tolist() == [True, True, False, True]
    assert (labels.column_scores[2] == NO_SCORE).all() and not labels.best[2].any()


@pytest.mark.parametrize(
    "boards, layout, kind, cause",
    [
        (np.zeros((3, 7, 6)), "kaggle", PositionError, r"\(7, 6\); kaggle needs \(6, 7\)"),
        (np.zeros(42), "kaggle", PositionError, "list of boards"),
        ([[0] * 42, [0] * 41], "kaggle", PositionError, "board 1"),
        (np.full((1, 42), "0"), "kaggle", TypeError, "integers"),
        (np.zeros((1, 42)), "gym", ValueError, "pettingzoo.*not 'gym'"),
        (np.ones((1, 6, 7, 2)), "pgx", PositionError, r"holds \(1.0, 1.0\)"),
        (np.zeros((1, 3, 6, 7)), "openspiel-xo", PositionError, "holds"),
        ([array_of(Board("4"), "openspiel-xo")], "openspiel", ValueError, "1.6.9.*openspiel-xo"),
        ({"board": [0] * 42}, "kaggle", TypeError, "list"),
        ([array_of(Board("4"), "pgx")[..., ::-1]], "pgx", PositionError, "not the side to move"),
        (["44", "448"], "kaggle", PositionError, "board 1: move 3"),
        ("4453", "kaggle", TypeError, "list"),
    ],
)
def test_other_errors_name_the_cause(boards, layout, kind, cause):
    with pytest.raises(kind, match=cause):
        label(boards, layout)


def test_a_board_that_runs_out_of_time_is_named_or_masked():
    options = {"solver": Solver(10, 8, memory=1), "time_limit": 0.01}
    with pytest.raises(dropjump.SearchLimitError, match="board 1"):
        label(["1212121", "5"], **options)
    assert label(["1212121", "5"], errors="mask", **options).score.tolist() == [-37, NO_SCORE]


def test_the_first_board_too_may_be_missing():
    column = np.array([np.nan, "4453"], object)
    assert label(column, errors="mask").score.tolist() == [NO_SCORE, -2]
    assert label([None, Board(columns=6, rows=4)], errors="mask").score.tolist() == [NO_SCORE, -1]


def test_nothing_is_searched_for_a_masked_board():
    labels = label(["5z", None], errors="mask", solver=Solver(10, 8, memory=1))
    assert "'z'" in labels.errors[0] and "None" in labels.errors[1]
