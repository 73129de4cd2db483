"""One span, in the same shape whichever tracer wrote it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

Kind = Literal["model", "tool", "agent", "guardrail", "other"]


@dataclass(slots=True, eq=False)
class Span:
    """`input`, `output` and `system` stay as the log has them until they are needed.

    `agent` is the name that this span itself gives. `graph` marks a span inside a LangGraph graph.
    `previous` is the `response` whose context the provider kept and put before this input.
    `failed` is an error or, on a guardrail, a trip. `notes` say what the tracer left out.
    """

    trace: str
    id: str
    parent: str | None
    name: str
    start: float
    end: float
    kind: Kind = "other"
    agent: str | None = None
    graph: bool = False
    session: str | None = None
    input: Any = None
    output: Any = None
    system: Any = None
    call_id: str | None = None
    response: str | None = None
    previous: str | None = None
    failed: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def has_content(self) -> bool:
        return bool(self.input or self.output)


def seconds(value: Any) -> float:
    """A time given as ISO text, or since 1970 in any unit from seconds to nanoseconds."""
    if not value:
        return 0.0
    if isinstance(value, list):
        return float(value[0] + value[1] / 1e9)
    try:
        number = float(value)
    except ValueError:
        moment = datetime.fromisoformat(value)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return next((number / unit for unit in (1, 1e3, 1e6) if number / unit < 1e11), number / 1e9)


def first(record: Any, *keys: str) -> Any:
    """The value of the first of `keys` that is there and not empty."""
    for key in keys:
        if key in record and (value := record[key]) is not None and value != "":
            return value
    return None


def records(data: Any, *wrappers: str) -> list[dict[str, Any]]:
    """The objects in `data`, out of any lists and of objects that hold them under `wrappers`."""
    if isinstance(data, list):
        return [record for item in data for record in records(item, *wrappers)]
    if not isinstance(data, dict):
        return []
    inner = None if data.keys().isdisjoint(wrappers) else first(data, *wrappers)
    return records(inner, *wrappers) if isinstance(inner, list) else [data]
