import re

import numpy as np
import pytest

from gridwalk import (
    Boggle,
    capture_regions,
    capture_regions_many,
    fill_holes,
    generate,
    optimize,
    pack_many,
    search,
    search_many,
    verify,
)

game = Boggle(["cat"])
ruzzle = Boggle(["cat"], rules="ruzzle")
cycle = []
cycle.append(cycle)

MISTAKES = {
    "board: row 2 has 1 cell, expected 2": lambda: game.solve("ab/c"),
    "board: row 1, column 2 is '1'": lambda: game.solve("a1/cd"),
    "board: the line has 6 cells and does not show its rows": lambda: game.solve("abcdef"),
    "board: the cells do not show their rows": lambda: game.solve("a b c d"),
    "boards[1]: 19 is neither a digit nor": lambda: game.scores(np.array([[[97]], [[19]]])),
    "word_column: <word_list> is words": lambda: Boggle(["cat"], word_column="word"),
    "word_list: cannot read ./-": lambda: Boggle("-"),
    "board: a blank line ends a board": lambda: game.solve("ab\ncd\n \nef\ngh"),
    "say which with size or a list of rows": lambda: game.solve(("a" * 16 + "\n") * 2),
    "board: the text is not valid UTF-8": lambda: game.solve("a\ud800/cd"),
    "boards[0]: the text is not valid UTF-8": lambda: game.scores([["a\ud800"]]),
    "board: row 1, cell 2 is the control character U+0000": lambda: game.solve("a\0/cd"),
    "board: expected text, a list of rows": lambda: game.solve(None),
    "board: expected a cell of text or a digit, not list": lambda: game.solve(cycle),
    "boards[270001]: row 2 has": lambda: game.scores(["ab/cd"] * 270_001 + ["ab/c"] * 900),
    "boards[1]: expected text": lambda: game.solve_many(["ab/cd", 1.5]),
    "boards[0]: row 1, column 1 is '2'": lambda: game.scores(np.full((1, 2, 2), 2)),
    "boards: expected several, as in a list, not one str": lambda: game.scores("ab/cd"),
    "boards: expected several, as in a list, not one int": lambda: game.scores(5),
    "threads: '0' is not a whole number from 1": lambda: game.scores([], threads=0),
    "size: '4' is not ROWSxCOLUMNS": lambda: game.solve("abcd", size=4),
    "bonus: these rules have no letter values": lambda: game.solve("ab/cd", bonus="../.."),
    "bonus: the bonus must be 2 rows of 2": lambda: ruzzle.solve("ab/cd", bonus="..."),
    "bonuses[1]: the bonus must be": lambda: ruzzle.scores(["ab/cd"] * 2, bonuses=[None, "."]),
    "board: row 1, column 1 is 'the bonus'": lambda: ruzzle.solve("[the bonus]x/", bonus="../"),
    "bonuses[0]: expected marks": lambda: ruzzle.scores(["ab/cd"], bonuses=[3]),
    "bonuses: there are fewer": lambda: ruzzle.scores(["ab/cd"], bonuses=[]),
    "word_list: cannot read no-such-list": lambda: Boggle("no-such-list"),
    "word_list: cannot read \\xff": lambda: Boggle(b"\xff"),
    'word_list: "a b" cannot be the name of a file': lambda: Boggle("a\0b"),
    "word_list: the word list <word_list> has no usable word": lambda: Boggle(["1"]),
    "word_list[1]: expected a word, not int": lambda: Boggle(["a", 1]),
    "word_list: expected a path or some words, not int": lambda: Boggle(5),
    "rules: chess is not a file, nor one of boggle": lambda: Boggle(rules="chess"),
    f"rules: {__file__}: the rules are not": lambda: Boggle(rules=__file__),
    "min_length: '-1' is not a whole number from 1 to 255": lambda: Boggle(min_length=-1),
    "min_length: expected text or a number, not bool": lambda: Boggle(min_length=True),
    "neighbours: '6' is not one of 4, 8": lambda: Boggle(neighbours=6),
    "fold_accents: expected True or False, not str": lambda: Boggle(fold_accents="no"),
    "there is no keyword 'dict' here; choose from word_list, rules": lambda: Boggle(dict="x"),
    "word: expected text, not NoneType": lambda: search("AB/CD", None),
    "words[1]: the text is not valid UTF-8": lambda: search_many(["A", "B"], ["A", "\ud800"]),
    "words: there are more": lambda: search_many(["A"], ["A", "B"]),
    f"budget: '{2**64}' is not a whole number": lambda: search("A", "A", budget=2**64),
    "boards[1]: row 1, column 2 is 'A'": lambda: capture_regions_many(["XO", "XA"]),
    "symbols: 'X' is not two different characters": lambda: capture_regions("X", symbols="X"),
    "mask: expected 2 or 3 dimensions, not 4": lambda: fill_holes(np.zeros((2, 2, 2, 2))),
    "axis: only a 3-D array": lambda: fill_holes(np.zeros((2, 2)), axis=0),
    "mask: expected numbers or booleans": lambda: fill_holes([["a"]]),
    "mask: setting an array element": lambda: fill_holes([[1], [1, 0]]),
    "mask: it is past the limit of 1048576": lambda: fill_holes(np.zeros((1, 2**20 + 1), bool)),
    "puzzle: 'sudoku' is not one of boggle, search, regions": lambda: generate("sudoku"),
    "count: '2.5' is not a whole number": lambda: generate("search", count=2.5),
    "true_share: 'nan' is not a number": lambda: generate("search", true_share=np.nan),
    "letters: expected text or a number, not list": lambda: generate("search", letters=["a"]),
    "min_words 9 is more than max_words 1": lambda: generate("boggle", min_words=9, max_words=1),
    "block: cannot read no-such-list": lambda: generate("boggle", block="no-such-list"),
    "fields: there is no field 'colour'": lambda: generate("regions", fields=["colour"]),
    "shard needs a seed": lambda: generate("regions", shard=(0, 2)),
    "puzzle 0: min_captured: ": lambda: next(generate("regions", min_captured=100)),
    "puzzle 0: true_share: ": lambda: next(generate("search", letters="a", true_share=0)),
    "puzzle 0: one_path: ": lambda: next(
        generate("search", letters="a", true_share=1, one_path=True)
    ),
    "records: expected several, as in a list, not one dict": lambda: verify("regions", {}),
    "records[0]: expected a dict or a result, not str": lambda: verify("regions", ["XO"]),
    "records[0]: a field cannot hold range": lambda: verify("boggle", [{"words": range(1)}]),
    "records[1]: row 2 has": lambda: verify("regions", [capture_regions("X"), {"board": "XO/X"}]),
    "maximize: 'fun' is not one of score, words": lambda: optimize(maximize="fun"),
}


@pytest.mark.filterwarnings("ignore:puzzle 0 is slow")
@pytest.mark.parametrize("message", MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_a_value_error_that_names_it(message, capfd):
    with pytest.raises(ValueError, match=re.escape(message)):
        MISTAKES[message]()
    assert capfd.readouterr() == ("", "")
    assert game.solve("cat/").score == 1


def test_a_wrong_type_or_keyword_is_a_type_error_too():
    with pytest.raises(TypeError):
        game.solve(None)
    with pytest.raises(TypeError):
        generate("search", colour="red")


def test_a_callers_own_exception_comes_through():
    def failing():
        yield "ca/ts"
        raise KeyError

    for call in (Boggle, game.scores):
        with pytest.raises(KeyError):
            call(failing())


def test_each_warning_of_the_program_is_raised_once_and_nothing_is_printed(capfd):
    with pytest.warns(UserWarning, match="1 of 2 entries are dropped") as caught:
        Boggle(["it's", "cat"])
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(UserWarning, match="'ox' is packed, but is shorter") as caught:
        list(pack_many([["ox"]] * 200))
    assert len(caught) == 1
    list(generate("boggle", dice="french"))
    assert capfd.readouterr() == ("", "")
