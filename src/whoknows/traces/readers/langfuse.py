"""Langfuse's exports: traces with their observations, or observations alone."""

from collections.abc import Iterable, Iterator
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.spans import conversations
from whoknows.traces.readers.spans.attributes import describe
from whoknows.traces.readers.spans.parts import decoded
from whoknows.traces.readers.spans.span import Kind, Span, first, records, seconds
from whoknows.traces.trace import Trace

_KINDS: dict[str, Kind] = {"GENERATION": "model", "TOOL": "tool", "AGENT": "agent"}
_KINDS |= {"GUARDRAIL": "guardrail"}
_FIX = (
    "Export the observations with their input and output, and record with "
    "LANGFUSE_OBSERVE_DECORATOR_IO_CAPTURE_ENABLED=true and no mask."
)


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    found = records(source.data, "data", "traces")
    if not found or not any(_is_observation(o) for o, _ in _observations(found[:20])):
        return None
    spans = (_span(*pair) for pair in _observations(found) if _is_observation(pair[0]))
    return conversations(source, spans, "langfuse", _FIX)


def _observations(found: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each observation with its trace."""
    for record in found:
        trace = record["trace"] if isinstance(record.get("trace"), dict) else record
        inside = record.get("observations") or trace.get("observations")
        yield from ((observation, trace) for observation in records(inside or record))


def _is_observation(record: dict[str, Any]) -> bool:
    linked = record.keys() & {"parentObservationId", "parent_observation_id", "startTime", "level"}
    kind = record.get("type")
    named = isinstance(kind, str) and kind.isupper() and "id" in record
    return bool(named and linked and first(record, "traceId", "trace_id"))


def _span(observation: dict[str, Any], trace: dict[str, Any]) -> Span:
    metadata = decoded(observation.get("metadata"))
    metadata = metadata if isinstance(metadata, dict) else {}
    span = Span(
        trace=first(observation, "traceId", "trace_id"),
        id=observation["id"],
        parent=first(observation, "parentObservationId", "parent_observation_id"),
        name=observation.get("name") or "",
        start=seconds(first(observation, "startTime", "start_time")),
        end=seconds(first(observation, "endTime", "end_time")),
        kind=_KINDS.get(observation["type"], "other"),
        session=first(trace, "sessionId", "session_id"),
        input=observation.get("input"),
        output=observation.get("output"),
        failed=observation.get("level") == "ERROR",
    )
    output = decoded(span.output)
    if span.kind == "other" and isinstance(output, dict) and output.get("type") == "tool":
        span.kind = "tool"
    if any(
        isinstance(side, str) and side.startswith("<truncated") for side in (span.input, output)
    ):
        span.notes.append("messages were too large for Langfuse")
    # Langfuse moves messages out of the attributes, and may leave a part of them behind.
    attributes = {
        key: value
        for key, value in (decoded(metadata.get("attributes")) or {}).items()
        if not (span.has_content and "_messages." in key)
    }
    return describe(span, {"metadata": metadata, **attributes})
