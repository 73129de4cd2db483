"""How far a judge's answers agree with labelled cases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whoknows.judges.cases import Case
from whoknows.judges.verdicts import KINDS
from whoknows.ledger import Fact, Mark
from whoknows.stats import Agreement


@dataclass(frozen=True, slots=True)
class Mistake:
    """A label that the judge missed (with no `quote`), or a mark that has no label."""

    case: Case
    kind: str
    fact: Fact
    quote: str | None


@dataclass(frozen=True, slots=True)
class Answer:
    """The judge's marks on a case, or None with the `error`: that case is in no figure."""

    case: Case
    marks: tuple[Mark, ...] | None
    error: str | None = None

    def quotes(self, kind: str) -> dict[str, str]:
        """The facts marked in the last message, each with its quote."""
        last = self.case.events[-1].index
        return {m.fact: m.quote for m in self.marks or () if (m.event, m.kind) == (last, kind)}

    def _counted(self, kind: str) -> tuple[frozenset[str], list[Fact]]:
        labels = self.case.reveals if kind == "reveals" else self.case.asks
        if labels is None or self.marks is None:
            return frozenset(), []
        return labels, [fact for fact in self.case.facts if fact.id not in self.case.unsure]

    def agreement(self, kind: str) -> Agreement:
        labels, facts = self._counted(kind)
        return Agreement.of(self.quotes(kind).keys(), labels, [fact.id for fact in facts])

    def mistakes(self) -> Iterator[Mistake]:
        for kind in KINDS:
            (labels, facts), quotes = self._counted(kind), self.quotes(kind)
            for fact in facts:
                if (fact.id in labels) != (fact.id in quotes):
                    yield Mistake(self.case, kind, fact, quotes.get(fact.id))

    def to_json(self) -> dict[str, Any]:
        said = {kind: None if self.marks is None else list(self.quotes(kind)) for kind in KINDS}
        return {"id": self.case.id, "kind": self.case.kind, **said, "error": self.error}


@dataclass(frozen=True, slots=True)
class Calibration:
    """What `calibrate` gives. Figures count pairs of a case and a fact."""

    judge: str
    judge_version: str
    answers: Sequence[Answer]
    stopped: tuple[str, ...] = ()

    @property
    def reveals(self) -> Agreement:
        return sum((answer.agreement("reveals") for answer in self.answers), Agreement())

    @property
    def asks(self) -> Agreement:
        return sum((answer.agreement("asks") for answer in self.answers), Agreement())

    @property
    def unscored(self) -> int:
        return sum(answer.marks is None for answer in self.answers)

    def by_kind(self) -> Mapping[str, "Calibration"]:
        kinds: dict[str, list[Answer]] = {}
        for answer in self.answers:
            kinds.setdefault(answer.case.kind, []).append(answer)
        return {k: Calibration(self.judge, self.judge_version, kinds[k]) for k in sorted(kinds)}

    def worst(self) -> list[list[Mistake]]:
        """The mistakes of each case that has any. Those with most wrong reveals come first."""
        found = filter(None, (list(answer.mistakes()) for answer in self.answers))
        return sorted(found, key=lambda ms: (-sum(m.kind == "reveals" for m in ms), -len(ms)))

    def _figures(self) -> dict[str, Any]:
        return {
            "scored": len(self.answers) - self.unscored,
            "unscored": self.unscored,
            "reveals": self.reveals.to_json(),
            "asks": self.asks.to_json(),
        }

    def to_json(self) -> dict[str, Any]:
        return {
            "judge": self.judge,
            "judge_version": self.judge_version,
            **self._figures(),
            "kinds": {kind: part._figures() for kind, part in self.by_kind().items()},
            "cases": [answer.to_json() for answer in self.answers],
        }
