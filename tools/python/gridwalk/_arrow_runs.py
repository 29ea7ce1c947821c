"""Makes Arrow batches of the engine's buffers, and of the columns that a query keeps."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gridwalk import _native
from gridwalk._arrow_input import (
    Place,
    Source,
    buffers_of,
    check_texts,
    column_at,
    take_rows,
    type_of_groups,
)
from gridwalk._arrow_reader import reader_of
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

    return reader_of(schema, batches(), errors)


def query_reader(function: str, table: object, options: Mapping[str, Any], errors: Errors) -> Any:
    query = _Query(function, Source(table), options)
    return reader_of(query.schema, query.batches(), errors)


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
                field = field.with_type(type_of_groups(origin, kind) if keyword == "by" else kind)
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
                rows = None if records is None else pc.subtract(records, first)
                yield self._batch_of(arrays, {} if rows is None else _rows_in(kept, rows))
            if self._top and kept:
                candidates.add(kept, pa.array(np.arange(first, first + part.num_rows)))
                if len(candidates) > 2 * self._top:
                    candidates.keep_only(self._own_arrays(self._run.rest())[1])
            first += part.num_rows
        arrays, records = self._own_arrays(self._run.rest())
        if records is None or not self._kept:
            yield self._batch_of(arrays, {})
            return
        for start, count, kept in candidates.in_order_of(records):
            yield self._batch_of([array.slice(start, count) for array in arrays], kept)

    def _own_arrays(self, taken: Taken) -> tuple[list[Any], Any]:
        """With the index of each row's record, if the rows may need its columns."""
        if not self._run.has_records:
            return _arrays_of(taken, self._own_types), None
        *arrays, records = _arrays_of(taken, [*self._own_types, pa.int64()])
        return arrays, records

    def _batch_of(self, own: list[Any], kept: Mapping[str, Any]) -> Any:
        """The values of groups come back as text."""
        rest = iter(own)
        arrays = [kept[f.name] if f.name in kept else next(rest).cast(f.type) for f in self.schema]
        return pa.record_batch(arrays, schema=self.schema)


class _Candidates:
    """The kept columns of the records that may yet be among the top ones."""

    def __init__(self) -> None:
        self._parts: list[tuple[dict[str, Any], Any]] = []  # with the indices of their records

    def __len__(self) -> int:
        return sum(len(records) for _, records in self._parts)

    def add(self, columns: dict[str, Any], records: Any) -> None:
        self._parts.append((columns, records))

    def keep_only(self, wanted: Any) -> None:
        parts, self._parts = self._parts, []
        for columns, records in parts:
            rows = pc.indices_nonzero(pc.is_in(records, value_set=wanted))
            if len(rows) > 0:
                self.add(_rows_in(columns, rows), records.take(rows))

    def in_order_of(self, wanted: Any) -> Iterator[tuple[int, int, dict[str, Any]]]:
        """Runs of those records: where each starts, its length, and its columns."""
        self.keep_only(wanted)
        if not self._parts:
            return
        table = pa.Table.from_batches([pa.record_batch(columns) for columns, _ in self._parts])
        rows = pc.index_in(wanted, value_set=pa.concat_arrays([part[1] for part in self._parts]))
        try:
            whole = {name: pa.concat_arrays(table[name].chunks) for name in table.column_names}
        except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # their dictionaries do not fit
            for start, row in enumerate(rows.to_pylist()):
                (batch,) = [b for b in table.slice(row, 1).to_batches() if b.num_rows > 0]
                yield start, 1, dict(zip(table.column_names, batch.columns, strict=True))
        else:
            yield 0, len(rows), _rows_in(whole, rows)


def _rows_in(columns: Mapping[str, Any], rows: Any) -> dict[str, Any]:
    return {name: take_rows(column, rows) for name, column in columns.items()}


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
