"""Datasets and rewards, as a trainer uses them."""

import io
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import gridwalk

PUZZLES = ["boggle", "search", "regions"]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_dataset_is_the_programs_prompts(puzzle, program):
    options = ["--difficulty", "hard", "--split", "test", "--seed", 5, "--count", 8, "--prompts"]
    lines = program("generate", puzzle, *options)
    dataset = gridwalk.Dataset(puzzle, difficulty="hard", split="test", seed=5, count=8)
    assert len(dataset) == 8
    assert list(dataset) == lines
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(dataset.__getitem__, np.arange(-1, -9, -1))) == lines[::-1]
    for entry in lines:
        assert dataset.score_answer(entry["answer"], entry) == 1
        assert dataset.score_answer(None, entry) == 0
    with pytest.raises(IndexError, match="no puzzle 8 among 8"):
        dataset[8]


def test_a_late_item_needs_none_of_the_earlier_ones():
    count = 2**62
    last = gridwalk.generate(
        "search", difficulty="medium", prompts=True, seed=1, count=count, shard=(count - 1, count)
    )
    assert [gridwalk.Dataset("search", seed=1, count=count)[count - 1]] == list(last)


def test_a_pickled_dataset_keeps_its_drawn_seed_and_what_could_be_read_only_once():
    dataset = gridwalk.Dataset(
        "boggle",
        word_list=iter(["tea", "eat", "ate"]),
        template=io.StringIO("Look: {board}"),
        min_words=1,
        min_longest=3,
    )
    assert dataset[3]["question"].startswith("Look: ")
    assert pickle.loads(pickle.dumps(dataset))[3] == dataset[3]


def test_a_dataset_pickled_by_its_first_release_opens():
    path = Path(__file__).parents[2] / "fixtures" / "python" / "dataset.pickle"
    dataset, first = pickle.loads(path.read_bytes())
    assert dataset[0] == first
    assert repr(dataset) == (
        "<gridwalk.Dataset of search: difficulty='hard', split='test', count=1000, seed=7>"
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"unique": True}, "no keyword 'unique'"),
        ({"difficulty": "brutal"}, "difficulty: 'brutal' is not one of"),
        ({"template": io.StringIO("{grid}")}, "template: there is no place {grid}"),
        ({"template": ["{board}"]}, "template: give a path or an open file"),
    ],
)
def test_a_dataset_refuses_a_mistake_at_once(options, cause):
    with pytest.raises(ValueError, match=cause):
        gridwalk.Dataset("regions", **options)


@pytest.fixture(scope="module")
def prompts():
    return [gridwalk.Dataset(puzzle, seed=2)[i] for puzzle in PUZZLES for i in range(4)]


def test_marks_are_the_programs_lines(prompts, program):
    records = [{**p, "reply": p["answer"][: 12 * (i % 4) or None]} for i, p in enumerate(prompts)]
    marks = gridwalk.mark(records)
    assert marks == program("reward", lines=map(json.dumps, records))
    assert [m["reward"] for m in marks] == gridwalk.reward([r["reply"] for r in records], prompts)


def test_a_trainer_passes_columns_and_chat_messages(prompts):
    columns = {key: [prompt[key] for prompt in prompts] for key in prompts[0]}
    texts = [f"Hm. <answer>{answer}</answer>" for answer in columns["answer"]]
    for completions in (
        texts,
        np.array(texts),
        [text.encode() for text in texts],
        [[{"role": "user", "content": ""}, {"role": "assistant", "content": t}] for t in texts],
        [[{"content": [{"type": "text", "text": text}, {"text": "Done"}]}] for text in texts],
    ):
        rewards = gridwalk.reward(prompts=texts, completions=completions, state=None, **columns)
        assert rewards == [1.0] * len(prompts)
    assert gridwalk.reward(texts, columns["metadata"], question=None) == [1.0] * len(prompts)
    assert gridwalk.reward(columns["question"], **columns) == [0.0] * len(prompts)


def test_no_reply_stops_a_run(prompts):
    for reply in ("", None, float("nan"), 7, [], [{}], object(), "\ud83d", b"\xff", "x" * 10**6):
        assert gridwalk.reward([reply] * len(prompts), prompts) == [0.0] * len(prompts)
        assert gridwalk.mark([{**prompts[0], "reply": reply}])[0]["reward"] == 0


def test_a_mistake_of_the_caller_is_named(prompts):
    with pytest.raises(ValueError, match="2 completions, but 1 of metadata"):
        gridwalk.reward(["true", "true"], prompts[:1])
    with pytest.raises(ValueError, match="completions: expected several"):
        gridwalk.reward("true", prompts[:4])
    with pytest.raises(ValueError, match=r"metadata\[1\]: the record has no metadata"):
        gridwalk.reward(["true", "true"], [prompts[0], {}])
    with pytest.raises(ValueError, match=r'records\[0\]: the record has no "reply"'):
        gridwalk.mark(prompts)
