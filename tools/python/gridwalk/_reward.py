"""Marks a model's replies: as the program's lines, or as the numbers that a trainer wants."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Unpack

import numpy as np

from gridwalk import _keywords, _native
from gridwalk._boards import each_of
from gridwalk._json_lines import Line, judged

_WORTH_THREADS = 256


def mark(records: Iterable[Mapping[str, Any]], **options: Unpack[_keywords.Mark]) -> list[Line]:
    """Gives the line of `gridwalk reward` for each prompt that has the model's text in "reply".

    >>> prompt = Dataset("search", difficulty="easy", seed=1)[0]
    >>> mark([{**prompt, "reply": "I see no path. <answer>False</answer>"}])
    [{'index': 0, 'reward': 0.0, 'answer': 'false', 'reason': 'the word is in the grid'}]
    """
    readable = (_with_plain_reply(record) for record in each_of("records", records))
    return judged(_native.Judge.of_replies(options), "records", readable)


def reward(
    completions: Iterable[object], metadata: Iterable[Mapping[str, Any]], **columns: Any
) -> list[float]:
    """The reward of each completion, from 0 to 1. No completion makes it raise.

    A completion is text, or a list of chat messages whose last is the reply. `metadata` has that
    of each prompt, or the whole prompt. A trainer may pass its other columns too.

    >>> prompt = Dataset("search", difficulty="easy", seed=1)[0]
    >>> reward(["<answer>true</answer>", "true or false", None], [prompt] * 3)
    [1.0, 0.0, 0.0]
    """
    replies = list(each_of("completions", completions))
    prompts = list(each_of("metadata", metadata))
    if len(prompts) != len(replies):
        raise ValueError(f"there are {len(replies)} completions, but {len(prompts)} of metadata")
    questions = columns.get("question")
    if not isinstance(questions, Collection) or len(questions) != len(replies):
        questions = [None] * len(replies)
    records = map(_record_of, replies, prompts, questions)
    threads = 1 if len(replies) < _WORTH_THREADS else None
    judge = _native.Judge.of_replies({"fields": "reward", "threads": threads})
    return [line["reward"] for line in judged(judge, "metadata", records)]


def _record_of(reply: object, prompt: object, question: object) -> Line:
    if isinstance(prompt, Mapping) and "metadata" in prompt:
        return _record_of(reply, prompt["metadata"], prompt.get("question"))
    return {"metadata": prompt, "question": _plain(question), "reply": _plain(reply)}


def _with_plain_reply(record: object) -> object:
    if not isinstance(record, Mapping) or "reply" not in record:
        return record
    return {**record, "reply": _plain(record["reply"])}


def _plain(reply: object) -> object:
    """What JSON can carry of it, whatever it is."""
    if isinstance(reply, bytes):
        return reply.decode(errors="replace")
    if isinstance(reply, Mapping):
        return {key: _plain(reply[key]) for key in ("content", "text") if key in reply}
    if isinstance(reply, list | tuple) or (isinstance(reply, np.ndarray) and reply.ndim > 0):
        return [_plain(part) for part in reply]
    return reply if isinstance(reply, str | bool) else None
