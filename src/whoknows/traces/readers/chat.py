"""A chat-completions message list: one context, which every assistant in it reads."""

from collections.abc import Iterator
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.drafts import (
    Draft,
    answer_user,
    content_text,
    finish,
    records,
    tool_call,
)
from whoknows.traces.trace import SYSTEM, USER, Trace

Message = dict[str, Any]

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_NOT_SAID = ("tool_use", "tool_result", "thinking")


def read(source: Source) -> list[Trace | Refusal] | None:
    chats = [_messages(source.data)]
    if not chats[0] and isinstance(source.data, list):
        chats = [_messages(item) for item in source.data]
    if not chats or not all(chats):
        return None
    return [_trace(source, str(number), chat) for number, chat in enumerate(chats, 1)]


def _messages(data: Any) -> list[Message]:
    if isinstance(data, dict):
        data = [data] if "role" in data else data.get("messages")
    messages = records(data)
    ours = all(m.get("role") in _ROLES and m.get("type", "message") == "message" for m in messages)
    return messages if ours and not any("parts" in m or "from" in m for m in messages) else []


def _trace(source: Source, id: str, messages: list[Message]) -> Trace | Refusal:
    names = (m.get("name") or "assistant" for m in messages if m["role"] == "assistant")
    agents = list(dict.fromkeys(names)) or ["assistant"]
    drafts: list[Draft] = []
    replies: list[Draft] = []
    gaps: list[str] = []
    calls: dict[str | None, Draft] = {}
    for step, message in enumerate(messages):
        made = list(_drafts(message, step, calls, gaps))
        if not any(draft.kind == "tool_call" for draft in made):
            replies += made
        drafts += made
    for draft in drafts:
        if draft.kind != "reasoning":
            draft.heard = dict.fromkeys(agents, len(agents) == 1) | draft.heard
        if draft.kind == "instruction":
            draft.to = tuple(agents)
    if len(agents) == 1:  # A lone assistant has no one else to reply to.
        for reply in replies:
            reply.assume([USER] if reply.kind == "message" else [])
    else:
        answer_user(replies, source)
    return finish(source, id, "chat", agents, drafts, gaps, "Save each message's `content`.")


def _drafts(
    message: Message, step: int, calls: dict[str | None, Draft], gaps: list[str]
) -> Iterator[Draft]:
    role, content = message["role"], message.get("content")
    blocks = [part for part in records(content) if part.get("type") in _NOT_SAID]
    if blocks:
        content = [part for part in content or [] if part.get("type") not in _NOT_SAID]
    text = content_text(content, gaps) or message.get("refusal") or ""
    if role in ("tool", "function"):
        name = message.get("name")
        yield _result(calls.get(message.get("tool_call_id") or name), name, text, step)
        return
    sender = {"assistant": message.get("name") or "assistant", "user": USER}.get(role, SYSTEM)
    thoughts = [message.get("reasoning_content") or message.get("reasoning")]
    for thought in filter(None, thoughts + [block.get("thinking") for block in blocks]):
        yield Draft("reasoning", sender, content_text(thought, gaps), step)
    for block in blocks:
        if block["type"] == "tool_result":
            result = content_text(block.get("content"), gaps)
            yield _result(calls.get(block.get("tool_use_id")), None, result, step)
    if text:
        yield Draft("instruction" if sender == SYSTEM else "message", sender, text, step)
    old = [message["function_call"]] if message.get("function_call") else []
    uses = [block for block in blocks if block["type"] == "tool_use"]
    for call in [*(message.get("tool_calls") or []), *old, *uses]:
        tool = call.get("function") or call.get("custom") or call
        draft = tool_call(sender, tool["name"], tool.get("arguments", tool.get("input")), step)
        calls[call.get("id")] = calls[tool["name"]] = draft
        yield draft


def _result(call: Draft | None, name: str | None, text: str, step: int) -> Draft:
    if call is None:
        return Draft("tool_result", name or "tool", text, step)
    return Draft("tool_result", call.to[0], text, step, (call.sender,), {call.sender: True})
