"""Joins the traces of one session into one conversation."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from whoknows.traces.readers.events import EventLog
from whoknows.traces.trace import Trace


def joined(traces: Sequence[Trace]) -> Trace:
    """A later trace often opens by repeating the history, which then only gains its audience."""
    if len(traces) == 1:
        return traces[0]
    ordered = sorted(traces, key=lambda trace: trace.started)
    log = EventLog()
    earlier: dict[tuple[bool, str], list[int]] = defaultdict(list)
    for trace in ordered:
        start, repeating = len(log.entries), True
        unmatched: dict[tuple[bool, str], deque[int]] = {}
        places = []
        for event in trace.events:
            key = event.kind == "instruction", event.text  # a message can return as a tool's result
            same = unmatched.setdefault(key, deque(earlier.get(key, ())))
            if same and (repeating or event.kind == "instruction"):
                place = same.popleft()
            else:
                repeating = repeating and event.kind == "instruction"
                place = log.add(event.kind, event.sender, event.text, **event.payload)
                log.entries[place].to = event.to
            places.append(place)
            for agent in event.audience:
                log.hear(place, agent, assumed=agent in event.assumed)
        for place, entry in enumerate(log.entries[start:], start):
            earlier[entry.kind == "instruction", entry.text].append(place)
            if forgotten := entry.payload.get("forgotten_by"):
                entry.payload["forgotten_by"] = {a: places[at] for a, at in forgotten.items()}

    def union(field: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for trace in ordered for name in getattr(trace, field)))

    return replace(
        ordered[0],
        id=ordered[0].session or ordered[0].id,
        agents=union("agents"),
        events=log.events(),
        tools=tuple(tool for tool in union("tools") if tool not in union("agents")),
        incomplete=union("incomplete"),
        more_files=tuple(dict.fromkeys(t.file for t in ordered if t.file != ordered[0].file)),
    )
