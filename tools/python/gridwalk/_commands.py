"""The program's commands as functions, which give its lines as dicts."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, TypeAlias, Unpack, overload

import numpy as np

from gridwalk import _keywords, _native
from gridwalk._boards import Board, files_in, in_parts
from gridwalk._records import (
    Errors,
    Line,
    Result,
    all_lines,
    as_json,
    as_json_lines,
    judged,
    lines_so_far,
    with_requests_read,
    without_errors,
)
from gridwalk._values import each_of, in_order, rows_of
from gridwalk._warnings import Warnings

Input: TypeAlias = _keywords.Path | Iterable[Board | Mapping[str, Any] | os.PathLike[str]]
Sets: TypeAlias = _keywords.Path | Iterable[Iterable[str] | Mapping[str, Any] | os.PathLike[str]]
Records: TypeAlias = Iterable[Mapping[str, Any] | Result]


@overload
def query(
    puzzle: Literal["boggle"],
    boards: Input,
    *,
    errors: Errors = None,
    **options: Unpack[_keywords.QueryBoggle],
) -> Iterator[Line]: ...
@overload
def query(
    puzzle: Literal["search"],
    boards: Input,
    *,
    errors: Errors = None,
    **options: Unpack[_keywords.QuerySearch],
) -> Iterator[Line]: ...
@overload
def query(
    puzzle: Literal["regions"],
    boards: Input,
    *,
    errors: Errors = None,
    **options: Unpack[_keywords.QueryRegions],
) -> Iterator[Line]: ...
def query(puzzle: str, boards: Input, *, errors: Errors = None, **options: Any) -> Iterator[Line]:
    """Gives the lines that the program writes for "boggle", "search" or "regions", as dicts.

    `boards` is the path of a file or folder, a list of `Path`s, or any iterable of boards or of
    dicts that have one. The keywords are the command's, such as `min_score`, `top` and `keep`. A
    bad record raises ValueError in its turn, unless `errors` is a list to append its line to.

    >>> list(query("regions", ["XO/OX", "XXX/XOX/XXX"], top=1, fields="index,captured"))
    [{'index': 1, 'captured': 1}]
    """
    files = files_in("boards", boards)
    warnings = Warnings()
    with warnings:
        run = _native.Run(_native.function_for("Query", puzzle), options, files)
    if files:
        return without_errors(all_lines(run, warnings), "boards", errors)
    lines = _fed(run, _records_in(boards), options.get("size"), warnings)
    return without_errors(lines, "boards", errors)


def _records_in(boards: Any) -> Iterable[object]:
    if isinstance(boards, np.ndarray) and boards.dtype != object:
        return boards
    return _with_json(each_of("boards", rows_of(boards)))


def _with_json(records: Iterator[object]) -> Iterator[object]:
    for i, record in enumerate(records):
        is_dict = not isinstance(record, str) and isinstance(record, Mapping)
        yield _native.JsonRecord(as_json(f"boards[{i}]", record)) if is_dict else record


def _fed(
    run: _native.Run, records: Any, size: _keywords.Size | None, warnings: Warnings
) -> Iterator[Line]:
    for part in in_parts(records, size, None):
        run.feed(part)
        yield from lines_so_far(run, warnings)
    yield from all_lines(run, warnings)


def pack(words: Iterable[str], **options: Unpack[_keywords.Pack]) -> Line:
    """Makes a board on which each word can be traced, and gives the line of `gridwalk pack`.

    The keywords are that command's: `straight` makes a word search. If there is no board, or the
    budget runs out, it raises ValueError with the reason.

    >>> pack(["cat", "act", "tact"], seed=1, fields="board,minimal")
    {'board': 'tt/ca', 'minimal': True}
    """
    if options.get("count") not in (None, 1):
        raise ValueError("count: pack gives one sheet; for several, use pack_many([words], ...)")
    if isinstance(words, io.IOBase):
        contents = words.read()
        encoding = options.get("encoding") if isinstance(contents, bytes) else None
        words = _native.entries_of_file(contents, encoding or "UTF-8")
    errors: list[Line] = []
    for line in pack_many([{"words": in_order("words", words)}], errors=errors, **options):
        return line
    raise ValueError(errors[0]["error"])


def pack_many(
    records: Sets, *, errors: Errors = None, **options: Unpack[_keywords.Pack]
) -> Iterator[Line]:
    """Does what `pack` does for each set of words, by default on every CPU.

    `records` is a file's path, or any iterable of lists of words or of dicts that have "words". One
    with no board raises ValueError in its turn, unless `errors` is a list to append its line to.

    >>> bad = []
    >>> sets = [["cat"], {"id": "b", "words": ["horse"]}]
    >>> list(pack_many(sets, size="2x2", errors=bad, fields="words"))
    [{'words': ['cat']}]
    >>> bad[0]["error"]
    'there is no 2x2 board: the words need at least 5 cells, and it has 4'
    """
    files = files_in("records", records)
    text = None if files else as_json_lines("records", _as_dicts(records))
    warnings = Warnings()
    with warnings:
        run = _native.Run("Pack", options, files, text)
    return without_errors(all_lines(run, warnings), "records", errors)


def _as_dicts(records: Any) -> Iterator[object]:
    record: Any
    for i, record in enumerate(each_of("records", rows_of(records))):
        is_dict = isinstance(record, Mapping)
        yield record if is_dict else {"words": in_order(f"records[{i}]", record)}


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
    warnings = Warnings()
    with warnings:
        run = _native.Run(_native.function_for("Generate", puzzle), with_requests_read(options))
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
    """Draws results as text, with `html` as a page, or with `svg` as a picture of one.

    The keywords are those of `gridwalk show`.

    >>> print(show([capture_regions("XXX/XOX/XXX")]).strip())
    #0  captured 1
      X X X    . . .
      X O X    . * .
      X X X    . . .
    """
    with Warnings():
        run = _native.Run("Show", options, json_lines=as_json_lines("records", records))
        return run.drawing().decode()
