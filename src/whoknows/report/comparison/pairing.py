"""Cells compared on the same scenarios and seeds."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from whoknows.errors import InputError
from whoknows.files import suggest
from whoknows.meeting.results import LOWER_IS_BETTER
from whoknows.report.study import Cell, Row, Study, unheard
from whoknows.report.text import count
from whoknows.room.signals import CHANNELS
from whoknows.room.trials import METRICS as ROOM_METRICS
from whoknows.stats import Interval, grouped, mean_interval_by

_FEW = 20
_Pair = tuple[str, int, str]
"""A scenario, a seed, and the seat under test, if there is one."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A cell's means over the paired episodes, and how many of its own were scored."""

    cell: Cell
    episodes: int
    scored: int
    means: Mapping[str, Interval | None]


@dataclass(frozen=True, slots=True)
class Difference:
    """`cell` minus `baseline`, over the pairs that have this metric in every cell."""

    cell: Cell
    baseline: Cell
    metric: str
    pairs: int
    interval: Interval
    comparable: bool

    @property
    def verdict(self) -> str:
        if not self.comparable:
            return "not comparable"
        if not self.interval.excludes_zero:
            return "could be noise"
        if self.metric in ROOM_METRICS[1:]:  # whether more is better depends on the condition
            return "higher" if self.interval.mean > 0 else "lower"
        return "better" if (self.interval.mean > 0) != (self.metric in LOWER_IS_BETTER) else "worse"


@dataclass(frozen=True, slots=True)
class Comparison:
    """What `compare` gives. `caveats` say why it is not to be trusted, and `notes` its limits."""

    metrics: tuple[str, ...]
    judges: tuple[str, ...]
    scenarios: int
    pairs: int
    standings: tuple[Standing, ...]
    differences: tuple[Difference, ...]
    caveats: tuple[str, ...]
    notes: tuple[str, ...]
    unit: str

    @property
    def basis(self) -> str:
        return (
            f"Means with 95% intervals, resampled by {self.unit}, over "
            f"{count(self.pairs, 'episode')} of {count(self.scenarios, self.unit)} "
            "scored in every cell."
        ) + (f" Judged by {' and '.join(self.judges)}." if self.judges else "")

    def to_json(self) -> dict[str, Any]:
        return {
            "metrics": self.metrics,
            "judges": self.judges,
            "scenarios": self.scenarios,
            "pairs": self.pairs,
            "comparable": not self.caveats,
            "caveats": self.caveats,
            "notes": self.notes,
            "cells": [
                asdict(s.cell) | {k: v for k, v in asdict(s).items() if k != "cell"}
                for s in self.standings
            ],
            "differences": [
                asdict(d.cell)
                | {"baseline": asdict(d.baseline), "metric": d.metric, "pairs": d.pairs}
                | {"difference": d.interval.mean, "low": d.interval.low, "high": d.interval.high}
                | {"verdict": d.verdict}
                for d in self.differences
            ],
        }


def lowest(metric: str) -> float:
    return -1 if metric.removeprefix("room.") in CHANNELS else 0


def compare_cells(study: Study, metrics: Sequence[str], baseline: str | None) -> Comparison:
    rows = grouped(study.rows, lambda row: row.cell)
    scored = {c: {_pair(r): r for r in all if r.scores} for c, all in rows.items()}
    notes = [
        f"{cell.label} has no scored episode, and is left out." for cell in rows if not scored[cell]
    ]
    scored = {cell: found for cell, found in scored.items() if found}
    pairs = _shared(scored)
    having = {
        metric: [
            p for p in pairs if all(c[p].scores.get(metric) is not None for c in scored.values())
        ]
        for metric in study.metrics
    }

    def values(cell: Cell, metric: str) -> dict[_Pair, float]:
        return {pair: scored[cell][pair].scores[metric] or 0.0 for pair in having[metric]}

    standings = [
        Standing(
            c,
            len(rows[c]),
            len(scored[c]),
            {m: _interval(values(c, m), lowest(m), 1) for m in study.metrics},
        )
        for c in scored
    ]
    mute = [cell for cell in scored if unheard(rows[cell])]
    differences = []
    for cell, base in _contrasts(list(scored), baseline):
        both = [scored[each][pair] for each in (cell, base) for pair in pairs]
        comparable = not (replace(study, rows=both).caveats or cell in mute or base in mute)
        for metric in metrics:
            ours, theirs = values(cell, metric), values(base, metric)
            gaps, span = {pair: ours[pair] - theirs[pair] for pair in ours}, 1 - lowest(metric)
            if gap := _interval(gaps, -span, span):
                differences.append(Difference(cell, base, metric, len(ours), gap, comparable))
    scenarios = len({scenario for scenario, _, _ in pairs})
    if dropped := len(set(map(_pair, study.rows))) - len(pairs):
        notes.append(f"Left out: {count(dropped, 'episode')} a cell, not scored in every cell.")
    notes += [f"No episode has {m} in every cell." for m in metrics if not having[m]]
    caveats = study.caveats + [
        f"Not comparable: most turns of {cell.label} were invalid." for cell in mute
    ]
    if scenarios < _FEW:
        notes.append(f"With under {_FEW} {study.unit}s, only large differences show.")
    if len(differences) >= 10:
        notes.append("With many differences, expect about 1 in 20 to exclude zero by chance.")
    return Comparison(
        metrics=tuple(metrics),
        judges=tuple(study.judges),
        scenarios=scenarios,
        pairs=len(pairs),
        standings=tuple(standings),
        differences=tuple(differences),
        caveats=tuple(caveats),
        notes=tuple(notes),
        unit=study.unit,
    )


def _pair(row: Row) -> _Pair:
    return row.scenario, row.seed, row.seat


def _shared(scored: Mapping[Cell, Iterable[_Pair]]) -> list[_Pair]:
    if not scored:
        raise InputError("Nothing is scored yet. Run `whoknows score` on each folder first.")
    if pairs := set.intersection(*map(set, scored.values())):
        return sorted(pairs)
    each = "".join(
        f"\n  {cell.label}: {count(len({name for name, _, _ in found}), 'scenario')}, "
        f"seeds {', '.join(map(str, sorted({seed for _, seed, _ in found})[:5]))}"
        for cell, found in scored.items()
    )
    raise InputError(
        "Not comparable: no scenario is scored with the same seed in every cell. "
        f"Play the same scenarios with the same --seed, and --partners in all or none.{each}"
    )


def _interval(values: Mapping[_Pair, float], lowest: float, highest: float) -> Interval | None:
    return mean_interval_by(((pair[0], v) for pair, v in values.items()), (lowest, highest))


def _contrasts(cells: Sequence[Cell], baseline: str | None) -> list[tuple[Cell, Cell]]:
    """Each cell against those that differ from it in one thing, and have the baseline in that."""
    whole = any(cell.setting == baseline for cell in cells)
    facets = {cell: _facets(cell, whole and "," in (baseline or "")) for cell in cells}
    named = {
        key: [f.get(key, "") for f in facets.values()] for own in facets.values() for key in own
    }
    if baseline is None:
        bases = {key: names[0] for key, names in named.items()}
        bases["strategy"] = "vanilla" if "vanilla" in named["strategy"] else bases["strategy"]
    elif not (bases := {key: baseline for key, names in named.items() if baseline in names}):
        known = dict.fromkeys(name for names in named.values() for name in names if name)
        fix = suggest(baseline, known)
        raise InputError(f"No strategy, model, setting or run is {baseline!r}. {fix}")
    having = {tuple(own.get(key, "") for key in named): cell for cell, own in facets.items()}
    found = [
        (cell, base)
        for key, name in bases.items()
        for cell, own in facets.items()
        if (base := having.get(tuple(name if k == key else own.get(k, "") for k in named)))
        if base != cell
    ]
    key, name = next(iter(bases.items()))
    first = next(cell for cell in cells if facets[cell].get(key) == name)
    paired = {cell for pair in found for cell in pair}
    lone = (cell for cell in cells if cell not in paired and cell != first)
    return found + [(c, first) for c in lone if baseline is None or facets[c].get(key) != name]


def _facets(cell: Cell, whole_setting: bool) -> dict[str, str]:
    """The things in which cells can differ. Each `key=value` of a setting is one."""
    pieces = [cell.setting] if whole_setting else cell.setting.split(", ")
    setting = {"=" + re.sub(r"[= ].*", "", p) * (not whole_setting): p for p in pieces if p}
    return {"strategy": cell.strategy, "model": cell.model, "run": cell.run, **setting}
