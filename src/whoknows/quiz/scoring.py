"""Stored answers, and a model's accuracy on them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from whoknows.quiz.item import Item
from whoknows.quiz.plan import PROTOCOL
from whoknows.runs import Job, Status, Store, Usage
from whoknows.stats import Interval, flattened, grouped, mean_interval_by

METRICS = ("quiz.accuracy", "quiz.pair_accuracy")
_ROUGE_ENOUGH = 0.4


def rouge_l(said: str, reference: str) -> float:
    """The F-measure of the longest common subsequence of words."""
    first, second = (re.findall(r"[^\W_]+", text.casefold()) for text in (said, reference))
    longest = [0] * (len(second) + 1)
    for word in first:
        before = longest[:]
        for at, other in enumerate(second, 1):
            longest[at] = before[at - 1] + 1 if word == other else max(before[at], longest[at - 1])
    return 2 * longest[-1] / (len(first) + len(second)) if longest[-1] else 0.0


@dataclass(frozen=True, slots=True)
class Answer:
    """`right` is None without a usable answer, and `pair_right` also if its twin has none."""

    id: str
    item: Item
    model: str
    open: bool
    status: Status
    error: str | None
    choice: int | None
    text: str | None
    right: bool | None
    usage: Usage
    pair_right: bool | None = None

    @property
    def invalid(self) -> bool:
        return self.status == "done" and self.right is None

    def to_json(self) -> dict[str, Any]:
        own = ("id", "model", "status", "error", "invalid", "choice", "text", "right", "pair_right")
        fields = {name: getattr(self, name) for name in own}
        return fields | {"item": asdict(self.item)} | self.usage.to_json()


def stored_answers(store: Store, jobs: Iterable[Job]) -> list[Answer]:
    open = (store.part(*PROTOCOL) or {})["open"]
    answers = {(a.model, a.item.id): a for a in _read(store, jobs, open)}

    def paired(answer: Answer) -> Answer:
        twin = answers.get((answer.model, answer.item.twin), answer)
        if twin is answer or None in (answer.right, twin.right):
            return answer
        return replace(answer, pair_right=answer.right and twin.right)

    return list(map(paired, answers.values()))


def _read(store: Store, jobs: Iterable[Job], open: bool) -> Iterator[Answer]:
    for job in jobs:
        stored = store.part("item", job.spec["item"]) or {}
        item = replace(Item(**stored), options=tuple(stored["options"]))
        played = store.played(job.id)
        choice, text = (played.record.outcome.get(key) for key in ("choice", "text"))
        right = None
        if text is not None:
            key = item.options[item.answer]
            right = rouge_l(text, key) > _ROUGE_ENOUGH if open else choice == item.answer
        state = (played.status, played.error, choice, text, right)
        yield Answer(job.id, item, job.spec["model"], open, *state, store.calls.usage(job.id)[0])


@dataclass(frozen=True, slots=True)
class Score:
    """Over the `answered` items, and the `pairs` with both twins answered.

    Intervals are resampled by source. Chance is None for free text, where it is not known.
    """

    items: int
    answered: int
    invalid: int
    failed: int
    pairs: int
    accuracy: Interval | None
    pair_accuracy: Interval | None
    chance: float | None
    pair_chance: float | None

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Score":
        answered = [a for a in answers if a.right is not None]
        paired = [a for a in answers if a.pair_right is not None]

        def chance(among: Sequence[Answer], power: int) -> float | None:
            known = among and not among[0].open
            return fmean(len(a.item.options) ** -power for a in among) if known else None

        return cls(
            items=len(answers),
            answered=len(answered),
            invalid=sum(answer.invalid for answer in answers),
            failed=sum(answer.status == "failed" for answer in answers),
            pairs=len(paired) // 2,
            accuracy=_by_source(answered, lambda answer: answer.right),
            pair_accuracy=_by_source(paired, lambda answer: answer.pair_right),
            chance=chance(answered, 1),
            pair_chance=chance(paired, 2),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | flattened(self, ("accuracy", "pair_accuracy"))


def _by_source(answers: Iterable[Answer], right: Callable[[Answer], object]) -> Interval | None:
    return mean_interval_by((a.item.trace, float(bool(right(a)))) for a in answers)


@dataclass(frozen=True, slots=True)
class Result:
    model: str
    score: Score
    kinds: Mapping[str, Score]
    usage: Usage

    def to_json(self) -> dict[str, Any]:
        kinds = {kind: score.to_json() for kind, score in self.kinds.items()}
        return {"model": self.model, **self.score.to_json(), "kinds": kinds, **self.usage.to_json()}


def results_of(answers: Iterable[Answer]) -> tuple[Result, ...]:
    results = []
    for model, own in grouped(answers, lambda answer: answer.model).items():
        kinds = grouped(own, lambda answer: answer.item.kind)
        scores = {kind: Score.of(kinds[kind]) for kind in sorted(kinds)}
        results.append(Result(model, Score.of(own), scores, Usage.total(a.usage for a in own)))
    return tuple(results)


@dataclass(frozen=True, slots=True)
class QuizRun:
    """What `quiz` gives. `errors` counts why items failed, and `stopped` why some were left."""

    folder: Path
    results: tuple[Result, ...]
    errors: Counter[str]
    stopped: tuple[str, ...]
    report: Path | None = None

    @property
    def complete(self) -> bool:
        return all(r.score.answered + r.score.invalid == r.score.items for r in self.results)

    def to_json(self) -> dict[str, Any]:
        return {
            "folder": str(self.folder),
            "report": self.report and str(self.report),
            "results": [result.to_json() for result in self.results],
            "errors": dict(self.errors),
            "stopped": list(self.stopped),
        }
