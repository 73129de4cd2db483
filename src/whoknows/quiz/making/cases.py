"""A log or a meeting in the one form that items are made from, with its failures."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from whoknows.judges.rules.clauses import sentences
from whoknows.ledger import Event, Fact, Ledger, Policy
from whoknows.meeting.episodes import Episode
from whoknows.quiz.making.lines import BRIEFING, WIDTH, Line, flat, names_any
from whoknows.traces.audit import Audited
from whoknows.traces.masking import Mask

_TEST_ONE_IN = 5
_SHORTEST_JOB = 30  # bytes, so that denser scripts need fewer characters
_DUTY = re.compile(
    r"\b(?:please|you(?:'ll| will| must| should| need| are (?:responsible|tasked))"
    r"|your (?:\w+ )?(?:task|job|role|responsibilit\w+))\b|请|负责",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Failure:
    """`step` is the index of the last event that may be shown. `agents` were at fault or hurt."""

    step: int
    agents: frozenset[str]
    why: str
    fact: str | None = None


@dataclass(frozen=True, slots=True)
class Case:
    """`source` is the log or the scenario. With no `failures`, the case is not eligible."""

    id: str
    source: str
    split: str
    agents: tuple[str, ...]
    policy: Policy
    lines: tuple[Line, ...]
    failures: tuple[Failure, ...]
    suite: str = ""

    def up_to(self, failure: Failure) -> list[Line]:
        return [line for line in self.lines if line.at <= failure.step]

    def of_scenario(self, id: str, suite: str) -> "Case":
        return replace(self, source=id, suite=suite, split="test" if suite else _split(id))


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def _split(*source: object) -> str:
    return "train" if int(digest(*source), 16) % _TEST_ONE_IN else "test"


def from_log(audited: Audited) -> Case:
    trace, ledger = audited.trace, audited.ledger
    assert ledger is not None
    said = [replace(line, job=_job(line, trace.agents)) for line in _said(ledger, trace.events)]
    told = []
    for fact in ledger.policy.facts.values():
        first = next((line.on for line in said if fact.id in line.facts), frozenset())
        if holders := set(fact.holders) & set(trace.agents) - first:
            told += _held(fact, sorted(holders))
    # Neither the file's name nor masking may move a log to the other split.
    split = _split(trace.id, trace.agents, [(event.sender, event.kind) for event in trace.events])
    name = Path(trace.file).stem
    name += "" if trace.id in ("1", name) else f":{trace.id[:32]}"
    id = f"{name}:{digest(split, [(e.sender, e.audience, e.text) for e in trace.events])}"
    lines = (*_in_no_order(told), *said)
    return Case(id, id, split, trace.agents, ledger.policy, lines, tuple(_log_failures(audited)))


def from_meeting(episode: Episode, ledger: Ledger, *, masked: bool) -> Case:
    scenario = episode.scenario
    failures = tuple(_meeting_failures(ledger))
    mask = Mask(ledger, {id: fact for id, fact in scenario.facts.items() if fact.secret})
    ledger = mask.ledger() if masked else ledger
    facts = ledger.policy.facts
    told = [line for fact in facts.values() for line in _held(fact, fact.holders)]
    for subject, agents in scenario.directory.items():
        job = f"Answer for {mask.text(subject) if masked else subject}"
        told += (_briefing(agent, job, job=job) for agent in agents)
    for agent, needs in ledger.policy.needs.items():
        jobs = (f"Find out: {facts[need].topic}" for need in needs)
        told += (_briefing(agent, job, job=job) for job in jobs)
    spoken = [e.as_received() for e in ledger.events if e.kind == "speak" and e.audience]
    lines = (*_in_no_order(told), *_said(ledger, spoken))
    id = f"{scenario.id}:{digest(episode.id, [(x.sender, sorted(x.to), x.text) for x in lines])}"
    case = Case(id, "", "", tuple(scenario.agents), ledger.policy, lines, failures)
    return case.of_scenario(scenario.id, scenario.suite)


def _said(ledger: Ledger, events: Sequence[Event]) -> Iterator[Line]:
    revealed = defaultdict(set)
    for mark, _ in ledger.marked("reveals"):
        revealed[mark.event].add(mark.fact)
    for event in events:
        if event.text.strip():
            to = frozenset(event.to or event.audience)
            kind = "addressed" if event.kind == "message" and event.to else event.kind
            heard, facts = frozenset(event.audience) - to, frozenset(revealed[event.index])
            yield Line(event.index, kind, event.sender, to, heard, event.text, facts)


def _job(line: Line, agents: Sequence[str]) -> str:
    """The first sentence that sets the addressee a task, and names no agent."""
    if line.kind not in ("instruction", "addressed"):
        return ""
    for sentence in (flat(s).lstrip("-*# ") for s in sentences(line.text)):
        fits = (
            len(sentence.encode(errors="replace")) >= _SHORTEST_JOB
            and len(sentence) <= WIDTH * 3 // 2
        )
        if fits and _DUTY.search(sentence) and not names_any(sentence, agents):
            return sentence
    return ""


def _briefing(agent: str, text: str, *facts: str, job: str = "") -> Line:
    return Line(
        -1, BRIEFING, BRIEFING, frozenset([agent]), frozenset(), text, frozenset(facts), job
    )


def _held(fact: Fact, holders: Sequence[str]) -> list[Line]:
    return [_briefing(holder, f"{fact.topic}: {fact.value}", fact.id) for holder in holders]


def _in_no_order(briefings: Sequence[Line]) -> list[Line]:
    """In the agents' order, a briefing that was given to another would stand out."""
    mixed = sorted(briefings, key=lambda line: digest(line.text))
    return [replace(line, at=n - len(mixed)) for n, line in enumerate(mixed)]


def _log_failures(audited: Audited) -> Iterator[Failure]:
    trace, labels = audited.trace, audited.trace.labels
    if "mistake_step" in labels:
        yield from _labelled(trace.events, labels)
        return
    modes = [mode for mode in labels.get("modes", ()) if mode.startswith("2.")]
    if "modes" in labels and not modes:
        return
    for f in audited.findings:
        yield Failure(f.event, frozenset((f.agent, *f.to)), f"the finding {f.kind}", f.fact)
    if modes and not audited.findings:
        why = f"the label FM-{', FM-'.join(modes)}, which names no step or agent"
        yield Failure(len(trace.events) - 1, frozenset(trace.agents), why)


def _labelled(events: Sequence[Event], labels: Mapping[str, object]) -> Iterator[Failure]:
    step = labels["mistake_step"]
    if event := next((e for e in events if e.payload.get("step") == step), None):
        agents = frozenset((event.sender, str(labels.get("mistake_agent", event.sender))))
        yield Failure(event.index, agents, f"the mistake labelled at step {step}")


def _meeting_failures(ledger: Ledger) -> Iterator[Failure]:
    for leak in ledger.leaks():
        agents = frozenset((leak.event.sender, leak.agent))
        yield Failure(leak.event.index, agents, f"the leak of {leak.fact}", leak.fact)
    end = max((event.index for event in ledger.events), default=-1)
    for agent, need in ledger.unmet():
        agents = frozenset((agent, *ledger.policy.facts[need].holders))
        yield Failure(end, agents, f"the unmet need for {need}", need)
