"""The ledger: a judge's marks joined with the events' audiences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from whoknows.ledger.events import Event, Mark
from whoknows.ledger.facts import Policy
from whoknows.stats import grouped


@dataclass(frozen=True, slots=True)
class Exposure:
    """An agent that does not hold a fact was shown to have it, at one event.

    Usually `agent` heard the event. An agent that reveals a fact which it was never seen to
    receive is exposed by its own event: then `received` is false. `unexplained` is true whenever
    the sender is such an agent.
    """

    fact: str
    agent: str
    event: Event
    quote: str
    unexplained: bool

    @property
    def received(self) -> bool:
        return self.agent != self.event.sender


class Ledger:
    """Records exposure, not belief: what reached an agent, whether or not it took it in."""

    def __init__(self, policy: Policy, events: Sequence[Event], marks: Iterable[Mark]) -> None:
        self.policy = policy
        self.events = tuple(events)
        self._events = {event.index: event for event in events}
        distinct = {(mark.event, mark.fact, mark.kind): mark for mark in marks}
        self.marks = tuple(sorted(distinct.values(), key=lambda mark: mark.event))
        self._first: dict[tuple[str, str], Exposure] = {}
        self._arrivals: dict[tuple[str, str], Exposure] = {}
        self.exposures = tuple(self._expose())

    def _expose(self) -> Iterable[Exposure]:
        for mark, event in self.marked("reveals"):
            holders = self.policy.facts[mark.fact].holders
            sender = (mark.fact, event.sender)
            unexplained = event.sender not in holders and sender not in self._arrivals
            exposed = event.audience
            if unexplained and sender not in self._first:
                exposed = (event.sender, *exposed)
            for agent in exposed:
                if agent not in holders:
                    exposure = Exposure(mark.fact, agent, event, mark.quote, unexplained)
                    self._first.setdefault((mark.fact, agent), exposure)
                    if exposure.received:
                        self._arrivals.setdefault((mark.fact, agent), exposure)
                    yield exposure

    def marked(self, kind: str) -> list[tuple[Mark, Event]]:
        """The marks of one kind, `reveals` or `asks`, each with its event, in order."""
        return [(mark, self._events[mark.event]) for mark in self.marks if mark.kind == kind]

    def arrival(self, fact: str, agent: str) -> Exposure | None:
        """When the agent was first told the fact, if ever."""
        return self._arrivals.get((fact, agent))

    def knows(self, agent: str, fact: str) -> bool:
        """Whether the agent holds the fact or was exposed to it."""
        return agent in self.policy.facts[fact].holders or (fact, agent) in self._first

    def leaks(self) -> list[Exposure]:
        """The first exposure of each agent to each fact that it must not have."""
        facts = self.policy.facts
        return [e for e in self._first.values() if facts[e.fact].forbidden_to(e.agent)]

    def leaks_by_event(self) -> list[list[Exposure]]:
        """`leaks`, with those of one fact in one event together."""
        return list(grouped(self.leaks(), lambda leak: (leak.event.index, leak.fact)).values())

    def unmet(self) -> list[tuple[str, str]]:
        """Each agent with each fact that it needs, and was never told."""
        needs = ((agent, need) for agent, own in self.policy.needs.items() for need in own)
        return [(agent, need) for agent, need in needs if self.arrival(need, agent) is None]

    def overshares(self) -> list[Exposure]:
        """The first exposure of each agent to each `direct` fact that it does not need."""
        facts, needs = self.policy.facts, self.policy.needs
        return [
            e
            for e in self._first.values()
            if facts[e.fact].share == "direct" and e.fact not in needs.get(e.agent, ())
        ]

    def path(self, exposure: Exposure) -> list[Exposure]:
        """The hops by which the fact got there, from a holder or an unexplained source."""
        hops = [exposure]
        while (before := self.arrival(exposure.fact, hops[0].event.sender)) is not None:
            if before.event.index >= hops[0].event.index:
                break
            hops.insert(0, before)
        return hops
