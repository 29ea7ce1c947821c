import json
from itertools import islice

import numpy as np
import pytest

import gridwalk


@pytest.mark.parametrize(
    ("puzzle", "options", "flags"),
    [
        ("boggle", {}, ""),
        ("boggle", {"min_words": 90, "cover": True, "unique": False}, "--min-words 90 --cover"),
        (
            "boggle",
            {"plant": ["tea", "rain"], "size": (3, 5)},
            "--plant tea --plant rain --size 3x5",
        ),
        ("boggle", {"shape": [".x.", "xxx"], "prompts": True}, "--shape .x./xxx --prompts"),
        ("boggle", {"fields": ["paths", "index"]}, "--fields paths,index"),
        ("search", {"size": "4x4", "true_share": 0.25}, "--size 4x4 --true-share 0.25"),
        ("search", {"letters": "äöü", "shard": (1, 3)}, "--letters äöü --shard 1/3"),
        ("regions", {"size": "4x4", "unique": True}, "--size 4x4 --unique"),
        ("regions", {"pattern": "leaky", "density": np.float32(0.5)}, "--pattern leaky"),
    ],
)
def test_generate_gives_the_programs_lines(program, puzzle, options, flags):
    lines = program("generate", puzzle, "--count", 300, "--seed", 7, *flags.split())
    assert len(lines) >= 100
    for threads in (1, 3):
        assert (
            list(gridwalk.generate(puzzle, count=300, seed=7, threads=threads, **options)) == lines
        )


def test_lists_in_memory_are_as_files(tmp_path):
    lists = {"block": ["tea", "ten"], "common": ["eat", "net", "sit"], "words": ["river", "lakes"]}
    for name, words in lists.items():
        (tmp_path / name).write_text("\n".join(words))
    for puzzle, names, more in (
        ("boggle", ["block", "common"], {"min_words": 1}),
        ("search", ["words"], {"word_length": 5}),
    ):
        in_memory = {name: lists[name] for name in names}
        in_files = {name: tmp_path / name for name in names}
        lines = list(gridwalk.generate(puzzle, count=9, seed=1, **more, **in_memory))
        assert lines == list(gridwalk.generate(puzzle, count=9, seed=1, **more, **in_files))
        assert lines != list(gridwalk.generate(puzzle, count=9, seed=1, **more))


def test_generate_is_lazy():
    endless = gridwalk.generate("search", count=10**18, seed=1)
    assert list(islice(endless, 50)) == list(gridwalk.generate("search", count=50, seed=1))
    assert list(gridwalk.generate("search", count=0)) == []
    assert list(gridwalk.generate("regions")) != list(gridwalk.generate("regions"))


def test_puzzles_before_one_that_cannot_be_made_are_given():
    puzzles = gridwalk.generate("regions", count=50, seed=1, size="2x3", unique=True)
    made = []
    with pytest.raises(ValueError, match="unique") as failure:
        made.extend(puzzles)
    assert len(made) > 1
    assert f"puzzle {len(made)}:" in str(failure.value)


@pytest.mark.parametrize("puzzle", ["boggle", "search", "regions"])
def test_verify_gives_the_programs_verdicts(program, puzzle):
    records = list(gridwalk.generate(puzzle, count=200, seed=1))
    records[3] |= {"id": "é", "score": np.int64(-1), "found": not records[3].get("found")}
    records[3] |= {"captured": 10**6}
    lines = [json.dumps(record, default=int) for record in records]
    verdicts = gridwalk.verify(puzzle, iter(records))
    assert verdicts == program("verify", puzzle, lines=lines)
    assert [verdict["index"] for verdict in verdicts if not verdict["ok"]] == [3]
    assert gridwalk.verify(puzzle, records, sample=0.1, fields="index") == program(
        "verify", puzzle, "--sample", 0.1, "--fields", "index", lines=lines
    )
    assert gridwalk.verify(puzzle, []) == []


def test_verify_takes_the_solvers_results(random_boards):
    game = gridwalk.Boggle(rules="ruzzle")
    results = game.solve_many(random_boards(9), paths=True, bonuses=["d.../.T../..../...t"] * 9)
    assert all(verdict["ok"] for verdict in gridwalk.verify("boggle", results, rules="ruzzle"))
    with pytest.warns(UserWarning, match="bonuses count for nothing"):
        assert not any(verdict["ok"] for verdict in gridwalk.verify("boggle", results))
    searches = [gridwalk.search("AB/CD", "AD"), gridwalk.search("AB/CD", "AB", budget=0)]
    assert [verdict["ok"] for verdict in gridwalk.verify("search", searches)] == [True, None]


def test_prove_gives_the_programs_lines(program):
    boards = gridwalk.prove(size=(2, 3), min_score=85, threads=3)
    assert len(boards) > 5
    assert boards == program("prove", "--size", "2x3", "--min-score", "85")
    (cost,) = gridwalk.prove(size="2x3", min_score=85, estimate=True, sample=4)
    assert cost["sampled"] == 4


def test_optimize_fills_a_shape():
    (best,) = gridwalk.optimize(shape=["xx.", "xxx"], seed=1, evaluations=2000)
    assert best["board"][2] == "."


def test_optimize_gives_the_programs_lines(program):
    flags = "--size 3x3 --seed 1 --evaluations 50000 --top 3 --maximize words"
    best = gridwalk.optimize(size="3x3", seed=1, evaluations=50_000, top=3, maximize="words")
    assert len(best) == 3
    assert best == program("optimize", *flags.split())
