"""Word Search: whether a word lies on a board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from gridwalk._boards import Board, Boards, Cells, in_parts, one_board, paired, solver_for
from gridwalk._keywords import PlaySearch, Size
from gridwalk._records import Result


def _fields_for(options: PlaySearch) -> str:
    return "board,word,found,path" + (",direction,occurrences" if options.get("straight") else "")


@dataclass(repr=False)
class SearchResult(Result):
    """`found` is None if the budget did not decide it. A word that is found has a `path`.

    A search with `straight` also gives that path's `direction`, and the word's `occurrences`.
    """

    board: str
    word: str
    found: bool | None
    path: Cells | None = None
    direction: str | None = None
    occurrences: int | None = None

    def __bool__(self) -> bool:
        """Or `if search(...)` would always hold."""
        if self.found is None:
            raise ValueError("the search is undecided: look at its found, or give a larger budget")
        return self.found


def search(
    board: Board, word: str, *, size: Size | None = None, **options: Unpack[PlaySearch]
) -> SearchResult:
    """Looks for a word along cells that touch, none used twice, or with `straight` along a line.

    The other keywords are directions, ignore_case, neighbours and budget.

    >>> search("ABCE/SFCS/ADEE", "SEE")
    SearchResult(board='ABCE/SFCS/ADEE', word='SEE', found=True, path=[(1, 3), (2, 3), (2, 2)])
    >>> search(["AB", "CD"], "ad", ignore_case=True).found
    False
    >>> search(["AB", "CD"], "DA", straight=True).direction
    'nw'
    """
    solver = solver_for("PlaySearch", options)
    given = one_board(board, size)
    given.add_words([word])
    return solver.solve(given, _fields_for(options), SearchResult)[0]


def search_many(
    boards: Boards,
    words: str | Iterable[str],
    *,
    size: Size | None = None,
    threads: int | None = None,
    **options: Unpack[PlaySearch],
) -> list[SearchResult]:
    """Does what `search` does for each board: with a word each, or with one word for all.

    >>> [result.found for result in search_many(["AB/CD", "AB/CD"], ["ABD", "AD"])]
    [True, False]
    >>> [result.found for result in search_many(["AB/CD", "AD/CB"], "AD")]
    [False, True]
    """
    solver = solver_for("PlaySearch", options)
    parts = in_parts(boards, size, threads)
    results = []
    for part, its_words in (
        ((part, [words] * len(part)) for part in parts)
        if isinstance(words, str)
        else paired(parts, "words", words)
    ):
        part.add_words(its_words)
        results += solver.solve(part, _fields_for(options), SearchResult)
    return results
