"""Hands batches to their reader, which may be a thread of DuckDB's or of Arrow's own."""

import atexit
import threading
import time
import weakref
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from gridwalk._arrow_input import take_rows
from gridwalk._records import Errors


class _Batches:
    """Unlike a generator, it does not seem to have ended once it has failed."""

    def __init__(self, batches: Iterator[Any], errors: Errors) -> None:
        self._batches = batches
        self._errors = errors
        self._has_failed = False
        self.is_read_elsewhere = False  # than on the main thread
        self.is_busy = False
        self.is_closed = False

    def __iter__(self) -> "_Batches":
        return self

    def __next__(self) -> Any:
        if self._has_failed:
            raise RuntimeError("this reader failed or was interrupted, and cannot go on")
        self.is_read_elsewhere = threading.current_thread() is not threading.main_thread()
        self._has_failed = self.is_busy = True
        try:
            batch = next((b for b in map(self._less_errors, self._batches) if b.num_rows), None)
            if self.is_closed:
                raise RuntimeError("Python is exiting")
        finally:
            self.is_busy = False
        self._has_failed = False
        if batch is None:
            raise StopIteration
        return batch

    def _less_errors(self, batch: Any) -> Any:
        def rows_where(wanted: Any) -> Any:
            rows = pc.indices_nonzero(wanted)
            return pa.record_batch([take_rows(c, rows) for c in batch.columns], schema=batch.schema)

        if self._errors is None or batch["error"].null_count == batch.num_rows:
            return batch
        for row in rows_where(batch["error"].is_valid()).to_pylist():
            self._errors.append({name: value for name, value in row.items() if value is not None})
        return rows_where(batch["error"].is_null())


_open: weakref.WeakSet[_Batches] = weakref.WeakSet()


def reader_of(schema: Any, batches: Iterator[Any], errors: Errors) -> Any:
    _open.add(source := _Batches(batches, errors))
    return pa.RecordBatchReader.from_batches(schema, source)


@atexit.register
def _stop_reading_ahead() -> None:
    """Arrow reads on after a query has what it wants, and waits at exit for that thread to end.

    The thread must be out of Python by then, or it never gets the GIL again.
    """
    sources = [source for source in _open if source.is_read_elsewhere]
    for source in sources:
        source.is_closed = True
    while sources:
        sources = [source for source in sources if source.is_busy]
        time.sleep(0.02)
