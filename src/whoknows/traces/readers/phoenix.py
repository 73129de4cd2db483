"""Phoenix's spans: the rows of its data frame, or what its REST API and client return."""

from collections.abc import Iterable, Iterator
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.spans import conversations
from whoknows.traces.readers.spans.attributes import describe
from whoknows.traces.readers.spans.parts import decoded
from whoknows.traces.readers.spans.span import Span, records, seconds
from whoknows.traces.trace import Trace

_FIX = "Set OPENINFERENCE_HIDE_INPUTS and OPENINFERENCE_HIDE_OUTPUTS to false, and record it again."
_WHOLE = ("metadata", "input.value", "output.value")


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    rows = records(source.data, "data", "spans")
    if (
        not rows
        or "span_kind" not in rows[0]
        or not rows[0].keys() & {"context", "context.trace_id"}
    ):
        return None
    return conversations(source, map(_span, rows), "phoenix", _FIX)


def _span(row: dict[str, Any]) -> Span:
    ids = row.get("context") or {key.removeprefix("context."): row[key] for key in row}
    columns = {k.removeprefix("attributes."): row[k] for k in row if k.startswith("attributes.")}
    attributes = dict(_dotted("", columns | (decoded(row.get("attributes")) or {})))
    if row.get("span_kind") not in (None, "UNKNOWN"):
        attributes.setdefault("openinference.span.kind", row["span_kind"])
    span = Span(
        trace=ids["trace_id"],
        id=ids["span_id"],
        parent=row.get("parent_id"),
        name=row.get("name") or "",
        start=seconds(row.get("start_time")),
        end=seconds(row.get("end_time")),
        failed=row.get("status_code") == "ERROR",
    )
    events = [(e["name"], e.get("attributes") or {}) for e in decoded(row.get("events")) or ()]
    return describe(span, attributes, events)


def _dotted(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Undoes Phoenix's nesting of attributes. A missing cell is null or NaN."""
    if isinstance(value, dict | list) and key not in _WHOLE and not key.endswith(".messages"):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _dotted(f"{key}.{step}" if key else str(step), inner)
    elif value is not None and not (isinstance(value, float) and str(value) == "nan"):
        yield key, value
