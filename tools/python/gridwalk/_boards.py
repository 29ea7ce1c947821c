"""Hands a caller's boards to the engine: one alone, or a batch a part at a time."""

import os
import pathlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from gridwalk import _native
from gridwalk._keywords import Size
from gridwalk._values import boards_of, each_of, plain, refuse_masked

Board: TypeAlias = str | bytes | Sequence[str] | Sequence[Sequence[str | int]] | NDArray[Any]
Boards: TypeAlias = Iterable[Board] | NDArray[Any]
Cells: TypeAlias = list[tuple[int, int]]

# Enough to hide the start of the threads, which can take a millisecond.
_AT_ONCE = 1 << 18


def solver_for(function: str, options: Mapping[str, object]) -> _native.Solver:
    """Making one costs more than solving a board, so those of plain options are kept."""
    is_odd = options and any(type(value) not in (bool, int, str) for value in options.values())
    return _native.Solver(function, options) if is_odd else _kept_solver(function, **options)


@lru_cache(maxsize=8, typed=True)
def _kept_solver(function: str, /, **options: object) -> _native.Solver:
    return _native.Solver(function, options)


def one_board(board: Board, size: Size | None) -> _native.Boards:
    return _native.Boards([board], None, {} if size is None else {"size": size})


def in_parts(boards: Boards, size: Size | None, threads: int | None) -> Iterator[_native.Boards]:
    """Gives at least one part, so that the keywords of an empty batch are checked too."""
    keywords = {"size": size, "threads": threads}
    if isinstance(boards, np.ndarray) and boards.ndim > 0:
        refuse_masked("boards", boards)
        for first in range(0, len(boards) or 1, _AT_ONCE):
            yield _native.Boards(_listed(boards[first : first + _AT_ONCE]), first, keywords)
        return
    rest = each_of("boards", boards_of(boards))
    first = 0
    while (part := list(islice(rest, _AT_ONCE))) or first == 0:
        yield _native.Boards(part, first, keywords)
        first += _AT_ONCE


def paired(
    parts: Iterable[_native.Boards], keyword: str, partners: Iterable[object]
) -> Iterator[tuple[_native.Boards, list[object]]]:
    """Each part, with one of `partners` for each of its boards."""
    if isinstance(partners, set | frozenset):
        raise _native.ArgumentError(
            f"{keyword}: a set has no order to match the boards; give a list"
        )
    rest = each_of(keyword, partners)
    for part in parts:
        some = list(islice(rest, len(part)))
        if len(some) < len(part):
            raise ValueError(f"{keyword}: there are fewer of them than boards")
        yield part, some
    for _ in rest:
        raise ValueError(f"{keyword}: there are more of them than boards")


def files_in(keyword: str, batch: object) -> list[bytes]:
    """The names of a path or a list of `Path`s, and none for anything else."""
    if isinstance(batch, str):
        batch = [pathlib.Path(batch)]
    paths: Sequence[Any] = batch if isinstance(batch, list | tuple) else [batch]
    if not all(isinstance(path, os.PathLike) for path in paths):
        return []
    names = [os.fsencode(path) for path in paths]
    if any(b"\0" in name for name in names):
        raise ValueError(f"{keyword}: the name of a file cannot hold a null character")
    return [b"./-" if name == b"-" else name for name in names]  # never standard input


def _listed(boards: NDArray[Any]) -> list[object]:
    """An array's boards. Grids of plain letters become text in one go, which is far quicker."""
    is_characters = boards.dtype in (np.dtype("S1"), np.dtype("U1"))
    codes = boards.view(f"u{boards.itemsize}") if is_characters else boards
    if codes.ndim == 3 and codes.size > 0 and codes.dtype.kind in "iu":
        small_letters = codes | 0x20
        if small_letters.min() >= ord("a") and small_letters.max() <= ord("z"):
            boards = _as_text(codes)
    return cast(list[object], plain(boards))


def _as_text(codes: NDArray[Any]) -> NDArray[Any]:
    count, rows, columns = codes.shape
    text = np.full((count, rows, columns + 1), ord("/"), np.uint8)
    text[:, :, :columns] = codes
    if rows > 1:
        text[:, -1, -1] = 0  # which NumPy drops from the end of a string
    return text.reshape(count, -1).view(f"S{text[0].size}")[:, 0]
