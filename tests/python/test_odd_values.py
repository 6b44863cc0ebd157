"""No value may crash the process, or raise anything but the package's own errors."""
import inspect
import warnings

import numpy
import pytest

import ashta

ODD = [None, "", "\0", "\ud800é", b"\xff", -1, 2**31, 10**30, float("nan"), [], [[None]], {"": 1}, object(),
       numpy.zeros((2, 2))]
FEN = "k7/8/1K6/8/8/8/8/7R w"


def attempt(function, *arguments, **keywords):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return function(*arguments, **keywords)
        except ashta.Error as error:
            assert str(error) and "\n" not in str(error)


def with_each_odd_value(function, sound):
    """`sound` has keywords with which it answers at once."""
    function(**sound)
    for keyword in inspect.signature(function).parameters:
        for value in ODD:
            # Either would lift a limit that keeps the call short.
            if keyword not in sound or not any(value is each for each in (None, ODD[6], ODD[7])):
                attempt(function, **{**sound, keyword: value})


@pytest.mark.parametrize("name, sound", [
    ("solve", {"material": "KRvK", "board": "3x3", "memory": "64M"}),
    ("probe", {"fen": FEN}),
    ("find", {"material": "KRvK", "board": "3x3", "mate": 1}),
    ("problem", {"stipulation": "#1", "fen": FEN}),
    ("piece", {"piece": "N", "board": "3x3"}),
    ("perft", {"depth": 1}),
    ("game", {}),
    ("betza", {"piece": "N"}),
    ("army_check", {"army": "Q"}),
    ("soldiers_verify", {"army": [[0, 0], [0, -1]], "moves": [], "target": [0, 1],
                         "jumps": "skew", "dimension": 2, "row": 1}),
    ("soldiers_cells", {}),
])
def test_operations(name, sound, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with_each_odd_value(getattr(ashta, name), sound)


def test_classes():
    prober, engine = ashta.Prober(), ashta.Engine()
    for value in ODD:
        for rule in ("variant", "variants", "variants_file", "board", "pieces", "promote", "move_rule"):
            attempt(ashta.Game, **{rule: value})
            attempt(ashta.Prober, **{rule: value})
        for call in (ashta.Game, ashta.Game().play, ashta.Prober, prober.score, prober.rule_score, prober.wdl,
                     prober.best_move, prober.score_many, prober.placements):
            attempt(call, value)
        for keyword in ("hash_megabytes", "threads", "tables", "values"):
            attempt(lambda: ashta.Engine(**{keyword: value}).search(FEN, depth=1))
    with_each_odd_value(engine.search, {"position": FEN, "depth": 1, "nodes": 99})
    with_each_odd_value(prober.score_many, {"positions": [[41, 7, 56]], "men": "KRk"})
    with_each_odd_value(prober.slice, {"material": "KRvK", "stop": 9})
    with_each_odd_value(prober.sample, {"material": "KRvK", "size": 9})
