import random

import pytest

import gridwalk


@pytest.mark.parametrize(
    ("options", "flags"),
    [({}, []), ({"neighbours": 8, "ignore_case": True}, ["--neighbours", "8", "--ignore-case"])],
)
def test_answers_are_the_programs(program, random_boards, as_line, options, flags):
    boards = random_boards(3000, "abAé", 4, 5) + random_boards(5, "abAé", 50, 50)
    rng = random.Random(1)
    words = ["".join(rng.choices("abAé", k=rng.randint(1, 9))) for _ in boards]
    records = (f'{{"board":"{b}","word":"{w}"}}' for b, w in zip(boards, words, strict=True))
    lines = program("search", *flags, "--fields", "board,word,found,path", lines=records)
    assert {line["found"] for line in lines} == {True, False}
    results = gridwalk.search_many(boards, words, threads=2, **options)
    assert [as_line(result) for result in results] == lines
    assert gridwalk.search(boards[7], words[7], **options) == results[7]


def test_a_result_is_true_if_the_word_is_found():
    assert gridwalk.search("AB/CD", "ABD")
    assert not gridwalk.search("AB/CD", "AD")
    undecided = gridwalk.search("AB/CD", "ABD", budget=0)
    assert undecided.found is None
    assert undecided.path is None
    with pytest.raises(ValueError, match="undecided"):
        bool(undecided)


@pytest.mark.parametrize(
    ("board", "read"),
    [
        ("ABC", "ABC/"),
        ("ABC\r\n", "ABC/"),
        ("A B C", "ABC/"),
        ("AB CD", "AB/CD"),
        ("#B\nCD", "#B/CD"),
        (["A B", "C D"], "AB/CD"),
        ([["A", " "], ["C", ","]], "A /C,"),
        ([["A"], ["B"]], "A/B"),
        ([[1, 2], [3, 4]], "12/34"),
        ("", ""),
        ([], ""),
    ],
)
def test_forms_of_a_board(board, read):
    assert gridwalk.search(board, "A").board == read


def test_the_lines_of_files_will_do():
    assert gridwalk.search_many(["AB/CD\n"], ["AB\r\n"]) == [gridwalk.search("AB/CD", "AB")]


def test_one_word_for_a_long_batch():
    results = gridwalk.search_many(["AB/CD", "AD/CB"] * 140_000, "AD")
    assert [result.found for result in results] == [False, True] * 140_000


def test_options_that_only_compare_equal_do_not_share_a_solver():
    assert gridwalk.search("A", "a", ignore_case=True).found
    assert not gridwalk.search("A", "a").found
    gridwalk.search("A", "A", budget=1)
    for wrong in (True, [1]):
        with pytest.raises(ValueError, match="budget: expected text or a number"):
            gridwalk.search("A", "A", budget=wrong)


def test_a_straight_search_gives_its_direction_and_occurrences():
    found, absent = gridwalk.search_many(["ab/ba", "ba/xx"], "ab", straight=True, directions="easy")
    assert (found.path, found.direction, found.occurrences) == ([(0, 0), (0, 1)], "e", 2)
    assert (absent.found, absent.direction, absent.occurrences) == (False, None, 0)
    assert gridwalk.verify("search", [found], straight=True, directions="easy")[0]["ok"]
    dataset = gridwalk.Dataset("search", straight=True, ask="path", seed=1, count=10)
    assert all(dataset.score_answer(entry["answer"], entry) == 1 for entry in dataset)
