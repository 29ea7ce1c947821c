"""Reads the columns of a caller's table, a part at a time, in the form that the engine takes."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gridwalk import _native

# A part hides the start of the threads, and its copies stay small.
_PART_ROWS = 1 << 18
_PART_BYTES = 32 << 20

# The name of a column, and then those of the members that lead to a value in it.
Place = tuple[str, ...]


class Source:
    """A table or a Parquet file, which can be read once."""

    def __init__(self, table: Any) -> None:
        self._file: Any = None
        if isinstance(table, str | bytes | os.PathLike):
            self._file = _parquet_file(os.fsdecode(table))
            self.schema = self._file.schema_arrow
        elif hasattr(type(table), "__arrow_c_stream__"):
            self._stream = _stream_of(table)
            self.schema = self._stream.schema
        else:
            raise _native.ArgumentError(
                f"table: expected a table with __arrow_c_stream__ or the path of a Parquet file, "
                f"not {type(table).__name__}"
            )

    def find(self, name: str) -> tuple[Place, Any] | None:
        """The place and the type of a column, in any case, or of a member such as `about.level`."""
        return _find(self.schema, name)

    def require(self, name: str, keyword: str) -> tuple[Place, Any]:
        if found := self.find(name):
            return found
        raise ValueError(
            f"{keyword}: the table has no column {name!r}; it has {', '.join(self.schema.names)}"
        )

    def parts(self, places: Iterable[Place]) -> Iterator[Any]:
        """Batches with only the columns of those places."""
        names = sorted({place[0] for place in places})
        if self._file is None:
            batches = (batch.select(names) for batch in self._stream)
        else:
            batches = self._file.iter_batches(columns=names)
        waiting, rows, size = [], 0, 0
        for batch in batches:
            bytes_each = batch.nbytes / max(batch.num_rows, 1)
            step = max(1, min(_PART_ROWS, int(_PART_BYTES / (bytes_each + 1))))
            for first in range(0, batch.num_rows, step):
                waiting.append(piece := batch.slice(first, step))
                rows, size = rows + piece.num_rows, size + piece.num_rows * bytes_each
                if 2 * rows >= _PART_ROWS or 2 * size >= _PART_BYTES:
                    yield from _joined(waiting)
                    waiting, rows, size = [], 0, 0
        if waiting:
            yield from _joined(waiting)


def _joined(batches: list[Any]) -> list[Any]:
    """As one, unless their dictionaries do not fit in one."""
    try:
        return list(pa.Table.from_batches(batches).combine_chunks().to_batches())
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
        return batches


def _parquet_file(path: str) -> Any:
    import pyarrow.parquet as pq

    if os.path.isdir(path):
        raise ValueError(
            f"table: {path} is a folder; give pyarrow.dataset.dataset(path).scanner().to_reader()"
        )
    try:
        return pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False)
    except pa.ArrowInvalid as error:
        raise ValueError(
            f"table: {path} is not a whole Parquet file; query reads text, CSV and JSON"
        ) from error


def _stream_of(table: Any) -> Any:
    try:
        return pa.RecordBatchReader.from_stream(table)
    except pa.ArrowInvalid as error:
        raise _native.ArgumentError(f"table: it cannot be read as a table: {error}") from error


def _find(fields: Any, name: str) -> tuple[Place, Any] | None:
    same = [field for field in fields if field.name == name] or [
        field for field in fields if field.name.lower() == name.lower()
    ]
    if len(same) > 1:
        raise ValueError(f"table: it has more than one column {name!r}")
    if same:
        return (same[0].name,), same[0].type
    for field in fields:
        is_outer = name.startswith(field.name + ".") and pa.types.is_struct(field.type)
        if is_outer and (inner := _find(field.type, name[len(field.name) + 1 :])):
            return (field.name, *inner[0]), inner[1]
    return None


def column_at(part: Any, place: Place) -> Any:
    column = part[place[0]]
    return pc.struct_field(column, list(place[1:])) if len(place) > 1 else column


def _is_list(kind: Any) -> bool:
    return bool(
        pa.types.is_list(kind) or pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind)
    )


def check_texts(name: str, kind: Any, depth: int = 0) -> None:
    """Refuses a type that cannot hold boards or words. Numbers can be only the cells of a list."""
    if pa.types.is_dictionary(kind):
        check_texts(name, kind.value_type, depth)
    elif _is_list(kind):
        check_texts(name, kind.value_type, depth + 1)
    elif not (_is_text(kind) or pa.types.is_null(kind) or (depth and pa.types.is_integer(kind))):
        raise _native.ArgumentError(f"table: the column {name!r} has {kind}, and not text")


def type_of_groups(name: str, kind: Any) -> Any:
    """Their values pass through the engine as text, and must come back the same."""
    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    is_plain = pa.types.is_primitive(kind) or pa.types.is_decimal(kind) or _is_text(kind)
    with contextlib.suppress(pa.ArrowNotImplementedError):
        if is_plain and "binary" not in str(kind):
            pa.nulls(1, kind).cast(pa.large_string()).cast(pa.string()).cast(kind)
            return kind
    if pa.types.is_null(kind):
        return pa.string()
    raise _native.ArgumentError(f"by: the column {name!r} has {kind}; make it text")


def _is_text(kind: Any) -> bool:
    return "string" in str(kind) or "binary" in str(kind) if kind.num_fields == 0 else False


def buffers_of(column: Any) -> tuple[object, ...]:
    """As the engine's ArrowColumn takes them. Whatever is not a list becomes text."""
    if pa.types.is_dictionary(column.type):
        values = column.dictionary.cast(_without_views(column.dictionary.type))
        return buffers_of(values.take(column.indices))
    if _is_list(column.type):
        lists = column.cast(pa.large_list(column.type.value_field))
        return (lists.offset, *lists.buffers()[:2], buffers_of(lists.values))
    texts = column.cast(pa.large_binary() if _is_text(column.type) else pa.large_string())
    return (texts.offset, *texts.buffers())


def take_rows(column: Any, rows: Any) -> Any:
    """Rows that follow each other, as most do, need no copy."""
    places = rows.to_numpy()
    if (np.diff(places) == 1).all():
        return column.slice(places[0] if len(places) else 0, len(places))
    try:
        return column.cast(_without_views(column.type)).take(rows).cast(column.type)
    except pa.ArrowNotImplementedError:  # a few rare types can only be sliced
        return pa.concat_arrays([column.slice(place, 1) for place in places])


def _without_views(kind: Any) -> Any:
    """Polars gives text as views, from which pyarrow cannot take rows."""
    if pa.types.is_string_view(kind) or pa.types.is_binary_view(kind):
        return pa.large_string() if pa.types.is_string_view(kind) else pa.large_binary()
    if pa.types.is_struct(kind):
        return pa.struct([field.with_type(_without_views(field.type)) for field in kind])
    if _is_list(kind) and (inner := _without_views(kind.value_type)) != kind.value_type:
        return pa.large_list(kind.value_field.with_type(inner))
    return kind
