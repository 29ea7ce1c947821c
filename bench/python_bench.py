"""Times the Python package: beside the program, and alone.

python bench/python_bench.py [WORD_LIST]
"""

import importlib.util
import json
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import gridwalk

ROUNDS = 15


def seconds_of(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def compare(
    name: str, ours: Callable[[], float], theirs: Callable[[], float], rounds: int = ROUNDS
) -> None:
    """The two take turns, so that a busy spell slows both."""
    times = [(ours(), theirs()) for _ in range(rounds)]
    our_time, their_time = (statistics.median(side) for side in zip(*times, strict=True))
    ratio = statistics.median(other / own for own, other in times)
    print(f"{name:44}{our_time * 1e3:9.2f} ms{their_time * 1e3:9.2f} ms{ratio:7.2f} times")


def program_seconds(command: list[str], folder: Path) -> float:
    """By its own report, less loading the list."""
    report = folder / "report.json"
    subprocess.run([*command, "--report", str(report)], stdout=subprocess.DEVNULL, check=True)
    figures = json.loads(report.read_text())
    return float(figures["wall_seconds"] - figures["stage_seconds"]["load"])


def time_scores(word_list: str | None, folder: Path) -> None:
    game = gridwalk.Boggle(word_list)
    rolls = gridwalk.generate("boggle", count=1_000_000, seed=1, fields="board")
    boards = [roll["board"] for roll in rolls]
    file = folder / "dice.txt"
    file.write_text("\n".join(boards))
    command = ["gridwalk", "boggle", str(file), "--fields", "score", "--quiet"]
    command += ["--dict", word_list] if word_list else []
    lines = subprocess.check_output(command).splitlines()
    if game.scores(boards).tolist() != [json.loads(line)["score"] for line in lines]:
        sys.exit("scores differs from the program")
    cells = np.array([board.replace("/", "") for board in boards]).view("U1").reshape(-1, 4, 4)
    for kind, batch in (("strings", boards), ("an array", cells)):
        for threads in (1, 2):
            compare(
                f"scores of {kind}, threads={threads}; the program",
                partial(seconds_of, partial(game.scores, batch, threads=threads)),
                partial(program_seconds, [*command, "--threads", str(threads)], folder),
            )


def time_tables(word_list: str | None, folder: Path) -> None:
    """The batches are dropped as they come."""
    if importlib.util.find_spec("pyarrow") is None:
        print("pyarrow is not installed")
        return
    game = gridwalk.Boggle(word_list)
    table = gridwalk.generate_table("boggle", count=1_000_000, seed=1, fields="board").read_all()
    file = folder / "table.txt"
    file.write_text("\n".join(table["board"].to_pylist()))
    command = ["gridwalk", "boggle", str(file), "--quiet"]
    command += ["--dict", word_list] if word_list else []
    lines = subprocess.check_output([*command, "--top", "1000"]).splitlines()
    best = gridwalk.query_table("boggle", table, word_list=game, top=1000).read_all()
    if best.drop_columns("error").to_pylist() != [json.loads(line) for line in lines]:
        sys.exit("query_table differs from the program")

    def read_all(threads: int) -> None:
        for _ in gridwalk.query_table("boggle", table, word_list=game, threads=threads):
            pass

    for output in ("/dev/null", str(folder / "out.jsonl")):
        for threads in (1, 2):
            options = ["--threads", str(threads), "--output", output]
            compare(
                f"query_table, threads={threads}; -o {Path(output).name}",
                partial(seconds_of, partial(read_all, threads)),
                partial(program_seconds, [*command, *options], folder),
            )


def time_single_calls(word_list: str | None) -> None:
    game = gridwalk.Boggle(word_list)
    boards = [roll["board"] for roll in gridwalk.generate("boggle", count=10_000, seed=1)]
    calls: dict[str, Callable[[str], object]] = {
        "solve": game.solve,
        "solve, with paths": partial(game.solve, paths=True),
        "search": lambda _: gridwalk.search("ABCE/SFCS/ADEE", "SEE"),
        "capture_regions": lambda _: gridwalk.capture_regions("XXX/XOX/XXX"),
    }
    for name, call in calls.items():
        rounds = timeit.repeat(partial(call_each, call, boards), number=1, repeat=ROUNDS)
        print(f"{'one call of ' + name:44}{statistics.median(rounds) / len(boards) * 1e6:9.2f} µs")


def call_each(call: Callable[[str], object], boards: list[str]) -> None:
    for board in boards:
        call(board)


def main() -> None:
    word_list = sys.argv[1] if len(sys.argv) > 1 else None
    with tempfile.TemporaryDirectory() as folder:
        time_scores(word_list, Path(folder))
        time_tables(word_list, Path(folder))
    time_single_calls(word_list)


if __name__ == "__main__":
    main()
