"""Makes Arrow batches of the engine's buffers, and of the columns that a query keeps."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gridwalk import _native
from gridwalk._arrow_input import Place, Source, buffers_of, check_texts, column_at, without_views
from gridwalk._records import Errors
from gridwalk._warnings import Warnings

# A number of rows, and their buffers.
Taken = tuple[int, list[_native.Memory]]


def generate_reader(function: str, options: Mapping[str, object], errors: Errors) -> Any:
    warnings = Warnings()
    with warnings:
        run = _native.TableRun(function, options, False)
    schema = pa.schema(map(_field_of, run.columns))

    def batches() -> Iterator[Any]:
        for taken in _taken_so_far(run, warnings):
            yield pa.record_batch(_arrays_of(taken, schema.types), schema=schema)
        yield pa.record_batch(_arrays_of(run.rest(), schema.types), schema=schema)

    return _reader_of(schema, batches(), errors)


def query_reader(function: str, table: object, options: Mapping[str, Any], errors: Errors) -> Any:
    query = _Query(function, Source(table), options)
    return _reader_of(query.schema, query.batches(), errors)


class _Query:
    def __init__(self, function: str, source: Source, options: Mapping[str, Any]) -> None:
        self._source = source
        self._warnings = Warnings()
        with self._warnings:
            self._run = _native.TableRun(function, options, source.find("id") is not None)
        self._top = int(options.get("top") or 0)
        self._kept: dict[str, Place] = {}  # by their names in the results
        self._own_types = []
        fields = []
        for column in self._run.columns:
            field, origin = _field_of(column), column[4]
            if origin is None or self._run.is_aggregate:
                self._own_types.append(field.type)
            if origin is not None:
                keyword = "by" if self._run.is_aggregate else "keep"
                self._kept[field.name], kind = source.require(origin, keyword)
                field = field.with_type(_type_of_groups(origin, kind) if keyword == "by" else kind)
            fields.append(field)
        self.schema = pa.schema(fields)
        self._read = self._places_to_read(options)

    def _places_to_read(self, options: Mapping[str, Any]) -> dict[str | int, Place]:
        roles = self._run.roles
        self._source.require(roles["board"], "board_column")
        if "word" in roles and options.get("word_column") and options.get("words") is None:
            self._source.require(roles["word"], "word_column")
        places = {}
        for role, name in roles.items():
            if found := self._source.find(name):
                places[role], kind = found
                if isinstance(role, str):
                    check_texts(name, kind)
        return places

    def batches(self) -> Iterator[Any]:
        first = 0
        candidates = _Candidates()
        for part in self._source.parts([*self._read.values(), *self._kept.values()]):
            read = {role: buffers_of(column_at(part, place)) for role, place in self._read.items()}
            self._run.feed(read, part.num_rows)
            kept = {name: column_at(part, place) for name, place in self._kept.items()}
            for taken in _taken_so_far(self._run, self._warnings):
                arrays, records = self._own_arrays(taken)
                if kept and records is not None:
                    arrays = self._with_kept(arrays, kept, pc.subtract(records, first))
                yield self._batch_of(arrays)
            if self._top and kept:
                candidates.add(kept, pa.array(np.arange(first, first + part.num_rows)))
                if len(candidates) > 2 * self._top:
                    candidates.keep_only(self._own_arrays(self._run.rest())[1])
            first += part.num_rows
        arrays, records = self._own_arrays(self._run.rest())
        if self._kept and records is not None:
            if len(records) == 0:
                return
            arrays = self._with_kept(arrays, *candidates.find(records))
        yield self._batch_of(arrays)

    def _own_arrays(self, taken: Taken) -> tuple[list[Any], Any]:
        """With the index of each row's record, if the rows may need its columns."""
        if not self._run.has_records:
            return _arrays_of(taken, self._own_types), None
        *arrays, records = _arrays_of(taken, [*self._own_types, pa.int64()])
        return arrays, records

    def _with_kept(self, own: list[Any], kept: Mapping[str, Any], rows: Any) -> list[Any]:
        rest = iter(own)
        return [
            _rows_of(kept[name], rows) if name in kept else next(rest) for name in self.schema.names
        ]

    def _batch_of(self, arrays: list[Any]) -> Any:
        """The values of groups come back as text, and kept views as plain strings."""
        typed = zip(arrays, self.schema.types, strict=True)
        arrays = [array if array.type == kind else array.cast(kind) for array, kind in typed]
        return pa.record_batch(arrays, schema=self.schema)


class _Candidates:
    """The kept columns of the records that may yet be among the top ones."""

    def __init__(self) -> None:
        self._columns: dict[str, list[Any]] = {}
        self._records: list[Any] = []

    def __len__(self) -> int:
        return sum(map(len, self._records))

    def add(self, columns: Mapping[str, Any], records: Any) -> None:
        for name, column in columns.items():
            self._columns.setdefault(name, []).append(column.cast(without_views(column.type)))
        self._records.append(records)

    def find(self, records: Any) -> tuple[dict[str, Any], Any]:
        """Its columns, and the row in them of each of these records."""
        columns = {name: pa.concat_arrays(chunks) for name, chunks in self._columns.items()}
        return columns, pc.index_in(records, value_set=pa.concat_arrays(self._records))

    def keep_only(self, records: Any) -> None:
        columns, rows = self.find(records)
        self._columns = {name: [column.take(rows)] for name, column in columns.items()}
        self._records = [records]


def _rows_of(column: Any, rows: Any) -> Any:
    """Rows that follow each other, as most do, need no copy."""
    places = rows.to_numpy()
    if (np.diff(places) == 1).all():
        return column.slice(places[0], len(places))
    return column.cast(without_views(column.type)).take(rows)


def _type_of_groups(name: str, kind: Any) -> Any:
    """Their values pass through the engine as text."""
    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    try:
        pa.nulls(1, kind).cast(pa.large_string()).cast(pa.string()).cast(kind)
    except pa.ArrowNotImplementedError:
        raise _native.ArgumentError(
            f"by: the column {name!r} has {kind}; cast it to text"
        ) from None
    return kind


def _taken_so_far(run: _native.TableRun, warnings: Warnings) -> Iterator[Taken]:
    while True:
        with warnings:
            taken = run.take()
        if taken[0] == 0:
            return
        yield taken


def _field_of(column: "_native._Column") -> Any:
    name, item, depth, members, _ = column
    kind = pa.struct(map(_field_of, members)) if item == "struct" else pa.type_for_alias(item)
    for _level in range(depth):
        kind = pa.list_(kind)
    return pa.field(name, kind)


def _arrays_of(taken: Taken, types: Iterable[Any]) -> list[Any]:
    rows, memory = taken
    buffers = map(pa.py_buffer, memory)
    return [_array_of(kind, rows, next(buffers), buffers) for kind in types]


def _array_of(kind: Any, length: int, valid: Any, buffers: Iterator[Any]) -> Any:
    if pa.types.is_struct(kind):
        members = [_array_of(field.type, length, next(buffers), buffers) for field in kind]
        return pa.Array.from_buffers(kind, length, [valid], children=members)
    own = [valid, next(buffers)]
    if pa.types.is_list(kind):
        count = int(np.frombuffer(own[1], np.int32)[length])
        items = _array_of(kind.value_type, count, None, buffers)
        return pa.Array.from_buffers(kind, length, own, children=[items])
    return pa.Array.from_buffers(
        kind, length, [*own, next(buffers)] if kind == pa.string() else own
    )


def _reader_of(schema: Any, batches: Iterator[Any], errors: Errors) -> Any:
    def delivered() -> Iterator[Any]:
        for batch in batches:
            if errors is not None and batch["error"].null_count < batch.num_rows:
                batch = _without_errors(batch, errors)
            if batch.num_rows > 0:
                yield batch

    return pa.RecordBatchReader.from_batches(schema, delivered())


def _without_errors(batch: Any, errors: list[dict[str, Any]]) -> Any:
    def rows_where(wanted: Any) -> Any:
        rows = pc.indices_nonzero(wanted)
        arrays = [c.cast(without_views(c.type)).take(rows).cast(c.type) for c in batch.columns]
        return pa.record_batch(arrays, schema=batch.schema)

    for row in rows_where(batch["error"].is_valid()).to_pylist():
        errors.append({name: value for name, value in row.items() if value is not None})
    return rows_where(batch["error"].is_null())
