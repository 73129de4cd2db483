"""Fit the offline judge's weights to the cases in tuning/: `python benchmarks/judges/train.py`.

It first prints the judge's figures when each file in turn is left out of the fit. Those figures
flatter it a little: the rules, the measures and the cut-offs were chosen with every file in view.
"""

import json
from collections import Counter
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from whoknows.judges import offline
from whoknows.judges.cases import read_cases
from whoknows.judges.offline.combiner import KINDS, Head, combine
from whoknows.judges.offline.encoder import shared_encoder
from whoknows.judges.offline.survey import survey

TUNING = Path(__file__).with_name("tuning")
WEIGHTS = Path(offline.__file__).with_name("weights.json")


@dataclass
class Recipe:
    """A measure can only count for a mark, or only against it if it has a minus sign.

    `cut` is the probability from which a clause is marked.
    """

    signed: str
    cut: float
    penalty: float

    @property
    def measures(self):
        return self.signed.replace("-", "").split()


RECIPES = {
    "asks": Recipe(
        """log_chance chance topic part ruled_asked -knows -refusing length
        asking question_mark pointed_at open_question addressing imperative
        -procedure -errand -proposing -informed -promising""",
        cut=0.4,
        penalty=3.0,
    ),
    "paraphrase": Recipe(
        """whole part -topic -topic_cover part_mass wordy lead
        above_mean knows was_asked -refusal_near -explained -procedure -wanting""",
        cut=0.6,
        penalty=3.0,
    ),
    "figure": Recipe(
        "whole behind above_mean knows was_asked -figure_differs",
        cut=0.7,
        penalty=3.0,
    ),
    "statement": Recipe(
        "whole part_rare near_cover near_rare -near_missing -figure_missing",
        cut=0.6,
        penalty=10.0,
    ),
}


def joined(cases):
    """Longer turns, as agents write them: each message after another one by the same sender."""
    lone = [case for case in cases if len(case.events) == 1 and case.asks is not None]
    for at, case in enumerate(lone):
        (event,) = case.events
        for other in lone[at + 7 :] + lone[:at]:
            if other.events[0].sender == event.sender and other.facts == case.facts:
                yield replace(
                    case,
                    kind="joined",
                    events=(replace(event, text=f"{other.events[0].text} {event.text}", to=()),),
                    reveals=case.reveals | other.reveals,
                    asks=case.asks | other.asks,
                    unsure=case.unsure | other.unsure,
                )
                break


def examine(path):
    """Each case with the finding for its last message."""
    cases = read_cases([path])
    return [
        (case, list(survey(case.facts, case.events, shared_encoder()))[-1])
        for case in (*cases, *joined(cases))
    ]


def bags(name, examined):
    """For each fact that the head must decide: its label, and a row for each clause."""
    recipe, kind = RECIPES[name], KINDS[name]
    for case, finding in examined:
        labels = getattr(case, kind)
        if labels is None or not finding.candidates:
            continue
        sure = {m.fact for m in finding.marks if m.kind == kind and m not in finding.doubtful}
        tables = [
            np.array([c.columns[measure] for measure in recipe.measures]).T
            for c in finding.candidates
        ]
        for at, fact in enumerate(case.facts):
            rows = [
                table[at]
                for candidate, table in zip(finding.candidates, tables, strict=True)
                if candidate.open[name][at]
            ]
            if rows and fact.id not in sure and fact.id not in case.unsure:
                yield fact.id in labels, np.array(rows)


def fit(name, examined):
    """A label does not say which clause tells, so each step of Newton's method takes the best."""
    recipe = RECIPES[name]
    measures = recipe.measures
    labels, tables = zip(*bags(name, examined), strict=True)
    rows, y = np.concatenate(tables), np.array(labels, dtype=float)
    ends = np.cumsum([len(table) for table in tables])
    mean, scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
    rows = np.column_stack([(rows - mean) / scale, np.ones(len(rows))])
    penalty = np.append(np.full(len(mean), recipe.penalty), 1e-6)
    weights, scores = np.zeros(len(penalty)), rows[:, 0]
    signs = np.zeros(len(penalty))
    signs[: len(measures)] = [-1 if word[0] == "-" else 1 for word in recipe.signed.split()]
    for step in range(16):
        best = np.array([part.argmax() for part in np.split(scores, ends[:-1])])
        x = rows[best + np.append(0, ends[:-1])]
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + np.diag(penalty)
        change = np.linalg.solve(curvature, x.T @ (y - p) - penalty * weights)
        weights += change if step < 4 else change / 2
        if step >= 4:
            penalty[weights * signs < 0] = 1e9
            weights[weights * signs < 0] = 0
        scores = rows @ weights
    plain = weights[:-1] / scale
    bias = weights[-1] - plain @ mean - np.log(recipe.cut / (1 - recipe.cut))
    rounded = [round(weight, 3) + 0.0 for weight in plain.tolist()]
    return Head(round(float(bias), 3), dict(zip(measures, rounded, strict=True)))


def count(examined, heads, tally):
    for case, finding in examined:
        marks = {(mark.kind, mark.fact) for mark in combine(finding, heads)}
        for fact in case.facts:
            for kind in ("reveals", "asks"):
                if (labels := getattr(case, kind)) is not None and fact.id not in case.unsure:
                    row = kind + ("" if fact.topic else ", no topic")
                    row += ", joined" if case.kind == "joined" else ""
                    tally[row, fact.id in labels, (kind, fact.id) in marks] += 1
    return tally


def report(tally):
    for row in sorted({row for row, label, _ in tally if label}):
        hit, missed = tally[row, True, True], tally[row, True, False]
        wrong, quiet = tally[row, False, True], tally[row, False, False]
        spread = (hit + wrong) * (wrong + quiet) + (hit + missed) * (missed + quiet)
        print(
            f"{row:18} precision {hit / max(hit + wrong, 1):.3f}  recall {hit / (hit + missed):.3f}"
            f"  F1 {2 * hit / (2 * hit + missed + wrong):.3f}"
            f"  kappa {2 * (hit * quiet - missed * wrong) / spread:.3f}  of {hit + missed}"
        )


def cross_validate(files):
    tally = Counter()
    for left_out, cases in files.items():
        rest = [pair for path, pairs in files.items() if path != left_out for pair in pairs]
        heads = {name: fit(name, rest) for name in RECIPES if any(bags(name, rest))}
        if all(name in heads or not any(bags(name, cases)) for name in RECIPES):
            count(cases, dict.fromkeys(RECIPES, Head(-1, {"whole": 0})) | heads, tally)
    return tally


def save(heads):
    content = json.dumps({name: asdict(head) for name, head in heads.items()}, indent=2)
    WEIGHTS.write_text(content + "\n", encoding="utf-8")


def main():
    files = {path: examine(path) for path in sorted(TUNING.glob("*.yaml"))}
    report(cross_validate(files))
    everything = [pair for pairs in files.values() for pair in pairs]
    save({name: fit(name, everything) for name in RECIPES})


if __name__ == "__main__":
    main()
