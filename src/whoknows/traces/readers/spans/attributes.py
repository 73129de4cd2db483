"""What a span's attributes mean, by the GenAI conventions, OpenInference and their dialects."""

from collections.abc import Iterable, Mapping
from typing import Any

from whoknows.traces.readers.spans.parts import REDACTED, Flat, decoded
from whoknows.traces.readers.spans.span import Kind, Span, first

ATTRIBUTE_CAP = 128
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("llm", "chat", "generate_content", "text_completion", "generation"), "model"),
    **dict.fromkeys(("tool", "execute_tool"), "tool"),
    **dict.fromkeys(("agent", "invoke_agent"), "agent"),
    **dict.fromkeys(("chain", "embedding", "embeddings", "retriever", "create_agent"), "other"),
    "guardrail": "guardrail",
}
_KIND_KEYS = ("openinference.span.kind", "gen_ai.operation.name", "traceloop.span.kind")
_FLAT = ("llm.input_messages.", "gen_ai.prompt.", "llm.output_messages.", "gen_ai.completion.")
_INPUT = ("gen_ai.input.messages", "gen_ai.prompt", "ai.prompt.messages")
_OUTPUT = ("gen_ai.output.messages", "gen_ai.completion", "ai.response.text", "final_result")
_ARGUMENTS = ("gen_ai.tool.call.arguments", "tool_arguments", "gcp.vertex.agent.tool_call_args")
_RESULT = ("gen_ai.tool.call.result", "tool_response", "gcp.vertex.agent.tool_response")
_SESSION = ("session.id", "langfuse.session.id", "gen_ai.conversation.id")
_STEPS = {"agent", "model", "llm", "chatbot", "assistant", "call_model", "call_llm", "llm_call"}
_STEPS |= {"model_request", "generate_structured_response", "pre_model_hook", "post_model_hook"}

Events = Iterable[tuple[str, Mapping[str, Any]]]


def describe(span: Span, attributes: Mapping[str, Any], events: Events = (), lost: int = 0) -> Span:
    """Fills in `span`. `lost` is the tracer's count of the attributes that it dropped."""
    found = {**_from_events(attributes, events), **attributes}
    inputs, outputs = Flat(), Flat()
    for key, value in found.items():
        if key.startswith(_FLAT) and (rest := key.split(".", 2)[2])[:1].isdecimal():
            (inputs if key.startswith(_FLAT[:2]) else outputs)[rest] = value
    span.kind = _kind(span, found, bool(inputs or outputs))
    plain_input = first(found, "input.value", "traceloop.entity.input") or span.input
    plain_output = first(found, "output.value", "traceloop.entity.output") or span.output
    if span.kind == "tool":
        span.name = first(found, "gen_ai.tool.name", "tool.name") or span.name
        span.call_id = first(found, "gen_ai.tool.call.id", "tool.id", "tool_call.id")
        span.input = first(found, *_ARGUMENTS) or plain_input
        span.output = plain_output if (result := first(found, *_RESULT)) is None else result
    elif span.kind == "model":
        if lost or len(attributes) == ATTRIBUTE_CAP:
            whole = [isinstance(decoded(v), list | dict) for v in (plain_input, plain_output)]
            inputs, outputs = Flat() if whole[0] else inputs, Flat() if whole[1] else outputs
            if not all(whole):
                span.notes.append("attributes were dropped; raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT")
        request, reply = (found.get(f"gcp.vertex.agent.llm_{k}") for k in ("request", "response"))
        span.input = first(found, *_INPUT) or inputs or request or plain_input
        span.output = first(found, *_OUTPUT) or outputs or reply or plain_output
        span.response = found.get("gen_ai.response.id")
        read_response(span, plain_output)
    else:
        span.input = first(found, *_INPUT) or plain_input
        span.output = first(found, *_OUTPUT) or outputs or plain_output
    span.system = found.get("gen_ai.system_instructions") or span.system
    span.session = first(found, *_SESSION) or span.session
    _name_agent(span, found)
    _drop_blanks(span)
    return span


def read_response(span: Span, output: Any) -> None:
    """Takes what a reply of the Responses API tells of the input: instructions, kept context."""
    if isinstance(output, str) and '"output"' not in output:
        return
    reply = decoded(output)
    if isinstance(reply, dict) and isinstance(reply.get("output"), list):
        span.system = reply.get("instructions")
        kept = (reply.get("conversation") or {}).get("id")
        span.response = kept or reply.get("id")
        span.previous = kept or reply.get("previous_response_id")


def _kind(span: Span, found: Mapping[str, Any], has_messages: bool) -> Kind:
    for key in _KIND_KEYS:
        if key in found and (stated := _KINDS.get(str(found[key]).lower())):
            return stated
    if span.kind != "other":
        return span.kind
    if first(found, "gen_ai.tool.name", "tool.name"):
        return "tool"
    asked = first(found, *_INPUT, "gcp.vertex.agent.llm_request", "llm.request.type")
    if has_messages or asked:
        return "model"
    return "agent" if "agent_name" in found else "other"


def _drop_blanks(span: Span) -> None:
    for side in ("input", "output"):
        value = getattr(span, side)
        if value == REDACTED:
            span.notes.append("messages are redacted")
        if value in (REDACTED, "null") or (span.kind != "tool" and value in ("{}", "[]")):
            setattr(span, side, None)


def _name_agent(span: Span, found: Mapping[str, Any]) -> None:
    metadata = decoded(found.get("metadata"))
    metadata = metadata if isinstance(metadata, dict) else {}
    span.session = span.session or first(metadata, "session_id", "thread_id", "conversation_id")
    span.agent = first(found, "gen_ai.agent.name", "agent.name", "agent_name")
    if path := first(metadata, "langgraph_checkpoint_ns", "checkpoint_ns", "langgraph_node"):
        nodes = [step.partition(":")[0] for step in path.split("|")]
        while "tools" in nodes:
            nodes = nodes[nodes.index("tools") + 1 :]
        named = [node for node in nodes if node not in _STEPS and not node.isdecimal()]
        span.agent = metadata.get("lc_agent_name") or (named[-1] if named else span.agent)
        span.graph = True
        span.kind = "other" if span.kind == "agent" else span.kind
    elif span.kind == "agent" and not span.agent:
        name = span.name.removeprefix("invoke_agent").removesuffix(".agent").strip()
        name = name.removeprefix("agent_run [").removesuffix("]")
        span.agent = first(found, "graph.node.id") or name or found.get("gen_ai.agent.id")


def _from_events(attributes: Mapping[str, Any], events: Events) -> dict[str, Any]:
    """Older conventions log each message as an event. Gives them as today's attributes."""
    logged = decoded(attributes.get("events"))
    if isinstance(logged, list):
        events = [*events, *((e.get("event.name", ""), e) for e in logged if isinstance(e, dict))]
    found: dict[str, Any] = {}
    for name, fields in events:
        if name == "gen_ai.choice" or (name.startswith("gen_ai.") and name.endswith(".message")):
            body = decoded(fields.get("gen_ai.event.content"))
            body = body if isinstance(body, dict) else fields
            is_reply = name == "gen_ai.choice"
            inner = decoded(body.get("message"))
            message = dict(inner if isinstance(inner, dict) and "role" in inner else body)
            content = first(message, "content", "message")
            blocks = decoded(content)
            if isinstance(blocks, list) and all(isinstance(block, dict) for block in blocks):
                known = {"type", "text", "toolUse", "toolResult"}
                content = blocks if all(block.keys() & known for block in blocks) else content
            message |= {"content": content, "message": None}
            message.setdefault("role", "assistant" if is_reply else name.split(".")[1])
            found.setdefault(_OUTPUT[0] if is_reply else _INPUT[0], []).append(message)
        elif name.startswith("gen_ai."):
            found.update(fields)
    return found
