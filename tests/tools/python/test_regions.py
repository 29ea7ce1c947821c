import numpy as np
import pytest

import gridwalk


@pytest.mark.parametrize("symbols", [None, "10", "#.", "█ "])
def test_answers_are_the_programs(program, random_boards, as_line, symbols):
    cells = symbols or "XOxo"
    boards = random_boards(2000, cells, 6, 7) + random_boards(2, cells, 70, 100)
    flags = ["--symbols", symbols] if symbols else []
    lines = program("regions", *flags, "--fields", "board,result,captured", lines=boards)
    assert any(line["captured"] for line in lines)
    results = gridwalk.capture_regions_many(boards, symbols=symbols)
    assert [as_line(result) for result in results] == lines
    assert gridwalk.capture_regions(boards[-1].split("/"), symbols=symbols) == results[-1]
    assert gridwalk.capture_regions(boards[-1].replace("/", "\n"), symbols=symbols) == results[-1]


def test_arrays_of_digits():
    boards = np.array([[[1, 1, 1], [1, 0, 1], [1, 1, 1]], [[1, 0, 1], [1, 0, 1], [1, 1, 1]]])
    for array in (boards, boards.astype(np.uint8), boards.astype(bool)):
        assert [r.captured for r in gridwalk.capture_regions_many(array, symbols="10")] == [1, 0]


def grown_from_the_border(mask):
    is_open = np.pad(np.asarray(mask) == 0, 1, constant_values=True)
    reached = np.pad(np.zeros(np.shape(mask), bool), 1, constant_values=True)
    while True:
        near = reached.copy()
        for axis, step in ((0, 1), (0, -1), (1, 1), (1, -1)):
            near |= np.roll(reached, step, axis) & is_open
        if np.array_equal(near, reached):
            return ~reached[1:-1, 1:-1]
        reached = near


def scipys(mask):
    return pytest.importorskip("scipy.ndimage").binary_fill_holes(mask)


def views_of(array):
    yield from (array, array.T, array[::-1], array[:, ::-1], array[::-1].T, array[1:-1, 2:-3])
    yield from (array[::2], array[:, ::3], array[::-2, 1::2].T, array[:1], array[:, :1])
    yield np.broadcast_to(array[0], array.shape)


@pytest.mark.parametrize("reference", [grown_from_the_border, scipys])
@pytest.mark.parametrize("dtype", [*"?bBhHiIqQefdgFD", ">i4", ">f8"])
def test_fill_holes_for_every_type_and_view(reference, dtype):
    rng = np.random.default_rng(1)
    for shape in ((9, 8), (33, 64), (70, 101)):
        # Multiples of 256 and of a half are zero to a careless cast.
        scale = {"f": 0.5, "c": 0.5j}.get(
            np.dtype(dtype).kind, 256 ** (np.dtype(dtype).itemsize > 1)
        )
        array = ((rng.random(shape) < 0.42) * rng.integers(1, 100, shape) * scale).astype(dtype)
        array.flags.writeable = False
        for view in views_of(array):
            filled = gridwalk.fill_holes(view)
            assert filled.dtype == np.bool_
            assert filled.flags.writeable
            assert not np.shares_memory(filled, array)
            assert np.array_equal(filled.view(np.uint8), reference(view))


@pytest.mark.parametrize("reference", [grown_from_the_border, scipys])
def test_fill_holes_with_odd_values(reference):
    for wall, hole in ((np.nan, 0.0), (-np.inf, -0.0), (5e-324, 0.0), (-128, 0)):
        mask = np.array([[wall] * 4, [wall, hole, wall, hole], [wall] * 4])
        assert np.array_equal(gridwalk.fill_holes(mask), reference(mask))
    # Some image libraries store True as 255.
    image = np.array([[0, 255, 0], [255, 0, 255], [0, 255, 0]], np.uint8)
    assert np.array_equal(gridwalk.fill_holes(image.view(bool)).view(np.uint8), reference(image))


@pytest.mark.parametrize("shape", [(0, 0), (0, 5), (5, 0), (1, 1), (3, 100_000), (100_000, 3)])
def test_fill_holes_of_any_shape(shape):
    mask = np.ones(shape, bool)
    mask[1:-1, 1:-1] = False
    assert np.array_equal(gridwalk.fill_holes(mask), np.ones(shape, bool))
