"""Datasets and rewards, as a trainer uses them."""

import io
import itertools
import json
import pickle
import string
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


def test_a_pickled_dataset_needs_no_file(tmp_path):
    files = {
        "word_list": "cat\ncats\nact\nsat\ntas\n",
        "hide": "tas\n",
        "dice": "ca ac tt ss",
        "rules": '{"min_length": 3}',
        "template": "Find: {board}",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    options = {name: tmp_path / name for name in files}
    dataset = gridwalk.Dataset("boggle", size="2x2", min_words=1, min_longest=3, **options)
    saved, entry = pickle.dumps(dataset), dataset[5]
    for path in options.values():
        path.write_text("dog\n")
    assert pickle.loads(saved)[5] == entry
    assert entry["question"].startswith("Find: ")


def test_a_dataset_pickled_by_its_first_release_opens():
    path = Path(__file__).parents[2] / "fixtures" / "python" / "dataset.pickle"
    dataset, first = pickle.loads(path.read_bytes())
    assert dataset[0] == first
    assert repr(dataset) == (
        "<gridwalk.Dataset of search: difficulty='hard', split='test', count=1000, seed=7>"
    )


def test_a_pickled_dataset_says_if_its_release_made_other_entries():
    path = Path(__file__).parents[2] / "fixtures" / "python" / "boggle-dataset.pickle"
    with pytest.warns(UserWarning, match="made other entries of it .*the built-in word list"):
        dataset = pickle.loads(path.read_bytes())
    assert pickle.loads(pickle.dumps(dataset))[0] == gridwalk.Dataset("boggle", seed=7)[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"unique": True}, "no keyword 'unique'"),
        ({"difficulty": "brutal"}, "difficulty: 'brutal' is not one of"),
        ({"template": io.StringIO("{grid}")}, "template: there is no place {grid}"),
        ({"template": ["{board}"]}, "template: expected a path or an open file"),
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


def test_nothing_that_a_model_can_write_stops_a_run(prompts):
    no_content = [{"role": "assistant", "content": None}]
    for reply in ("", None, float("nan"), no_content, "\ud83d", b"\xff", "x" * 10**6):
        assert gridwalk.reward([reply] * len(prompts), prompts) == [0.0] * len(prompts)
        assert gridwalk.mark([{**prompts[0], "reply": reply}])[0]["reward"] == 0


@pytest.mark.parametrize(
    "reply", [7, [], [{}], object(), {"response": "true"}, [{"role": "user", "content": "true"}]]
)
def test_a_reply_of_an_unknown_shape_raises(reply, prompts):
    with pytest.raises(ValueError, match=r"completions\[1\]: (a|the) reply"):
        gridwalk.reward(["true", reply], prompts[:2])
    with pytest.raises(ValueError, match=r"records\[0\]: (a|the) reply"):
        gridwalk.mark([{**prompts[0], "reply": reply}])


def test_metadata_may_be_json_text(prompts):
    answers = [prompt["answer"] for prompt in prompts]
    for texts in (map(json.dumps, prompts), (json.dumps(p["metadata"]) for p in prompts)):
        assert gridwalk.reward(answers, texts) == [1.0] * len(prompts)


def test_a_repeat_of_trls_prompt_is_no_answer():
    question = "Answer as in <answer>true</answer>."
    metadata = [{"source_dataset": "gridwalk_search", "found": True}]
    assert gridwalk.reward([question], metadata) == [1.0]
    for prompt in (question, [{"role": "user", "content": question}]):
        assert gridwalk.reward(completions=[question], metadata=metadata, prompts=[prompt]) == [0.0]


def test_a_prompt_that_opens_the_thinking_leaves_the_reply_to_close_it():
    entry = gridwalk.Dataset("search", seed=1)[0]
    draft = f"<answer>{entry['answer']}</answer>"
    opened = [entry["question"] + "\n<think>\n"] * 2
    assert gridwalk.reward([draft, "</think>" + draft], [entry] * 2, prompts=opened) == [0.0, 1.0]


def test_every_prompts_own_answer_earns_all():
    entries = list(gridwalk.generate("boggle", prompts=True, difficulty="hard", seed=2, count=1000))
    assert set(gridwalk.reward([entry["answer"] for entry in entries], entries)) == {1.0}


def test_an_extracted_answer_is_marked_as_it_would_be_in_tags():
    dataset = gridwalk.Dataset("boggle", seed=1)
    entry = dataset[0]
    answer = ". ".join(entry["metadata"]["words"])
    assert gridwalk.reward([answer, f"<answer>{answer}</answer>"], [entry] * 2) == [0.0, 1.0]
    for whole in (answer, f"Hm. <answer>{answer}</answer> Done.", f"zzz</think>{entry['answer']}"):
        assert dataset.score_answer(whole, entry) == 1


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_prompts_are_medium_unless_told(puzzle):
    assert list(gridwalk.generate(puzzle, prompts=True, seed=3, count=2)) == list(
        gridwalk.Dataset(puzzle, difficulty="medium", seed=3, count=2)
    )


def test_default_boggle_prompts_are_fair_to_a_larger_list_and_not_to_dumps():
    scowl = Path("/usr/share/dict/scowl")
    if not scowl.exists():
        pytest.skip("SCOWL is not installed")
    words = [w for path in scowl.glob("*-words.[1-7]*") for w in path.read_text("utf-8").split()]
    with pytest.warns(UserWarning, match="dropped"):
        larger = gridwalk.Boggle(words)
    short = gridwalk.Boggle(map("".join, itertools.product(string.ascii_lowercase, repeat=3)))
    entries = list(gridwalk.Dataset("boggle", seed=1, count=100))
    boards = [entry["metadata"]["board"] for entry in entries]

    def rewards_of(answers):
        return gridwalk.reward([f"<answer>{' '.join(one)}</answer>" for one in answers], entries)

    assert set(rewards_of(result.words for result in larger.solve_many(boards))) == {1.0}
    assert np.mean(rewards_of(result.words for result in short.solve_many(boards))) < 0.05
    assert np.mean(rewards_of([[word for word in words if len(word) < 5]] * 100)) < 0.02


def test_a_mistake_of_the_caller_is_named(prompts):
    with pytest.raises(ValueError, match="2 completions, but 1 of metadata"):
        gridwalk.reward(["true", "true"], prompts[:1])
    with pytest.raises(ValueError, match="completions: expected several"):
        gridwalk.reward("true", prompts[:4])
    with pytest.raises(ValueError, match=r"metadata\[1\]: the record has no metadata"):
        gridwalk.reward(["true", "true"], [prompts[0], {}])
    with pytest.raises(ValueError, match=r'records\[0\]: the record has no "reply"'):
        gridwalk.mark(prompts)
