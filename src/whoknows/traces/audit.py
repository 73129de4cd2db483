"""One conversation's audit: who had what, and the findings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from whoknows.ledger import Ledger, Mark
from whoknows.traces.binding import Binding
from whoknows.traces.findings import gaps
from whoknows.traces.masking import Mask
from whoknows.traces.mining import mine
from whoknows.traces.trace import USER, Finding, Trace

KINDS = ("leak", "withheld", "unanswered", "unseen", "reset")
_LONGEST_QUOTE = 500


@dataclass(frozen=True, slots=True)
class Hop:
    event: int
    sender: str
    to: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Audited:
    """Secrets are masked throughout, unless they were asked for.

    `checked` says whether there was a policy: without one, no leak can be found. The events of
    `trace` are emptied and `ledger` is None unless they were to be kept. `spans` has the log's own
    name for each finding's event, and `hops` each event on a leak's path.
    """

    trace: Trace
    events: int
    checked: bool
    knows: Mapping[str, tuple[str, ...]]
    findings: tuple[Finding, ...]
    spans: Mapping[int, str]
    hops: Mapping[int, Hop]
    ledger: Ledger | None
    diagnosis: Mapping[str, Any] | None = None

    @property
    def name(self) -> str:
        trace = self.trace
        return (
            trace.file
            if trace.file.endswith(trace.id) or trace.id == "1"
            else f"{trace.file} ({trace.id})"
        )

    def to_json(self) -> dict[str, Any]:
        own = ("file", "more_files", "id", "format", "agents", "tools", "incomplete")
        return {
            **{key: getattr(self.trace, key) for key in own},
            "events": self.events,
            "checked_for_leaks": self.checked,
            "knows": self.knows,
            "findings": [
                asdict(finding)
                | {"span": self.spans.get(finding.event)}
                | {"path": [asdict(self.hops[event]) for event in finding.path]}
                for finding in self.findings
            ],
            "diagnosis": self.diagnosis,
        }


def audit_trace(
    trace: Trace, binding: Binding | None, marks: Sequence[Mark], *, masked: bool, keep: bool
) -> Audited:
    """With no `binding` of a policy, facts are mined from the log."""
    if binding is None:
        policy, marks = mine(trace)
        ledger, named = Ledger(policy, trace.events, marks), {}
    else:
        ledger = binding.ledger(marks)
        named = {id: rule.fact for id, rule in binding.rule_of.items()}
    facts = ledger.policy.facts
    findings = [*_leaks(ledger), *gaps(trace, ledger, mined=binding is None)]
    findings.sort(key=lambda finding: (KINDS.index(finding.kind), finding.event))
    knows = {
        party: tuple(dict.fromkeys(named.get(id, facts[id]).id for id in known))
        for party in (*trace.agents, USER)
        if (known := [id for id in facts if ledger.knows(party, id)]) or party != USER
    }
    if masked and (findings or keep):
        mask = Mask(ledger, {id: facts[id] for id, fact in named.items() if fact.secret})
        findings = [
            replace(f, quote=mask.quote(f.event, f.quote), why=mask.text(f.why)) for f in findings
        ]
        ledger = mask.ledger() if keep else ledger
    findings = [
        replace(f, fact=named[f.fact].id if f.fact in named else f.fact, quote=_short(f.quote))
        for f in findings
    ]
    events = trace.events
    return Audited(
        trace=replace(trace, events=ledger.events if keep else (), policy=None),
        events=len(events),
        checked=any(fact.secret for fact in binding.declared) if binding else False,
        knows=knows,
        findings=tuple(findings),
        spans={f.event: str(s) for f in findings if (s := events[f.event].payload.get("span"))},
        hops={i: Hop(i, events[i].sender, events[i].audience) for f in findings for i in f.path},
        ledger=ledger if keep else None,
    )


def _short(quote: str) -> str:
    """Cut around its first secret, if it is long."""
    start = max(0, quote.find("[secret:") - _LONGEST_QUOTE // 2) * (len(quote) > _LONGEST_QUOTE)
    return quote[start : start + _LONGEST_QUOTE]


def _leaks(ledger: Ledger) -> Iterator[Finding]:
    for leaks in ledger.leaks_by_event():
        last, to = leaks[-1], tuple(leak.agent for leak in leaks)
        told = ", ".join(leak.agent for leak in leaks if leak.received)
        topic, sender = ledger.policy.facts[last.fact].topic, last.event.sender
        means = "an instruction" if last.event.kind == "instruction" else f"a {last.event.kind}"
        reached = f"“{topic}” reached {told} in {means.replace('_', ' ')} from {sender}"
        why = reached if told else f"{sender} had “{topic}”"
        why += ", who was not seen to receive it." if last.unexplained and told else "."
        assumed = any(leak.agent in leak.event.assumed for leak in leaks)
        yield Finding(
            *("leak", last.fact, sender, to, last.event.index, last.quote),
            basis="assumed" if assumed else "observed",
            why=why,
            path=tuple(hop.event.index for hop in ledger.path(last)),
        )
