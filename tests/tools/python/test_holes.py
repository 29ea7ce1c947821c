"""fill_holes and fill_label_holes, beside SciPy and beside a plain reference."""

import itertools
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import gridwalk

DOCS = Path(__file__).parents[3] / "docs"
TYPES = [*"?bBhHiIqQefdgFD", ">i4", ">f8"]


@pytest.fixture(scope="module")
def ndimage():
    return pytest.importorskip("scipy.ndimage")


@pytest.fixture(scope="module")
def kernels():
    runnable = []
    for kernel in ("portable", "neon", "avx2", "avx512"):
        try:
            gridwalk.fill_holes([[0]], kernel=kernel)
            runnable.append(kernel)
        except ValueError:
            pass
    assert "portable" in runnable
    return runnable


def grown_from_the_border(mask):
    is_open = np.pad(np.asarray(mask) == 0, 1, constant_values=True)
    reached = np.pad(np.zeros(np.shape(mask), bool), 1, constant_values=True)
    while True:
        near = reached.copy()
        for axis, step in itertools.product(range(reached.ndim), (1, -1)):
            near |= np.roll(reached, step, axis) & is_open
        if np.array_equal(near, reached):
            return ~reached[(slice(1, -1),) * reached.ndim]
        reached = near


def scipys(mask):
    return pytest.importorskip("scipy.ndimage").binary_fill_holes(mask)


def views_of(array):
    yield from (array, array.T, array[::-1], array[:, ::-1], array[::-1].T, array[1:-1, 2:-3])
    yield from (array[::2], array[..., ::3], array[::-2, 1::2].T, array[:1], array[:, :1])
    yield from (np.moveaxis(array, 0, -1), np.broadcast_to(array[0], array.shape))


def numbers(rng, shape, dtype, most):
    # Multiples of 256 and of a half are zero to a careless cast.
    kind, size = np.dtype(dtype).kind, np.dtype(dtype).itemsize
    scale = {"f": 0.5, "c": 0.5j}.get(kind, 256 ** (size > 1))
    is_wall = rng.random(shape) < (0.42 if len(shape) == 2 else 0.7)
    array = (is_wall * rng.integers(1, most + 1, shape) * scale).astype(dtype)
    array.flags.writeable = False
    return array


@pytest.mark.parametrize("reference", [grown_from_the_border, scipys])
@pytest.mark.parametrize("dtype", TYPES)
def test_every_type_and_view(reference, dtype):
    rng = np.random.default_rng(1)
    for shape in ((9, 8), (33, 64), (70, 101), (5, 7, 6), (17, 18, 40)):
        array = numbers(rng, shape, dtype, 99)
        for view in views_of(array):
            filled = gridwalk.fill_holes(view)
            assert filled.dtype == np.bool_
            assert filled.flags.writeable
            assert not np.shares_memory(filled, array)
            assert np.array_equal(filled.view(np.uint8), reference(view))


@pytest.mark.parametrize("dtype", TYPES)
def test_labels_keep_every_type_and_take_every_view(dtype):
    rng = np.random.default_rng(1)
    for shape in ((33, 64), (7, 18, 40)):
        for view in views_of(numbers(rng, shape, dtype, 2)):
            codes = np.unique(view, return_inverse=True)[1].reshape(view.shape) + (0 not in view)
            filled = gridwalk.fill_label_holes(view)
            assert filled.dtype == view.dtype
            assert np.array_equal(filled, np.union1d(view, [0])[gridwalk.fill_label_holes(codes)])


@pytest.mark.parametrize("reference", [grown_from_the_border, scipys])
def test_odd_values(reference):
    for wall, hole in ((np.nan, 0.0), (-np.inf, -0.0), (5e-324, 0.0), (-128, 0)):
        mask = np.array([[wall] * 4, [wall, hole, wall, hole], [wall] * 4])
        assert np.array_equal(gridwalk.fill_holes(mask), reference(mask))
        assert np.array_equal(gridwalk.fill_label_holes(mask)[1, 1], wall, equal_nan=True)
    # Some image libraries store True as 255.
    image = np.array([[0, 255, 0], [1, 0, 255], [0, 255, 0]], np.uint8)
    assert np.array_equal(gridwalk.fill_holes(image.view(bool)).view(np.uint8), reference(image))
    assert np.array_equal(gridwalk.fill_label_holes(image.view(bool)), reference(image))


@pytest.mark.parametrize(
    "shape",
    [
        (0, 0),
        (0, 5),
        (5, 0),
        (1, 1),
        (3, 100_000),
        (100_000, 3),
        (0, 4, 4),
        (4, 0, 4),
        (1, 1, 1),
        (50_000, 3, 3),
        (3, 50_000, 3),
    ],
)
def test_any_shape(shape):
    mask = np.ones(shape, bool)
    mask[(slice(1, -1),) * len(shape)] = False
    for fill in (gridwalk.fill_holes, gridwalk.fill_label_holes):
        assert np.array_equal(fill(mask), np.ones(shape, bool))


def maze(rng, shape):
    """Rooms in a lattice, each with a door to the one before it along some axis; a few are shut."""
    mask = np.ones(shape, bool)
    for room in itertools.product(*(range(1, side - 1, 2) for side in shape)):
        door = np.subtract(room, np.eye(len(shape), dtype=int)[rng.integers(len(shape))])
        mask[room], mask[tuple(door)] = False, rng.random() < 0.05
    return mask


def hard_masks(ndimage):
    rng = np.random.default_rng(2)
    for shape in ((90, 131), (3, 70), (21, 35, 67), (40, 3, 40), (2, 9, 9)):
        values = rng.random(shape)
        blobs = ndimage.gaussian_filter(values, 1.5)
        yield from (values < walls for walls in (0.45, 0.6, 0.7, 0.88))
        yield blobs < np.quantile(blobs, 0.75)
        solid = blobs < np.quantile(blobs, 0.4)
        yield solid & ~ndimage.binary_erosion(solid)  # shells that touch at corners
        yield maze(rng, shape)


def holes_by_scipy(ndimage, mask, structure):
    regions, _ = ndimage.label(ndimage.binary_fill_holes(mask, structure) & ~mask, structure)
    return regions, np.bincount(regions.ravel())


def test_hard_masks_with_every_connectivity_size_and_kernel(ndimage, kernels):
    for mask in hard_masks(ndimage):
        for connectivity in range(1, mask.ndim + 1):
            structure = ndimage.generate_binary_structure(mask.ndim, connectivity)
            regions, sizes = holes_by_scipy(ndimage, mask, structure)
            assert np.array_equal(gridwalk.fill_holes(mask, structure), mask | (regions > 0))
            for kernel, most in itertools.product(kernels, (None, 1, 6)):
                wanted = mask | ((regions > 0) & (sizes[regions] <= (most or mask.size)))
                assert np.array_equal(
                    gridwalk.fill_holes(mask, connectivity, most, kernel=kernel), wanted
                )
            if mask.ndim == 2:
                board = gridwalk.capture_regions(
                    mask, symbols="10", neighbours=4 * connectivity, sizes=True
                )
                assert board.sizes == sizes[1:].tolist()


def test_a_hole_gets_the_only_label_that_it_touches(ndimage, kernels):
    for mask in hard_masks(ndimage):
        labels = mask * (1 + np.indices(mask.shape).sum(axis=0) // 23).astype(np.uint16)
        for connectivity in range(1, mask.ndim + 1):
            structure = ndimage.generate_binary_structure(mask.ndim, connectivity)
            regions, sizes = holes_by_scipy(ndimage, mask, structure)
            most = np.zeros(len(sizes), int)
            least = np.full(len(sizes), 999)
            np.maximum.at(most, regions, ndimage.maximum_filter(labels, footprint=structure))
            np.minimum.at(
                least,
                regions,
                ndimage.minimum_filter(np.where(mask, labels, 999), footprint=structure),
            )
            for kernel, size in itertools.product(kernels, (None, 3)):
                is_filled = (most == least) & (sizes <= (size or mask.size))
                wanted = np.where((regions > 0) & is_filled[regions], most[regions], labels)
                filled = gridwalk.fill_label_holes(
                    labels, structure=structure, max_size=size, kernel=kernel
                )
                assert np.array_equal(filled, wanted)


@pytest.mark.parametrize("fill", [gridwalk.fill_holes, gridwalk.fill_label_holes])
@pytest.mark.parametrize("shape", [(1, 9, 9), (20, 30, 40), (110, 100, 101)])
def test_an_axis_fills_each_slice_by_itself_on_any_threads(fill, shape):
    volume = (np.random.default_rng(3).random(shape) < 0.6).astype(np.int16)
    for axis, rules in itertools.product((0, 1, -1), ({}, {"connectivity": 2, "max_size": 4})):
        wanted = np.stack([fill(image, **rules) for image in np.moveaxis(volume, axis, 0)], axis)
        for threads in (None, 1, 3):
            assert np.array_equal(fill(volume, axis=axis, threads=threads, **rules), wanted)


@pytest.mark.parametrize("fill", [gridwalk.fill_holes, gridwalk.fill_label_holes])
def test_the_result_has_the_order_of_the_input_as_other_libraries_need(fill):
    volume = np.ones((20, 30, 3), np.uint8)
    for axis in (None, 0, 1, 2):
        assert fill(volume, axis=axis).flags.c_contiguous
        assert fill(volume.T, axis=axis).flags.f_contiguous


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"connectivity": 4}, "connectivity: 4 is not from 1 to 3"),
        ({"connectivity": 3, "axis": 0}, "connectivity: 3 is not from 1 to 2"),
        ({"connectivity": 1.5}, "connectivity: expected a whole number"),
        (
            {"structure": np.ones((3, 3))},
            r"structure: it must be generate_binary_structure\(3, n\)",
        ),
        ({"connectivity": np.ones((5, 5, 5))}, "structure: it must be"),
        ({"structure": np.ones((3, 3, 3)), "connectivity": 2}, "structure cannot be used with"),
        ({"structure": [[1], [1, 2]]}, "structure: it must be"),
        ({"max_size": np.ones(2, int)}, "max_size: expected a whole number"),
        ({"max_size": -1}, "max_size: -1 is not from 0"),
        ({"max_size": True}, "max_size: expected a whole number"),
        ({"axis": 3}, "axis: 3 is not from -3 to 2"),
        ({"threads": 0}, "threads: '0' is not"),
    ],
)
def test_a_wrong_keyword_is_refused_by_name(keywords, message):
    for fill in (gridwalk.fill_holes, gridwalk.fill_label_holes):
        with pytest.raises(ValueError, match=message):
            fill(np.zeros((3, 3, 3)), **keywords)


@pytest.mark.parametrize("keywords", ["connectivity=3", "axis=2, threads=4"])
def test_a_large_volume_needs_under_half_a_byte_a_cell(keywords):
    script = f"""
import numpy as np, gridwalk
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
mask = np.tile(np.random.default_rng(1).random((512, 512)) < 0.5, (512, 1, 1))
before = peak()
gridwalk.fill_holes(mask, {keywords})
print((peak() - before) / mask.size - 1)
"""
    assert 0 < float(subprocess.check_output([sys.executable, "-c", script])) < 0.5


def test_the_manuals_recipe_makes_its_picture(tmp_path, monkeypatch):
    io = pytest.importorskip("skimage.io")
    monkeypatch.chdir(tmp_path)
    exec(
        re.search(r"```python\n(.*?)```", (DOCS / "filling-holes.md").read_text(), re.DOTALL)[1], {}
    )
    assert np.array_equal(io.imread("coins.png"), io.imread(DOCS / "coins.png"))
