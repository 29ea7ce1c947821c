"""The package among threads, signals, forks and pickles."""

import copy
import inspect
import itertools
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import gridwalk

STEPS_FOR_YEARS = 9 * 10**18


def search_for_years(threads):
    """The word nearly fills the board, and leaves nothing to prune by."""
    rng = random.Random(1)
    rows = ["".join(rng.choices("ab", k=40)) for _ in range(40)]
    word = "".join(rng.sample("".join(rows), k=1520))
    boards = ["ab/ba"] * 2000 * (threads - 1) + [rows]
    gridwalk.search_many(boards, word, budget=STEPS_FOR_YEARS, threads=threads)


def verify_for_years():
    board = ["b" + "a" * 9, *["a" * 10] * 8, "a" * 9 + "b"]
    record = {"board": board, "word": "a" * 90 + "bb", "found": False}
    gridwalk.verify("search", [record], budget=STEPS_FOR_YEARS)


def fill_for_ever(**keywords):
    """Each call takes longer than the test waits, though its input is tiny."""
    while True:
        gridwalk.fill_holes(np.broadcast_to(np.float16(0), (700, 1024, 1024)), **keywords)


ENDLESS = {
    "fill_holes": fill_for_ever,
    "fill_holes on threads": lambda: fill_for_ever(axis=0, threads=2),
    "search": lambda: search_for_years(threads=1),
    "search on threads": lambda: search_for_years(threads=2),
    "scores": lambda: gridwalk.Boggle().scores(["?????/?????/?????/?????"] * 10**6),
    "generate": lambda: next(gridwalk.generate("boggle", size="6x6", min_score=10**9)),
    "query": lambda: next(gridwalk.query("regions", itertools.repeat("XO/OX"), summary=True)),
    "verify": verify_for_years,
    "optimize": lambda: gridwalk.optimize(evaluations=STEPS_FOR_YEARS),
    "prove": lambda: gridwalk.prove(size="4x4", min_score=2000),
}


def await_work(seconds):
    """Until this process has done so much more of it. The wait itself does next to none."""
    enough, deadline = time.process_time() + seconds, time.monotonic() + 120
    while time.process_time() < enough:
        assert time.monotonic() < deadline
        time.sleep(0.01)


# The thread that sends the signal can only run if the call has let go of the GIL.
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_an_endless_call(call, english):
    def interrupt():
        await_work(0.3)
        os.kill(os.getpid(), signal.SIGINT)

    def interrupted():
        threading.Thread(target=interrupt).start()
        ENDLESS[call]()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    signal.signal(signal.SIGINT, before)
    assert english.solve("fox/jjy").count == 3
    assert gridwalk.search("AB/CD", "ABD").found


def test_a_handler_that_does_not_raise_stops_nothing(english, random_boards):
    boards = random_boards(30, "aeinrst??")
    wanted = english.scores(boards).tolist()
    handled = []
    before = signal.signal(
        signal.SIGALRM, lambda *_: handled.append(english.solve("fox/jjy").count)
    )
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    while len(handled) < 3:
        assert english.scores(boards).tolist() == wanted
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)
    assert set(handled) == {3}


def test_threads_share_a_game(random_boards):
    game = gridwalk.Boggle()
    boards = random_boards(400)

    def work(threads):
        return (
            game.solve_many(boards, paths=True, threads=threads),
            [game.solve(board).score for board in boards],
            gridwalk.search_many(boards, "ae", threads=threads),
            list(gridwalk.generate("regions", count=200, seed=1, threads=threads)),
        )

    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(work, [1, 2, 3] * 4))
    assert all(result == work(1) for result in results)


def run_python(script):
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=300
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


def test_a_forked_child_goes_on():
    script = """
import multiprocessing, warnings, gridwalk, numpy
warnings.simplefilter("ignore", DeprecationWarning)  # NumPy may have threads of its own
game = gridwalk.Boggle()
puzzles = gridwalk.generate("search", count=10**9, seed=1, threads=2)
def work(_):
    huge = "/".join(["aeinrst" * 20] * 140)
    return (game.scores(["pers/latg/sine/ters"] * 5000, threads=2).sum(), game.solve(huge).score,
            gridwalk.optimize(size="2x2", seed=1, evaluations=20000, threads=2),
            gridwalk.fill_holes(numpy.tri(512) * numpy.ones((8, 1, 1)), axis=0, threads=2).sum(),
            gridwalk.verify("search", [next(puzzles) for _ in range(500)], threads=2))
wanted = work(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(work, range(4)) == [wanted] * 4, work(0) == wanted)
"""
    assert run_python(script) == "True True\n"


def test_python_may_exit_while_a_daemon_thread_solves():
    script = """
import threading, time, gridwalk
game = gridwalk.Boggle()
def work(boards):
    while True:
        game.scores(boards)
for boards in (["ab/cd"], ["perslatgsineters"] * 10**5, ["?????/?????/?????/?????"] * 10**6):
    threading.Thread(target=work, args=(boards,), daemon=True).start()
await_work(0.3)
print("done")
"""
    assert [run_python(inspect.getsource(await_work) + script) for _ in range(4)] == ["done\n"] * 4


def test_python_may_exit_while_a_daemon_thread_makes_results():
    script = """
import threading, time, gridwalk
game = gridwalk.Boggle(["cat"])
def slowly():
    for _ in range(10**6):
        yield "cat"
def work(call):
    while True:
        call()
for call in (
    lambda: game.solve_many(["ca/tx"] * 10**5),
    lambda: gridwalk.search_many(["ca/tx"] * 10**5, "ca"),
    lambda: gridwalk.capture_regions_many(["XO/OX"] * 10**5),
    lambda: gridwalk.Boggle(slowly()),
):
    threading.Thread(target=work, args=(call,), daemon=True).start()
await_work(0.3)
print("done")
"""
    assert [run_python(inspect.getsource(await_work) + script) for _ in range(6)] == ["done\n"] * 6


def test_a_pickled_game_needs_no_file(tmp_path, random_boards):
    words, rules = tmp_path / "words.txt", tmp_path / "rules.json"
    words.write_text("kır\nkir\nırk\nçay\nat\nİzmir\n", encoding="utf-8")
    rules.write_text('{"base": "ruzzle", "letter_values": {"ı": 7, "k": 2}}', encoding="utf-8")
    game = gridwalk.Boggle(words, rules=rules, fold_accents=True, neighbours=4, proper_names=True)
    saved = pickle.dumps(game)
    words.unlink()
    rules.unlink()
    boards = random_boards(500, "KIRıiİcayt")
    for other in (pickle.loads(saved), copy.deepcopy(game)):
        assert other.solve_many(boards) == game.solve_many(boards)
        assert repr(other) == repr(game)
    assert {word for r in game.solve_many(boards) for word in r.words} >= {"kır", "çay", "at"}


def test_results_and_errors_can_be_pickled(english):
    for result in (
        english.solve("fox/jjy", paths=True),
        gridwalk.search("AB/CD", "ABD"),
        gridwalk.capture_regions("XXX/XOX/XXX"),
    ):
        assert pickle.loads(pickle.dumps(result)) == result
        assert b"gridwalk._" not in pickle.dumps(result)
    with pytest.raises(ValueError, match="board") as failure:
        english.solve(None)
    assert pickle.loads(pickle.dumps(failure.value)).args == failure.value.args


def test_a_pickle_of_the_first_release_opens():
    path = Path(__file__).parents[2] / "fixtures" / "python" / "game-and-results.pickle"
    game, solved, searched, captured = pickle.loads(path.read_bytes())
    assert game.solve("th/ni", bonus=".t/D.", paths=True) == solved
    assert (solved.score, solved.words) == (60, ["hint", "thin"])
    assert searched == gridwalk.search("AB/CD", "ABD")
    assert captured == gridwalk.capture_regions("XXX/XOX/XXX")
