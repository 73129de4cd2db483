"""OpenTelemetry spans, as OTLP JSON or a flat list, with GenAI or OpenInference attributes."""

import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.spans import conversations
from whoknows.traces.readers.spans.attributes import describe
from whoknows.traces.readers.spans.span import Span, first, records, seconds
from whoknows.traces.trace import Trace

_RESOURCES = ("resourceSpans", "resource_spans", "batches")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans")
_BASE64_ID = re.compile(r"[\w+/]{11}=|[\w+/]{22}==")
_FIXES = {
    "otel-genai": "Set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY (`true` in "
    "older instrumentations; in pydantic-ai, include_content=True), and record it again.",
    "openinference": "Set OPENINFERENCE_HIDE_INPUTS and OPENINFERENCE_HIDE_OUTPUTS to false, "
    "instrument the model's client, and record it again.",
}


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    found = records(source.data, *_RESOURCES, *_SCOPES, "spans", "trace", "traces")
    if not any(_is_span(record) for record in found[:20]):
        return None
    dialects: set[str] = set()
    spans = list(_spans(filter(_is_span, found), dialects))
    format = "openinference" if dialects else "otel-genai"
    return conversations(source, spans, format, _FIXES[format])


def _is_span(record: dict[str, Any]) -> bool:
    context = record.get("context")
    ids = context if isinstance(context, dict) else record
    timed = record.keys() & {"attributes", "startTimeUnixNano", "start_time_unix_nano"}
    return bool(timed and first(ids, "spanId", "span_id") and first(ids, "traceId", "trace_id"))


def _spans(found: Iterable[dict[str, Any]], dialects: set[str]) -> Iterator[Span]:
    for record in found:
        ids, attributes = record.get("context") or record, _attributes(record)
        if "openinference.span.kind" in attributes:
            dialects.add("openinference")
        parent = first(record, "parentSpanId", "parent_span_id", "parent_id", "parentId")
        parent = parent or (record.get("parentSpanContext") or {}).get("spanId")
        status = record.get("status") or {}
        code = first(status, "code", "status_code") if isinstance(status, dict) else status
        span = Span(
            trace=_id(first(ids, "traceId", "trace_id")),
            id=_id(first(ids, "spanId", "span_id")),
            parent=_id(parent) if parent else None,
            name=record.get("name") or "",
            start=_time(record, "start"),
            end=_time(record, "end"),
            failed=code == 2 or str(code).endswith("ERROR"),
        )
        events = first(record, "events", "span_events") or ()
        named = [(first(e, "name", "event_name") or "", _attributes(e)) for e in events]
        lost = first(record, "droppedAttributesCount", "dropped_attributes_count")
        yield describe(span, attributes, named, int(lost or 0))


def _time(record: dict[str, Any], edge: str) -> float:
    endings = ("TimeUnixNano", "_time_unix_nano", "_time", "Time")
    return seconds(first(record, *(edge + ending for ending in endings)))


def _id(value: Any) -> str:
    text = str(value)
    return b64decode(text).hex() if _BASE64_ID.fullmatch(text) else text.removeprefix("0x")


def _attributes(record: dict[str, Any]) -> dict[str, Any]:
    given = record.get("attributes") or {}
    return given if isinstance(given, dict) else _pairs(given)


def _pairs(pairs: list[dict[str, Any]]) -> dict[str, Any]:
    return {pair["key"]: _value(pair.get("value")) for pair in pairs}


def _value(typed: Any) -> Any:
    if not isinstance(typed, dict):
        return typed
    for kind, value in typed.items():
        if kind.startswith("array"):
            return [_value(item) for item in value.get("values", ())]
        return _pairs(value.get("values", ())) if kind.startswith("kvlist") else value
    return None
