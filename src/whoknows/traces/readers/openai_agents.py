"""The OpenAI Agents SDK's own traces: what `export()` gives for each trace and span."""

from collections.abc import Iterable
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.spans import conversations
from whoknows.traces.readers.spans.attributes import read_response
from whoknows.traces.readers.spans.span import Kind, Span, records, seconds
from whoknows.traces.trace import Trace

_KINDS: dict[str, Kind] = {"generation": "model", "response": "model", "function": "tool"}
_KINDS |= {"agent": "agent", "guardrail": "guardrail"}
_FIX = (
    "Run with trace_include_sensitive_data=True. Response spans export no text: use "
    "OpenAIChatCompletionsModel, or have your trace processor add span_data.input and "
    "span_data.response."
)


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    items = records(source.data, "data")
    if not items or items[0].get("object") not in ("trace", "trace.span"):
        return None
    sessions = {i["id"]: i.get("group_id") for i in items if i.get("object") == "trace"}
    spans = (_span(i, sessions.get(i["trace_id"])) for i in items if "span_data" in i)
    return conversations(source, spans, "openai-agents", _FIX)


def _span(item: dict[str, Any], session: str | None) -> Span:
    data = item["span_data"]
    span = Span(
        trace=item["trace_id"],
        id=item["id"],
        parent=item.get("parent_id"),
        name=data.get("name") or "",
        start=seconds(item.get("started_at")),
        end=seconds(item.get("ended_at")),
        kind=_KINDS.get(data["type"], "other"),
        session=session,
        input=data.get("input"),
        output=data.get("response") or data.get("output"),
        failed=bool(item.get("error") or data.get("triggered")),
    )
    if span.kind == "agent":
        span.agent = span.name
    elif span.kind == "model":
        # A streamed chat completion is logged as a list of one response.
        streamed = isinstance(span.output, list) and len(span.output) == 1
        read_response(span, span.output[0] if streamed else span.output)
    return span
