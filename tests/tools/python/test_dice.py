"""For those who study dice: lists of them, and a game that is loaded once."""

import io
import pickle
import re
from pathlib import Path

import pytest

import gridwalk

PAGE = Path(__file__).parents[3] / "docs" / "generating.md"


def rolls(**options):
    return list(gridwalk.generate("boggle", count=20, seed=1, **options))


def test_the_manuals_faces_are_those_of_the_built_in_dice():
    sets = re.findall(r"^\| `([a-z-]+)` \| [^|]+ \| `([^`]+)` \|$", PAGE.read_text(), re.MULTILINE)
    assert [name for name, _ in sets] == ["new", "classic", "big", "master", "super-big", "french"]
    game = gridwalk.Boggle(q="plain")
    for name, faces in sets:
        assert rolls(dice=faces.split(), word_list=game) == rolls(dice=name, q="plain")


def test_a_die_is_text_or_a_list_of_faces():
    dice = ["ABQu", "CD#", "EThF", "GHI"]
    listed = [["A", "b", "Qu"], ("C", "D", "#"), ["e", "Th", "f"], "GHI"]
    assert rolls(dice=iter(listed)) == rolls(dice=dice)
    assert rolls(dice=io.StringIO("A,b,Qu\nC,d,#\ne,Th,f\nG,h,i")) == rolls(dice=dice)
    dataset = gridwalk.Dataset("boggle", dice=["AEST"] * 16, difficulty="easy", min_words=1, seed=1)
    assert pickle.loads(pickle.dumps(dataset))[0] == dataset[0]
    for wrong, cause in [
        ([], "has no dice"),
        (["AB", 7], r"dice\[1\]"),
        ([["A", ""]], "is not letters"),
    ]:
        with pytest.raises(ValueError, match=cause):
            rolls(dice=wrong)


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"min_length": 3},
        {"letters": "list"},
        {"prompts": True, "min_words": 0, "min_longest": 0, "cover": False, "difficulty": "easy"},
        {"hide": ["note"]},
    ],
    ids=str,
)
def test_a_loaded_game_stands_for_its_list_and_rules(tmp_path, english, random_boards, more):
    boards = random_boards(300)
    words = sorted({word for result in english.solve_many(boards) for word in result.words})
    path = tmp_path / "words.txt"
    path.write_text("\n".join(words))
    rules = {"rules": "word-hunt", "min_length": 4}
    game = gridwalk.Boggle(path, **rules)
    path.unlink()
    assert rolls(word_list=game, **more) == rolls(word_list=words, **rules | more)
    solved = gridwalk.query("boggle", boards, word_list=game, fields="score")
    assert [line["score"] for line in solved] == game.scores(boards).tolist()


def test_a_game_can_start_another_but_is_no_other_list():
    game = gridwalk.Boggle(["at", "café"], fold_accents=True)
    assert gridwalk.Boggle(game, min_length=2).solve("caf/txe").words == ["at", "café"]
    dataset = gridwalk.Dataset("boggle", word_list=gridwalk.Boggle(), difficulty="easy", seed=1)
    assert pickle.loads(pickle.dumps(dataset))[0] == dataset[0]
    with pytest.raises(TypeError, match="hide: expected a path or some words"):
        gridwalk.Boggle(hide=game)
