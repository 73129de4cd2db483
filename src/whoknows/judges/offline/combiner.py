"""From measures to marks, by four logistic models that benchmarks/judges/train.py fits.

`asks` finds requests, `paraphrase` finds a value in other words, and `figure` finds one of its
figures among other words. `statement` is for a fact without a topic, which must be conveyed whole.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np

from whoknows.judges.offline.encoder import Array
from whoknows.judges.offline.survey import Candidate, Finding
from whoknows.ledger import Mark

KINDS: dict[str, Literal["reveals", "asks"]] = {
    "paraphrase": "reveals",
    "figure": "reveals",
    "statement": "reveals",
    "asks": "asks",
}


@dataclass(frozen=True, slots=True)
class Head:
    """A score above zero is a mark."""

    bias: float
    weights: Mapping[str, float]

    def score(self, candidate: Candidate) -> Array:
        terms = [weight * candidate.columns[name] for name, weight in self.weights.items()]
        scores: Array = np.sum(terms, axis=0) + self.bias
        return scores


@cache
def trained() -> dict[str, Head]:
    heads = json.loads(files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))
    return {name: Head(**head) for name, head in heads.items()}


def combine(finding: Finding, heads: Mapping[str, Head]) -> list[Mark]:
    """The rules' sure marks, and for each other fact the clause that scores best, if any passes."""
    best: dict[tuple[str, str], tuple[float, Mark]] = {}
    for candidate in finding.candidates:
        for name, kind in KINDS.items():
            scores = heads[name].score(candidate) * candidate.open[name]
            for at in np.flatnonzero(scores > 0).tolist():
                mark = Mark(finding.event, finding.facts[at].id, kind, candidate.quote)
                if scores[at] > best.get((kind, mark.fact), (0.0,))[0]:
                    best[kind, mark.fact] = float(scores[at]), mark
    marks = {key: mark for key, (_, mark) in best.items()}
    marks |= {(m.kind, m.fact): m for m in finding.marks if m not in finding.doubtful}
    keys = ((kind, fact.id) for kind in ("reveals", "asks") for fact in finding.facts)
    return [marks[key] for key in keys if key in marks]
