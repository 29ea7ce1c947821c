"""Surrounded Regions: capture what does not reach the border of a board."""

from dataclasses import dataclass
from typing import Unpack

from gridwalk._boards import Board, Boards, in_parts, one_board, solver_for
from gridwalk._keywords import PlayRegions, Size
from gridwalk._records import Result


def _fields_for(sizes: bool) -> str:
    return "board,result,captured" + (",regions,sizes" if sizes else "")


@dataclass(repr=False)
class RegionsResult(Result):
    """A board before and after the capture, and how many cells were captured.

    On request it has the number of captured `regions`, and their `sizes` in reading order.
    """

    board: str
    result: str
    captured: int
    regions: int | None = None
    sizes: list[int] | None = None


def capture_regions(
    board: Board, *, size: Size | None = None, sizes: bool = False, **options: Unpack[PlayRegions]
) -> RegionsResult:
    """Turns each region of O that does not reach the border into X.

    `symbols` gives two other characters, the wall first. `sizes` asks for the result's `regions`
    and `sizes`. The other keywords are neighbours, max_size and kernel.

    >>> capture_regions("XXX/XOX/XXX")
    RegionsResult(board='XXX/XOX/XXX', result='XXX/XXX/XXX', captured=1)
    >>> capture_regions([[1, 1, 1], [1, 0, 1], [1, 1, 0]], symbols="10").result
    '111/111/110'
    >>> capture_regions("XXXXXX/XOOXOX/XXXXXX", max_size=1, sizes=True).sizes
    [1]
    """
    solver = solver_for("PlayRegions", options)
    return solver.solve(one_board(board, size), _fields_for(sizes), RegionsResult)[0]


def capture_regions_many(
    boards: Boards,
    *,
    size: Size | None = None,
    sizes: bool = False,
    threads: int | None = None,
    **options: Unpack[PlayRegions],
) -> list[RegionsResult]:
    """Does what `capture_regions` does for each board, by default on every CPU.

    >>> [result.captured for result in capture_regions_many(["XXX/XOX/XXX", "XOX/XOX/XXX"])]
    [1, 0]
    """
    solver = solver_for("PlayRegions", options)
    parts = in_parts(boards, size, threads)
    return [
        result for part in parts for result in solver.solve(part, _fields_for(sizes), RegionsResult)
    ]
