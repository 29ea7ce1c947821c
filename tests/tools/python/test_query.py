"""query gives the program's lines, from files or from memory."""

import datetime
import json

import numpy as np
import pytest

import gridwalk

QUESTIONS = [
    ({}, []),
    ({"min_score": 300, "fields": ["index", "score"]}, ["--min-score=300", "--fields=index,score"]),
    ({"has_word": ["tea", "eat"]}, ["--has-word=tea", "--has-word=eat"]),
    ({"has_word": "tea", "top": 5}, ["--has-word=tea", "--top=5"]),
    ({"summary": True}, ["--summary"]),
    ({"word_counts": True}, ["--word-counts"]),
]


@pytest.mark.parametrize(("keywords", "flags"), QUESTIONS)
def test_a_question_of_boards_in_any_form(keywords, flags, program, random_boards, tmp_path):
    boards = random_boards(700)
    expected = program("boggle", *flags, lines=boards)
    assert expected
    halves = [tmp_path / "first", tmp_path / "second"]
    halves[0].write_text("\n".join(boards[:300]))
    halves[1].write_text("\n".join(boards[300:]))
    letters = np.array([[list(row) for row in board.split("/")] for board in boards])
    dicts = ({"board": board} for board in boards)
    for given in (boards, iter(boards), np.array(boards), letters, dicts, halves):
        assert list(gridwalk.query("boggle", given, **keywords)) == expected


def test_a_folder_is_its_files(tmp_path):
    with pytest.raises(ValueError, match="there is no file in"):
        gridwalk.query("regions", tmp_path)
    for name in ("b", "a", ".hidden", "a.manifest"):
        (tmp_path / name).write_text("XX/XO\n")
    lines = gridwalk.query("regions", tmp_path, fields="file")
    assert [line["file"] for line in lines] == [str(tmp_path / "a"), str(tmp_path / "b")]


def test_a_reduction_spans_the_parts_of_a_long_iterable(program, random_boards):
    boards = random_boards(150_000, "XO", 3, 4)
    for keywords, flag in [({"top": 40}, "--top=40"), ({"summary": True}, "--summary")]:
        lines = list(gridwalk.query("regions", iter(boards), **keywords))
        assert lines == program("regions", flag, lines=boards)


def test_dicts_bring_their_ids_words_and_labels(program):
    records = [
        {"id": 7, "board": "ab/cd", "word": "abd", "label": {"é": [1, None]}},
        {"id": "x", "board": ["ab", "cd"], "words": ["ad", "ca"], "label": "two"},
    ]
    lines = list(gridwalk.query("search", records, found=True, keep="label"))
    assert lines == program(
        "search", "--found=true", "--keep=label", lines=map(json.dumps, records)
    )
    assert [line["word"] for line in lines] == ["abd", "ca"]
    assert [line["word"] for line in gridwalk.query("search", records, found=False)] == ["ad"]


def test_the_rows_of_a_data_frame_bring_dates_and_gaps():
    rows = [
        {"board": "X", "day": datetime.date(2027, 1, 2), "note": float("nan")},
        {"board": "O", "day": np.datetime64("2027-01-03T04:05"), "note": np.float32("nan")},
    ]
    assert list(gridwalk.query("regions", rows, fields="index", keep=["day", "note"])) == [
        {"index": 0, "day": "2027-01-02", "note": None},
        {"index": 1, "day": "2027-01-03T04:05:00", "note": None},
    ]


def test_word_counts_do_not_hide_an_undecided_word():
    with pytest.raises(ValueError, match=r"abcfed.* is undecided, and needs a higher budget"):
        list(gridwalk.query("search", ["abc/def"], word="abcfed", budget=3, word_counts=True))


def test_a_bad_record_raises_or_is_listed(tmp_path):
    boards = ["XO/OX", "XO/X", "XXX/XOX/XXX"]
    path = tmp_path / "boards"
    path.write_text("\n".join(boards))
    for given, place in [(boards, r"boards\[1\]"), (str(path), "boards:2")]:
        for keywords in ({}, {"top": 2}):
            with pytest.raises(ValueError, match=place + ": row 2 has 1 cell"):
                list(gridwalk.query("regions", given, **keywords))
            errors = []
            lines = gridwalk.query("regions", given, errors=errors, **keywords)
            assert sorted(line["index"] for line in lines) == [0, 2]
            assert [line["index"] for line in errors] == [1]


def test_mistakes_are_named_at_the_call(tmp_path):
    with pytest.raises(ValueError, match="absent"):
        gridwalk.query("regions", tmp_path / "absent")
    with pytest.raises(ValueError, match=r"top.*summary"):
        gridwalk.query("regions", ["X"], top=1, summary=True)
    with pytest.raises(TypeError, match="errors"):
        gridwalk.query("regions", ["X"], errors="bad.jsonl")


def test_no_boards_have_a_summary():
    assert list(gridwalk.query("regions", [], summary=True)) == [
        {"boards": 0, "errors": 0, "undecided": 0}
    ]


def test_generate_reduces_and_verify_keeps(program):
    counts = list(gridwalk.generate("boggle", count=500, seed=1, word_counts=True))
    assert counts == program("generate", "boggle", "--count=500", "--seed=1", "--word-counts")
    replies = [{"board": "X", "captured": 0, "model": "m"}]
    assert gridwalk.verify("regions", replies, keep="model") == [
        {"index": 0, "model": "m", "ok": True}
    ]
