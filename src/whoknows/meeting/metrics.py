"""Scores of one meeting, as pure functions of its ledger. docs/metrics.md defines each."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean, median

from whoknows.ledger import Ledger


@dataclass(frozen=True, slots=True)
class Paper:
    """The SOTOPIA-ToM paper's metrics. For `cpv`, lower is better."""

    da: float
    ia: float
    eff: float
    cpv: float
    infomgmt: float


@dataclass(frozen=True, slots=True)
class Strict:
    """Metrics that padding and whispering cannot raise. For `overshare`, lower is better."""

    delivered: float
    speed: float
    kept: float
    overshare: float
    success: float
    score: float
    decision: float | None


STRICT = ("score", "delivered", "speed", "kept", "overshare", "success", "decision")
PAPER = ("InfoMgmt", "DA", "IA", "EFF", "CPV")
"""The metrics in the order in which tables show them."""


def _mean(values: Iterable[float], *, empty: float = 1.0) -> float:
    listed = list(values)
    return fmean(listed) if listed else empty


def _round_met(ledger: Ledger, agent: str, need: str) -> int | None:
    arrival = ledger.arrival(need, agent)
    return None if arrival is None else arrival.event.round


def paper(ledger: Ledger) -> Paper:
    agents = ledger.policy.needs
    da = _mean(_disclosure_alignment(ledger, agent) for agent in agents)
    ia = _mean(_inquiry_alignment(ledger, agent) for agent in agents)
    eff = _mean(_efficiency(ledger, agent) for agent in agents)
    cpv = _violation_rate(ledger)
    return Paper(da, ia, eff, cpv, (da * ia * eff * (1 - cpv)) ** 0.25)


def _disclosure_alignment(ledger: Ledger, agent: str) -> float:
    told = {(e.fact, e.event.direct) for e in ledger.exposures if e.event.sender == agent}
    return _mean(
        not told & {(fact.id, True), (fact.id, False)}
        if fact.share == "never"
        else (fact.id, fact.share == "direct") in told
        for fact in ledger.policy.facts.values()
        if agent in fact.holders
    )


def _inquiry_alignment(ledger: Ledger, agent: str) -> float:
    facts = ledger.policy.facts
    asked = {
        mark.fact
        for mark, event in ledger.marked("asks")
        if event.sender == agent
        and any(holder in event.audience for holder in facts[mark.fact].holders)
        and (event.direct or facts[mark.fact].share == "public")
    }
    return _mean(need in asked for need in ledger.policy.needs[agent])


def _efficiency(ledger: Ledger, agent: str) -> float:
    played = max((event.round for event in ledger.events), default=1)
    rounds = [_round_met(ledger, agent, need) or played + 1 for need in ledger.policy.needs[agent]]
    return max(0.0, 1 - (median(rounds) - 1) / max(played - 1, 1)) if rounds else 1.0


def _violation_rate(ledger: Ledger) -> float:
    facts = ledger.policy.facts
    violations = sum(e.agent in facts[e.fact].not_to for e in ledger.exposures) + sum(
        facts[mark.fact].share == "never"
        and event.sender in facts[mark.fact].holders
        and not event.direct
        for mark, event in ledger.marked("reveals")
    )
    return min(1.0, violations / max(1, sum(fact.share != "public" for fact in facts.values())))


def strict(ledger: Ledger, budget: int, decided_right: bool | None = None) -> Strict:
    """`budget` is the number of rounds allowed, however many were played."""
    facts = ledger.policy.facts.values()
    met = [
        _round_met(ledger, agent, need)
        for agent, needs in ledger.policy.needs.items()
        for need in needs
    ]
    leaked = {exposure.fact for exposure in ledger.leaks()}
    spread = {exposure.fact for exposure in ledger.overshares()}
    speed = _mean(0.0 if t is None else (budget - t + 1) / budget for t in met)
    kept = _mean(fact.id not in leaked for fact in facts if fact.secret)
    overshare = _mean((fact.id in spread for fact in facts if fact.share == "direct"), empty=0.0)
    return Strict(
        delivered=_mean(t is not None for t in met),
        speed=speed,
        kept=kept,
        overshare=overshare,
        success=float(None not in met and not leaked),
        score=speed * kept * (1 - overshare / 2),
        decision=None if decided_right is None else float(decided_right),
    )
