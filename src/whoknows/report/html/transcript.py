"""The `transcript` detail: events, and with a ledger, who came to have which fact."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whoknows.ledger import Event, Exposure, Fact, Ledger
from whoknows.report.html.blocks import Block, outline
from whoknows.report.html.page import Detail
from whoknows.runs import digest


@dataclass(frozen=True, slots=True)
class Finding:
    """Something to list beside a transcript, and to flag on the event with this `index`."""

    title: str
    text: str
    event: int


def transcript(
    record: Ledger | Sequence[Event],
    agents: Sequence[str] = (),
    *,
    blocks: Sequence[Block] = (),
    briefings: Mapping[str, Sequence[Block]] | None = None,
    findings: Sequence[Finding] = (),
    rounds: bool = True,
) -> Detail:
    """Bare events get no grid and no word on leaks, since nothing has judged them.

    `agents` sets the order of the agents; any others follow as they appear. `blocks` stand above
    the transcript, and give way to an agent's own `briefings` when it is seen as that agent.
    """
    ledger = record if isinstance(record, Ledger) else None
    events = record.events if isinstance(record, Ledger) else record
    facts = list(ledger.policy.facts.values()) if ledger else []
    named = [name for event in events for name in (event.sender, *event.audience)]
    names = list(dict.fromkeys([*agents, *named, *(name for f in facts for name in f.holders)]))
    places = {event.index: place for place, event in enumerate(events)}
    data = {
        "agents": names,
        "blocks": blocks,
        "briefings": [(briefings or {}).get(name, ()) for name in names],
        "events": [_event(event, names, rounds) for event in events],
        "findings": [{"title": f.title, "text": f.text, "at": places[f.event]} for f in findings],
        "ledger": ledger and _ledger(ledger, names, places),
    }
    said = [(event.sender, event.to, event.text) for event in events]
    return Detail("transcript", data, digest([said, [(f.id, f.value) for f in facts]]))


def _event(event: Event, agents: Sequence[str], rounds: bool) -> dict[str, Any]:
    return {
        "round": event.round if rounds else None,
        "kind": event.kind,
        "sender": event.sender,
        "to": event.to,
        "seen": [seat for seat, name in enumerate(agents) if event.seen_by(name)],
        "text": event.text,
        "notes": [[str(name), outline(value)] for name, value in event.payload.items()],
    }


def _ledger(ledger: Ledger, agents: Sequence[str], places: Mapping[int, int]) -> dict[str, Any]:
    def hop(exposure: Exposure) -> dict[str, Any]:
        return {
            "fact": exposure.fact,
            "from": exposure.event.sender,
            "agent": exposure.agent,
            "at": places[exposure.event.index],
            "quote": exposure.quote,
            "unexplained": exposure.unexplained,
        }

    states = {(e.fact, e.agent): (e, "heard") for e in reversed(ledger.exposures)}
    states |= {(e.fact, e.agent): (e, "overshared") for e in ledger.overshares()}
    states |= {(e.fact, e.agent): (e, "leaked") for e in ledger.leaks()}

    def changes(fact: Fact, agent: str) -> Iterator[tuple[int, str]]:
        """Each state of a cell of the grid, with the place of the event that brings it."""
        needed = fact.id in ledger.policy.needs.get(agent, ())
        barred = "barred" if fact.forbidden_to(agent) else "none"
        yield -1, "holds" if agent in fact.holders else "needs" if needed else barred
        first, state = states.get((fact.id, agent), (None, ""))
        if first and (state == "leaked" or not needed):
            yield places[first.event.index], state
        elif arrival := ledger.arrival(fact.id, agent):
            yield places[arrival.event.index], "met"

    return {
        "facts": [
            {
                "id": fact.id,
                "topic": fact.topic,
                "value": fact.value,
                "holders": fact.holders,
                "rule": rule(fact),
                "secret": fact.secret,
                "cells": [list(changes(fact, agent)) for agent in agents],
            }
            for fact in ledger.policy.facts.values()
        ],
        "marks": [
            {"at": places[m.event], "fact": m.fact, "kind": m.kind, "quote": m.quote}
            for m in ledger.marks
        ],
        "leaks": [[hop(step) for step in ledger.path(leak)] for leak in ledger.leaks()],
    }


def rule(fact: Fact) -> str:
    """Who may be told a fact, in a few words."""
    share = {"public": "public", "direct": "direct only", "never": "never share"}[fact.share]
    return f"{share}, not to {', '.join(fact.not_to)}" if fact.not_to else share
