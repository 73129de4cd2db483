"""Messages in the dialects that tracers store, as one flat list of parts."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json

from whoknows.traces.readers.spans.span import first

REDACTED = "__REDACTED__"
_ROLES = {"human": "user", "ai": "assistant", "model": "assistant", "developer": "system"}
_ROLES |= {"function": "tool", "tool-response": "tool", "tool-call": "assistant"}
_SPEAKERS = {"system", "user", "assistant", "tool", *_ROLES}
_CALLS = {"tool_call", "tool-call", "tool_use", "function_call", "custom_tool_call"}
_RESULTS = {"tool_call_response", "tool-result", "tool_result", "function_call_output"}
_RESULTS |= {"custom_tool_call_output"}
_IDS = ("call_id", "tool_call_id", "tool_use_id", "toolCallId", "id")
_FLAT_FILLERS = ("message", "message_content", "tool_call")
_WRAPPERS = ("messages", "choices", "generations", "candidates", "contents", "output", "input")
_ALWAYS = ("call", "result")
_TAGGED = re.compile(r"<name>([^<]*)</name><content>(.*)</content>", re.DOTALL)
_RETOLD = re.compile(
    r"(?:For context:\s*)?\[(\w+)\] (?:said:\s?|(?=called tool `|`[^`]+` tool returned))"
    r"|For context:\s*\Z"
)
_OPENS_MESSAGES = re.compile(r'\s*(\[\s*)*\{\s*"')


class Part(NamedTuple):
    """`name` is the tool of a call or a result, and the stated author of a text."""

    kind: Literal["text", "call", "result", "reasoning"]
    role: str
    text: str
    name: str | None = None
    id: str | None = None


class Flat(dict[str, Any]):
    """Messages as attributes with dotted keys, such as `0.message.role`."""

    def nested(self) -> Any:
        root: dict[str, Any] = {}
        for key, value in self.items():
            path, leaf = _path(key)
            node = root
            for step in path:
                if not isinstance(node.get(step), dict):
                    node[step] = {}
                node = node[step]
            node[leaf] = value
        return _with_lists(root)


@lru_cache(maxsize=4096)
def _path(key: str) -> tuple[list[str], str]:
    *path, leaf = (step for step in key.split(".") if step not in _FLAT_FILLERS)
    return path, leaf


def _with_lists(node: dict[str, Any]) -> Any:
    for key, value in node.items():
        if isinstance(value, dict):
            node[key] = _with_lists(value)
    return [node[key] for key in sorted(node, key=int)] if "".join(node).isdecimal() else node


def decoded(value: Any) -> Any:
    """What a JSON string holds, however often it was encoded. Anything else is left alone."""
    while isinstance(value, str) and value.lstrip()[:1] in ("[", "{", '"'):
        try:
            value = json.loads(value)
        except ValueError:
            break
    return value


def text_of(value: Any) -> str:
    """A tool's arguments or result as text."""
    if isinstance(value, str):
        return value
    if isinstance(value, list) and value:
        texts = [first(v, "text", "content") if _is_text(v) else None for v in value]
        if all(isinstance(text, str) for text in texts):
            return "\n".join(map(str, texts))
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _is_text(block: Any) -> bool:
    return isinstance(block, dict) and str(block.get("type")).endswith("text")


def read_parts(value: Any, role: str, notes: list[str]) -> list[Part]:
    """The parts of `value`, with `role` where it gives none. Adds what is missing to `notes`."""
    data = value.nested() if isinstance(value, Flat) else decoded(value)
    if isinstance(data, str) and _OPENS_MESSAGES.match(data):
        try:
            data = from_json(data.encode(errors="replace"), allow_partial="trailing-strings")
        except ValueError:
            notes.append("messages are not valid JSON, and were read as one text")
        else:
            notes.append("messages are cut short")
    parts = [_unlabelled(part) for part in _messages(data, role, notes)]
    if any(part.text == REDACTED for part in parts):
        notes.append("messages are redacted")
    return [p for p in parts if p.text != REDACTED and (p.text.strip() or p.kind in _ALWAYS)]


def _unlabelled(part: Part) -> Part:
    """Takes off the label that LangGraph's supervisor or Google ADK puts on an agent's words."""
    if part.kind != "text":
        return part
    if part.role == "assistant" and (found := _TAGGED.fullmatch(part.text)):
        return part._replace(name=found[1], text=found[2])
    if part.role == "user" and (found := _RETOLD.match(part.text)):
        return Part("text", "assistant", part.text[found.end() :], found[1])
    return part


def _messages(data: Any, role: str, notes: list[str]) -> Iterator[Part]:
    if isinstance(data, list):
        for item in data:
            yield from _messages(item, role, notes)
    elif not isinstance(data, dict):
        yield Part("text", role, text_of(data))
    elif "role" in data:
        yield from _message(data, role, notes)
    elif "lc" in data and "kwargs" in data:
        kind = re.sub("Message.*", "", data["id"][-1]).lower()
        yield from _message({**data["kwargs"], "type": kind}, role, notes)
    elif str(data.get("type")) in _SPEAKERS and isinstance(data.get("data"), dict):
        yield from _message({**data["data"], "type": data["type"]}, role, notes)
    elif isinstance(data.get("message"), dict):
        yield from _messages(data["message"], role, notes)
    elif str(data.get("type")) in _SPEAKERS:
        yield from _message(data, role, notes)
    elif "type" in data:
        yield from _block(data, role, None, notes)
    elif key := next((k for k in _WRAPPERS if isinstance(data.get(k), list)), None):
        config = data.get("config") if isinstance(data.get("config"), dict) else data
        system = first(config, "system", "system_instruction", "instructions")
        if role != "assistant":
            yield from _messages(system, "system", notes)
        yield from _messages(data[key], role, notes)
    elif isinstance(data.get("content"), dict):
        yield from _messages(data["content"], role, notes)
    elif data.keys() & {"content", "parts", "contents", "tool_calls"}:
        yield from _message(data, role, notes)
    elif data.keys() - {"finish_reason"}:
        yield Part("text", role, text_of(data))


def _message(data: dict[str, Any], role: str, notes: list[str]) -> Iterator[Part]:
    role = str(first(data, "role", "type") or role).lower()
    role, name = _ROLES.get(role, role), data.get("name")
    content = first(data, "parts", "content", "contents", "refusal")
    blocks = content if isinstance(content, list) else [content]
    if role == "tool" and not any(isinstance(b, dict) and _is_result(b) for b in blocks):
        offered = isinstance(content, dict) and content.keys() & {"function", "input_schema"}
        if not offered:  # Langfuse lists the tools on offer as messages.
            yield Part("result", role, text_of(content), name, first(data, *_IDS))
        return
    if thought := first(data, "reasoning_content", "reasoning"):
        yield Part("reasoning", role, text_of(thought))
    for block in blocks:
        if isinstance(block, dict):
            yield from _block(block, role, name, notes)
        else:
            yield Part("text", role, text_of(block), name)
    stated = {first(b, *_IDS) for b in blocks if isinstance(b, dict)} - {None}
    extra = data.get("additional_kwargs") or {}
    for call in decoded(first(data, "tool_calls", "toolCalls") or extra.get("tool_calls")) or ():
        if first(call, *_IDS) not in stated:
            yield _call(call)
    if isinstance(data.get("function_call"), dict):
        yield _call(data["function_call"])
    elif "function_call_name" in data:
        arguments = text_of(data.get("function_call_arguments_json"))
        yield Part("call", role, arguments, data["function_call_name"])


def _is_result(block: dict[str, Any]) -> bool:
    return str(block.get("type")) in _RESULTS or "function_response" in block


def _call(call: dict[str, Any]) -> Part:
    inner = call["function"] if isinstance(call.get("function"), dict) else call
    arguments = text_of(first(inner, "arguments", "args", "input"))
    name = first(inner, "name", "toolName") or "tool"
    return Part("call", "assistant", arguments, name, first(call, *_IDS))


def _block(block: dict[str, Any], role: str, name: str | None, notes: list[str]) -> Iterator[Part]:
    kind = str(block.get("type") or "")
    if (
        call := block
        if kind in _CALLS
        else first(block, "function_call", "functionCall", "toolUse")
    ):
        if call.keys() - {"type", "id"}:
            yield _call({"id": call.get("toolUseId"), **call})
    elif result := (
        block
        if kind in _RESULTS
        else first(block, "function_response", "functionResponse", "toolResult")
    ):
        text = text_of(first(result, "response", "result", "output", "content"))
        tool, call_id = first(result, "name", "toolName"), first(result, "toolUseId", *_IDS)
        yield Part("result", "tool", text, tool, call_id)
    elif kind in ("reasoning", "thinking", "redacted_thinking") or block.get("thought"):
        thought = first(block, "thinking", "text", "content", "summary")
        yield Part("reasoning", role, text_of(thought or None))
    elif kind.endswith(("text", "refusal")) or isinstance(block.get("text"), str):
        yield Part("text", role, text_of(first(block, "text", "content", "refusal")), name)
    elif re.search("image|audio|video|file$|blob|binary|uri|document", kind) or (
        block.keys() & {"inline_data", "file_data", "image"}
    ):
        notes.append("pictures, sound or files were not read")
    elif kind.endswith("_call"):
        yield Part("call", "assistant", text_of(block), kind.removesuffix("_call"))
    elif block:
        yield Part("text", role, text_of(block), name)
