"""Hands a caller's dicts to the engine, and takes its rows as dicts or as results."""

import io
import json
import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from gridwalk import _native
from gridwalk._values import as_json_value, each_of, is_missing, rows_of
from gridwalk._warnings import Warnings

Line: TypeAlias = dict[str, Any]
Errors: TypeAlias = list[Line] | None

_brief = reprlib.Repr()
_brief.maxstring = 100
_brief.maxlist = 8


class Result:
    """What the solvers' results share. Their fields are named as in the program's lines."""

    def __repr__(self) -> str:
        fields = (f"{name}={_brief.repr(value)}" for name, value in as_line(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"


def as_line(result: Result) -> dict[str, object]:
    """Without the fields that a line leaves out."""
    return {
        name: value for name, value in vars(result).items() if value is not None or name == "found"
    }


def lines_so_far(run: _native.Run, warnings: Warnings) -> Iterator[Line]:
    while True:
        with warnings:
            lines = run.take()
        if not lines:
            return
        yield from lines


def all_lines(run: _native.Run, warnings: Warnings) -> Iterator[Line]:
    yield from lines_so_far(run, warnings)
    yield from run.rest()


def check_errors(errors: object) -> None:
    if not isinstance(errors, list | None):
        raise _native.ArgumentError(f"errors: expected a list, not {type(errors).__name__}")


def without_errors(lines: Iterator[Line], name: str, errors: Errors) -> Iterator[Line]:
    """An error line goes to `errors`, or raises if there is no such list."""
    check_errors(errors)

    def answers() -> Iterator[Line]:
        for line in lines:
            if "error" not in line:
                yield line
            elif errors is not None:
                errors.append(line)
            elif line.get("file", name) != name:
                raise ValueError(f"{line['file']}:{line['line']}: {line['error']}")
            else:
                raise ValueError(f"{name}[{line['index']}]: {line['error']}")

    return answers()


def judged(function: str, options: Mapping[str, object], records: Iterable[object]) -> list[Line]:
    with Warnings():
        lines = _native.Run(function, options, json_lines=as_json_lines("records", records)).all()
    return list(without_errors(iter(lines), "records", None))


def with_requests_read(options: dict[str, Any]) -> dict[str, Any]:
    """Requests that are dicts become an open file."""
    requests = options.get("requests")
    if isinstance(requests, str | os.PathLike | io.IOBase | None):
        return options
    return options | {"requests": io.StringIO(as_json_lines("requests", requests).decode())}


def as_json_lines(name: str, records: Iterable[object]) -> bytes:
    numbered = enumerate(each_of(name, rows_of(records)))
    return b"".join(as_json(f"{name}[{i}]", record) for i, record in numbered)


def as_json(place: str, record: object) -> bytes:
    fields = as_line(record) if isinstance(record, Result) else record
    try:
        if not isinstance(fields, Mapping):
            raise TypeError(f"expected a dict or a result, not {type(record).__name__}")
        present = {key: None if is_missing(value) else value for key, value in fields.items()}
        return _encoder.encode(present).encode() + b"\n"
    except (TypeError, ValueError) as error:
        raise _native.ArgumentError(f"{place}: {error}") from None


_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=as_json_value)
