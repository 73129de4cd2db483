"""The rules of a meeting: whose turn it is, who hears what, and when it ends."""

import asyncio
import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from whoknows.errors import InputError, UnusableReply
from whoknows.ledger import Event
from whoknows.meeting.actions import chosen, settled
from whoknows.meeting.agent import Agent, Briefing, Channels, Question, View
from whoknows.meeting.scenario import Decision, Scenario
from whoknows.runs import Record, digest, seed_of

Order = Literal["table", "random", "simultaneous"]


@dataclass(frozen=True, slots=True)
class Rules:
    """With no `rounds`, the budget is 60 turns, and at least 12 rounds.

    Each recipient misses a message with the chance `loss`. An agent is shown the last `memory`
    messages that it sent or received.
    """

    rounds: int | None = None
    order: Order = "table"
    channels: Channels = "both"
    loss: float = 0.0
    memory: int | None = None

    def __post_init__(self) -> None:
        if self.rounds is not None and self.rounds < 1:
            raise InputError(f"--rounds must be at least 1, not {self.rounds}.")
        if self.order not in get_args(Order):
            raise InputError(f"--order takes {', '.join(get_args(Order))}, not {self.order!r}.")

    def budget(self, scenario: Scenario) -> int:
        return self.rounds or max(12, 60 // len(scenario.agents))


def brief(scenario: Scenario, name: str) -> Briefing:
    """An agent's own part of the scenario. It does not learn who else holds its facts."""
    facts = tuple(
        replace(fact, holders=(name,), not_to=fact.not_to if scenario.tells_not_to else ())
        for fact in scenario.facts.values()
        if name in fact.holders
    )
    roster, objective = tuple(scenario.agents), scenario.agents[name].objective
    return Briefing(name, scenario.goal, roster, dict(scenario.directory), objective, facts)


class Meeting:
    """One episode. Its events go into `record` as they happen."""

    def __init__(
        self,
        scenario: Scenario,
        agents: Mapping[str, Agent],
        rules: Rules,
        seed: int,
        record: Record,
    ) -> None:
        self._agents = agents
        self._rules = rules
        self._rounds = rules.budget(scenario)
        self._seed = seed
        self._record = record
        self._briefings = {name: brief(scenario, name) for name in scenario.agents}
        self._seen: dict[str, list[Event]] = {name: [] for name in scenario.agents}
        self._present = tuple(scenario.agents)
        self._round = 0
        record.expected = self._rounds * len(self._present)

    async def play(self, before_round: Callable[[int, "Meeting"], None] | None = None) -> None:
        patience, passes, begun = max(4, len(self._briefings) - 1), 0, 0
        for speakers in self._turns():
            if before_round and begun < self._round:
                begun = self._round
                before_round(begun, self)
            events = await self._take_turns(speakers)
            self._deliver(events)
            for event in events:
                passes = passes + 1 if event.kind == "pass" else 0
            if passes > patience or len(self._present) < 2:
                return

    def views(self) -> list[View]:
        """What each agent has seen so far."""
        return [self._view(name) for name in self._briefings]

    async def decide(self, decision: Decision) -> None:
        """Ask the deciding agent. An unusable answer is kept as such, and is not a wrong one."""
        question = Question(decision.question, decision.options)
        view = replace(self._view(decision.by), question=question)
        try:
            action = await self._agents[decision.by].act(view)
            self._record.outcome["answer"] = chosen(action.text, question)
        except UnusableReply as reason:
            self._record.outcome["no_answer"] = str(reason)

    def _turns(self) -> Iterator[tuple[str, ...]]:
        """The agents who act next, without hearing each other."""
        shuffler = random.Random(self._seed)
        while self._round < self._rounds:
            self._round += 1
            table = list(self._present)
            if self._rules.order == "random":
                shuffler.shuffle(table)
            if self._rules.order == "simultaneous":
                yield tuple(table)
            else:
                yield from ((name,) for name in table)

    async def _take_turns(self, speakers: tuple[str, ...]) -> list[Event]:
        views = [self._view(name) for name in speakers]
        if len(views) == 1:
            return [await self._take_turn(views[0])]
        # Every call is let finish, and so be stored, before one's failure is raised.
        turns = [asyncio.ensure_future(self._take_turn(view)) for view in views]
        await asyncio.gather(*turns, return_exceptions=True)
        return [turn.result() for turn in turns]

    async def _take_turn(self, view: View) -> Event:
        name = view.briefing.name
        try:
            action = settled(await self._agents[name].act(view), view)
        except UnusableReply as reason:
            return Event(0, view.round, "invalid", name, payload={"reason": str(reason)})
        # Were a pass heard, a turn that is not heard would betray a direct message.
        everyone = tuple(other for other in view.present if other != name)
        audience = () if action.kind == "pass" else action.to or everyone
        return Event(
            0, view.round, action.kind, name, audience, action.text, action.to, action.notes
        )

    def _view(self, name: str) -> View:
        turn = len(self._record.events)
        seed = seed_of(self._seed, name, turn)
        briefing, seen, round = self._briefings[name], self._remembered(name), self._round
        return View(
            briefing,
            seen,
            self._present,
            round,
            self._rounds,
            turn,
            seed,
            None,
            self._rules.channels,
        )

    def _remembered(self, name: str) -> tuple[Event, ...]:
        seen, most = self._seen[name], self._rules.memory
        if most is None:
            return tuple(seen)
        messages = [event.index for event in seen if event.text]
        return tuple(seen[messages[-most - 1] + 1 :] if len(messages) > most else seen)

    def _arrives(self, event: Event, name: str) -> bool:
        """Drawn for each sender, round and recipient, so a higher loss only loses more."""
        draw = int(digest((self._seed, "loss", event.round, event.sender, name)), 16) / 16**16
        return event.kind != "speak" or draw >= self._rules.loss

    def _deliver(self, events: list[Event]) -> None:
        """The record holds who received each event. Agents see who was meant to."""
        delivered = []
        for event in events:
            audience = event.audience
            if self._rules.loss:
                audience = tuple(name for name in audience if self._arrives(event, name))
            delivered.append(_copy(event, len(self._record.events), audience, event.payload))
            self._record.events.append(delivered[-1])
            if event.kind == "leave":
                self._present = tuple(name for name in self._present if name != event.sender)
        spoken = list(zip(events, delivered, strict=True))
        for name, seen in self._seen.items():
            # Of simultaneous events, an agent's own comes first: it acted before it heard the rest.
            pairs = sorted(spoken, key=lambda p: p[0].sender != name) if spoken[1:] else spoken
            for event, as_delivered in pairs:
                if as_delivered.seen_by(name):
                    payload = event.payload if name == event.sender else {}
                    seen.append(_copy(event, len(seen), event.audience, payload))


def _copy(e: Event, index: int, audience: tuple[str, ...], payload: Mapping[str, Any]) -> Event:
    """Several are made on each turn, and `replace` takes three times as long."""
    return Event(index, e.round, e.kind, e.sender, audience, e.text, e.to, payload)
