"""Boggle: every listed word on a board."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from gridwalk import _native
from gridwalk._boards import Board, Boards, Cells, in_parts, one_board, paired
from gridwalk._keywords import PlayBoggle, Size, WordList
from gridwalk._records import Result
from gridwalk._warnings import Warnings


@dataclass(repr=False)
class BoggleResult(Result):
    """The words on one board, sorted. On request, `paths` has the (row, column) cells of each."""

    board: str
    score: int
    count: int
    words: list[str]
    paths: list[Cells] | None = None
    bonus: str | None = None


class Boggle:
    """A word list, loaded for one game. Threads may share it.

    `word_list` is a path, the words themselves or another game; without it, the list is English.
    The other keywords are rules, min_length, neighbours, q, hide, offensive, proper_names,
    fold_accents, distinct, word_column, encoding and kernel.

    >>> Boggle(["at", "cat", "cats", "dog"], min_length=2)
    <gridwalk.Boggle of 4 words, min_length=2>
    """

    def __init__(self, word_list: "WordList | None" = None, **options: Unpack[PlayBoggle]) -> None:
        with Warnings():
            self._solver = _native.BoggleSolver({"word_list": word_list, **options})
        path = {"word_list": word_list} if isinstance(word_list, str | os.PathLike) else {}
        self._shown = "".join(f", {name}={value!r}" for name, value in {**path, **options}.items())

    def solve(
        self,
        board: Board,
        *,
        paths: bool = False,
        bonus: Board | None = None,
        size: Size | None = None,
    ) -> BoggleResult:
        """Finds the words on a board.

        `bonus` has a mark for each cell, under rules with letter values. `size` is for a board that
        does not show its rows.

        >>> game = Boggle(["cat", "cats", "dog"])
        >>> game.solve("cat/xxs")
        BoggleResult(board='cat/xxs', score=2, count=2, words=['cat', 'cats'])
        >>> game.solve(["do", "xg"], paths=True).paths
        [[(0, 0), (0, 1), (1, 1)]]
        >>> Boggle(["hint", "thin"], rules="ruzzle").solve("th/ni", bonus=".t/D.").score
        60
        """
        given = one_board(board, size)
        if bonus is not None:
            self._require_bonuses("bonus")
            given.add_bonuses([bonus])
        with Warnings():
            return self._solver.solve(given, self._fields(paths), BoggleResult)[0]

    def solve_many(
        self,
        boards: Boards,
        *,
        paths: bool = False,
        bonuses: Iterable[Board | None] | None = None,
        size: Size | None = None,
        threads: int | None = None,
    ) -> list[BoggleResult]:
        """Does what `solve` does for each board, by default on every CPU.

        >>> [result.words for result in Boggle(["cat", "dog"]).solve_many(["ca/xt", "do/gs"])]
        [['cat'], ['dog']]
        """
        results = []
        for part in self._parts(boards, bonuses, size, threads):
            with Warnings():
                results += self._solver.solve(part, self._fields(paths), BoggleResult)
        return results

    def scores(
        self,
        boards: Boards,
        *,
        bonuses: Iterable[Board | None] | None = None,
        size: Size | None = None,
        threads: int | None = None,
    ) -> NDArray[np.int64]:
        """Only the score of each board, which is far quicker than its words.

        >>> Boggle(["cat", "cats", "dog"]).scores(["cat/xxs", "do/gs", "xx/xx"], threads=2)
        array([2, 1, 0])
        """
        parts = self._parts(boards, bonuses, size, threads)
        with Warnings():
            return np.concatenate([np.frombuffer(self._solver.scores(p), np.int64) for p in parts])

    def _fields(self, paths: bool) -> str:
        bonus = ",bonus" if self._solver.has_bonuses else ""
        return f"board,score,count,words{',paths' if paths else ''}{bonus}"

    def _parts(
        self,
        boards: Boards,
        bonuses: Iterable[Board | None] | None,
        size: Size | None,
        threads: int | None,
    ) -> Iterator[_native.Boards]:
        parts = in_parts(boards, size, threads)
        if bonuses is None:
            yield from parts
            return
        self._require_bonuses("bonuses")
        for part, marks in paired(parts, "bonuses", bonuses):
            part.add_bonuses(marks)
            yield part

    def _require_bonuses(self, keyword: str) -> None:
        if not self._solver.has_bonuses:
            raise ValueError(f"{keyword}: these rules have no letter values, as rules='ruzzle' has")

    def __repr__(self) -> str:
        count = self._solver.word_count
        return f"<gridwalk.Boggle of {count:,} word{'' if count == 1 else 's'}{self._shown}>"

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_solver": self._solver.saved()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _solver=_native.BoggleSolver(**state["_solver"]))
