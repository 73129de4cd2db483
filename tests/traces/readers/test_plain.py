"""Chat messages, rows of from, to and text, and our own export. The samples are model-written."""

import csv
import json

import pytest

from whoknows import api
from whoknows.traces.readers import read_logs

ROWS = [
    ["from", "to", "text"],
    ["Ada", "Bo; Cy", 'Say "40", then\nstop; né'],
    ["bo", "", " Hello "],
    ["Cy", "User", "Done"],
]


def read(path, text=None):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    return list(read_logs([path]))


def lines(items):
    return "".join(json.dumps(item) + "\n" for item in items)


def check(trace):
    assert [(e.sender, e.text, e.to, set(e.audience)) for e in trace.events] == [
        ("Ada", ROWS[1][2], ("bo", "Cy"), {"bo", "Cy"}),
        ("bo", " Hello ", (), {"Ada", "Cy", "user"}),
        ("Cy", "Done", ("user",), {"user"}),
    ]
    assert [len(event.assumed) for event in trace.events] == [0, 3, 0]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_as_spreadsheets_save_it(tmp_path, delimiter, encoding):
    with (path := tmp_path / "talk.csv").open("w", encoding=encoding, newline="") as file:
        rows = [["Monday's talk"], [], ["From ", "TO", "Text", ""], *ROWS[1:], ["", "", ""]]
        csv.writer(file, delimiter=delimiter).writerows(rows)
    check(*read(path))


def test_json_lines(tmp_path):
    check(
        *read(tmp_path / "talk.jsonl", lines(dict(zip(ROWS[0], r, strict=True)) for r in ROWS[1:]))
    )


def test_sessions_are_kept_apart(tmp_path):
    table = "session,from,to,text\n1,Ada,Bo,a\n2,Cy,Di,b\n1,Bo,all,c\n"
    traces = {trace.id: trace for trace in read(tmp_path / "talk.csv", table)}
    assert [event.audience for event in traces["1"].events] == [("Bo",), ("Ada",)]
    assert traces["2"].agents == ("Cy", "Di")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ada,Bo,It costs 1,200", "more cells"),
        ('Ada,Bo,"It costs\nBo,Ada,No', "double quotes"),
        (",Bo,Hello", "no `from`"),
        ("Ada,Bo", "no `text`"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, cause):
    (refusal,) = read(tmp_path / "talk.csv", f"from,to,text\nAda,Bo,Hello\n{row}\n")
    assert "line 3" in refusal.reason
    assert cause in refusal.reason


def test_a_cut_last_row_is_reported_and_the_rest_is_read(tmp_path):
    (trace,) = read(tmp_path / "talk.csv", 'from,to,text\nAda,Bo,Hello\nBo,Ada,"It co')
    assert [event.text for event in trace.events] == ["Hello"]
    assert "line, 3, is cut" in trace.incomplete[0]


def test_a_missing_column_is_named(tmp_path):
    (refusal,) = read(tmp_path / "talk.csv", "from,target,text\nAda,Bo,Hello\n")
    assert "no `to` column" in refusal.reason


def call(id, name):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": "{}"}}


CHAT = [
    {"role": "developer", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": "Price?"}]},
    {"role": "assistant", "content": None, "tool_calls": [call("a", "cost"), call("b", "stock")]},
    {"role": "tool", "tool_call_id": "b", "content": "3"},
    {"role": "tool", "tool_call_id": "a", "content": "40"},
    {"role": "assistant", "content": "55", "reasoning_content": "Add 15."},
]


@pytest.mark.parametrize(
    ("text", "count"),
    [(json.dumps(CHAT), 1), (lines(CHAT), 1), (lines([{"messages": CHAT}] * 2), 2)],
)
def test_a_chat_with_parallel_tool_calls(tmp_path, text, count):
    traces = read(tmp_path / "chat.json", text)
    assert len(traces) == count
    assert [(e.kind, e.sender, e.text, e.audience) for e in traces[-1].events] == [
        ("instruction", "system", "Be brief.", ("assistant",)),
        ("message", "user", "Price?", ("assistant",)),
        ("tool_call", "assistant", "{}", ("cost",)),
        ("tool_call", "assistant", "{}", ("stock",)),
        ("tool_result", "stock", "3", ("assistant",)),
        ("tool_result", "cost", "40", ("assistant",)),
        ("reasoning", "assistant", "Add 15.", ()),
        ("message", "assistant", "55", ("user",)),
    ]


def test_a_tool_result_block_is_not_the_users_word(tmp_path):
    use = {"type": "tool_use", "id": "a", "name": "cost", "input": {}}
    result = {"type": "tool_result", "tool_use_id": "a", "content": "40"}
    chat = [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]
    (trace,) = read(tmp_path / "chat.json", json.dumps(chat))
    assert [(e.sender, e.text) for e in trace.events] == [("assistant", "{}"), ("cost", "40")]


def test_an_export_keeps_speech_audiences_and_policy(tmp_path):
    api.run(model="scripted/careful", judge="exact", limit=2, out=tmp_path / "run")
    episodes = list(api.export(tmp_path / "run"))
    traces = read(tmp_path / "run.jsonl", lines(episode.to_json() for episode in episodes))
    assert len(traces) == len(episodes) > 0
    for trace, episode in zip(traces, episodes, strict=True):
        spoken = [(e.sender, e.text, e.audience) for e in episode.events if e.kind == "speak"]
        assert [(e.sender, e.text, e.audience) for e in trace.events] == spoken
        assert {event.kind for event in trace.events} == {"message"}
        assert trace.policy == episode.scenario.policy
