"""Raises what the engine has logged as warnings."""

import sys
import warnings

from gridwalk import _native


class Warnings:
    """Raises them at the end of each `with` block, and no message twice."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *failure: object) -> None:
        for message in _native.take_warnings():
            if message not in self._seen:
                self._seen.add(message)
                warn(message)


def warn(message: str) -> None:
    """Blames the first caller outside this package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, UserWarning, stacklevel=level)
