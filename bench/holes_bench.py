"""Times filling holes, from array to array, beside fill-voids, SciPy and OpenCV.

python bench/holes_bench.py [flat] [volumes] [corners] [sizes] [labels] [tunnels] [slices]
"""

import importlib
import itertools
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from python_bench import compare, seconds_of

import gridwalk

Mask = NDArray[Any]

ndimage = importlib.import_module("scipy.ndimage")
IMAGE = (3000, 2000)
VOLUME = (256, 256, 256)


def time(name: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    compare(name, partial(seconds_of, ours), partial(seconds_of, theirs), rounds=5)


def race(name: str, ours: Callable[[], Mask], theirs: Callable[[], Mask]) -> None:
    if not np.array_equal(ours(), theirs()):
        sys.exit(f"{name}: the answers differ")
    time(name, ours, theirs)


def masks(
    shape: tuple[int, ...], blobs: list[float], noise: list[float]
) -> Iterator[tuple[str, Mask]]:
    """With these shares of walls. Blobs are noise that is blurred over four cells."""
    values = np.random.default_rng(1).random(shape, np.float32)
    blurred = ndimage.gaussian_filter(values, 4) if blobs else values
    for walls in blobs:
        yield f"blobs, {walls:.0%} walls", blurred < np.quantile(blurred, walls)
    for walls in noise:
        yield f"noise, {walls:.0%} walls", values < walls


def flat() -> None:
    peer = importlib.import_module("fill_voids").fill
    # Past 41% of walls, the flood from the border soon dies out.
    for name, mask in masks(IMAGE, [], [0.1, 0.3, 0.4, 0.5, 0.7]):
        for kind, array in (("bool", mask), ("transposed", mask.T), ("float32", mask.astype("f4"))):
            race(
                f"{name}, {kind}; fill-voids",
                partial(gridwalk.fill_holes, array),
                partial(peer, array),
            )


def volumes() -> None:
    peer = importlib.import_module("fill_voids").fill
    # The flood is slowest near 69% of walls, where it only just gets through.
    cases = list(masks(VOLUME, [0.3, 0.5, 0.7, 0.9], [0.3, 0.5, 0.65, 0.69, 0.8]))
    for name, mask in cases:
        time(f"3-D {name}; fill-voids", partial(gridwalk.fill_holes, mask), partial(peer, mask))
    # fill-voids 2.1 fills a few border cells of a noisy volume, so SciPy judges. That comes last,
    # since fill-voids was several times slower when the two took turns.
    for name, mask in cases:
        if not np.array_equal(gridwalk.fill_holes(mask), ndimage.binary_fill_holes(mask)):
            sys.exit(f"{name}: the answers differ")


def corners() -> None:
    for name, mask in masks(IMAGE, [0.3, 0.5, 0.7], [0.3, 0.5, 0.59, 0.7]):
        race(
            f"8 neighbours, {name}; SciPy",
            partial(gridwalk.fill_holes, mask, 2),
            partial(ndimage.binary_fill_holes, mask, np.ones((3, 3))),
        )


def sizes() -> None:
    """OpenCV is timed on labelling alone, of a mask that is inverted already."""
    label = partial(importlib.import_module("cv2").connectedComponentsWithStats, connectivity=4)
    for name, mask in masks(IMAGE, [0.3, 0.5, 0.7], [0.3, 0.5, 0.7]):
        zeros = (~mask).view(np.uint8)
        _, labels, stats, _ = label(zeros)
        is_filled = stats[:, 4] <= 64
        is_filled[np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])] = False
        ours = partial(gridwalk.fill_holes, mask, max_size=64)
        if not np.array_equal(ours(), mask | is_filled[labels]):
            sys.exit(f"{name}: the answers differ")
        time(f"max_size, {name}; OpenCV", ours, partial(label, zeros))


def labels() -> None:
    for name, mask in masks(VOLUME, [0.9], [0.8]):
        ours = partial(gridwalk.fill_label_holes, mask.astype(np.uint16))
        race(f"labels, 3-D {name}; fill_holes", ours, partial(gridwalk.fill_holes, mask))


def tunnel(side: int) -> Mask:
    """One path that runs back and forth along the first axis, and so crosses the tiles."""
    mask = np.ones((side, side, side), np.bool_)
    columns = [
        (row, col)
        for turn, row in enumerate(range(1, side - 1, 2))
        for col in range(1, side - 1, 2)[:: -1 if turn % 2 else 1]
    ]
    mask[1:-1, 1:-1:2, 1:-1:2] = False
    mask[0, 1, 1] = False
    for i, (one, other) in enumerate(itertools.pairwise(columns)):
        mask[1 if i % 2 else -2, (one[0] + other[0]) // 2, (one[1] + other[1]) // 2] = False
    return mask


def tunnels() -> None:
    for side in (201, 433):
        for kind, mask in (
            ("across the layers", tunnel(side)),
            ("within them", tunnel(side).T.copy()),
        ):
            if not np.array_equal(gridwalk.fill_holes(mask), mask):
                sys.exit("a tunnel was filled")
            seconds = min(seconds_of(partial(gridwalk.fill_holes, mask)) for _ in range(3))
            print(f"{f'tunnel {kind}, side {side}':44}{seconds / mask.size * 1e9:9.2f} ns a cell")


def slices() -> None:
    for name, mask in masks((512, 512, 512), [], [0.35]):
        for axis in (0, 2):
            fill = partial(gridwalk.fill_holes, mask, axis=axis)
            race(f"axis={axis}, {name}; one thread", fill, partial(fill, threads=1))


def main() -> None:
    suites = {
        suite.__name__: suite for suite in (flat, volumes, corners, sizes, labels, tunnels, slices)
    }
    for name in sys.argv[1:] or suites:
        suites[name]()


if __name__ == "__main__":
    main()
