"""Solver and Player give the programs' answers, and behave as Python objects should."""

import multiprocessing
import pickle
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

import dropjump
from dropjump import Board, Player, PositionError, Solver


def from_1(columns):
    return [column + 1 for column in columns]


@pytest.mark.parametrize("weak", [False, True])
def test_scores_agree_with_the_program(solver, boards, program, weak):
    options = ["--json", "-a"] + ["--weak"] * weak
    answers = program("connect4", "solve", *options, *(board.to_text() for board in boards))
    for board, answer in zip(boards, answers, strict=True):
        assert solver.score(board, weak=weak) == answer["score"]
        assert solver.column_scores(board.to_text(), weak=weak) == answer["scores"]
        assert from_1(solver.best_columns(board, weak=weak)) == answer["best"]


def test_hints_and_explanations_agree_with_the_program(solver, boards, program):
    for board in boards[:12]:
        [answer] = program("connect4", "analyze", "--json", board.to_text())
        reason = solver.explain(board, time_limit=600)
        assert (str(reason), reason.ending) == (answer["why"], answer["ending"]["kind"])
        assert from_1(reason.line) == answer["line"]
        assert list(map(from_1, reason.cells)) == answer["ending"]["cells"]
        if not board.is_over:
            hint = solver.hint(board, time_limit=600)
            assert hint.proven and (from_1(hint.best), hint.scores) == (
                answer["best"],
                answer["scores"],
            )
            assert hint.bounds == [None if s is None else (s, s) for s in hint.scores]


def test_a_review_agrees_with_the_program(program):
    [answer] = program("connect4", "review", "--json", "--columns=5", "--rows=4", "33241155")
    review = Solver(5, 4).review("33241155", time_limit=600)
    for ply, expected in zip(review.plies, answer["plies"], strict=True):
        found = vars(ply) | {"column": ply.column + 1, "best": from_1(ply.best)}
        found["key_cells"] = ply.why and [from_1(cell) for cell in ply.key_cells]
        assert found == {name: expected.get(name) for name in found}
    for side, accuracy in review.accuracy.items():
        assert {"decisive": accuracy.decisive, "kept": accuracy.kept} == answer["accuracy"][side]
    assert review.plies[review.turning_point].why
    assert from_1(review.lesson.values()) == [answer["lesson"][side] for side in "XO"]
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_review_tells_how_the_game_was_won(program):
    [answer] = program("connect4", "review", "--json", "4455667")
    review = Solver().review("4455667")
    assert review.how_won == answer["how_won"]
    assert "X won with two ways to make four at once (a fork)" in str(review)
    assert Solver().review("445566").how_won is None


@pytest.mark.parametrize("level", dropjump.LEVELS)
def test_a_level_plays_the_programs_game(program, level):
    players = [f"--first={level}", f"--second={level}", "--seed=5"]
    lines = program("connect4", "--columns=5", "--rows=4", *players)
    board, player = Board(columns=5, rows=4), Player(level, seed=5)
    while not board.is_over:
        board.play(player.move(board))
    assert f"Moves: {board.to_text()}" in lines


def test_out_of_time_a_score_gives_bounds_and_a_move_is_guessed():
    solver, board = Solver(10, 8, memory=1), Board(columns=10, rows=8)
    with pytest.raises(dropjump.SearchLimitError) as caught:
        solver.score(board, time_limit=0.01)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.lower < 0 < error.upper
    assert not solver.hint(board, time_limit=0.01).proven
    assert solver.explain(board, time_limit=0.01).result is None
    assert Player(solver=solver).move(board, time_limit=0.01) in board.legal_moves


@pytest.mark.parametrize(
    "act, kind, cause",
    [
        (lambda s: s.score(Board(columns=8)), PositionError, "columns=8.*does not fit"),
        (lambda s: s.score(None), TypeError, "not None"),
        (lambda s: s.score("4", time_limit=0), ValueError, "above 0"),
        (lambda s: s.score("4", time_limit=float("nan")), ValueError, "above 0"),
        (lambda s: s.hint("1212121"), PositionError, "over"),
        (lambda s: s.explain("111111", 0), dropjump.IllegalMoveError, "full"),
        (lambda s: Player("hard").move("1212121"), PositionError, "over"),
        (lambda s: Player("best"), ValueError, "beginner.*not 'best'"),
        (lambda s: Solver(book=__file__), dropjump.BookError, "test_solver.py: .*book"),
        (lambda s: Solver(threads=0), ValueError, "threads"),
    ],
)
def test_errors_name_the_cause(solver, act, kind, cause):
    with pytest.raises(kind, match=cause):
        act(solver)


def test_a_book_goes_along_in_a_pickle(program, tmp_path):
    book, size = tmp_path / "book", ["--columns=6", "--rows=4"]
    program("connect4", "book", "build", *size, "--plies=1", f"--scores={tmp_path}/scores", book)
    with pytest.raises(dropjump.BookError):
        Solver(book=book)
    pickled = pickle.dumps(Solver(6, 4, book=book))
    book.unlink()
    assert pickle.loads(pickled).score("", time_limit=1e-6) == -1  # too soon for any search


def test_threads_and_processes_share_a_solver(solver, boards):
    expected = list(map(solver.score, boards))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Solver(memory=1).score, boards)) == expected
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(solver.score, boards) == expected
        assert pool.map(Player("easy", 1).move, ["44"]) == [Player("easy", 1).move("44")]


ENDLESS = """
import signal, threading, time, dropjump
signal.signal(signal.SIGINT, signal.default_int_handler)
solver, label = dropjump.Solver(10, 8, memory=1), dropjump.label
def report(started):
    while time.process_time() < started + 0.05:
        time.sleep(0.01)
    print("searching", flush=True)
for search in (
    lambda: solver.score("start"),
    lambda: solver.review("5566", time_limit=3600),
    lambda: label(["5", "6", "55"], solver=solver),
    lambda: dropjump.coinjump.solve(dropjump.coinjump.start(40, 40, 12), max_states=10**8),
):
    try:
        threading.Thread(target=report, args=[time.process_time()]).start()
        search()
    except KeyboardInterrupt:
        print(solver.score("1212121"), flush=True)
"""


def test_a_search_lets_other_threads_run_and_stops_on_ctrl_c(start_python):
    python = start_python("-c", ENDLESS)
    for _ in range(4):
        assert python.stdout.readline() == "searching\n"
        python.send_signal(signal.SIGINT)
        assert python.stdout.readline() == "-37\n"
    assert python.wait() == 0
