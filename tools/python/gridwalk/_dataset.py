"""Prompts that are made when they are asked for, in any order."""

import contextlib
import copy
import io
import operator
import os
import pathlib
import secrets
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, SupportsIndex, Unpack, overload

from gridwalk import _keywords, _native
from gridwalk._records import Line
from gridwalk._reward import reward
from gridwalk._values import in_order
from gridwalk._warnings import Warnings, warn


class Dataset:
    """The prompts of `gridwalk generate` for "boggle", "search" or "regions", by index.

    It has that command's keywords, less those that tie one puzzle to others. By default there are
    1,000 puzzles of medium difficulty. None is stored, and a late one is as quick as the first.

    >>> dataset = Dataset("regions", difficulty="hard", split="test", count=10**12, seed=7)
    >>> entry = dataset[-1]
    >>> entry["metadata"]["source_index"]
    999999999999
    >>> dataset.score_answer(entry["answer"], entry)
    1.0
    """

    @overload
    def __init__(
        self, puzzle: Literal["boggle"], **options: Unpack[_keywords.DatasetBoggle]
    ) -> None: ...
    @overload
    def __init__(
        self, puzzle: Literal["search"], **options: Unpack[_keywords.DatasetSearch]
    ) -> None: ...
    @overload
    def __init__(
        self, puzzle: Literal["regions"], **options: Unpack[_keywords.DatasetRegions]
    ) -> None: ...
    def __init__(self, puzzle: str, **options: Any) -> None:
        usual = {"count": 1000, "seed": secrets.randbits(53), "difficulty": "medium"}
        given = {name: value for name, value in options.items() if value is not None}
        self.__setstate__(
            {"puzzle": puzzle, "options": usual | given, "revisions": _native.revisions}
        )

    def __getstate__(self) -> dict[str, Any]:
        return self._state

    def __setstate__(self, state: dict[str, Any]) -> None:
        options = {name: _lasting(name, value) for name, value in state["options"].items()}
        self._state: dict[str, Any] = state | {"options": options, "revisions": _native.revisions}
        unread = options | {k: copy.copy(v) for k, v in options.items() if isinstance(v, io.IOBase)}
        with Warnings():
            self._puzzles = _native.Run(_native.function_for("Dataset", state["puzzle"]), unread)
        if revised := self._puzzles.revised_since(state.get("revisions")):
            warn(f"the release that pickled this dataset made other entries of it ({revised})")

    def __repr__(self) -> str:
        shown = ("difficulty", "split", "count", "seed")
        options = self._state["options"]
        facts = ", ".join(f"{name}={options[name]!r}" for name in shown if name in options)
        return f"<gridwalk.Dataset of {self._state['puzzle']}: {facts}>"

    def __len__(self) -> int:
        return len(self._puzzles)

    def __getitem__(self, index: SupportsIndex) -> Line:
        place = operator.index(index)
        if not -len(self) <= place < len(self):
            raise IndexError(f"there is no puzzle {place} among {len(self)}")
        with Warnings():
            return self._puzzles.row_at(place % len(self))

    def __iter__(self) -> Iterator[Line]:
        return map(self.__getitem__, range(len(self)))

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """The reward for an answer as it would be in tags, or for a whole reply."""
        tagged = f"<answer>{answer}</answer>" if isinstance(answer, str) else answer
        return reward([tagged], [entry])[0]


def _lasting(keyword: str, value: object) -> object:
    """A file may change or go, and an open one or an iterator can be read only once."""
    if keyword in _keywords.FILES and isinstance(value, str | bytes | os.PathLike):
        name = os.fsdecode(value)
        with contextlib.suppress(OSError, ValueError):  # the engine names the cause
            if not (name.isascii() and _native.is_built_in(keyword, name)):
                return io.BytesIO(pathlib.Path(name).read_bytes())
    if isinstance(value, io.IOBase):
        contents = value.read()
        return io.BytesIO(contents) if isinstance(contents, bytes) else io.StringIO(contents)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return in_order(keyword, value)
    return value
