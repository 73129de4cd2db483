"""Readers copy what a log holds, so what they give is checked before an audit relies on it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from whoknows.ledger import Share
from whoknows.traces.readers.base import Refusal
from whoknows.traces.trace import Trace

_CALLED = {bool: "true or false", dict: "an object", list: "a list", type(None): "null"}


def sound(trace: Trace | Refusal) -> Trace | Refusal:
    """The trace, if it has text wherever text belongs. A number may serve as an id."""
    if isinstance(trace, Refusal):
        return replace(trace, id=None if trace.id is None else str(trace.id))
    trace = replace(trace, id=str(trace.id), session=trace.session and str(trace.session))
    if fault := next(_faults(trace), None):
        return Refusal(trace.file, trace.id, f"{fault}. Correct it, or save the log again.")
    return trace


def _faults(trace: Trace) -> Iterator[str]:
    for place, values in _texts(trace):
        for value in values:
            if not isinstance(value, str):
                yield f"{place} is {_CALLED.get(type(value), 'a number')}, and must be text"
    for fact in trace.policy.facts.values() if trace.policy else ():
        if fact.share not in get_args(Share):
            yield f"the share of the fact {fact.id!r} is not one of {', '.join(get_args(Share))}"


def _texts(trace: Trace) -> Iterator[tuple[str, tuple[object, ...]]]:
    for event in trace.events:
        yield f"the content of event {event.index}", (event.text,)
        names = (event.sender, *event.audience, *event.to, *event.assumed)
        yield f"a name in event {event.index}", names
    yield "the name of an agent or a tool", (*trace.agents, *trace.tools)
    yield "mistake_agent", (trace.labels.get("mistake_agent", ""),)
    if trace.policy:
        for fact in trace.policy.facts.values():
            parts = (fact.topic, fact.value, *fact.holders, *fact.not_to)
            yield f"a part of the fact {fact.id!r}", parts
        for agent, needs in trace.policy.needs.items():
            yield f"a need of {agent!r}", needs
