"""The tests take `gridwalk` from Python's path and the program from PATH, wherever those lead."""

import json
import random
import subprocess

import pytest

import gridwalk


@pytest.fixture(scope="session")
def program():
    """Runs the program, and gives its lines."""

    def run(*arguments, lines=()):
        ran = subprocess.run(
            ["gridwalk", *map(str, arguments), "--quiet"],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
        )
        assert ran.returncode in (0, 1), ran.stderr
        return [json.loads(line) for line in ran.stdout.split("\n")[:-1]]

    return run


@pytest.fixture(scope="session")
def random_boards():
    def make(count, letters="aaeeeiiosstnrldcpq", rows=4, columns=4):
        rng = random.Random(count)
        return [
            "/".join("".join(rng.choices(letters, k=columns)) for _ in range(rows))
            for _ in range(count)
        ]

    return make


@pytest.fixture(scope="session")
def as_line():
    """A result as the program would write it, less the index."""
    return lambda result: json.loads(
        json.dumps({name: value for name, value in vars(result).items() if value is not None})
    )


@pytest.fixture(scope="session")
def english():
    return gridwalk.Boggle()
