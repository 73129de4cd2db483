"""The question that a model is asked about a log. It holds neither labels nor file names."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whoknows.errors import InputError
from whoknows.ledger import Event
from whoknows.models import Message, ModelSpec, Request
from whoknows.models.prompting import TAGS, as_json, one_of, strict_object, template
from whoknows.traces.diagnosis.result import MODES
from whoknows.traces.trace import USER, Trace

VERDICTS = ("fault", "no_fault", "cannot_tell")

_SIZE = 120_000  # characters of events' text
_EMBEDDED_SIZE = 12_000
_LEAST_KEPT = 80  # of one event
_TASK_SHARE = 5  # the task may take up to a fifth
_PROMPT = Path(__file__).with_name("prompt.txt")


@dataclass(frozen=True, slots=True)
class Question:
    """`notes` say what of the log the request leaves out."""

    request: Request
    notes: tuple[str, ...]


def question(trace: Trace, spec: ModelSpec) -> Question:
    """Raises `InputError` for a log that cannot be put to the model."""
    if not trace.agents or not any(event.text.strip() for event in trace.events):
        raise InputError("The log holds no agent's words, so there is nothing to diagnose.")
    embedded = spec.provider == "local"
    size = _EMBEDDED_SIZE if embedded else _SIZE
    kept = _allowances(trace.events, size)
    events = [_shown(event, most) for event, most in zip(trace.events, kept, strict=True)]
    lacks = {"incomplete": trace.incomplete} if trace.incomplete else {}
    log = as_json({"agents": trace.agents, **lacks, "events": events}, escape=TAGS)
    request = Request(
        (Message("system", template(_PROMPT)), Message("user", log)),
        temperature=0.0,
        max_tokens=1024 if embedded else 3072,
        schema=_schema(trace, findings=3 if embedded else 12),
    )
    if not (cut := sum("omitted" in event for event in events)):
        return Question(request, ())
    whole = sum(len(event.text) for event in trace.events)
    note = (
        f"The log was shortened from {whole:,} to {sum(kept):,} characters: "
        f"the model saw only the start and end of {cut:,} of its {len(events):,} events."
    )
    return Question(request, (note,))


def _allowances(events: tuple[Event, ...], size: int) -> list[int]:
    """How much of each text is kept: the task first, then the same most for all the others."""
    lengths = [len(event.text) for event in events]
    if sum(lengths) <= size:
        return lengths
    messages = [at for at, event in enumerate(events) if event.kind == "message"]
    task = next((at for at in messages if events[at].sender == USER), min(messages, default=0))

    def kept(most: int) -> list[int]:
        for_task = max(most, size // _TASK_SHARE)
        return [min(n, for_task if at == task else most) for at, n in enumerate(lengths)]

    most = bisect_right(range(size + 1), size, key=lambda most: sum(kept(most))) - 1
    if most < _LEAST_KEPT:
        raise InputError(
            f"The log's {len(events):,} events do not fit in {size:,} characters, even shortened. "
            "Split it into shorter conversations."
        )
    return kept(most)


def _shown(event: Event, most: int) -> dict[str, Any]:
    shown = {
        "event": event.index,
        "kind": event.kind,
        "from": event.sender,
        "to": event.to,
        "received_by": event.audience,
        "text": event.text,
    }
    if (omitted := len(event.text) - most) <= 0:
        return shown
    head = most * 2 // 3
    end = event.text[head + omitted :]
    return shown | {"text": event.text[:head], "omitted": omitted, "text_end": end}


def _schema(trace: Trace, findings: int) -> dict[str, Any]:
    place = {
        "event": {"type": "integer"},
        "agent": one_of(trace.agents),
        "quote": {"type": "string", "maxLength": 200},
    }
    why = {"type": "string", "maxLength": 400}
    finding = strict_object(
        {
            **place,
            "why": why,
            "mode": {"type": "string", "enum": [kind.removeprefix("mast-") for kind in MODES]},
            "affected": {"type": "array", "items": {"type": "string"}, "maxItems": 8},
        }
    )
    return strict_object(
        {
            "findings": {"type": "array", "items": finding, "maxItems": findings},
            "why": why,
            "verdict": {"type": "string", "enum": list(VERDICTS)},
            "fault": {"anyOf": [strict_object(place), {"type": "null"}]},
        }
    )
