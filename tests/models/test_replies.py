import json
import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whoknows.errors import UnusableReply
from whoknows.models import Message, Reply, Request, ask, connect, read_object, resolve
from whoknows.models.mock import MockServer

GOOD = '{"text": "hi"}'
DRAFT = '{"text": "secret"}'
PIECES = ["<think>", "</think>", "{", "}", '"', "\\", "```", "\n", " ", "é", ",}", DRAFT, ":", "["]
awkward = st.lists(st.sampled_from(PIECES)).map("".join)


def read(text, finish="stop"):
    return read_object(Reply(text, finish), ["text"])


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{GOOD}\n```",
        f'Sure, a 6" pipe {{like this}} :-}} {GOOD} Anything {{else?',
        f'{{"other": 1}} {GOOD} {GOOD}',
        f"[{GOOD}]",
        f"<think>maybe {DRAFT} or {{</think>\n{GOOD}",
        f"maybe {DRAFT}</think>{GOOD}",
        f'maybe {{"text": "sec</think>{GOOD}',
        f"<think>I end with </think> and {DRAFT}</think>{GOOD}",
        f"<THINKING>{DRAFT}</THINKING>{GOOD}<think>{DRAFT}",
        f"[THINK]{DRAFT}[/THINK]{GOOD}",
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|channel|>final<|message|>{GOOD}",
        f'The form is {{"text": ...}}, so: {GOOD}',
        '\ufeff{"Text": "hi",\n}',
    ],
)
def test_the_answer_is_found(text):
    assert read(text) == {"text": "hi"}


@pytest.mark.parametrize(
    ("text", "finish", "reason"),
    [
        (" \n", "stop", "no answer"),
        ("I cannot help.", "stop", "no JSON object"),
        (GOOD, "refusal", "refusal"),
        (f"<think>{DRAFT}", "stop", "no answer"),
        (f"{GOOD} or {DRAFT}", "stop", "several"),
        (f'{{"reply": {DRAFT}}}', "stop", 'none of the keys "text"'),
        (f'{{"a": oops, "b": {DRAFT}}}', "stop", "not valid"),
        (f"{{a: 1, b: {DRAFT}}}", "stop", "not valid"),
        (f'{{"a": {DRAFT}, "text": "h', "stop", "not valid"),
        (f'{{"a": {DRAFT}, "text": "h', "length", "cut off"),
        (f"I might say {DRAFT} but", "length", "cut off"),
        ('{"text": NaN}', "stop", "not valid"),
    ],
)
def test_unusable_replies_get_a_reason(text, finish, reason):
    with pytest.raises(UnusableReply, match=reason):
        read(text, finish)


def test_a_whole_object_padded_up_to_the_limit_is_used():
    assert read(GOOD + "\n" * 99, "length") == {"text": "hi"}


def test_raw_line_breaks_are_kept():
    assert read('{"text": "a,}\n\tb",}') == {"text": "a,}\n\tb"}


@given(awkward, st.sampled_from(["{}", "```json\n{}\n```", "<think>a {{</think>{}", "x</think>{}"]))
def test_strings_are_delivered_byte_for_byte(value, frame):
    assert read(frame.format(json.dumps({"text": value}))) == {"text": value}


@given(awkward, st.sampled_from(["stop", "length"]))
def test_no_cut_yields_an_inner_object(value, finish):
    whole = json.dumps({"plan": {"text": "secret"}, "text": value, "more": [{"text": "secret"}]})
    for end in range(len(whole)):
        with pytest.raises(UnusableReply):
            read(whole[:end], finish)


@pytest.mark.parametrize(
    "piece", ["{", '{"', '{"a":', '{"a":[', '{"a"}', "<think>", '{"</think>', '\\"', "{a", ", "]
)
def test_huge_hostile_replies_are_refused(piece):
    with pytest.raises(UnusableReply):
        read('x</think>{"a":' + piece * 100_000)


async def test_lone_surrogates_can_be_stored(call):
    reply = await call('\ud83d {"text": "\\ud83d \\ud83d\\ude00"}')
    values = (reply.text[0], read_object(reply, ["text"])["text"])
    stored = sqlite3.connect(":memory:").execute("select ?, ?", values).fetchone()
    assert stored == ("\ufffd", "\ufffd 😀")


async def test_ask_tries_once_more_with_the_reason():
    with MockServer(lambda body: GOOD if len(body["messages"]) > 1 else "Hm") as server:
        async with connect(resolve(f"openai/m@{server.url}")) as model:
            request = Request((Message("user", "Go"),))
            found = await ask(model, request, lambda reply: read_object(reply, ["text"]))
    assert found == {"text": "hi"}
    assert "no JSON object" in server.requests[1]["messages"][-1]["content"]
