"""Marks a model's replies: as the program's lines, or as the numbers that a trainer wants."""

from collections.abc import Iterable, Mapping
from typing import Any, Unpack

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
    readable = (_with_text_reply(record) for record in each_of("records", records))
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
    questions = list(columns.get("question", ()))
    if len(questions) != len(replies):
        questions = [None] * len(replies)
    records = map(_record_of, replies, prompts, questions)
    threads = 1 if len(replies) < _WORTH_THREADS else None
    judge = _native.Judge.of_replies({"fields": "reward", "threads": threads})
    return [line["reward"] for line in judged(judge, "metadata", records)]


def _record_of(reply: object, prompt: object, question: object) -> Line:
    if isinstance(prompt, Mapping) and "metadata" in prompt:
        return _record_of(reply, prompt["metadata"], prompt.get("question"))
    return {"metadata": prompt, "question": _text_of(question), "reply": _text_of(reply)}


def _with_text_reply(record: object) -> object:
    if not isinstance(record, Mapping) or "reply" not in record:
        return record
    return {**record, "reply": _text_of(record["reply"])}


def _text_of(reply: object) -> str | bool | None:
    """The content of a chat's last message may itself be a list of parts."""
    if isinstance(reply, bytes):
        return reply.decode(errors="replace")
    for key in ("content", "text"):
        last = reply[-1] if isinstance(reply, list | tuple) and reply else reply
        if isinstance(last, Mapping):
            reply = last.get(key)
    return reply if isinstance(reply, str | bool) else None
