"""Surrounded Regions: capture what does not reach the border, on a board or in an image."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridwalk import _native
from gridwalk._boards import Board, Boards, in_parts, one_board, solver_for
from gridwalk._keywords import PlayRegions, Size
from gridwalk._records import Result
from gridwalk._values import refuse_masked

_FIELDS = "board,result,captured"


@dataclass(repr=False)
class RegionsResult(Result):
    """A board before and after the capture, and how many cells were captured."""

    board: str
    result: str
    captured: int


def capture_regions(
    board: Board, *, size: Size | None = None, **options: Unpack[PlayRegions]
) -> RegionsResult:
    """Turns each region of O that does not reach the border into X.

    `symbols` gives two other characters, the wall first. The last keyword is kernel.

    >>> capture_regions("XXX/XOX/XXX")
    RegionsResult(board='XXX/XOX/XXX', result='XXX/XXX/XXX', captured=1)
    >>> capture_regions([[1, 1, 1], [1, 0, 1], [1, 1, 0]], symbols="10").result
    '111/111/110'
    """
    solver = solver_for("PlayRegions", options)
    return solver.solve(one_board(board, size), _FIELDS, RegionsResult)[0]


def capture_regions_many(
    boards: Boards,
    *,
    size: Size | None = None,
    threads: int | None = None,
    **options: Unpack[PlayRegions],
) -> list[RegionsResult]:
    """Does what `capture_regions` does for each board, by default on every CPU.

    >>> [result.captured for result in capture_regions_many(["XXX/XOX/XXX", "XOX/XOX/XXX"])]
    [1, 0]
    """
    solver = solver_for("PlayRegions", options)
    parts = in_parts(boards, size, threads)
    return [result for part in parts for result in solver.solve(part, _FIELDS, RegionsResult)]


def fill_holes(mask: ArrayLike) -> NDArray[np.bool_]:
    """A new array that is False only where zeros lead, side by side, to the border of `mask`.

    That is what scipy.ndimage.binary_fill_holes gives for a 2-D array of numbers or booleans.

    >>> fill_holes([[0, 7, 0], [7, 0, 7], [0, 7, 0]])
    array([[False,  True, False],
           [ True,  True,  True],
           [False,  True, False]])
    """
    refuse_masked("mask", mask)
    try:
        cells = np.asarray(mask)
    except ValueError as error:
        raise ValueError(f"mask: {error}") from None
    if cells.ndim != 2:
        raise ValueError(f"mask: expected 2 dimensions, not {cells.ndim}")
    if cells.dtype.kind not in "biufc":
        raise _native.ArgumentError(f"mask: expected numbers or booleans, not {cells.dtype}")
    # Holes are the same either way round, so the array is read in the order of its memory.
    if abs(cells.strides[0]) < abs(cells.strides[1]):
        return fill_holes(cells.T).T
    if cells.itemsize > 8:
        cells = cells.astype(np.bool_)
    filled = np.empty(cells.shape, np.bool_)
    _native.fill_holes(cells, _value_bits(cells.dtype), filled)
    return filled


@cache
def _value_bits(dtype: np.dtype[Any]) -> int:
    """Minus zero is zero too, so the bits that it has set count for nothing."""
    zero = np.zeros(1, dtype)
    signs = zero if dtype.kind == "b" else (-zero).astype(dtype)
    return int(~signs.view(f"u{dtype.itemsize}")[0])
