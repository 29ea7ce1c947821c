"""pack: boards that are made for given words."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias, Unpack

from gridwalk import _keywords, _native
from gridwalk._boards import files_in
from gridwalk._records import Errors, Line, all_lines, as_json_lines, without_errors
from gridwalk._values import each_of, in_order, rows_of
from gridwalk._warnings import Warnings

Sets: TypeAlias = _keywords.Path | Iterable[Iterable[str] | Mapping[str, Any] | os.PathLike[str]]


def pack(words: Iterable[str], **options: Unpack[_keywords.Pack]) -> Line:
    """Makes a board on which each word can be traced, and gives the line of `gridwalk pack`.

    The keywords are that command's. If there is no board, or the budget runs out, it raises
    ValueError with the reason.

    >>> pack(["cat", "act", "tact"], seed=1, fields="board,minimal")
    {'board': 'tt/ca', 'minimal': True}
    """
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
