"""Queries and generated puzzles as streams of Arrow batches. Only a call needs pyarrow."""

import importlib.util
import os
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, Unpack, overload

from gridwalk import _keywords, _native
from gridwalk._records import Errors, check_errors, with_requests_read

if TYPE_CHECKING:
    from pyarrow import RecordBatchReader


class ArrowStream(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


Table: TypeAlias = ArrowStream | str | os.PathLike[str]


@overload
def query_table(
    puzzle: Literal["boggle"],
    table: Table,
    *,
    errors: Errors = None,
    **options: Unpack[_keywords.QueryBoggle],
) -> "RecordBatchReader": ...
@overload
def query_table(
    puzzle: Literal["search"],
    table: Table,
    *,
    errors: Errors = None,
    **options: Unpack[_keywords.QuerySearch],
) -> "RecordBatchReader": ...
@overload
def query_table(
    puzzle: Literal["regions"],
    table: Table,
    *,
    errors: Errors = None,
    **options: Unpack[_keywords.QueryRegions],
) -> "RecordBatchReader": ...
def query_table(
    puzzle: str, table: Table, *, errors: Errors = None, **options: Any
) -> "RecordBatchReader":
    """Does what `query` does, from a table to a stream of Arrow batches.

    `table` is one of pyarrow, Polars, pandas or DuckDB, or the path of a Parquet file. Its `id` and
    the columns in `keep` keep their types. A bad record is a row of nulls with an `error`, unless
    `errors` is a list to append that row to.

    >>> import pyarrow
    >>> table = pyarrow.table({"day": [1, 2], "board": ["XXX/XOX/XXX", "XO/X"]})
    >>> query_table("regions", table, fields="captured", keep="day").read_all().to_pydict()
    {'captured': [1, None], 'day': [1, 2], 'error': [None, 'row 2 has 1 cell, expected 2']}
    """
    _require_pyarrow("query_table")
    from gridwalk._arrow_runs import query_reader

    check_errors(errors)
    return query_reader(_native.function_for("Query", puzzle), table, options, errors)


@overload
def generate_table(
    puzzle: Literal["boggle"], *, errors: Errors = None, **options: Unpack[_keywords.GenerateBoggle]
) -> "RecordBatchReader": ...
@overload
def generate_table(
    puzzle: Literal["search"], **options: Unpack[_keywords.GenerateSearch]
) -> "RecordBatchReader": ...
@overload
def generate_table(
    puzzle: Literal["regions"], **options: Unpack[_keywords.GenerateRegions]
) -> "RecordBatchReader": ...
def generate_table(puzzle: str, *, errors: Errors = None, **options: Any) -> "RecordBatchReader":
    """Does what `generate` does, as a stream of Arrow batches that are made as they are read.

    >>> reader = generate_table("search", count=2, seed=7, size="3x3", fields="board,word")
    >>> reader.read_all().to_pydict()
    {'board': ['sxf/bre/xwx', 'iof/laa/vnf'], 'word': ['wxbsef', 'aafvli'], 'error': [None, None]}
    """
    _require_pyarrow("generate_table")
    from gridwalk._arrow_runs import generate_reader

    check_errors(errors)
    function = _native.function_for("Generate", puzzle)
    return generate_reader(function, with_requests_read(options), errors)


def _require_pyarrow(function: str) -> None:
    if importlib.util.find_spec("pyarrow") is None:
        raise ImportError(f"{function} needs pyarrow: install it, or gridwalk[arrow]")
