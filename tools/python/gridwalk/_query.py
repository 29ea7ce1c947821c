"""query: a solver's lines for many boards, selected or reduced inside the engine."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, TypeAlias, Unpack, overload

import numpy as np

from gridwalk import _keywords, _native
from gridwalk._boards import Board, files_in, in_parts
from gridwalk._records import Errors, Line, all_lines, as_json, lines_so_far, without_errors
from gridwalk._values import each_of, rows_of
from gridwalk._warnings import Warnings

Input: TypeAlias = _keywords.Path | Iterable[Board | Mapping[str, Any] | os.PathLike[str]]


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

    `boards` is a file's path, a list of `Path`s, or any iterable of boards or of dicts that have
    one. The keywords are the command's, such as `min_score`, `top`, `summary` and `keep`. A bad
    record raises ValueError in its turn, unless `errors` is a list to append its line to.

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
