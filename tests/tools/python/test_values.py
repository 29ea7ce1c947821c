"""Sets, masks, times and tables are read as they are meant, or refused."""

import datetime
import io
import pickle
import subprocess
import sys

import numpy as np
import pytest

import gridwalk

WORDS = ["cat", "cats", "dog"]


def kept(value):
    lines = gridwalk.query("regions", [{"board": "X", "day": value}], keep="day", fields="captured")
    return next(lines)["day"]


def test_a_set_of_words_is_taken_in_order():
    words = {"snow", "ice", "frost", "sleet", "hail"}
    expected = gridwalk.pack(sorted(words), seed=1)
    assert gridwalk.pack(words, seed=1) == expected
    assert list(gridwalk.pack_many([words], seed=1)) == [expected]
    assert list(gridwalk.pack_many([{"words": words}], seed=1)) == [expected]
    lines = gridwalk.query("search", ["a"], words=words)
    assert [line["word"] for line in lines] == sorted(words)


def test_what_has_no_one_meaning_is_refused():
    with pytest.raises(TypeError, match="a set has no order"):
        gridwalk.search_many(["ca/xt", "do/xg"], {"cat", "dog"})
    with pytest.raises(TypeError, match="not a dict of lists"):
        gridwalk.Boggle(WORDS, hide={"words": ["cat"]})
    with pytest.raises(ValueError, match="nan"):
        gridwalk.Boggle(WORDS).solve(np.array([["c", "a", np.nan], ["d", "o", "g"]]))


def test_an_open_file_is_packed_as_the_program_reads_it():
    text = "word,meaning\ncat,a pet\ndog,another\n"
    for file in (io.StringIO(text), io.BytesIO(text.encode())):
        assert gridwalk.pack(file, seed=1) == gridwalk.pack(["cat", "dog"], seed=1)


def test_numpys_times_are_dates_and_not_counts():
    assert kept(np.datetime64("2027-01-02")) == kept(datetime.date(2027, 1, 2)) == "2027-01-02"
    assert kept(np.datetime64("2027-01-02T03:04", "ns")) == "2027-01-02T03:04:00"
    assert kept(np.datetime64("NaT", "D")) is kept(np.ma.masked) is None


def test_masked_cells_are_refused():
    game = gridwalk.Boggle(WORDS)
    board = np.ma.masked_equal([["c", "a"], ["t", "s"]], "s")
    with pytest.raises(ValueError, match="boards: some cells are masked"):
        game.scores(board[None])
    with pytest.raises(ValueError, match="board: expected a cell"):
        game.solve(board)
    with pytest.raises(ValueError, match="mask: some cells are masked"):
        gridwalk.fill_holes(np.ma.masked_equal([[1, 2]], 2))
    assert game.solve(board.filled(".")).words == ["cat"]


@pytest.mark.parametrize("board", [[" ca", "ts "], ["ca", "  ts"], [" c a", "t s"], " ca\nts "])
def test_rows_never_slide_left(board):
    with pytest.raises(ValueError, match="different numbers of blanks"):
        gridwalk.Boggle(WORDS).solve(board)


def test_rows_that_are_indented_alike_are_read():
    for board in (["  ca", "  ts"], "\n\tc\ta\n\tt\ts\n", "ca\n    ts"):
        assert gridwalk.Boggle(WORDS).solve(board).board == "ca/ts"


def test_an_encoding_is_for_bytes_and_not_for_text():
    for words in (io.BytesIO("кот".encode("cp1251")), io.StringIO("кот"), ["кот"]):
        assert gridwalk.Boggle(words, encoding="cp1251").solve("кот/").words == ["кот"]


def test_a_pickled_game_keeps_its_distinct_letters():
    game = pickle.loads(pickle.dumps(gridwalk.Boggle(["año"], fold_accents=True, distinct="ñ")))
    assert list(game.scores(["añ/ox", "an/ox"])) == [1, 0]


def test_a_data_frame_gives_its_rows_and_not_its_header():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(
        {
            "Board": ["ca/ts", "do/gx"],
            "day": pandas.to_datetime(["2027-01-02", None]),
            "n": pandas.array([1, None], "Int64"),
        }
    )
    game = gridwalk.Boggle(WORDS)
    assert list(game.scores(frame)) == list(game.scores(frame["Board"])) == [2, 1]
    options = {"word_list": WORDS, "board_column": "Board", "keep": ["day", "n"], "fields": "score"}
    assert list(gridwalk.query("boggle", frame, **options)) == [
        {"score": 2, "day": "2027-01-02T00:00:00", "n": 1},
        {"score": 1, "day": None, "n": None},
    ]
    assert kept(pandas.NA) is kept(pandas.NaT) is None
    for call in (gridwalk.Boggle, gridwalk.pack, lambda table: game.scores(table[["n"]])):
        with pytest.raises(TypeError, match="column"):
            call(frame)


def test_an_arrow_table_gives_its_rows():
    pyarrow = pytest.importorskip("pyarrow")
    table = pyarrow.table({"board": ["a/b"] * 2, "word": ["ab", None], "words": [None, ["ba"]]})
    assert [line["word"] for line in gridwalk.query("search", table)] == ["ab", "ba"]
    assert [result.found for result in gridwalk.search_many(table, "ab")] == [True, True]


@pytest.mark.parametrize("modules", ["gridwalk, pyarrow", "pyarrow, gridwalk"])
def test_pyarrow_can_be_imported_before_or_after(modules):
    pytest.importorskip("pyarrow")
    script = f"import {modules}; print(gridwalk.capture_regions('X').captured)"
    assert subprocess.check_output([sys.executable, "-c", script]) == b"0\n"
