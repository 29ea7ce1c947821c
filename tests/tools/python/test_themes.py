"""pack, calendars and show give what the program does."""

import datetime
import io
import json
import subprocess

import pytest

import gridwalk

WORDS = ["cat", "cats", "act", "stone", "tone", "note", "notes", "tones", "ten", "net", "set"]


@pytest.fixture
def listed(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(WORDS))
    return path


def test_pack_gives_the_programs_line(program):
    words = ["snow", "frost", "ice"]
    typed = [part for word in words for part in ("--word", word)]
    assert [gridwalk.pack(words, seed=1)] == program("pack", *typed, "--seed", 1)
    tiled = gridwalk.pack(
        iter(words), seed=1, tile=True, span="blizzard", size=(5, 4), block=["cow"]
    )
    assert sorted(cell for path in tiled["paths"] for cell in path) == [
        [row, column] for row in range(5) for column in range(4)
    ]


def test_pack_raises_with_the_reason():
    with pytest.raises(ValueError, match=r"^there is no 2x2 board"):
        gridwalk.pack(["horse"], size="2x2")
    with pytest.raises(ValueError, match="give q plain"):
        gridwalk.pack(["iraq"])
    with pytest.raises(TypeError, match="words: expected several"):
        gridwalk.pack("horse")


def test_pack_many_takes_lists_dicts_and_files(program, tmp_path):
    path = tmp_path / "sets.csv"
    path.write_text("id,words,size\na,cat;dog,\nb,horse,2x2\nc,hen,2x2\n")
    expected = program("pack", path, "--seed", 1)
    errors = []
    assert list(gridwalk.pack_many(path, seed=1, errors=errors)) == expected[::2]
    assert errors == [expected[1]]
    sets = gridwalk.pack_many([{"id": "a", "words": ("cat", "dog")}, ["x 2"]], seed=1)
    assert next(sets) == expected[0]
    with pytest.raises(ValueError, match=r"records\[1\]: 'x 2'"):
        next(sets)
    assert list(gridwalk.pack_many([])) == []


def test_requests_are_dicts_a_path_or_an_open_file(program, listed, tmp_path):
    text = "id,plant,min_words\n2027-01-01,stone,5\n2027-01-02,,\n"
    path = tmp_path / "days.csv"
    path.write_text(text)
    expected = program("generate", "boggle", "--requests", path, "--seed", 1, "--dict", listed)
    days = [
        {"id": datetime.date(2027, 1, 1), "plant": ["stone"], "min_words": 5.0},
        {"id": "2027-01-02", "plant": None, "min_words": float("nan")},
    ]
    for requests in (days, iter(days), path, str(path), io.StringIO(text)):
        made = gridwalk.generate("boggle", requests=requests, seed=1, word_list=WORDS)
        assert list(made) == expected
    second = gridwalk.generate("boggle", requests=days, seed=1, word_list=WORDS, shard=(1, 2))
    assert list(second) == expected[1:]
    assert list(gridwalk.generate("boggle", requests=[])) == []


def test_a_theme_word_warns_and_a_bad_day_is_set_aside():
    days = [{"id": 1, "plant": "x"}, {"id": 2, "plant": "Paris"}]
    with pytest.raises(ValueError, match=r"requests\[0\]: plant: 'x' is shorter"):
        list(gridwalk.generate("boggle", requests=days, word_list=WORDS))
    errors = []
    with pytest.warns(UserWarning, match="'paris'"):
        made = list(gridwalk.generate("boggle", requests=days, word_list=WORDS, errors=errors))
    assert ([day["id"] for day in errors], made[0]["theme_words"]) == ([1], ["paris"])
    assert gridwalk.verify("boggle", made, word_list=WORDS)[0]["ok"]


def test_a_key_that_sets_nothing_warns_unless_it_is_kept():
    days = [{"id": 1, "theme": "snow"}]
    with pytest.warns(UserWarning, match='"theme", which sets nothing'):
        list(gridwalk.generate("boggle", requests=days))
    assert next(gridwalk.generate("boggle", requests=days, keep="theme"))["theme"] == "snow"


def test_hints_hiding_and_blocking():
    assert gridwalk.Boggle(WORDS, hide=["cats"]).solve("cat/xxs").words == ["cat"]
    lines = gridwalk.query("boggle", ["cat/xxs"], word_list=WORDS, fields="starts,uses")
    assert list(lines) == [{"starts": [[2, 0, 0], [0, 0, 0]], "uses": [[2, 2, 2], [0, 0, 1]]}]
    made = gridwalk.generate("search", letters="abc", block=["aa"], count=20, seed=1)
    assert not any(gridwalk.search(line["board"], "aa") for line in made)


def test_show_gives_the_programs_page():
    lines = [gridwalk.pack(["cat", "dog"], seed=1), *gridwalk.generate("search", seed=1)]
    page = subprocess.check_output(
        ["gridwalk", "show", "--quiet", "--html", "--puzzles", "--title", "Zoë's <week>"],
        input="\n".join(map(json.dumps, lines)),
        encoding="utf-8",
    )
    assert gridwalk.show(lines, html=True, puzzles=True, title="Zoë's <week>") == page
    assert gridwalk.show([]) == ""


def test_word_searches_are_the_programs_from_the_list_to_the_picture(program):
    words = ["Red", "green", "sky blue", "yellow"]
    options = {"straight": True, "seed": 1, "pick": 3, "secret": "Hi", "directions": ["e", "se"]}
    sheets = list(gridwalk.pack_many([words], count=2, **options))
    flags = ["--straight", "--seed=1", "--pick=3", "--secret=Hi", "--directions=e,se", "--count=2"]
    assert sheets == program("pack", *flags, lines=[json.dumps({"words": words})])
    assert gridwalk.pack(words, **options)["board"] == sheets[0]["board"]
    assert [verdict["ok"] for verdict in gridwalk.verify("search", sheets)] == [True, True]
    assert 'class="large"' in gridwalk.show(sheets, html=True, large_print=True)
    assert gridwalk.show(sheets[:1], svg=True, answer=True).count('class="ring"') == 3
    with pytest.raises(ValueError, match="draws one puzzle"):
        gridwalk.show(sheets, svg=True)
    with pytest.raises(ValueError, match="use pack_many"):
        gridwalk.pack(words, count=2, **options)
