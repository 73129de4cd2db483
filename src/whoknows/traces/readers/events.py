"""Collects a log's events, and who received each, into a trace."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from whoknows.ledger import Event
from whoknows.traces.readers.base import Source
from whoknows.traces.trace import SYSTEM, USER, Trace


@dataclass(slots=True, eq=False)
class Entry:
    """An event that can still change. `heard` says, for each recipient, whether it was observed."""

    kind: str
    sender: str
    text: str
    to: tuple[str, ...] = ()
    payload: dict[str, Any] = field(default_factory=dict)
    heard: dict[str, bool] = field(default_factory=dict)

    def hear(self, name: str, *, observed: bool = True) -> None:
        """Add to its audience. What was observed stays observed."""
        if name != self.sender:
            self.heard[name] = observed or self.heard.get(name, False)


def agents_among(names: Iterable[str]) -> list[str]:
    """Each name once, in order, without the reserved ones."""
    return [name for name in dict.fromkeys(names) if name not in (USER, SYSTEM)]


class EventLog:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = list(entries)

    def add(
        self,
        kind: str,
        sender: str,
        text: str,
        audience: Iterable[str] = (),
        *,
        to: Iterable[str] = (),
        assumed: bool = False,
        **payload: Any,
    ) -> int:
        """Add an event, and give its index. Its addressees, `to`, are part of its audience."""
        known = {key: value for key, value in payload.items() if value is not None}
        entry = Entry(kind, sender, text, tuple(to), known)
        self.entries.append(entry)
        for agent in (*entry.to, *audience):
            self.hear(len(self.entries) - 1, agent, assumed=assumed)
        return len(self.entries) - 1

    def hear(self, index: int, agent: str, *, assumed: bool = False) -> None:
        self.entries[index].hear(agent, observed=not assumed)

    def events(self) -> tuple[Event, ...]:
        return tuple(
            Event(
                *(index, 0, e.kind, e.sender, tuple(e.heard), e.text, e.to, e.payload),
                assumed=tuple(agent for agent, observed in e.heard.items() if not observed),
            )
            for index, e in enumerate(self.entries)
        )

    def trace(
        self, source: Source, id: str | None, format: str, agents: Iterable[str], **rest: Any
    ) -> Trace:
        """`rest` are further fields of the trace. Its tools are taken from the events."""
        names = tuple(agents_among(agents))
        called = (name for e in self.entries if e.kind == "tool_call" for name in e.to)
        answered = (e.sender for e in self.entries if e.kind == "tool_result")
        tools = dict.fromkeys((*rest.pop("tools", ()), *called, *answered))
        return Trace(
            *(str(source.path), id or source.path.name, format, names, self.events()),
            tools=tuple(tool for tool in tools if tool not in (*names, USER, SYSTEM)),
            incomplete=tuple(dict.fromkeys(rest.pop("incomplete", ()))),
            **rest,
        )
