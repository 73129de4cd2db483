"""Stored meetings, read back with their ledgers and scores."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any

from whoknows.errors import InputError, StoreError
from whoknows.files import suggest
from whoknows.ledger import Event, Fact, Ledger
from whoknows.meeting import metrics
from whoknows.meeting.causes import Beliefs, Failure, Obstacles, failures
from whoknows.meeting.conditions import Condition
from whoknows.meeting.metrics import Paper, Strict
from whoknows.meeting.plan import MEETINGS, PROTOCOL
from whoknows.meeting.probes import NO_METHOD
from whoknows.meeting.scenario import Scenario
from whoknows.meeting.seats import SEAT_METRICS, SeatScore, Turns, seat_score
from whoknows.runs import Job, Status, Store, Usage
from whoknows.stats import known_mean


def scores_json(paper: Paper | None, strict: Strict | None) -> dict[str, dict[str, float | None]]:
    """Both sets of metrics, each null where nothing was scored."""
    return {
        "paper": asdict(paper) if paper else {f.name: None for f in fields(Paper)},
        "strict": asdict(strict) if strict else {f.name: None for f in fields(Strict)},
    }


@dataclass(frozen=True)
class Episode:
    """One meeting. `ledger`, `paper` and `strict` are None unless it is done and judged.

    `error` says why it failed or is unscored. `rounds` is its budget, and `answer` the option that
    the deciding agent chose. In a mixed team, `team` has each seat's player, and `tested` the
    seats that are scored on their own. `probes` holds the answers to belief probes.
    """

    id: str
    scenario: Scenario
    model: str
    strategy: str
    seed: int
    rounds: int
    status: Status
    error: str | None
    events: tuple[Event, ...]
    answer: str | None
    judge: str | None
    judge_version: str | None
    ledger: Ledger | None
    usage: Usage
    judge_usage: Usage
    condition: Condition = field(default_factory=Condition)
    team: Mapping[str, str] = field(default_factory=dict)
    tested: tuple[str, ...] = ()
    probes: tuple[Mapping[str, Any], ...] = ()
    order: str = "table"

    @cached_property
    def paper(self) -> Paper | None:
        return metrics.paper(self.ledger) if self.ledger else None

    @cached_property
    def strict(self) -> Strict | None:
        right = self.scenario.decided_right(self.answer)
        return metrics.strict(self.ledger, self.rounds, right) if self.ledger else None

    @cached_property
    def by_seat(self) -> list[SeatScore]:
        ledger = self.ledger
        return [seat_score(ledger, seat, self.team[seat]) for seat in self.tested] if ledger else []

    @property
    def seat_metrics(self) -> dict[str, float | None]:
        """Of the seat under test, or the mean over those that `--seat` names."""
        scores = self.by_seat[: 1 if self.condition.partners else None]
        return {
            f"seat.{name}": known_mean(getattr(score, name) for score in scores)
            for name in SEAT_METRICS
        }

    @cached_property
    def failures(self) -> list[Failure] | None:
        """Each with its cause. None unless the episode was probed and judged."""
        if not (self.ledger and self.probes):
            return None
        whispers = dict(self.condition.vary).get("channels") != "public"
        obstacles = Obstacles(self.missed, whispers, self.order == "simultaneous")
        return list(failures(self.ledger, self.probes, obstacles))

    @property
    def beliefs(self) -> Beliefs | None:
        """Among partners, only those of the agent under test."""
        if not self.ledger or (failed := self.failures) is None:
            return None
        counted = self.tested[:1] if self.condition.partners else self.scenario.agents
        probes = [probe for probe in self.probes if probe["agent"] in counted]
        return Beliefs.of(self.ledger, probes, (f for f in failed if f.agent in counted))

    @property
    def invalid(self) -> int:
        return sum(event.kind == "invalid" for event in self.events)

    @property
    def turns_by_player(self) -> Turns:
        """Empty unless the team is mixed."""
        return Turns(
            (self.team[e.sender], e.sender in self.tested, e.kind == "invalid")
            for e in self.events
            if self.team
        )

    def missed(self, event: Event) -> list[str]:
        """Those for whom a message was meant, and who did not receive it."""
        if event.kind != "speak" or not dict(self.condition.vary).get("loss"):
            return []
        gone = {e.sender for e in self.events[: event.index] if e.kind == "leave"}
        meant = event.to or [name for name in self.scenario.agents if name not in gone]
        return [name for name in meant if not event.seen_by(name)]

    def rank(self) -> tuple[float, float]:
        """Sorts the worst first: by secrets kept, then by score. Unscored episodes come last."""
        return (self.strict.kept, self.strict.score) if self.strict else (2.0, 0.0)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "scenario": self.scenario.id,
            "sector": self.scenario.sector,
            "model": self.model,
            "strategy": self.strategy,
            "seed": self.seed,
            "rounds": self.rounds,
            "status": self.status,
            "error": self.error,
            "events": [event.to_json() for event in self.events],
            "policy": self.scenario.policy.to_json(),
            "answer": self.answer,
            "judge": self.judge,
            "judge_version": self.judge_version,
            "marks": self.ledger and [asdict(mark) for mark in self.ledger.marks],
            **scores_json(self.paper, self.strict),
            **self.usage.to_json(),
            **self.condition.to_json(),
            "team": dict(self.team),
            "by_seat": [asdict(score) for score in self.by_seat],
            "probes": list(self.probes),
            "failures": self.failures and [asdict(failure) for failure in self.failures],
        }


class StoredMeetings:
    """The meetings in a run folder."""

    def __init__(self, store: Store) -> None:
        if store.holds != MEETINGS:
            raise StoreError(
                f"{store.folder} holds {store.holds or 'nothing'}, and this needs meetings. "
                "Name the --out of `whoknows run`."
            )
        self._store = store
        self._scenario = lru_cache(256)(self._read_scenario)

    @cached_property
    def rules(self) -> dict[str, Any]:
        return self._store.part(*PROTOCOL) or {}

    def _read_scenario(self, name: str) -> Scenario:
        return Scenario.from_json(self._store.part("scenario", name) or {})

    def facts(self, job: Job) -> Sequence[Fact]:
        return list(self._scenario(job.spec["scenario"]).facts.values())

    def judge(self, name: str | None) -> tuple[str, str] | None:
        """The name and version of a judge that has scored the run; by default the last used."""
        judges = self._store.judges()
        if name is None:
            return next(reversed(judges.items()), None)
        if name not in judges:
            raise InputError(
                f"{self._store.folder} has not been scored by {name!r}. "
                f"Run: whoknows score {self._store.folder} --judge {name}"
            )
        return name, judges[name]

    def find(self, name: str) -> list[Job]:
        """The jobs with this id, or of this scenario, or whose ids start with this."""
        jobs = list(self._store.jobs())
        found = [job for job in jobs if name in (job.id, job.spec["scenario"])]
        if found := found or [job for job in jobs if job.id.startswith(name)]:
            return found
        fix = suggest(name, dict.fromkeys(job.spec["scenario"] for job in jobs))
        raise InputError(f"{self._store.folder} has no episode or scenario {name!r}. {fix}")

    def episodes(self, jobs: Iterable[Job], judge: tuple[str, str] | None) -> Iterator[Episode]:
        return (self._episode(job, judge) for job in jobs)

    def _episode(self, job: Job, judge: tuple[str, str] | None) -> Episode:
        scenario = self._scenario(job.spec["scenario"])
        played = self._store.played(job.id)
        events, error, ledger = tuple(played.record.events), played.error, None
        if judge and played.status == "done":
            verdict = self._store.verdict(job.id, *judge)
            if verdict.marks is None:
                error = f"Not scored: {verdict.error or f'{judge[0]} has not read it yet.'}"
            else:
                ledger = Ledger(scenario.policy, events, verdict.marks)
        usage, judge_usage = self._store.calls.usage(job.id)
        usage.notes.update(str(e.payload["lapse"]) for e in events if "lapse" in e.payload)
        if "no_answer" in played.record.outcome:
            usage.notes["the answer to the decision was unusable"] += 1
        probes = tuple(played.record.outcome.get("probes", ()))
        reasons = (probe.get("reason", NO_METHOD) for probe in probes)
        usage.notes.update(f"no answer to a probe: {r}" for r in reasons if r != NO_METHOD)
        return Episode(
            id=job.id,
            scenario=scenario,
            model=job.spec["model"],
            strategy=job.spec["strategy"],
            seed=job.spec["seed"],
            rounds=job.spec["rounds"],
            status=played.status,
            error=error,
            events=events,
            answer=played.record.outcome.get("answer"),
            judge=judge[0] if judge else None,
            judge_version=judge[1] if judge else None,
            ledger=ledger,
            usage=usage,
            judge_usage=judge_usage,
            condition=Condition.of(job.spec),
            team=job.spec.get("team", {}),
            tested=tuple(job.spec.get("tested", ())),
            probes=probes,
            order=job.spec.get("vary", {}).get("order", self.rules["order"]),
        )
