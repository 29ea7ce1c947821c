"""Filling the holes of images and volumes."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridwalk import _native
from gridwalk._values import refuse_masked


def fill_holes(
    mask: ArrayLike,
    connectivity: int | ArrayLike | None = 1,
    max_size: int | None = None,
    *,
    structure: ArrayLike | None = None,
    axis: int | None = None,
    threads: int | None = None,
    kernel: str | None = None,
) -> NDArray[np.bool_]:
    """A new array that is True where `mask` is not zero, and in its holes.

    A hole is a region of zeros that does not reach the border of a 2-D or 3-D array, as in
    scipy.ndimage.binary_fill_holes. `connectivity` is that of the zeros, from 1 (the default: sides
    only) to the number of dimensions. SciPy's `structure` may stand for it. With `max_size`, larger
    holes stay. With `axis`, each slice across that axis is filled by itself, on all `threads`.

    >>> ring = [[0, 7, 0], [7, 0, 7], [0, 7, 0]]
    >>> fill_holes(ring)[1]
    array([ True,  True,  True])
    >>> fill_holes(ring, connectivity=2)[1]
    array([ True, False,  True])
    """
    cells = _numbers_in("mask", mask)
    fill = _checked(cells.ndim, connectivity, structure, max_size, axis, threads, kernel)
    return _filled(cells if cells.itemsize <= 8 else cells.astype(np.bool_), False, fill)


def fill_label_holes(
    labels: ArrayLike,
    connectivity: int | ArrayLike | None = 1,
    max_size: int | None = None,
    *,
    structure: ArrayLike | None = None,
    axis: int | None = None,
    threads: int | None = None,
    kernel: str | None = None,
) -> NDArray[Any]:
    """A copy of `labels` in which each hole that touches only one label has that label.

    Zero is the background. The keywords are those of `fill_holes`, and `connectivity` also says
    which labels a hole touches.

    >>> fill_label_holes([[1, 1, 1, 2, 2], [1, 0, 1, 0, 2], [1, 1, 1, 2, 2]])[1]
    array([1, 1, 1, 0, 2])
    """
    cells = _numbers_in("labels", labels)
    fill = _checked(cells.ndim, connectivity, structure, max_size, axis, threads, kernel)
    if cells.dtype.kind != "c" and cells.itemsize <= 8:
        return _filled(cells, cells.dtype.kind != "b", fill)
    # Equal numbers of these types may differ in their bytes, so each gets a code.
    values = np.unique(cells)
    codes = _filled((np.searchsorted(values, cells) + 1) * (cells != 0), True, fill)
    is_new = (codes != 0) & (cells == 0)
    filled = cells.copy(order="K")
    filled[is_new] = values[codes[is_new] - 1]
    return filled


class _Fill(NamedTuple):
    connectivity: int = 1
    max_size: int | None = None
    axis: int | None = None
    machine: dict[str, object] | None = None


_USUAL = _Fill()


def _checked(
    dimensions: int,
    connectivity: Any,
    structure: ArrayLike | None,
    max_size: int | None,
    axis: int | None,
    threads: int | None,
    kernel: str | None,
) -> _Fill:
    # A small mask is filled sooner than its keywords are checked.
    if (
        connectivity is _USUAL.connectivity
        and structure is max_size is axis is threads is None
        and kernel is None
    ):
        return _USUAL
    if axis is not None:
        if dimensions != 3:
            raise ValueError("axis: only a 3-D array has slices to fill")
        axis, dimensions = _whole("axis", axis, -3, 2) % 3, 2
    if structure is not None and connectivity is not None and not np.array_equal(connectivity, 1):
        raise ValueError("structure cannot be used with connectivity")
    if isinstance(connectivity, list | tuple) or getattr(connectivity, "ndim", 0) > 0:
        structure = connectivity  # in SciPy's place for it
    if structure is not None:
        connectivity = _connectivity_of(structure, dimensions)
    return _Fill(
        1 if connectivity is None else _whole("connectivity", connectivity, 1, dimensions),
        None if max_size is None else _whole("max_size", max_size, 0, 2**63 - 1),
        axis,
        None if threads is None and kernel is None else {"threads": threads, "kernel": kernel},
    )


def _filled(cells: NDArray[Any], has_labels: bool, fill: _Fill) -> NDArray[Any]:
    filled = turned = np.empty_like(cells, cells.dtype if has_labels else np.bool_)
    if cells.ndim == 3 or not filled.flags.c_contiguous:
        order = _order_for(filled, fill.axis)
        cells, turned = cells.transpose(order), filled.transpose(order)
    _native.fill_array(cells, _value_bits(cells.dtype), turned, has_labels, *fill)
    return filled


def _order_for(array: NDArray[Any], first: int | None) -> list[int]:
    """Holes are the same any way round, so an array is read in the order of its memory.

    But the engine cuts the last two axes into tiles of 32 by 32, which a short one would waste.
    """
    order = sorted(range(array.ndim), key=lambda axis: -array.strides[axis])
    if first is None and array.ndim == 3 and min(array.shape) < 16:
        first = min(order, key=array.shape.__getitem__)
    return order if first is None else [first, *(axis for axis in order if axis != first)]


def _numbers_in(name: str, array: ArrayLike) -> NDArray[Any]:
    refuse_masked(name, array)
    try:
        cells = np.asarray(array)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if cells.ndim not in (2, 3):
        raise ValueError(f"{name}: expected 2 or 3 dimensions, not {cells.ndim}")
    if cells.dtype.kind not in "biufc":
        raise _native.ArgumentError(f"{name}: expected numbers or booleans, not {cells.dtype}")
    return cells


def _whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise _native.ArgumentError(f"{name}: expected a whole number, not {type(value).__name__}")
    number = int(value)
    if not least <= number <= most:
        raise ValueError(f"{name}: {number} is not from {least} to {most}")
    return number


def _connectivity_of(structure: ArrayLike, dimensions: int) -> int:
    axes_moved = np.abs(np.indices((3,) * dimensions) - 1).sum(axis=0)
    for connectivity in range(1, dimensions + 1):
        if np.array_equal(np.asarray(structure, object) != 0, axes_moved <= connectivity):
            return connectivity
    raise ValueError(
        f"structure: it must be generate_binary_structure({dimensions}, n) for an n from 1 to "
        f"{dimensions}" + ("; to fill each slice by itself, give axis" if dimensions == 3 else "")
    )


@cache
def _value_bits(dtype: np.dtype[Any]) -> int:
    """Minus zero is zero too, so the bits that it has set count for nothing."""
    zero = np.zeros(1, dtype)
    signs = zero if dtype.kind == "b" else (-zero).astype(dtype)
    return int(~signs.view(f"u{dtype.itemsize}")[0])
