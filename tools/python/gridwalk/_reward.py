"""Marks a model's replies: as the program's lines, or as the numbers that a trainer wants."""

import contextlib
import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Unpack

import numpy as np

from gridwalk import _keywords, _native
from gridwalk._records import Line, as_json_lines, judged
from gridwalk._values import each_of, is_missing, rows_of

_WORTH_THREADS = 256


def mark(records: Iterable[Mapping[str, Any]], **options: Unpack[_keywords.Mark]) -> list[Line]:
    """Gives the line of `gridwalk reward` for each prompt that has the model's text in "reply".

    >>> prompt = Dataset("search", difficulty="easy", seed=1)[0]
    >>> mark([{**prompt, "reply": "I see no path. <answer>False</answer>"}], fields="reward,reason")
    [{'reward': 0.0, 'reason': 'the word is in the grid'}]
    """
    numbered = enumerate(each_of("records", rows_of(records)))
    readable = (_with_plain_reply(f"records[{i}]", record) for i, record in numbered)
    return judged("Mark", options, readable)


def reward(
    completions: Iterable[object], metadata: Iterable[Mapping[str, Any] | str], **columns: Any
) -> list[float]:
    """The reward of each completion, from 0 to 1.

    A completion is text, or chat messages of which the assistant's last is the reply. One of any
    other shape raises ValueError. `metadata` has that of each prompt, or the whole prompt, as a
    dict or as JSON. A trainer may pass its other columns too.

    >>> prompt = Dataset("search", difficulty="easy", seed=1)[0]
    >>> reward(["<answer>true</answer>", "true or false", None], [prompt] * 3)
    [1.0, 0.0, 0.0]
    """
    numbered = enumerate(each_of("completions", completions))
    replies = [_plain(f"completions[{i}]", reply) for i, reply in numbered]
    prompts = list(each_of("metadata", rows_of(metadata)))
    if len(prompts) != len(replies):
        raise ValueError(f"there are {len(replies)} completions, but {len(prompts)} of metadata")
    records = map(_record_of, replies, prompts, _questions_in(columns, len(replies)))
    threads = 1 if len(replies) < _WORTH_THREADS else None
    keywords = {"fields": "reward", "threads": threads}
    run = _native.Run("Mark", keywords, json_lines=as_json_lines("metadata", records))
    marks = run.all()
    for line in marks:
        if error := line.get("error"):
            blamed = "completions" if run.key_at_fault == "reply" else "metadata"
            raise ValueError(f"{blamed}[{line['index']}]: {error}")
    return [line["reward"] for line in marks]


def _questions_in(columns: Mapping[str, object], count: int) -> list[str | None]:
    def texts_of(column: object) -> list[str | None]:
        if isinstance(column, Collection) and not isinstance(column, str) and len(column) == count:
            return [_text_of_prompt(prompt) for prompt in column]
        return [None] * count

    prompts = texts_of(columns.get("prompts", columns.get("prompt")))
    return list(map(_as_it_was_put, texts_of(columns.get("question")), prompts))


def _as_it_was_put(question: object, prompt: str | None) -> str | None:
    """A trainer's prompt may add to the question, as by opening the model's thinking."""
    if not isinstance(question, str):
        return prompt
    return prompt if prompt is not None and question in prompt else question


def _text_of_prompt(prompt: object) -> str | None:
    """Of a chat, it is the last message."""
    if isinstance(prompt, list | tuple | np.ndarray) and len(prompt) > 0:
        return _text_of_prompt(prompt[-1])
    if isinstance(prompt, Mapping):
        return _text_of_prompt(prompt.get("content", prompt.get("text")))
    return prompt if isinstance(prompt, str) else None


def _record_of(reply: object, prompt: object, question: str | None) -> Line:
    if isinstance(prompt, str):
        with contextlib.suppress(ValueError):  # the engine names what is lacking
            prompt = json.loads(prompt)
    if isinstance(prompt, Mapping) and "metadata" in prompt:
        return _record_of(
            reply, prompt["metadata"], _as_it_was_put(prompt.get("question"), question)
        )
    return {"metadata": prompt, "question": question, "reply": reply}


def _with_plain_reply(place: str, record: object) -> object:
    if not isinstance(record, Mapping) or "reply" not in record:
        return record
    return {**record, "reply": _plain(place, record["reply"])}


def _plain(place: str, reply: object) -> object:
    """As JSON can carry it."""
    if is_missing(reply):
        return None
    if isinstance(reply, np.ndarray | np.generic):
        reply = reply.tolist()
    if isinstance(reply, bytes):
        return reply.decode(errors="replace")
    if isinstance(reply, Mapping):
        return {key: _plain(place, value) for key, value in reply.items()}
    if isinstance(reply, list | tuple):
        return [_plain(place, part) for part in reply]
    if isinstance(reply, str | int | float | None):
        return reply
    raise _native.ArgumentError(
        f"{place}: a reply is text or chat messages as dicts, not {type(reply).__name__}"
    )
