"""LangGraph: a state's messages, from `dumpd`, `messages_to_dict` or `model_dump`.

The agents share one list, so each is assumed to read all that stands before its last turn.
"""

from collections.abc import Iterable, Iterator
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

_TYPES = ("human", "ai", "system", "tool", "function", "chat", "remove")
_ROLES = {"user": "human", "assistant": "ai", "developer": "system", "function": "tool"}
_THOUGHTS = ("thinking", "reasoning", "reasoning_content", "redacted_thinking")
_CALLS = ("tool_use", "tool_call", "function_call")
_BACK = "transfer_back_to_"


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    if messages := _state(source.data):
        return [_trace(source, source.path.name, messages)]
    if not isinstance(source.data, list) or not source.data or not _state(source.data[0]):
        return None
    threads: dict[Any, dict[Any, Message]] = {}
    states = sorted(enumerate(map(_state, source.data)), key=lambda item: len(item[1]))
    for number, state in states:  # snapshots of one thread start with the same message
        if state:
            thread = threads.setdefault(state[0].get("id") or number, {})
            thread.update((m.get("id") or (None, n), m) for n, m in enumerate(state))
        elif _listed(source.data[number]) != []:
            return None
    return (
        _trace(source, f"{source.path.name}#{number}", list(thread.values()))
        for number, thread in enumerate(threads.values(), 1)
    )


def _listed(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    inner = data.get("values", data.get("channel_values", data))
    return inner.get("messages") if isinstance(inner, dict) else None


def _state(data: Any) -> list[Message]:
    messages = []
    for item in records(_listed(data)):
        if (message := _message(item)) is None:
            return []
        messages.append(message)
    return messages


def _message(item: Message) -> Message | None:
    fields, kind = item.get("data", item), item.get("type")
    if "lc" in item and isinstance(item.get("id"), list):
        fields, kind = item.get("kwargs"), item["id"][-1]
    kind = str(kind).removesuffix("Chunk").removesuffix("Message").lower()
    if kind not in _TYPES or not isinstance(fields, dict) or "content" not in fields:
        return None
    if fields is item and ("source" in item or ("role" in item and kind != "chat")):
        return None
    if kind == "chat":
        kind = fields.get("role", "ai")
    return {**fields, "type": _ROLES.get(kind, kind)}


def _calls(message: Message) -> list[Message]:
    extra = message.get("additional_kwargs") or {}
    parsed = [*(message.get("tool_calls") or ()), *(message.get("invalid_tool_calls") or ())]
    raw = [{"id": call.get("id"), **call["function"]} for call in extra.get("tool_calls") or ()]
    return parsed or raw or ([extra["function_call"]] if extra.get("function_call") else [])


def _is_hand_back(message: Message) -> bool:
    """A supervisor writes these in its workers' names. Early versions do not mark them."""
    if (message.get("response_metadata") or {}).get("__is_handoff_back"):
        return True
    if message["type"] == "tool":
        return str(message.get("name")).startswith(_BACK)
    invented = str(message["content"]).startswith("Transferring back to ")
    return invented and any(str(call.get("name")).startswith(_BACK) for call in _calls(message))


def _turn(message: Message, agent: str, step: int, gaps: list[str]) -> Iterator[Draft]:
    content = message["content"]
    thoughts = [(message.get("additional_kwargs") or {}).get("reasoning_content")]
    if isinstance(content, list):
        kinds = [part.get("type") if isinstance(part, dict) else None for part in content]
        for kind, part in zip(kinds, content, strict=True):
            if kind in _THOUGHTS:
                thoughts.append(part.get(kind) or part.get("summary") or part.get("text"))
        content = [p for k, p in zip(kinds, content, strict=True) if k not in _THOUGHTS + _CALLS]
    for thought in filter(None, thoughts):
        yield Draft("reasoning", agent, content_text(thought, gaps), step)
    if text := content_text(content, gaps):
        yield Draft("message", agent, text, step)


def _trace(source: Source, id: str, messages: list[Message]) -> Trace | Refusal:
    drafts: list[Draft] = []
    gaps: list[str] = []
    calls: dict[str | None, Draft] = {}
    reads_to: dict[str, int] = {}  # how many of the drafts each agent has read
    people = {None, USER, next((m.get("name") for m in messages if m["type"] == "human"), None)}
    for step, message in enumerate(messages):
        kind, name = message["type"], message.get("name") or None
        if _is_hand_back(message):
            continue
        if kind == "system":
            drafts.append(
                Draft("instruction", SYSTEM, content_text(message["content"], gaps), step)
            )
        elif kind == "tool":
            call = calls.get(message.get("tool_call_id") or name)
            tool, caller = (call.to[0], (call.sender,)) if call else (name or "tool", ())
            text = content_text(message["content"], gaps)
            drafts.append(Draft("tool_result", tool, text, step, caller))
            drafts[-1].assume(caller)
        elif kind == "human" and name in people:
            drafts += _turn(message, USER, step, gaps)
        elif kind != "remove":
            agent = name or ("assistant" if kind == "ai" else kind)
            reads_to[agent] = len(drafts)
            drafts += _turn(message, agent, step, gaps)
            for made in _calls(message):
                tool, arguments = (
                    made.get("name") or "tool",
                    made.get("args", made.get("arguments")),
                )
                drafts.append(tool_call(agent, tool, arguments, step))
                calls[made.get("id") or tool] = drafts[-1]
    for position, draft in enumerate(drafts):
        if draft.kind != "reasoning":
            draft.assume(agent for agent, end in reads_to.items() if position < end)
    tools = {call.to[0] for call in calls.values()}
    answer_user(drafts, source, {tool for tool in tools if not tool.startswith("transfer_")})
    fix = 'Save dumpd(result["messages"]) after the run.'
    return finish(source, id, "langgraph", reads_to, drafts, gaps, fix)
