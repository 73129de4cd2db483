"""AG2 0.x (and AutoGen 0.2): `groupchat.messages`, or a chat result's `chat_history`.

Every message reaches every member, tool calls and results included. A `role` depends on whose
view was saved, so the speaker comes from `name`.
"""

from collections.abc import Iterable
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.drafts import (
    Draft,
    answer_user,
    content_text,
    finish,
    person,
    records,
    tool_call,
)
from whoknows.traces.trace import SYSTEM, USER, Trace

Message = dict[str, Any]

_RESULTS = ("tool", "function")
_ROLES = (None, "user", "assistant", "system", *_RESULTS)
_MANAGER = "chat_manager"
_EXECUTORS = ("_Group_Tool_Executor", "_Swarm_Tool_Executor")


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    if chat := _chat(source.data):
        return [_trace(source, source.path.name, chat)]
    if not isinstance(source.data, list) or not source.data or not _chat(source.data[0]):
        return None
    chats = [_chat(item) for item in source.data]
    if not all(chats):
        return None
    return (_trace(source, f"{source.path.name}#{n}", chat) for n, chat in enumerate(chats, 1))


def _chat(data: Any) -> list[Message]:
    """The messages, if they are a chat in which all who speak have names."""
    if isinstance(data, dict):
        data = data.get("chat_history", data.get("messages"))
    messages = records(data)
    if not all(m.get("role") in _ROLES and "type" not in m for m in messages):
        return []
    spoken = [m for m in messages if m.get("role") not in (*_RESULTS, "system") and not _calls(m)]
    named = all(isinstance(m.get("name"), str) and "content" in m for m in spoken)
    return messages if spoken and named and any("role" in m for m in spoken) else []


def _calls(message: Message) -> list[Message]:
    old = message.get("function_call")
    return message.get("tool_calls") or ([{"id": old["name"], "function": old}] if old else [])


def _members(messages: list[Message]) -> list[str]:
    """A result has its executor's name only where it wraps `tool_responses`, else the tool's."""
    speakers = (
        m for m in messages if m.get("role") not in (*_RESULTS, "system") or "tool_responses" in m
    )
    names = dict.fromkeys(person(m["name"]) for m in speakers if m.get("name"))
    return [name for name in names if name not in (_MANAGER, *_EXECUTORS)]


def _unnamed_caller(members: list[str], previous: str | None, owner: str) -> str:
    """A tool call may lack its name: two agents alternate, and in a group it is the owner's."""
    if len(members) == 2 and previous in members:
        return members[1 - members.index(previous)]
    return owner


def _trace(source: Source, id: str, messages: list[Message]) -> Trace | Refusal:
    members = _members(messages)
    own = (m for m in messages if m.get("role") == "assistant" and not _calls(m))
    owner = next((person(m["name"]) for m in own), "assistant")
    drafts: list[Draft] = []
    gaps: list[str] = []
    calls: dict[str | None, Draft] = {}
    previous = None
    for step, message in enumerate(messages):
        if message.get("role") in _RESULTS:
            for result in message.get("tool_responses") or [message]:
                call = calls.get(result.get("tool_call_id") or result.get("name"))
                tool, caller = (call.to[0], (call.sender,)) if call else ("tool", ())
                text = content_text(result.get("content"), gaps)
                drafts.append(Draft("tool_result", tool, text, step, caller))
            previous = next((name for name in members if name != previous), None)
            continue
        text = content_text(message.get("content"), gaps)
        if message.get("role") == "system" or message.get("name") == _MANAGER:
            drafts.append(Draft("instruction", SYSTEM, text, step))
            continue
        previous = person(message.get("name") or _unnamed_caller(members, previous, owner))
        if previous not in members and previous not in _EXECUTORS:
            members.append(previous)
        if text and not (text == "None" and _calls(message)):
            drafts.append(Draft("message", previous, text, step))
        for made in _calls(message):
            function = made["function"]
            drafts.append(
                tool_call(previous, function["name"] or "tool", function.get("arguments"), step)
            )
            calls[made.get("id")] = drafts[-1]
    agents = [name for name in members if name != USER]
    for draft in drafts:
        draft.assume(agents)
    if USER in members:
        answer_user(drafts, source)
    return finish(source, id, "ag2", agents, drafts, gaps, "Save groupchat.messages after the run.")
