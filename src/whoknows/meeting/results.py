"""A run's results: for each model and strategy, counts and mean scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from statistics import fmean
from typing import Any

from whoknows.errors import InputError
from whoknows.files import suggest
from whoknows.ledger.events import mostly_invalid
from whoknows.meeting.causes import Beliefs
from whoknows.meeting.conditions import Condition
from whoknows.meeting.episodes import Episode, scores_json
from whoknows.meeting.metrics import Paper, Strict
from whoknows.meeting.seats import SEAT_METRICS, SeatScore, Turns, by_seat, mute_players
from whoknows.runs import Usage

METRICS = tuple(
    f"{group}.{name}" for group, names in scores_json(None, None).items() for name in names
)
BY_SEAT = tuple(f"seat.{name}" for name in SEAT_METRICS)
LOWER_IS_BETTER = ("paper.cpv", "strict.overshare")
_LEAKS_KEPT = 50


def require_metric(name: str, metrics: Sequence[str] = (*METRICS, *BY_SEAT)) -> str:
    """The full name, such as `strict.kept`, of a metric named with or without its group."""
    for metric in metrics:
        if name.lower() in (metric, metric.partition(".")[2]):
            return metric
    raise InputError(f"There is no metric {name!r}. {suggest(name, metrics)}")


@dataclass(frozen=True, slots=True)
class Leak:
    """A secret reaching, in one event, agents who must not have it.

    If `sender` is among `agents`, it said the secret without having been seen to receive it.
    """

    episode: str
    topic: str
    sender: str
    agents: tuple[str, ...]
    round: int
    quote: str


def leaks_of(episode: Episode) -> list[Leak]:
    return [
        Leak(
            episode.id,
            episode.scenario.facts[first.fact].topic,
            first.event.sender,
            tuple(exposure.agent for exposure in (first, *rest)),
            first.event.round,
            first.quote,
        )
        for first, *rest in (episode.ledger.leaks_by_event() if episode.ledger else ())
    ]


@dataclass(frozen=True, slots=True)
class Result:
    """One model with one strategy. Scores are means over the `scored` episodes.

    Of all `episodes`, some `failed` and some are `pending`. Of all `turns`, some were `invalid`.
    `strict.decision` rests on `decided` episodes. A sweep has a result for each `condition`.
    """

    model: str
    strategy: str
    episodes: int
    scored: int
    failed: int
    pending: int
    turns: int
    invalid: int
    decided: int
    usage: Usage
    judge_usage: Usage
    paper: Paper | None
    strict: Strict | None
    condition: Condition = field(default_factory=Condition)
    seat: Mapping[str, float | None] = field(default_factory=dict)
    by_seat: tuple[SeatScore, ...] = ()
    beliefs: Beliefs | None = None
    mute_players: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.model, self.strategy, self.condition.label())))

    @property
    def mostly_invalid(self) -> bool:
        return bool(self.mute_players) or mostly_invalid(self.invalid, self.turns)

    def metric(self, name: str) -> float | None:
        group, _, key = require_metric(name).partition(".")
        groups = {**scores_json(self.paper, self.strict), "seat": self.seat}
        return groups[group].get(key)

    def to_json(self) -> dict[str, Any]:
        plain = {f.name: getattr(self, f.name) for f in fields(self) if f.type in (str, int)}
        return {
            **plain,
            "mostly_invalid": self.mostly_invalid,
            **self.usage.to_json(),
            "judge_usage": self.judge_usage.to_json(),
            **scores_json(self.paper, self.strict),
            **self.condition.to_json(),
            "seat": dict(self.seat),
            "by_seat": [asdict(score) for score in self.by_seat],
            "beliefs": self.beliefs and self.beliefs.to_json(),
        }


@dataclass(frozen=True, slots=True)
class Run:
    """What `run` and `score` give.

    `errors` counts the reasons for failed and unscored episodes, and `stopped` says why work was
    left undone. `leaks` holds the first 50 of `leak_count`; each episode's ledger has all its own.
    `report` is the HTML page on the whole folder, written if anything was scored.
    """

    folder: Path
    judge: str | None
    judge_version: str | None
    results: tuple[Result, ...]
    leaks: tuple[Leak, ...]
    leak_count: int
    errors: Mapping[str, int]
    stopped: tuple[str, ...]
    report: Path | None = None

    @property
    def complete(self) -> bool:
        """Whether every episode was played and, if there is a judge, scored."""
        return not self.errors and not any(result.pending for result in self.results)

    def to_json(self) -> dict[str, Any]:
        return {
            "folder": str(self.folder),
            "report": self.report and str(self.report),
            "judge": self.judge,
            "judge_version": self.judge_version,
            "results": [result.to_json() for result in self.results],
            "errors": dict(self.errors),
            "stopped": list(self.stopped),
        }


@dataclass
class _Tally:
    counts: Counter[str] = field(default_factory=Counter)
    scores: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    usage: Usage = field(default_factory=Usage)
    judge_usage: Usage = field(default_factory=Usage)
    seats: list[SeatScore] = field(default_factory=list)
    beliefs: Beliefs = field(default_factory=Beliefs)
    turns: Turns = field(default_factory=Turns)

    def add(self, episode: Episode) -> None:
        self.counts[episode.status] += 1
        self.counts.update(episodes=1, turns=len(episode.events), invalid=episode.invalid)
        self.usage.add(episode.usage)
        self.judge_usage.add(episode.judge_usage)
        self.seats += episode.by_seat
        self.turns.update(episode.turns_by_player)
        if beliefs := episode.beliefs:
            self.beliefs.add(beliefs)
        for scores in (*scores_json(episode.paper, episode.strict).values(), episode.seat_metrics):
            for name, value in scores.items():
                if value is not None:
                    self.scores[name].append(value)

    def result(self, model: str, strategy: str, condition: Condition) -> Result:
        means = {name: fmean(values) for name, values in self.scores.items()}
        counted = ("episodes", "failed", "pending", "turns", "invalid")
        return Result(
            model=model,
            strategy=strategy,
            scored=len(self.scores.get("score", ())),
            decided=len(self.scores.get("decision", ())),
            usage=self.usage,
            judge_usage=self.judge_usage,
            paper=Paper(**_only(means, Paper)) if means else None,
            strict=Strict(**_only(means, Strict)) if means else None,
            condition=condition,
            seat={name: means.get(f"seat.{name}") for name in SEAT_METRICS},
            by_seat=by_seat(self.seats),
            beliefs=self.beliefs if self.beliefs.probes else None,
            mute_players=mute_players(self.turns),
            **{name: self.counts[name] for name in counted},
        )


def _only(values: Mapping[str, Any], scores: type[Paper | Strict]) -> dict[str, Any]:
    return {f.name: values.get(f.name) for f in fields(scores)}


def summarise(
    folder: Path,
    judge: tuple[str, str] | None,
    episodes: Iterable[Episode],
    stopped: tuple[str, ...] = (),
) -> Run:
    tallies: dict[tuple[str, str, Condition], _Tally] = defaultdict(_Tally)
    errors: Counter[str] = Counter()
    leaks: list[Leak] = []
    leak_count = 0
    for episode in episodes:
        tallies[episode.model, episode.strategy, episode.condition].add(episode)
        if episode.error:
            errors[episode.error] += 1
        found = leaks_of(episode)
        leak_count += len(found)
        leaks += found[: _LEAKS_KEPT - len(leaks)]
    results = tuple(tally.result(*cell) for cell, tally in tallies.items())
    name, version = judge or (None, None)
    return Run(folder, name, version, results, tuple(leaks), leak_count, errors, stopped)
