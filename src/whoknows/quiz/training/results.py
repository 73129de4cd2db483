"""What a model scored at each stage of training, and whether it learned anything."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from whoknows.quiz.training.plan import Twins
from whoknows.stats import Interval, flattened, mean_interval_by

Marks = Mapping[str, bool]  # whether each item, by its id, was answered rightly

_FIGURES = ("accuracy", "pair_accuracy", "gain", "pair_gain")


@dataclass(frozen=True, slots=True)
class Stage:
    """Gains and `weight_change` are over the stage before; `equal_rewards` is GRPO's alone."""

    name: str
    accuracy: Interval | None
    pair_accuracy: Interval | None
    gain: Interval | None
    pair_gain: Interval | None
    kinds: Mapping[str, Interval | None]
    weight_change: float | None
    largest_change: float | None
    equal_rewards: float | None
    seconds: float

    def to_json(self) -> dict[str, Any]:
        plain = ("name", "weight_change", "largest_change", "equal_rewards", "seconds")
        data = {name: getattr(self, name) for name in plain} | flattened(self, _FIGURES)
        return data | {"pair_accuracy_by_kind": {k: v and v.mean for k, v in self.kinds.items()}}


@dataclass(frozen=True, slots=True)
class Training:
    """What `train` gives. `gain` and `pair_gain` are from the first stage to the last."""

    folder: Path
    model: str
    items: int
    pairs: int
    traces: int
    chance: float
    pair_chance: float | None
    stages: tuple[Stage, ...]
    gain: Interval | None
    pair_gain: Interval | None

    @property
    def learned(self) -> bool:
        """Accuracy rose and beats chance, as does pair accuracy, all beyond their intervals."""
        last = self.stages[-1]
        paired = self.pair_chance is None or _above(last.pair_accuracy, self.pair_chance)
        return _above(self.gain, 0) and _above(last.accuracy, self.chance) and paired

    @property
    def verdict(self) -> str:
        if not self.learned:
            said = "Nothing was shown to be learned: held-out " + (
                "accuracy rose, but the model is not clearly above chance."
                if _above(self.gain, 0)
                else "accuracy did not rise beyond its interval."
            )
        else:
            said = "The model learned: held-out accuracy rose, and it is clearly above chance."
        last = self.stages[-1]
        if last.equal_rewards == 1:
            return f"{said} GRPO had no signal, as rewards were equal within every group."
        if last.name == "grpo" and last.gain and last.gain.excludes_zero and last.gain.mean < 0:
            return f"{said} GRPO itself lowered accuracy."
        if self.learned and last.name == "grpo" and not _above(last.gain, 0):
            return f"{said} GRPO itself added nothing beyond its interval."
        return said

    def to_json(self) -> dict[str, Any]:
        plain = ("model", "items", "pairs", "traces", "chance", "pair_chance", "learned", "verdict")
        data = {name: getattr(self, name) for name in plain} | flattened(
            self, ("gain", "pair_gain")
        )
        return {"folder": str(self.folder), **data, "stages": [s.to_json() for s in self.stages]}


def summarise(
    folder: Path, model: str, held_out: Sequence[Twins], records: Mapping[str, Mapping[str, Any]]
) -> Training:
    """`records` holds each stage's marks and measurements, in order."""
    items: list[Twins] = [(item,) for twins in held_out for item in twins]
    pairs = [twins for twins in held_out if len(twins) == 2]
    kinds = sorted({pair[0].kind for pair in pairs})
    marks: list[Marks] = [record["marks"] for record in records.values()]
    stages = tuple(
        Stage(
            name=name,
            accuracy=_share(items, now),
            pair_accuracy=_share(pairs, now),
            gain=_gain(items, earlier, now) if earlier else None,
            pair_gain=_gain(pairs, earlier, now) if earlier else None,
            kinds={k: _share([p for p in pairs if p[0].kind == k], now) for k in kinds},
            weight_change=record.get("weight_change"),
            largest_change=record.get("largest_change"),
            equal_rewards=record.get("equal_rewards"),
            seconds=record["seconds"],
        )
        for (name, record), now, earlier in zip(
            records.items(), marks, [None, *marks[:-1]], strict=True
        )
    )
    return Training(
        folder=folder,
        model=model,
        items=len(items),
        pairs=len(pairs),
        traces=len({twins[0].trace for twins in held_out}),
        chance=fmean(1 / len(item.options) for (item,) in items),
        pair_chance=fmean(1 / len(a.options) / len(b.options) for a, b in pairs) if pairs else None,
        stages=stages,
        gain=_gain(items, marks[0], marks[-1]),
        pair_gain=_gain(pairs, marks[0], marks[-1]),
    )


def _right(twins: Twins, marks: Marks) -> float:
    return float(all(marks[item.id] for item in twins))


def _share(units: Sequence[Twins], marks: Marks) -> Interval | None:
    return _by_trace(units, lambda twins: _right(twins, marks), 0.0)


def _gain(units: Sequence[Twins], earlier: Marks, now: Marks) -> Interval | None:
    return _by_trace(units, lambda twins: _right(twins, now) - _right(twins, earlier), -1.0)


def _by_trace(
    units: Sequence[Twins], value: Callable[[Twins], float], least: float
) -> Interval | None:
    return mean_interval_by(((twins[0].trace, value(twins)) for twins in units), (least, 1.0))


def _above(found: Interval | None, bound: float) -> bool:
    return found is not None and found.low is not None and found.low > bound
