import csv
import pickle

import numpy
import pandas
import pytest

import ashta

MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1"
MATED_IN_ONE = "k7/8/1K6/8/8/8/8/7R b - - 0 1"
NO_TABLE = "k7/8/1K6/8/8/8/8/6RR w - - 0 1"


class Board:
    """As python-chess's."""

    def fen(self):
        return MATE_IN_ONE


def test_one_position(tables):
    prober = ashta.Prober(tables)
    assert prober.score(Board()) == ashta.Score("win", 1)
    assert ashta.probe(Board()).dtm == 1
    assert prober.wdl(MATED_IN_ONE) == -2
    assert prober.best_move(MATE_IN_ONE) == ashta.Move("h1h8", "Rh8#")
    assert prober.best_move("k6R/8/1K6/8/8/8/8/8 b") is None
    assert [read(NO_TABLE) for read in (prober.score, prober.wdl, prober.best_move)] == [None] * 3
    with pytest.raises(ValueError, match="no folder"):
        ashta.Prober(tables / "missing")


def test_under_a_move_count_rule():
    prober = ashta.Prober(move_rule=5)
    assert prober.rule_score(MATED_IN_ONE) == ashta.RuleScore("loss", -2)
    assert prober.rule_score(MATED_IN_ONE.replace("0 1", "9 9")).category == "blessed-loss"
    assert prober.wdl("8/8/8/4k3/8/8/8/KR6 w") == 1


def test_many_positions():
    prober = ashta.Prober()
    assert prober.score_many([Board(), MATED_IN_ONE, NO_TABLE]) == [
        ashta.Score("win", 1), ashta.Score("loss", -2), None]
    assert prober.score_many([]) == []
    with pytest.raises(ValueError, match="^position 1: "):
        prober.score_many([MATE_IN_ONE, "x", "y"])
    scores = prober.score_many(pandas.Series(["x", None, MATE_IN_ONE]), strict=False)
    assert list(pandas.DataFrame(scores.to_dict()).category) == ["unknown", "unknown", "win"]


def test_a_game_of_other_rules_is_refused():
    assert ashta.Prober().score(ashta.Game(MATE_IN_ONE, variant="chess")).dtm == 1
    with pytest.raises(ValueError, match="has the rules"):
        ashta.Prober().score_many([ashta.Game(MATE_IN_ONE, pieces={"R": "N"})])


@pytest.mark.parametrize("kind", ["u1", "i8", ">i4", "u8"])
def test_an_array_of_squares(kind):
    squares = numpy.asfortranarray(numpy.array([[41, 7, 56], [41, 7, 56], [0, 0, 0]], kind))
    scores = ashta.Prober().score_many(squares, "KRvK", [True, False, True], strict=False)
    assert scores.tolist() == [(1, 1, True), (-2, -1, True), (0, 0, False)]
    assert list(pandas.DataFrame(scores).dtm) == [1, -2, 0]


@pytest.mark.parametrize("squares", [[[41, 7]], [[41.0, 7, 56]], [[41, 7, 56 + 2**32]], [[41, 7, -8]], [41, 7, 56]])
def test_a_bad_array(squares):
    with pytest.raises(ValueError):
        ashta.Prober().score_many(squares, "KRk")


def test_a_whole_table_has_the_published_counts():
    # Of KRvK, 175,168 positions with White to move and 223,944 with Black are legal. It takes at most 16 moves.
    prober = ashta.Prober()
    table = prober.slice("KRvK")
    assert (table.white_to_move.sum(), (~table.white_to_move).sum()) == (175_168, 223_944)
    assert (table.dtm.max(), table.dtm.min()) == (31, -32)
    middle = prober.placements("KRvK") // 2
    assert len(prober.slice("KRvK", stop=middle)) == 175_168
    assert (prober.slice("KRvK", middle).squares == table.squares[175_168:]).all()
    assert (prober.score_many(table.squares, table.men, table.white_to_move)["dtm"] == table.dtm).all()
    with pytest.raises(ashta.ResourceError, match="KRRvK is not stored"):
        prober.slice("KRRvK", stop=100_000)
    with pytest.raises(ashta.ResourceError, match="memory"):
        prober.slice("KQRBNvKQRB")


def test_a_sample_is_the_one_that_is_exported():
    sample = ashta.Prober().sample("KPvK", 500, seed=7)
    rows = list(csv.DictReader(ashta.tables_export("KPvK", sample=500, seed=7).splitlines()))
    assert [(row["fen"], int(row["dtm"])) for row in rows] == list(zip(sample.fens(), sample.dtm))
    assert len(set(pickle.loads(pickle.dumps(sample)).fens())) == 500
    assert list(pandas.DataFrame(sample.to_dict())) == ["K", "P", "k", "white_to_move", "result", "dtm"]


def test_a_damaged_table(tmp_path):
    ashta.solve("KQvK", tables=tmp_path)
    (file,) = tmp_path.glob("KQvK*")
    whole = file.read_bytes()
    file.write_bytes(whole[:400] + bytes(len(whole) - 400))
    with pytest.raises(ashta.DamagedTable):
        ashta.Prober(tmp_path).score_many(["k7/8/1K6/8/8/8/8/6Q1 w"])
