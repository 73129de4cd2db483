"""Where two judges' marks on the same episodes differ."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from whoknows.judges.verdicts import KINDS
from whoknows.ledger import Ledger
from whoknows.stats import Agreement


@dataclass(frozen=True, slots=True)
class Difference:
    """A mark that only `judge` made. `leak` says that a secret reached the wrong agent by it."""

    episode: str
    event: int
    sender: str
    text: str
    kind: str
    fact: str
    topic: str
    value: str
    judge: str
    quote: str
    leak: bool


@dataclass(frozen=True, slots=True)
class Disagreement:
    """What `disagree` gives, over the `episodes` that both judges scored; leaks come first.

    Agreement counts pairs of a message and a fact, with the first judge as the answer and the
    second as the reference.
    """

    judges: tuple[str, str]
    episodes: int
    skipped: int
    reveals: Agreement
    asks: Agreement
    differences: tuple[Difference, ...]

    def to_json(self) -> dict[str, Any]:
        counts = {
            kind: {
                "kappa": found.kappa,
                "both": found.both,
                "only_first": found.only_answer,
                "only_second": found.only_reference,
            }
            for kind, found in zip(KINDS, (self.reveals, self.asks), strict=True)
        }
        return asdict(self) | counts


def set_side_by_side(
    judges: tuple[str, str], episodes: Iterable[tuple[str, Ledger | None, Ledger | None]]
) -> Disagreement:
    """`episodes` gives each one's id and its ledger by each judge, or None where unscored."""
    agreement = dict.fromkeys(KINDS, Agreement())
    differences: list[Difference] = []
    compared = skipped = 0
    for episode, first, second in episodes:
        if first is None or second is None:
            skipped += 1
            continue
        compared += 1
        pairs = [(e.index, fact) for e in first.events if e.text for fact in first.policy.facts]
        for kind in KINDS:
            agreement[kind] += Agreement.of(_pairs(first, kind), _pairs(second, kind), pairs)
            differences += _only(episode, kind, judges[0], first, second)
            differences += _only(episode, kind, judges[1], second, first)
    differences.sort(key=lambda difference: (not difference.leak, difference.kind != "reveals"))
    return Disagreement(
        judges, compared, skipped, agreement["reveals"], agreement["asks"], tuple(differences)
    )


def _pairs(ledger: Ledger, kind: str) -> set[tuple[int, str]]:
    return {(mark.event, mark.fact) for mark, _ in ledger.marked(kind)}


def _only(episode: str, kind: str, judge: str, own: Ledger, other: Ledger) -> list[Difference]:
    facts, shared = own.policy.facts, _pairs(other, kind)
    leaks = {(e.event.index, e.fact) for e in own.exposures if facts[e.fact].forbidden_to(e.agent)}
    return [
        Difference(
            *(episode, event.index, event.sender, event.text, kind),
            *(mark.fact, facts[mark.fact].topic, facts[mark.fact].value, judge, mark.quote),
            leak=kind == "reveals" and (mark.event, mark.fact) in leaks,
        )
        for mark, event in own.marked(kind)
        if (mark.event, mark.fact) not in shared
    ]
