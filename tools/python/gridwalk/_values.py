"""Makes plain values of what callers pass: files, sets, tables, and NumPy's and pandas' types."""

import datetime
import io
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from gridwalk import _native


def each_of(keyword: str, batch: Iterable[object]) -> Iterator[object]:
    """Refuses one thing in place of many, though Python could iterate over it."""
    if _is_table(batch):
        raise _native.ArgumentError(f"{keyword}: expected one column, not a whole table")
    try:
        if not isinstance(batch, str | bytes | Mapping):
            return iter(batch)
    except TypeError:
        pass
    raise _native.ArgumentError(
        f"{keyword}: expected several, as in a list, not one {type(batch).__name__}"
    )


def in_order(keyword: str, items: Iterable[object]) -> list[object]:
    """The order of a set changes from run to run."""
    is_set = isinstance(items, set | frozenset)
    return sorted(items, key=str) if is_set else list(each_of(keyword, items))


def rows_of(records: Any) -> Any:
    """A table of pandas, Polars or Arrow becomes a dict for each row."""
    if not _is_table(records):
        return records
    for method in ("to_pylist", "to_dicts"):
        if hasattr(type(records), method):
            return getattr(records, method)()
    is_indexed = any(name is not None and name not in records for name in records.index.names)
    return (records.reset_index() if is_indexed else records).to_dict("records")


def boards_of(boards: Any) -> Any:
    """Of a table, its column of them."""
    if not _is_table(boards):
        return boards
    for name in getattr(boards, "column_names", boards.columns):
        if str(name).lower() == "board":
            return boards[name].to_pylist() if hasattr(type(boards), "to_pylist") else boards[name]
    raise _native.ArgumentError('boards: the table has no column "board"; give the column itself')


def _is_table(value: object) -> bool:
    """A dataset of Hugging Face's has only column_names, and gives its rows by itself."""
    return hasattr(type(value), "columns") and hasattr(type(value), "shape")


def refuse_masked(keyword: str, array: object) -> None:
    if type(array) is not np.ndarray and np.ma.is_masked(array):
        raise ValueError(f"{keyword}: some cells are masked; give them a value with filled()")


def is_missing(value: object) -> bool:
    """Each library has its own mark for an empty cell."""
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    if isinstance(value, np.datetime64 | np.timedelta64):
        return bool(np.isnat(value))
    return type(value).__name__ in ("NAType", "NaTType", "MaskedConstant")


def plain(value: Any) -> object:
    """NumPy's arrays and numbers become Python's. Its times would become counts of nanoseconds."""
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "Mm":
        is_too_fine = np.datetime_data(value.dtype.str)[0] in ("ns", "ps", "fs", "as")
        value = value.astype(f"{value.dtype.kind}8[us]") if is_too_fine else value
    return value.tolist() if hasattr(value, "tolist") else value


def as_json_value(value: object) -> object:
    """For what the json module does not know."""
    if is_missing(value):
        return None
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return in_order("", value)
    if isinstance(value, np.ndarray | np.generic):
        return plain(value)
    raise TypeError(f"a field cannot hold {type(value).__name__}")


def _faces_of(place: int, die: Any) -> str:
    """As a line of a file of dice."""
    if isinstance(die, str):
        return die
    faces = in_order(f"dice[{place}]", die)
    texts = [face for face in faces if isinstance(face, str)]
    if len(texts) < len(faces):
        raise _native.ArgumentError(f"dice[{place}]: expected text, or a text for each face")
    for face in texts:
        if not face or any(mark.isspace() or mark in "[],;" for mark in face):
            raise ValueError(f"dice[{place}]: the face {face!r} is not letters, # or ?")
    return "".join(f"[{face}]" for face in texts)


def of_keyword(keyword: str, value: Any, names_file: bool) -> object:
    """A path is bytes, an open file a tuple of its contents, and any other iterable a list."""
    if isinstance(getattr(value, "_solver", None), _native.BoggleSolver):
        return value._solver
    if names_file and isinstance(value, str | bytes | os.PathLike):
        return os.fsencode(value)
    if names_file and isinstance(value, io.IOBase):
        return (value.read(),)
    if keyword == "dice" and isinstance(value, Iterable):
        return ("\n".join(_faces_of(i, die) for i, die in enumerate(in_order(keyword, value))),)
    if is_missing(value) and not isinstance(value, float):
        raise _native.ArgumentError(f"{keyword}: the value is missing; None gives the default")
    is_grouped = isinstance(value, Mapping) and any(
        isinstance(v, list | set) for v in value.values()
    )
    if is_grouped and keyword not in ("word_list", "common"):
        raise _native.ArgumentError(f"{keyword}: expected the words, not a dict of lists")
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return in_order(keyword, value.keys() if isinstance(value, Mapping) else value)
    return value
