"""Boggle, Word Search and Surrounded Regions, on the engine of the gridwalk program.

>>> import gridwalk
>>> gridwalk.Boggle(["cat", "cats", "dog"]).solve("cat/xxs").words
['cat', 'cats']

A board is text, a list of rows, or a list of lists of cells. Keywords are the program's options,
with underscores. A bad board or option raises ValueError.
"""

from gridwalk import _native
from gridwalk._boggle import Boggle, BoggleResult
from gridwalk._commands import generate, optimize, pack, pack_many, prove, query, show, verify
from gridwalk._dataset import Dataset
from gridwalk._holes import fill_holes, fill_label_holes
from gridwalk._regions import RegionsResult, capture_regions, capture_regions_many
from gridwalk._reward import mark, reward
from gridwalk._search import SearchResult, search, search_many
from gridwalk._tables import generate_table, query_table

__all__ = [
    "Boggle",
    "BoggleResult",
    "Dataset",
    "RegionsResult",
    "SearchResult",
    "capture_regions",
    "capture_regions_many",
    "fill_holes",
    "fill_label_holes",
    "generate",
    "generate_table",
    "mark",
    "optimize",
    "pack",
    "pack_many",
    "prove",
    "query",
    "query_table",
    "reward",
    "search",
    "search_many",
    "show",
    "verify",
]
__version__: str = _native.version

# A pickle names its class, and only these names are a promise.
for _name in __all__:
    globals()[_name].__module__ = __name__
