"""generate, verify, optimize and prove, which give the program's lines as dicts; and show."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, TypeAlias, Unpack, overload

from gridwalk import _keywords, _native
from gridwalk._records import Errors, Line, all_lines, as_json_lines, judged, without_errors
from gridwalk._result import Result
from gridwalk._warnings import Warnings

Records: TypeAlias = Iterable[Mapping[str, Any] | Result]


@overload
def generate(
    puzzle: Literal["boggle"], *, errors: Errors = None, **options: Unpack[_keywords.GenerateBoggle]
) -> Iterator[Line]: ...
@overload
def generate(
    puzzle: Literal["search"], **options: Unpack[_keywords.GenerateSearch]
) -> Iterator[Line]: ...
@overload
def generate(
    puzzle: Literal["regions"], **options: Unpack[_keywords.GenerateRegions]
) -> Iterator[Line]: ...
def generate(puzzle: str, *, errors: Errors = None, **options: Any) -> Iterator[Line]:
    """Makes puzzles of "boggle", "search" or "regions" as they are asked for, with their answers.

    The keywords are those of `gridwalk generate`. A wrong one is refused at once; a puzzle that
    cannot be made raises ValueError in its turn. Boggle's `requests` are a file or dicts, and one
    that cannot be met does not raise if `errors` is a list to append its line to.

    >>> for puzzle in generate("search", count=2, seed=7, size="3x3", fields="board,word,found"):
    ...     print(puzzle)
    {'board': 'sxf/bre/xwx', 'word': 'wxbsef', 'found': False}
    {'board': 'iof/laa/vnf', 'word': 'aafvli', 'found': False}
    """
    requests = options.get("requests")
    if not isinstance(requests, str | os.PathLike | io.IOBase | None):
        options["requests"] = io.StringIO(as_json_lines("requests", requests).decode())
    warnings = Warnings()
    with warnings:
        run = _native.Run(_native.function_for("Generate", puzzle), options)
    return without_errors(all_lines(run, warnings), "requests", errors)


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
    return judged(_native.function_for("Verify", puzzle), options, records)


def optimize(**options: Unpack[_keywords.Optimize]) -> list[Line]:
    """Searches for the highest-scoring Boggle boards, and gives the `top` best, best first.

    The keywords are those of `gridwalk optimize`.

    >>> optimize(word_list=["cat", "cats", "act"], size="2x2", seed=1, evaluations=1000)
    [{'index': 0, 'board': 'ac/st', 'score': 3, 'count': 3, 'words': ['act', 'cat', 'cats']}]
    """
    with Warnings():
        return _native.Run("Optimize", options).all()


def prove(**options: Unpack[_keywords.Prove]) -> list[Line]:
    """Gives every Boggle board of a `size` that scores `min_score` or more, best first.

    The keywords are those of `gridwalk prove`. With `estimate`, the one line is the job's cost.

    >>> prove(word_list=["cat", "cats", "act"], size="2x2", min_score=3, fields="board")
    [{'board': 'ac/st'}, {'board': 'ac/ts'}, {'board': 'as/tc'}]
    """
    with Warnings():
        return _native.Run("Prove", options).all()


def show(records: Records, **options: Unpack[_keywords.Show]) -> str:
    """Draws results as text, or with `html` as a page. The keywords are those of `gridwalk show`.

    >>> print(show([capture_regions("XXX/XOX/XXX")]).strip())
    #0  captured 1
      X X X    . . .
      X O X    . * .
      X X X    . . .
    """
    with Warnings():
        run = _native.Run("Show", options, json_lines=as_json_lines("records", records))
        return run.drawing().decode()
