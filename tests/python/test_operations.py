import copy
import dataclasses
import doctest
import inspect
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pandas
import pytest

import ashta

MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1"
ROOT = Path(__file__).parents[2]


def command(*words):
    return subprocess.run([os.environ["ASHTA_PROGRAM"], *words], capture_output=True, text=True).stdout


def test_known_answers():
    assert ashta.solve("KXvK", pieces={"X": "BN"}).white.longest_win == 17
    assert ashta.solve("KRvK").white.longest_win == 16
    assert ashta.perft(2, variant="xiangqi").nodes == 1920
    assert ashta.problem("#2", "white Kc8 Ra1 b6 black Ka8 Bb8 a7 b7").keys == ["a1a6"]
    march = ashta.soldiers_solve(3)
    assert len(march.army) == 8
    assert ashta.soldiers_verify(**march.to_dict()).valid


@pytest.mark.parametrize("call, words", [
    (lambda: ashta.probe(MATE_IN_ONE, move_rule=5), ["probe", MATE_IN_ONE, "--move-rule", "5"]),
    (lambda: ashta.solve(men=3, only="RN", board="4x4"), "solve --men 3 --only RN --board 4x4".split()),
    (lambda: ashta.piece("gryphon", from_="b2"), "piece gryphon --from b2".split()),
    (lambda: ashta.lattice(["R", "B", "N"]), "lattice R B N".split()),
    (lambda: ashta.find("KRvK", mate=1, limit=3), "find KRvK --mate 1 --limit 3".split()),
    (lambda: ashta.army_check("Q2R"), "army check Q2R".split()),
    (lambda: ashta.army_duel("MMM", games=2, nodes=9), "army duel MMM classic --games 2 --nodes 9".split()),
    (lambda: ashta.orbits(board=(5, 4)), "orbits --board 5x4".split()),
])
def test_a_function_answers_as_its_command(call, words):
    result = call()
    assert result.to_dict() == json.loads(command(*words, "--json"))
    assert str(result) == command(*words).rstrip("\n")
    copied = pickle.loads(pickle.dumps(result))
    assert (copied.to_dict(), str(copied)) == (result.to_dict(), str(result))


def test_every_route_and_command_is_a_function_with_help_and_a_stub():
    routes = re.findall(r'^  "([\w/]+)"', (ROOT / "web/kit/routes.d.ts").read_text(), re.M)
    stubs = (Path(ashta.__file__).parent / "_operations.pyi").read_text()
    assert len(routes) > 30
    for name in [route.replace("/", "_") for route in routes] + ["match", "tables_list", "army_duel"]:
        function = getattr(ashta, name)
        assert f"def {name}(" in stubs
        for keyword in inspect.signature(function).parameters:
            assert re.search(rf"\n    {keyword}: \S", function.__doc__)


def test_an_operation_that_only_the_page_has():
    assert ashta.game(moves="f3 e5 g4 Qh4").result == "0-1"
    with pytest.raises(ValueError, match="seconds"):
        ashta.engine(seconds=-1)


def test_lists_of_results_go_into_a_data_frame():
    moves = pandas.DataFrame(ashta.probe(MATE_IN_ONE).moves)
    assert list(moves[moves.checkmate].san) == ["Rh8#"]
    assert dataclasses.is_dataclass(ashta.solve("KRvK").white)
    assert ashta.solve("KRvK").white.by_colour is None


def test_results_draw_themselves():
    for drawn in (ashta.piece("N"), ashta.probe(MATE_IN_ONE), ashta.solve("KRvK"), ashta.Game(variant="shogi")):
        assert ElementTree.fromstring(drawn._repr_svg_()).tag.endswith("svg")
        assert drawn._repr_html_().startswith("<img")
    assert ashta.probe(MATE_IN_ONE).to_svg().count("♖") == 1
    assert ashta.solve("KNvK")._repr_svg_() is None
    assert "<b>" not in ashta.variants_check(variants="[<b>]\nx = <b>")._repr_html_()


def test_bad_input_is_a_value_error_that_speaks_of_keywords():
    for call, text in [
        (lambda: ashta.solve("KZvK"), "Z"),
        (lambda: ashta.solve("KRvK", threads=-1), "^threads '-1'"),
        (lambda: ashta.solve("KRvK", no_save=True, tables="x"), "no_save or tables"),
        (lambda: ashta.solve("KRvK", checkpoint=float("nan")), "finite"),
        (lambda: ashta.solve("KRvK", tables="a\0b"), "a path"),
        (lambda: ashta.solve("KRvK", plan="no"), "True or False"),
        (lambda: ashta.perft(1).to_csv(), "no CSV"),
    ]:
        with pytest.raises(ValueError, match=text):
            call()
    with pytest.raises(TypeError, match="bord"):
        ashta.solve("KRvK", bord="5x5")
    with pytest.raises(ashta.ResourceError):
        ashta.solve("KQRBvKQR", memory=2**20)
    with pytest.warns(ashta.Notice, match="8x8"):
        ashta.perft(1, variant="xiangqi", board="8x8")


class Stop(Exception):
    pass


def long_solve(**keywords):
    return ashta.solve("KRBvKR", board="10x10", no_save=True, memory="4G", threads=1, **keywords)


def test_progress_comes_on_the_callers_thread_and_can_stop_the_work():
    def stop(progress):
        assert 0 <= progress.fraction <= 1 and threading.current_thread() is threading.main_thread()
        raise Stop

    with pytest.raises(Stop):
        long_solve(progress=stop)


def test_another_thread_runs_meanwhile_and_ctrl_c_stops_the_work():
    # A shell's background job inherits SIGINT as ignored, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    started = threading.Event()
    threading.Thread(target=lambda: started.wait(60) and os.kill(os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        long_solve(progress=lambda _: started.set())
    for thread in threading.enumerate():
        if thread.name == "ashta":
            thread.join(30)
            assert not thread.is_alive()


def test_importing_it_loads_neither_mpi_nor_numpy():
    script = "import ashta, sys; print(open('/proc/self/maps').read(), list(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "libtbb" in loaded and "libmpi" not in loaded and "numpy" not in loaded


def test_python_ends_cleanly_while_a_daemon_thread_is_in_a_call():
    script = ("import ashta, threading, time\n"
              "threading.Thread(target=lambda: ashta.Engine().search(ashta.Game(), seconds=0.5), daemon=True).start()\n"
              "time.sleep(0.2)")
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_game_copies_and_pickles_with_its_moves():
    game = ashta.Game(variant="xiangqi")
    game.play("h3e3")
    for other in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert other.fen() == game.fen()
        assert other.take_back() and not other.take_back()
        assert len(other.legal_moves()) == 44 and not game.white_to_move


def test_a_game_brings_its_rules():
    game = ashta.Game("k3/4/1K2/3X w", board="4x4", pieces={"X": "R"})
    assert ashta.probe(game).dtm == 1
    game.play(ashta.Engine().search(game, depth=2).move)
    assert game.outcome() == ashta.Outcome("1-0", "checkmate") and game.in_check()
    with pytest.raises(ValueError):
        game.play("Ka3")


def test_the_engine_tells_of_each_depth_and_makes_one_search_at_a_time():
    engine, depths = ashta.Engine(), []
    found = engine.search(ashta.Game(), depth=3, lines=2, progress=lambda so_far: depths.append(so_far.depth))
    assert depths == [1, 2, 3] and len(found.alternatives) == 1
    with pytest.raises(ashta.Error, match="searching already"):
        engine.search(ashta.Game(), seconds=600, progress=lambda _: engine.search(ashta.Game(), depth=1))


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_of_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "".join(re.findall(r"^```pycon\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, page, 0))
    assert outcome.attempted > 0 and outcome.failed == 0
