import numpy as np
import pytest

import gridwalk


@pytest.mark.parametrize("symbols", [None, "10", "#.", "█ "])
def test_answers_are_the_programs(program, random_boards, as_line, symbols):
    cells = symbols or "XOxo"
    boards = random_boards(2000, cells, 6, 7) + random_boards(2, cells, 70, 100)
    flags = ["--symbols", symbols] if symbols else []
    lines = program("regions", *flags, "--fields", "board,result,captured", lines=boards)
    assert any(line["captured"] for line in lines)
    results = gridwalk.capture_regions_many(boards, symbols=symbols)
    assert [as_line(result) for result in results] == lines
    assert gridwalk.capture_regions(boards[-1].split("/"), symbols=symbols) == results[-1]
    assert gridwalk.capture_regions(boards[-1].replace("/", "\n"), symbols=symbols) == results[-1]


def test_arrays_of_digits():
    boards = np.array([[[1, 1, 1], [1, 0, 1], [1, 1, 1]], [[1, 0, 1], [1, 0, 1], [1, 1, 1]]])
    for array in (boards, boards.astype(np.uint8), boards.astype(bool)):
        assert [r.captured for r in gridwalk.capture_regions_many(array, symbols="10")] == [1, 0]


def test_other_rules_and_sizes_are_the_programs(program, random_boards, as_line):
    boards = random_boards(300, "XXXOO", 9, 9)
    flags = ["--neighbours=8", "--max-size=3", "--fields=board,result,captured,regions,sizes"]
    lines = program("regions", *flags, lines=boards)
    assert any(line["regions"] > 1 for line in lines)
    results = gridwalk.capture_regions_many(boards, neighbours=8, max_size=3, sizes=True)
    assert [as_line(result) for result in results] == lines
    assert all(v["ok"] for v in gridwalk.verify("regions", results, neighbours=8, max_size=3))
