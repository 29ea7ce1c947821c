"""What the package says of itself is true: its examples, its types and its version."""

import doctest
import re
import subprocess
from pathlib import Path

import pytest

import gridwalk
from gridwalk import _keywords

SOURCE = Path(__file__).parents[3]


def failures_of(tests):
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    assert any(test.examples for test in tests)
    return sum(runner.run(test).failed for test in tests)


@pytest.mark.parametrize("name", [name for name in gridwalk.__all__ if "Result" not in name])
def test_docstring_examples(name):
    if name.endswith("_table"):
        pytest.importorskip("pyarrow")
    public = {other: getattr(gridwalk, other) for other in gridwalk.__all__}
    assert failures_of(doctest.DocTestFinder().find(public[name], name, False, public)) == 0


def test_the_packages_own_example():
    assert failures_of(doctest.DocTestFinder(recurse=False).find(gridwalk)) == 0


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/python.md",
        "docs/datasets.md",
        "docs/rewards.md",
        "docs/word-searches.md",
        "docs/filling-holes.md",
    ],
)
def test_the_manuals_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (SOURCE / page).read_text("utf-8"), re.DOTALL)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    assert failures_of([test]) == 0


CALLS = {
    "PlayBoggle": gridwalk.Boggle,
    "PlaySearch": lambda **options: gridwalk.search("A", "A", **options),
    "PlayRegions": lambda **options: gridwalk.capture_regions("X", **options),
    "GenerateBoggle": lambda **options: gridwalk.generate("boggle", **options),
    "GenerateSearch": lambda **options: gridwalk.generate("search", **options),
    "GenerateRegions": lambda **options: gridwalk.generate("regions", **options),
    "VerifyBoggle": lambda **options: gridwalk.verify("boggle", [], **options),
    "VerifySearch": lambda **options: gridwalk.verify("search", [], **options),
    "VerifyRegions": lambda **options: gridwalk.verify("regions", [], **options),
    "QueryBoggle": lambda **options: gridwalk.query("boggle", __file__, **options),
    "QuerySearch": lambda **options: gridwalk.query("search", __file__, **options),
    "QueryRegions": lambda **options: gridwalk.query("regions", __file__, **options),
    "DatasetBoggle": lambda **options: gridwalk.Dataset("boggle", **options),
    "DatasetSearch": lambda **options: gridwalk.Dataset("search", **options),
    "DatasetRegions": lambda **options: gridwalk.Dataset("regions", **options),
    "Mark": lambda **options: gridwalk.mark([], **options),
    "Optimize": gridwalk.optimize,
    "Prove": gridwalk.prove,
    "Pack": lambda **options: gridwalk.pack(["cat"], **options),
    "Show": lambda **options: gridwalk.show([], **options),
}


@pytest.mark.parametrize("name", CALLS)
def test_the_typed_keywords_are_those_that_work(name):
    with pytest.raises(ValueError, match="choose from") as failure:
        CALLS[name](unknown=1)
    offered = set(str(failure.value).split("choose from ")[1].split(", "))
    positional = {"word_list"} if name == "PlayBoggle" else set()
    assert offered == set(getattr(_keywords, name).__annotations__) | positional


def test_it_ships_its_types_and_the_programs_version():
    package = Path(gridwalk.__file__).parent
    assert (package / "py.typed").exists()
    assert (package / "_native.pyi").exists()
    shown = subprocess.check_output(["gridwalk", "--version"], text=True)
    assert shown == f"gridwalk {gridwalk.__version__}\n"
