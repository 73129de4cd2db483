"""The meetings that one command asks for, as jobs of a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import Any

from whoknows.files import slug
from whoknows.ledger import Fact
from whoknows.meeting.agent import Agent
from whoknows.meeting.casting import Cast, takes_calls
from whoknows.meeting.conditions import TEAM_SIZE, Condition, Setting
from whoknows.meeting.probes import Probes
from whoknows.meeting.protocol import Meeting, Rules
from whoknows.meeting.scenario import Scenario
from whoknows.meeting.scripted import reference, require_reference
from whoknows.meeting.strategies import Strategy, Vanilla
from whoknows.meeting.strategies.prompting import fingerprint
from whoknows.meeting.timing import TURN_TIMEOUT, Timed, Untimed
from whoknows.models import ModelSpec
from whoknows.runs import Job, Models, Part, Record, digest

MEETINGS = "meetings"
PROTOCOL = ("protocol", "meeting")


@dataclass(frozen=True)
class Plan:
    """Every scenario, with every seed, model, strategy and setting. All are keyed by their names.

    `probe` holds the rounds to probe besides the end, and is None for no probes.
    """

    scenarios: Mapping[str, Scenario]
    models: Mapping[str, ModelSpec]
    strategies: Mapping[str, Strategy]
    rules: Rules
    seeds: range
    settings: Sequence[Setting] = ((),)
    cast: Cast = field(default_factory=Cast)
    probe: tuple[int, ...] | None = None
    turn_timeout: float = TURN_TIMEOUT

    def __post_init__(self) -> None:
        for spec in self.specs.values():
            if spec.provider == "scripted":
                require_reference(spec.name)
        self.cast.require_seats(list(self.scenarios.values()))

    @property
    def specs(self) -> dict[str, ModelSpec]:
        return {**self.models, **self.cast.guests}

    @property
    def players(self) -> list[ModelSpec]:
        """The models that take calls in some seat."""
        full = all(not self.cast.free_seats(scenario) for scenario in self.scenarios.values())
        return list(filter(takes_calls, (self.cast.guests if full else self.specs).values()))

    @property
    def uses_strategies(self) -> bool:
        """Whether a model plays other than as a partner."""
        chosen = {*self.models, *(label for _, label in self.cast.seats)}
        return any(spec.label in chosen for spec in self.players)

    def parts(self) -> Iterator[Part]:
        """Helpers are no part of the name, as folders that lack them must still be found."""
        yield from self._naming()
        for key, strategy in self.strategies.items():
            if strategy.helpers:
                yield Part("code imported by the strategy", key, {"files": strategy.helpers})

    def _naming(self) -> Iterator[Part]:
        protocol: dict[str, Any] = {"rounds": self.rules.rounds, "order": self.rules.order}
        if self.probe is not None:
            protocol["probe"] = {"rounds": self.probe, "prompt": fingerprint("probe")}
        yield Part(*PROTOCOL, protocol)
        yield from (Part("scenario", key, s.to_json()) for key, s in self.scenarios.items())
        yield from (Part("model", key, spec.identity()) for key, spec in self.specs.items())
        yield from (Part("strategy", key, s.fingerprint) for key, s in self.strategies.items())
        if "channels" in dict(self.settings[0]):
            yield Part("setting", "channels", {"prompts": fingerprint("public", "direct")})

    def name(self) -> str:
        """A folder name that the same plan always gets, and no other."""
        parts = [(part.kind, part.name, part.body) for part in self._naming()]
        key = (parts, self.seeds.start, *filter(None, map(self._condition, self.settings)))
        return f"{slug(next(iter(self.models)))}-{digest(key)[:8]}"

    def _condition(self, setting: Setting) -> dict[str, Any]:
        """As a job holds it: empty for one model in every seat and nothing varied."""
        condition = Condition(setting, self.cast.seats, self.cast.partners)
        return {key: value for key, value in condition.to_json().items() if value}

    def jobs(self) -> Iterator[Job]:
        """Scenario by scenario, so that a run that stops early is still a balanced table."""
        called = {spec.label for spec in self.players}
        conditions = [self._condition(setting) for setting in self.settings]
        for cell in product(self.seeds, self.scenarios, self.models, self.strategies):
            seed, name, model, strategy = cell
            scenario = self.scenarios[name]
            size = len(scenario.agents)
            for condition, seating in product(conditions, self.cast.seatings(scenario, model)):
                if condition.get("vary", {}).get(TEAM_SIZE, size) != size:
                    continue
                spec = {"scenario": name, "model": model, "strategy": strategy, "seed": seed}
                spec |= {"rounds": self._rules(condition).budget(scenario), **condition, **seating}
                key = (*cell, condition, seating) if condition else cell
                team = dict.fromkeys(seating["team"].values()) if seating else [model]
                models = tuple(label for label in team if label in called)
                yield Job(f"{slug(name)}-{digest(key)[:10]}", spec, models)

    def _rules(self, spec: Mapping[str, Any]) -> Rules:
        vary = spec.get("vary", {}).items()
        return replace(self.rules, **{k: v for k, v in vary if k != TEAM_SIZE and v != "all"})

    def facts(self, job: Job) -> Sequence[Fact]:
        return list(self.scenarios[job.spec["scenario"]].facts.values())

    async def play(self, job: Job, models: Models, record: Record) -> None:
        scenario, specs = self.scenarios[job.spec["scenario"]], self.specs
        labels = job.spec.get("team") or dict.fromkeys(scenario.agents, job.spec["model"])
        team = {name: specs[label] for name, label in labels.items()}
        strangers = [name for name, spec in team.items() if spec.provider != "scripted"]
        agents = {
            name: self._seat(job, name, spec, models)
            if name in strangers
            else reference(spec.name, scenario, name, strangers)
            for name, spec in team.items()
        }
        seed = int(digest((scenario.id, job.spec["seed"])), 16)
        meeting = Meeting(scenario, agents, self._rules(job.spec), seed, record)
        probes = None if self.probe is None else Probes(scenario, agents, self.probe)
        await meeting.play(probes.before_round if probes else None)
        if scenario.decision and scenario.decision.by in strangers:
            await meeting.decide(scenario.decision)
        if probes:
            record.outcome["probes"] = await probes.ask(meeting)

    def _seat(self, job: Job, name: str, spec: ModelSpec, models: Models) -> Agent:
        if own := self.cast.own.get(spec.label):
            return own.seated(self.turn_timeout)
        model = models(spec.label)
        if self.cast.partners and name not in job.spec["tested"]:
            return Vanilla(model)  # partners stay the same under every strategy
        strategy = self.strategies[job.spec["strategy"]]
        if strategy.built_in:
            return strategy.build(model)
        return Timed(partial(strategy.build, Untimed(model)), self.turn_timeout)
