"""The manual's recipes for DuckDB, Polars and pandas, from Parquet to Parquet."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import gridwalk

pq = pytest.importorskip("pyarrow.parquet")
for library in ("duckdb", "pandas", "polars"):
    pytest.importorskip(library)

DOCS = Path(__file__).parents[3] / "docs"


def blocks_of(page, language):
    return re.findall(rf"```{language}\b[^\n]*\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_each_library_gives_the_same_results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks_of("tables.md", "python")), {})
    boards = pq.read_table("boards.parquet")
    scores = gridwalk.Boggle().scores(boards).tolist()
    first = pq.read_table("pyarrow.parquet").to_pylist()
    assert [row["score"] for row in first] == scores
    for name in ("duckdb", "polars", "pandas"):
        results = pq.read_table(f"{name}.parquet")
        assert results["score"].to_pylist() == scores
        assert results["roll"].equals(boards["index"])
        assert results.slice(0, 100).to_pylist() == first[:100]


def test_python_exits_while_duckdb_is_reading_ahead():
    script = (
        "import duckdb, gridwalk\n"
        "boards = gridwalk.generate_table('boggle', count=10**9, seed=1, threads=1)\n"
        "print(duckdb.sql('select index from boards limit 2').fetchall())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120) == b"[(0,), (1,)]\n"


def test_the_nightly_recipe_ends_in_a_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for script in blocks_of("nightly.md", "sh"):
        assert subprocess.run(["bash", "-c", script], check=False).returncode <= 2
    exec("\n".join(blocks_of("nightly.md", "python")), {})
    days = pq.read_table("results.parquet").group_by("day").aggregate([("score", "count")])
    assert sorted(days["score_count"].to_pylist()) == [2, 3]
