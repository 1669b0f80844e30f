"""sample, grade, match and tournament, and the players that they take."""

import copy
import json
import os
import pickle
import signal
import sys
import traceback
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import dropjump
from dropjump import Board, Engine, Player, batch_player, grade, match, sample, tournament

EXAMPLES = Path(__file__).parents[2] / "examples"
LATE = {"plies": (20, 36), "count": 60}
WEIGHTS = np.random.default_rng(1).integers(-99, 99, (84, 7))


def leftmost(board):
    return board.legal_moves[0]


def network(planes):
    return planes.reshape(len(planes), -1) @ WEIGHTS


def options(**named):
    return [f"--{name}={value}" for name, value in named.items()]


@pytest.mark.parametrize("size", [{}, {"columns": 5, "rows": 5}])
def test_a_sample_is_the_commands(program, size):
    named = {"count": 30, "outcome": "balanced", "seed": 7, **size}
    lines = program("connect4", "sample", "--plies=18-22", *options(**named))
    boards = sample(plies=(18, 22), **named)
    assert [board.to_text() for board in boards] == [line.split()[0] for line in lines]


@pytest.mark.parametrize("player", ["easy", "random", f"ugi:{sys.executable} -m dropjump.ugi {{}}"])
def test_a_grade_is_the_commands(program, player, tmp_path):
    (tmp_path / "agent.py").write_text("def act(obs): return obs.board.index(0)")
    if "LD_PRELOAD" in os.environ:
        player = player.replace("ugi:", f"ugi:LD_PRELOAD={os.environ['LD_PRELOAD']} ")
    player = player.format(tmp_path / "agent.py")
    arguments = "connect4", "grade", player, "--plies=20-36", "--count=60", "--seed=5"
    result = grade(player, seed=5, **LATE)
    assert str(result).splitlines() == program(*arguments)
    [expected] = program(*arguments, "--json")
    for slip in expected["worst"]:
        slip.update(column=slip["column"] - 1, best=[column - 1 for column in slip["best"]])
    assert json.loads(json.dumps(result)) == expected and result.worst


@pytest.mark.parametrize(
    "named, flags",
    [
        ({"games": 5, "seed": 3}, ["--games=5", "--seed=3"]),
        ({"sprt": (0, 200), "accuracy": False}, ["--sprt=0,200", "--no-accuracy"]),
        ({"games": 8, "columns": 6, "rows": 4}, ["--games=8", "--columns=6", "--rows=4"]),
    ],
)
def test_a_match_is_the_commands(program, named, flags):
    result = match(Player("medium"), "random", **named)
    assert [result] == program("connect4", "match", "medium", "random", "--json", *flags)
    assert repr(result).splitlines() == program("connect4", "match", "medium", "random", *flags)
    assert len(result.records) == result.games == result.wins + result.draws + result["losses"]


def test_a_grade_judges_what_a_function_plays(solver):
    result = grade(leftmost, **LATE)
    for record in result.records:
        board = Board(record.position)
        assert record.column == leftmost(board)
        assert record.best == (record.column in solver.best_columns(board))
        assert record.kept == (record.column in solver.best_columns(board, weak=True))
    assert (result.player, result.kept) == ("leftmost", sum(r.kept for r in result.records))
    for slip in result.worst:
        assert (slip.column, slip.best) == (leftmost(slip.board), solver.best_columns(slip.board))


def test_own_positions_and_openings():
    result = grade("perfect", positions=["121212 18", Board("1212121")])
    assert (result.positions, result.decisive, result.best) == (2, 1, 1)
    result = match(leftmost, "easy", 2, openings=[Board("5a", 10, 4)], accuracy=False)
    assert [game.moves[:2] for game in result.records] == ["5a", "5a"] and result.rating is None


def test_a_network_gets_all_waiting_boards_and_plays_as_it_does_singly():
    sizes = []
    net = batch_player(lambda planes: sizes.append(len(planes)) or network(planes))

    def singly(board):
        preferences = network(board.to_array("planes")[None])[0]
        return max(board.legal_moves, key=lambda column: preferences[column])

    def moves(result):
        return [record.get("moves") or record.column for record in result.records]

    assert moves(grade(net, **LATE)) == moves(grade(singly, **LATE)) and sizes == [60]
    for opponent in "easy", leftmost:
        sizes.clear()
        batched, single = (match(one, opponent, 40, accuracy=False) for one in (net, singly))
        assert moves(batched) == moves(single) and max(sizes) >= 20 and len(sizes) < 36
    sizes.clear()
    grade(batch_player(net.function, size=25), **LATE)
    assert (max(sizes), sum(sizes)) == (25, 60)


@pytest.mark.parametrize("others", [0, -np.inf])
def test_full_columns_are_masked(others):
    net = batch_player(lambda boards: [[np.nan, np.inf, *[others] * 5]] * len(boards), "kaggle")
    assert net(Board("111111222222")) == 2
    assert pickle.loads(pickle.dumps(batch_player(network)))(Board()) == 0


@pytest.mark.parametrize("opponent", ["easy", batch_player(network)])
def test_a_player_that_remembers_gets_one_game_at_a_time(opponent):
    steps = []
    agent = dropjump.kaggle_player(lambda obs: steps.append(obs.step) or obs.board.index(0))
    result = match(agent, opponent, 10, accuracy=False)
    games = [range(8 + game.id % 2 ^ 1, len(game.moves), 2) for game in result.records]
    assert steps == [step for game in games for step in game]


@pytest.mark.parametrize(
    "run", [grade, lambda p: match("easy", p), lambda p: tournament({1: p, 2: p})]
)
def test_a_players_exception_comes_out_with_its_traceback(run):
    def broken(board):
        return 1 / 0

    for player in broken, batch_player(broken, size=2):
        with pytest.raises(ZeroDivisionError) as caught:
            run(player)
        assert traceback.extract_tb(caught.tb)[-1].name == "broken"


@pytest.mark.parametrize(
    "player, cause",
    [
        (lambda board: 7, "column 7"),
        (Engine("echo ugiok; yes readyok | head -n 9; sleep 9", 0.01, 0.2), "bestmove|time"),
    ],
)
def test_a_forfeit_is_never_silent(player, cause):
    with pytest.warns(RuntimeWarning, match=f"forfeits .*({cause})") as caught:
        result = match(player, "easy", 2, accuracy=False)
    assert (result.losses, result.forfeits, [w.filename for w in caught]) == (2, 2, [__file__])


@pytest.mark.parametrize(
    "act, kind, cause",
    [
        (lambda: sample(0), ValueError, "at least 1"),
        (lambda: sample(9, plies=1), ValueError, "only 4"),
        (lambda: sample(1, plies=(9, 3)), ValueError, "rising"),
        (lambda: sample(1, plies="8-20"), TypeError, "plies"),
        (lambda: sample(1, outcome="won"), ValueError, "balanced"),
        (lambda: grade("eazy"), ValueError, "easy.*not 'eazy'"),
        (lambda: grade(3), TypeError, "callable"),
        (lambda: grade("easy", 5, positions=["4"]), ValueError, "place of count"),
        (lambda: grade("easy", time_limit=1), ValueError, "needs positions"),
        (lambda: grade("easy", positions=[]), ValueError, "no position"),
        (lambda: grade("easy", positions=["4", "48"]), ValueError, "position 1: move 2"),
        (lambda: grade(lambda board: None, 1), TypeError, "returned None"),
        (lambda: grade(batch_player(lambda x: x), 2), ValueError, r"\(2, 7\), not \(2, 2, 6, 7\)"),
        (lambda: grade(batch_player(lambda x: network(x) * np.nan), 1), ValueError, "NaN"),
        (lambda: batch_player(network, "openspiel"), ValueError, "openspiel-xo"),
        (lambda: match("ugi:", "easy"), ValueError, "needs a command"),
        (lambda: match("ugi:/no/such/bot", "easy", 2), dropjump.EngineError, "cannot run"),
        (lambda: match("easy", "easy", openings=["1212121"]), ValueError, "finished"),
        (lambda: match("easy", "easy", sprt=(0, 0)), ValueError, "lower first"),
        (lambda: tournament({"one": "easy"}), ValueError, "from 2"),
        (lambda: tournament(dict.fromkeys(range(65), "easy")), ValueError, "64"),
        (lambda: tournament(["easy", "hard"]), TypeError, "dict"),
    ],
)
def test_errors_name_the_cause(act, kind, cause):
    with pytest.raises(kind, match=cause):
        act()


def test_a_tournament_rates_on_the_levels_scale():
    def like_easy(board):
        return Player("easy", board.key).move(board)

    table = tournament({"a": like_easy, "b": leftmost, "c": "easy", "d": "beginner"}, 60)
    assert (table.scale, table.games, table.ratings["c"]) == ("levels", 360, 806)
    assert table.players[0].rating_low < 806 < table.players[0].rating_high
    assert table.ratings["b"] < 431 and str(table).splitlines()[-2].endswith("  b")
    alone = match(like_easy, "easy", 60, accuracy=False)
    assert table.matches[1].pairs == alone.pairs and table.matches[1].rating == alone.rating
    ratings = tournament({"old": leftmost, "new": like_easy}, 20).ratings
    assert ratings["old"] == 0 < ratings["new"]


def ctrl_c_after(count):
    """A function of progress that presses it once."""
    presses = [signal.SIGINT]
    return lambda done, total: done >= count and presses and signal.raise_signal(presses.pop())


@pytest.mark.parametrize("player", ["easy", leftmost, batch_player(network, size=8)])
def test_ctrl_c_keeps_what_was_played(player):
    with pytest.warns(RuntimeWarning, match="interrupted"):
        result = match(player, "easy", 100_000, progress=ctrl_c_after(12))
    assert result.interrupted and 0 < result.games < 100_000
    whole = match(player, "easy", result.games, accuracy=False)
    assert result.pairs == whole.pairs and not whole.interrupted


def test_ctrl_c_keeps_games_of_a_network_against_a_slow_player():
    patience = iter(range(2000))

    def slow(board):
        if next(patience, None) is None:
            raise KeyboardInterrupt
        return leftmost(board)

    with pytest.warns(RuntimeWarning, match="interrupted"):
        assert match(batch_player(network), slow, 100_000, accuracy=False).games > 200


def test_ctrl_c_in_a_player_or_with_nothing_to_keep():
    asked = []

    def tiring(board):
        if len(asked) == 10:
            raise KeyboardInterrupt
        asked.append(board)
        return leftmost(board)

    with pytest.warns(RuntimeWarning, match="interrupted"):
        assert grade(tiring, **LATE).positions == 10
    with pytest.raises(KeyboardInterrupt):
        grade(tiring, **LATE)
    with pytest.raises(KeyboardInterrupt):  # in searches that would never end
        sample(4, plies=1, columns=10, rows=8, progress=ctrl_c_after(0))


def test_ctrl_c_at_the_very_end_loses_nothing():
    with pytest.warns(RuntimeWarning, match="interrupted"):
        result = grade("random", 3, plies=30, progress=ctrl_c_after(3))
    assert result.positions == 3


def test_progress_is_shown_only_to_a_person_or_on_request(capsys, monkeypatch):
    monkeypatch.setattr(dropjump.progress, "PATIENCE", 0)
    sample(3, plies=30)
    sample(4, plies=30, progress=True)
    assert capsys.readouterr().err.split("\r")[-1] == "4 of 4 positions\n"
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    sample(4, plies=30, progress=False)
    assert capsys.readouterr().err == ""
    sample(4, plies=30)
    assert capsys.readouterr().err.endswith("4 of 4 positions\r" + " " * 16 + "\r")


def test_a_notebook_shows_progress_and_errors_as_boards(start_python):
    pytest.importorskip("IPython")
    source = """
import json, dropjump
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
shell.kernel, shell.display_formatter.active_types = None, ["text/plain", "text/html"]
shell.display_pub.publish = lambda data, **_: shown.append(data)
shown = []
result = dropjump.grade(lambda board: board.legal_moves[0], 30, plies=30, worst=3, progress=True)
print(json.dumps([shown[-1], shell.display_formatter.format(result)[0], str(result), result.worst]))
"""
    bar, output, text, worst = json.loads(start_python("-c", source).communicate()[0])
    assert '<progress value="30" max="30">' in bar["text/html"] and output["text/plain"] == text
    page = ElementTree.fromstring(f"<p>{output['text/html']}</p>")
    assert page.find("pre").text.startswith("<lambda> in 30") and len(worst) == 3
    for figure, slip in zip(page.iter("figure"), worst, strict=True):
        words = "".join(figure.itertext())
        assert slip["why"] in words and page.find("pre").text.count(slip["why"]) == 0
        assert (words.count("✗"), words.count("✓")) == (1, len(slip["best"]))


def test_results_become_tables_and_copies():
    pytest.importorskip("pandas")
    results = (
        grade("easy", **LATE),
        match("easy", "random", 4),
        tournament({0: "easy", 1: leftmost}, 4),
    )
    positions, games, players = (result.to_pandas() for result in results)
    assert positions.kept.sum() == results[0].kept and players.rating[0] == 806
    assert games.x.tolist() == ["easy", "random"] * 2 and "accuracy_X_kept" in games
    for result in results:
        for twin in pickle.loads(pickle.dumps(result)), copy.deepcopy(result):
            assert (twin, str(twin), twin.records) == (result, str(result), result.records)
    with pytest.raises(AttributeError, match="'win'"):
        results[1].win


def test_a_member_that_its_type_allows_to_be_absent_is_none():
    table = tournament({"a": "easy", "b": "random"}, 2)
    pairing, game = table.matches[0], table.records[0]
    assert pairing.rating is pairing.sprt is game.forfeit is game.accuracy is None
    assert table.players[0].accuracy is pairing.players[0].accuracy is None


def test_the_example_goes_the_whole_way(start_python):
    out, errors = start_python(EXAMPLES / "train.py", "300", "4").communicate()
    page, source = (EXAMPLES.parent / "docs/python.md").read_text(), (
        EXAMPLES / "train.py"
    ).read_text()
    excerpt = page.split("```python\n")[1].split("```")[0].splitlines()
    assert set(excerpt) - set(source.splitlines()) == {"..."}
    assert errors == "" and "policy in 8 decisive positions" in out and "levels' scale" in out


def test_random_is_a_level():
    board, player = Board("111111"), Player("random", seed=4)
    assert {Player("random", seed).move(board) for seed in range(99)} == set(board.legal_moves)
    assert player(board) == player.move("111111")
    with pytest.raises(dropjump.PositionError, match="over"):
        player.move("1212121")
