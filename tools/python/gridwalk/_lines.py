"""generate, verify and optimize, which give the program's lines as dicts."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, TypeAlias, Unpack, overload

from gridwalk import _keywords, _native
from gridwalk._json_lines import Line, all_lines, judged, parsed
from gridwalk._result import Result

Records: TypeAlias = Iterable[Mapping[str, Any] | Result]


@overload
def generate(
    puzzle: Literal["boggle"], **options: Unpack[_keywords.GenerateBoggle]
) -> Iterator[Line]: ...
@overload
def generate(
    puzzle: Literal["search"], **options: Unpack[_keywords.GenerateSearch]
) -> Iterator[Line]: ...
@overload
def generate(
    puzzle: Literal["regions"], **options: Unpack[_keywords.GenerateRegions]
) -> Iterator[Line]: ...
def generate(puzzle: str, **options: Any) -> Iterator[Line]:
    """Makes puzzles of "boggle", "search" or "regions" as they are asked for, with their answers.

    The keywords are those of `gridwalk generate`. A wrong one is refused at once; a puzzle that
    cannot be made raises ValueError in its turn.

    >>> for puzzle in generate("search", count=2, seed=7, size="3x3", fields="board,word,found"):
    ...     print(puzzle)
    {'board': 'sxf/bre/xwx', 'word': 'wxbsef', 'found': False}
    {'board': 'iof/laa/vnf', 'word': 'aafvli', 'found': False}
    """
    return all_lines(_native.generated_lines(puzzle, options))


@overload
def verify(
    puzzle: Literal["boggle"], records: Records, **options: Unpack[_keywords.VerifyBoggle]
) -> list[Line]: ...
@overload
def verify(
    puzzle: Literal["search"], records: Records, **options: Unpack[_keywords.VerifySearch]
) -> list[Line]: ...
@overload
def verify(
    puzzle: Literal["regions"], records: Records, **options: Unpack[_keywords.VerifyRegions]
) -> list[Line]: ...
def verify(puzzle: str, records: Records, **options: Any) -> list[Line]:
    """Checks results with a plain solver, and gives a verdict on each.

    A record is a dict like the program's lines, or a solver's result. The keywords are those of
    `gridwalk verify`: give those that the results were made with.

    >>> verify("regions", [{"board": "XXX/XOX/XXX", "captured": 0}, capture_regions("XO/OX")])
    [{'index': 0, 'ok': False, 'faults': ['captured is 0, expected 1']}, {'index': 1, 'ok': True}]
    """
    return judged(_native.Judge.of_results(puzzle, options), "records", records)


def optimize(**options: Unpack[_keywords.Optimize]) -> list[Line]:
    """Searches for the highest-scoring Boggle boards, and gives the `top` best, best first.

    The keywords are those of `gridwalk optimize`.

    >>> optimize(word_list=["cat", "cats", "act"], size="2x2", seed=1, evaluations=1000)
    [{'index': 0, 'board': 'ac/st', 'score': 3, 'count': 3, 'words': ['act', 'cat', 'cats']}]
    """
    return list(parsed(_native.best_boards(options)))
