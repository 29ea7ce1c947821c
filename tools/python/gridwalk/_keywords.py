"""The keywords of each function, for type checkers and editors. The engine reads their values."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import IO, Any, Literal, TypeAlias, TypedDict

Path: TypeAlias = str | PathLike[str]
Words: TypeAlias = Path | Iterable[str]
Size: TypeAlias = str | tuple[int, int]
Requests: TypeAlias = Path | IO[str] | IO[bytes] | Iterable[Mapping[str, Any]]


class _Kernel(TypedDict, total=False):
    kernel: Literal["auto", "avx512", "avx2", "neon", "portable"] | None


class _Encoding(TypedDict, total=False):
    encoding: str | None


class _Lines(_Encoding, total=False):
    fields: str | Sequence[str] | None
    threads: int | None


class _Tiles(TypedDict, total=False):
    rules: Path | None
    neighbours: Literal[4, 8] | None
    q: Literal["qu", "plain", "either"] | None
    fold_accents: bool | None
    distinct: str | None


class _Offensive(TypedDict, total=False):
    offensive: Literal["hide", "keep"] | None


class _Listed(_Tiles, _Offensive, total=False):
    min_length: int | None
    proper_names: bool | None
    word_column: str | None


class _Rules(_Listed, total=False):
    hide: Words | None


class _Game(_Rules, total=False):
    word_list: Words | None


class _Symbols(TypedDict, total=False):
    symbols: str | None


class PlayBoggle(_Rules, _Kernel, _Encoding):
    pass


class PlaySearch(TypedDict, total=False):
    ignore_case: bool | None
    neighbours: Literal[4, 8] | None
    budget: int | None


class PlayRegions(_Symbols, _Kernel):
    pass


class _Summary(TypedDict, total=False):
    summary: bool | None


class _Top(TypedDict, total=False):
    top: int | None


class _WordCounts(TypedDict, total=False):
    word_counts: bool | None


class _Bounds(TypedDict, total=False):
    min_words: int | None
    max_words: int | None
    min_score: int | None
    max_score: int | None


class _Records(_Lines, total=False):
    size: Size | None
    board_column: str | None
    keep: str | Sequence[str] | None


class _SearchWords(PlaySearch, total=False):
    word: str | Sequence[str] | None
    words: Words | None
    word_column: str | None


class _Query(_Records, _Kernel, _Summary, total=False):
    input_format: Literal["auto", "lines", "grid", "json", "csv"] | None


class QueryBoggle(_Query, _Game, _Bounds, _Top, _WordCounts, total=False):
    has_word: str | Sequence[str] | None


class QuerySearch(_Query, _SearchWords, _WordCounts, total=False):
    found: bool | None


class QueryRegions(_Query, _Symbols, _Top, total=False):
    min_captured: int | None


class _Puzzles(_Kernel, _Encoding, total=False):
    count: int | None
    seed: int | None
    difficulty: Literal["easy", "medium", "hard"] | None
    split: Literal["train", "validation", "test"] | None
    template: Path | IO[str] | None
    size: Size | None
    fields: str | Sequence[str] | None


class DatasetBoggle(_Puzzles, _Game, _Bounds, total=False):
    dice: Path | None
    letters: Literal["uniform", "list"] | None
    shape: str | Sequence[str] | None
    min_longest: int | None
    cover: bool | None
    plant: str | Sequence[str] | None
    block: Words | None
    common: Words | None


class DatasetSearch(_Puzzles, _Offensive, total=False):
    ask: Literal["found", "path"] | None
    word_length: int | None
    true_share: float | None
    one_path: bool | None
    words: Words | None
    word_column: str | None
    letters: str | None
    neighbours: Literal[4, 8] | None
    block: Words | None


class DatasetRegions(_Puzzles, total=False):
    density: float | None
    min_captured: int | None
    pattern: Literal["mixed", "noise", "rings", "nested", "leaky", "corner"] | None


class _Generate(_Summary, total=False):
    unique: bool | None
    prompts: bool | None
    shard: str | tuple[int, int] | None
    threads: int | None


class GenerateBoggle(DatasetBoggle, _Generate, _Top, _WordCounts, total=False):
    requests: Requests | None
    keep: str | Sequence[str] | None


class GenerateSearch(DatasetSearch, _Generate, _WordCounts):
    pass


class GenerateRegions(DatasetRegions, _Generate, _Top):
    pass


class Mark(_Lines, total=False):
    keep: str | Sequence[str] | None


class _Verify(_Records, total=False):
    sample: float | None


class VerifyBoggle(_Verify, _Game):
    pass


class VerifySearch(_Verify, _SearchWords):
    pass


class VerifyRegions(_Verify, _Symbols):
    pass


class Pack(_Lines, _Kernel, _Listed, total=False):
    size: Size | None
    shape: str | Sequence[str] | None
    tile: bool | None
    span: str | None
    block: Words | None
    budget: int | None
    seed: int | None
    word_list: Words | None
    keep: str | Sequence[str] | None


class Show(_Tiles, _Symbols, _Encoding, total=False):
    html: bool | None
    title: str | None
    puzzles: bool | None
    word: str | None


class Optimize(_Lines, _Kernel, _Game, total=False):
    size: Size | None
    shape: str | Sequence[str] | None
    maximize: Literal["score", "words"] | None
    top: int | None
    evaluations: int | None
    stop_at: int | None
    seed: int | None


class Prove(_Lines, _Kernel, _Game, total=False):
    size: Size
    min_score: int | None
    estimate: bool | None
    sample: int | None
