"""Carries dicts to the engine, and its lines back, as JSON."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np

from gridwalk import _native
from gridwalk._result import Result, as_line

Line: TypeAlias = dict[str, Any]


def parsed(lines: bytes) -> Iterator[Line]:
    return map(json.loads, lines.decode().split("\n")[:-1])


def lines_so_far(stream: _native.LineStream) -> Iterator[Line]:
    for lines in iter(stream.take, b""):
        yield from parsed(lines)


def all_lines(stream: _native.LineStream) -> Iterator[Line]:
    yield from lines_so_far(stream)
    yield from parsed(stream.answer())


def as_json(place: str, record: object) -> bytes:
    fields = as_line(record) if isinstance(record, Result) else record
    try:
        if not isinstance(fields, Mapping):
            raise TypeError(f"expected a dict or a result, not {type(record).__name__}")
        return _encoder.encode(dict(fields)).encode() + b"\n"
    except (TypeError, ValueError) as error:
        raise _native.ArgumentError(f"{place}: {error}") from None


def _from_numpy(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"a field cannot hold {type(value).__name__}")


_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_from_numpy)
