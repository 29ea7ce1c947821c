"""Tables hold what `query` and `generate` give, in a schema that no row can change."""

import datetime
import decimal
import sys
import tracemalloc

import pytest

import gridwalk

pa = pytest.importorskip("pyarrow")
pc = pytest.importorskip("pyarrow.compute")

LONG = "abcdhgfeijklponm"  # more than a word's slot holds, and than a packed path does
WORDS = ["cat", "cats", "dog", "été", LONG]


def filled(value):
    """Less the nulls, which a line leaves out."""
    if isinstance(value, dict):
        return {name: filled(member) for name, member in value.items() if member is not None}
    return value


def rows_of(reader):
    table = reader.read_all()
    table.validate(full=True)
    return [filled(row) for row in table.to_pylist()]


def assert_as_query(puzzle, table, **options):
    bad = []
    lines = [filled(line) for line in gridwalk.query(puzzle, table, errors=bad, **options)]
    rows = rows_of(gridwalk.query_table(puzzle, table, **options))
    assert [row for row in rows if "error" not in row] == lines
    assert [row["error"] for row in rows if "error" in row] == [line["error"] for line in bad]
    return rows


@pytest.fixture
def days(random_boards):
    boards = random_boards(3000)
    boards[5:9] = ["ab/c", None, "abcd/efgh/ijkl/mnop", "ca#/ ts"]
    return pa.table({"id": range(3000), "day": ["mon", "tue", None] * 1000, "board": boards})


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    "options",
    [
        {"keep": "day"},
        {"word_list": WORDS, "fields": "words,paths,canonical"},
        {"fields": ["starts", "uses", "id"], "keep": ["day=when", "board=given"]},
        {"min_score": 100, "keep": "day", "fields": "score"},
        {"top": 7, "keep": "day"},
        {"top": 7, "min_score": 10**6, "keep": "day"},
        {"summary": True},
        {"summary": True, "by": ["day", "count=words_found"]},
        {"summary": True, "by": "id", "fields": "score"},
        {"word_counts": True},
    ],
    ids=str,
)
def test_boggle_gives_the_rows_of_query(days, options, threads):
    assert_as_query("boggle", days, threads=threads, **options)


def test_a_bad_record_is_a_row_of_nulls_that_can_be_found(days):
    rows = gridwalk.query_table("boggle", days, keep="day").read_all().to_pylist()
    nulls = dict.fromkeys(["board", "score", "count", "words"])
    error = "row 2 has 1 cell, expected 2"
    assert rows[5] == {"index": 5, "id": 5, **nulls, "day": None, "error": error}
    bad = []
    assert gridwalk.query_table("boggle", days, errors=bad).read_all().num_rows == 2998
    assert bad[0] == {"index": 5, "id": 5, "error": error}


def test_the_schema_does_not_depend_on_the_rows(days):
    tables = [days, days.slice(0, 0), days.slice(5, 2), days.slice(100)]
    schemas = {gridwalk.query_table("boggle", t, keep="day").read_all().schema for t in tables}
    assert schemas == {
        pa.schema(
            {
                "index": pa.int64(),
                "id": pa.int64(),
                "board": pa.string(),
                "score": pa.int64(),
                "count": pa.int64(),
                "words": pa.list_(pa.string()),
                "day": pa.string(),
                "error": pa.string(),
            }
        )
    }


@pytest.mark.parametrize("options", [{}, {"min_captured": 1}, {"top": 2}, {"errors": []}], ids=str)
def test_kept_columns_keep_their_types(options):
    moment = datetime.datetime(2027, 1, 2, tzinfo=datetime.UTC)
    kept = {
        "when": pa.array([moment, None, moment], pa.timestamp("ns", "UTC")),
        "cost": pa.array([decimal.Decimal("1.50")] * 3),
        "kind": pa.array(["a", "b", "a"]).dictionary_encode(),
        "view": pa.array(["x" * 20, "y", None], pa.string_view()),
        "file": pa.array([["p"], [], ["q", "r"]], pa.large_list(pa.string_view())),
        "runs": pc.run_end_encode(pa.array([7, 7, 8])),
        "about": pa.array([{"level": 1}, None, {"level": 3}]),
    }
    table = pa.table({"board": ["XXX/XOX/XXX", "XO/X", "XXX/XOX/XXX"], **kept})
    result = gridwalk.query_table("regions", table, keep=[*kept, "about.level=level"], **options)
    result = result.read_all()
    wanted = [table.to_pylist()[i] for i in result["index"].to_pylist()]
    assert result.select(kept).schema == table.select(kept).schema
    assert result.select(kept).to_pylist() == [{name: row[name] for name in kept} for row in wanted]
    assert result["level"].to_pylist()[-1] == 3


@pytest.mark.parametrize(
    "boards",
    [
        pa.array(["cat/xxs", None, "été"], pa.large_string()),
        pa.array(["cat/xxs", "[['d','o'],['g','x']]"], pa.string_view()),
        pa.array(["x", "cat/xxs", "do/gx"]).dictionary_encode().slice(1),
        pa.array([["x"], ["cat", "xxs"], None, ["do", None]]).slice(1),
        pa.array([[["c", "a"], ["Qu", "t"]], [["d", "o"], ["g"]]]),
        pa.nulls(2),
    ],
    ids=lambda boards: str(boards.type),
)
def test_boards_may_have_any_type_of_text_or_lists(boards):
    assert_as_query("boggle", pa.table({"grid": boards}), board_column="grid", word_list=WORDS)


def test_other_puzzles_and_their_columns():
    pairs = pa.table({"board": ["AB/CD", "AB/CD", None, "A/"], "word": ["ABD", None, "A", "B"]})
    assert assert_as_query("search", pairs)[0]["path"] == [[0, 0], [0, 1], [1, 1]]
    assert_as_query("search", pairs, word=["AC", "DA"])
    lists = pa.table({"board": ["AB/CD"] * 2, "words": [["AB", "AD"], ["C"]], "n": [1, 2]})
    assert [row["n"] for row in assert_as_query("search", lists, keep="n")] == [1, 1, 2]
    cells = pa.table({"board": [[[1, 1, 1], [1, 0, 1], [1, 1, 1]], [[1, 0]]]})
    assert assert_as_query("regions", cells, symbols="10")[0]["captured"] == 1
    marked = pa.table({"board": ["th/ni"] * 2, "bonus": [".t/D.", None]})
    assert assert_as_query("boggle", marked, rules="ruzzle", word_list=["hint"])[0]["score"] == 30
    assert_as_query("boggle", pa.table({"board": ["catxxs"]}), size="2x3")


def test_bytes_that_are_not_text_are_a_bad_record():
    (row,) = rows_of(gridwalk.query_table("search", pa.table({"board": [b"\xff"]}), word="a"))
    assert row["error"] == "the text is not valid UTF-8"


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [
        ("search", {"difficulty": "hard"}),
        ("search", {"unique": True, "size": "3x3", "word_length": 4}),
        ("search", {"prompts": True, "ask": "path", "difficulty": "easy"}),
        ("search", {"summary": True, "by": "found=is_there"}),
        ("regions", {"difficulty": "easy", "shard": (1, 3)}),
        ("regions", {"prompts": True, "difficulty": "easy"}),
        ("boggle", {"prompts": True, "top": 3}),
        ("boggle", {"common": ["toe", "tee"], "fields": "words,extra_words,extra_paths"}),
    ],
    ids=str,
)
def test_generated_rows_are_those_of_generate(puzzle, options):
    lines = [filled(line) for line in gridwalk.generate(puzzle, count=60, seed=1, **options)]
    assert rows_of(gridwalk.generate_table(puzzle, count=60, seed=1, **options)) == lines


def test_requests_and_their_errors():
    days = [
        {"id": "mon", "plant": "snowflake", "by": "me"},
        {"id": "tue", "plant": "ox", "by": "x"},
    ]
    good, bad = rows_of(gridwalk.generate_table("boggle", requests=days, seed=1, keep="by"))
    assert good == next(gridwalk.generate("boggle", requests=days, seed=1, keep="by"))
    assert bad.keys() == {"index", "id", "by", "error"}


def test_it_streams_and_makes_no_object_for_a_row():
    assert gridwalk.generate_table("regions", count=10**15, seed=1).read_next_batch().num_rows > 0
    batch = pa.record_batch({"board": ["XXX/XOX/XXX"] * 50_000, "n": range(50_000)})
    given = []

    def batches():
        while True:
            given.append(batch.num_rows)
            yield batch

    endless = pa.RecordBatchReader.from_batches(batch.schema, batches())
    reader = gridwalk.query_table("regions", endless, keep="n")
    first = reader.read_next_batch()
    before = first.to_pydict()
    blocks = sys.getallocatedblocks()
    tracemalloc.start()
    rows = first.num_rows
    while rows < 1_000_000:
        rows += reader.read_next_batch().num_rows
    most_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert most_bytes < 3_000_000
    assert sys.getallocatedblocks() - blocks < 5000
    assert sum(given) < rows + 300_000
    assert first.to_pydict() == before  # its memory was not used again


def test_the_top_rows_keep_their_columns_over_many_parts():
    boards = ["XX/XX"] * 600_000
    boards[7] = boards[599_000] = "XXX/XOX/XXX"
    boards[300_000] = "XXXX/XOOX/XXXX"
    table = pa.table({"board": boards, "n": range(600_000)})
    best = gridwalk.query_table("regions", table, top=3, keep="n").read_all()
    assert best["n"].to_pylist() == [300_000, 7, 599_000]


@pytest.mark.parametrize("top", [None, 150])
def test_dictionaries_need_not_fit_in_one(top):
    def batch_of(first):
        names = pa.array([f"n{first + i}" for i in range(100)])
        kind = pa.DictionaryArray.from_arrays(pa.array(range(100), pa.int8()), names)
        return pa.record_batch({"board": ["XX/XX", "XXX/XOX/XXX"] * 50, "kind": kind})

    table = pa.Table.from_batches([batch_of(first) for first in (0, 100, 200)])
    result = gridwalk.query_table("regions", table, keep="kind", top=top).read_all()
    assert result["kind"].type == table["kind"].type
    assert result["kind"].to_pylist() == [f"n{i}" for i in range(bool(top), 300, 2 if top else 1)]


def test_an_aggregates_bad_records_have_their_index(days):
    bad = []
    assert gridwalk.query_table("boggle", days, summary=True, errors=bad).read_all().num_rows == 1
    assert [row["index"] for row in bad] == [5, 6]


def test_a_reader_that_failed_does_not_seem_to_have_ended():
    reader = gridwalk.generate_table("search", letters="ab", block=["a", "b"])
    with pytest.raises(ValueError, match="cannot make puzzle 0"):
        reader.read_all()
    with pytest.raises(RuntimeError, match="cannot go on"):
        reader.read_all()


def test_mistakes_name_their_cause(days, tmp_path):
    text = tmp_path / "boards.txt"
    text.write_text("cat/xxs\n")
    for table, options, cause in [
        (["cat/xxs"], {}, "table: expected a table"),
        (text, {}, "is not a whole Parquet file"),
        (tmp_path, {}, "is a folder"),
        (days["board"], {}, "cannot be read as a table"),
        (
            days.drop_columns("board"),
            {},
            "board_column: the table has no column 'board'; it has id",
        ),
        (days, {"board_column": "id"}, "the column 'id' has int64, and not text"),
        (days, {"keep": "week"}, "keep: the table has no column 'week'"),
        (days, {"keep": "board"}, "the results have their own 'board'"),
        (pa.table({"board": ["a"], "k": [b"a"]}), {"summary": True, "by": "k"}, "make it text"),
        (days, {"summary": True, "by": "week"}, "by: the table has no column 'week'"),
    ]:
        with pytest.raises(ValueError, match=cause):
            gridwalk.query_table("boggle", table, **options)


def test_sizes_are_a_list_column_and_a_spread_in_a_summary():
    boards = pa.table({"board": ["XXXXXX/XOOXOX/XXXXXX", "XO/OX"]})
    table = gridwalk.query_table("regions", boards, fields="sizes").read_all()
    assert table["sizes"].to_pylist() == [[2, 1], []]
    summary = gridwalk.query_table("regions", boards, fields="sizes", summary=True).read_all()
    assert summary["sizes"][0]["histogram"].as_py() == [[1, 1], [2, 1]]
