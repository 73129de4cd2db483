"""The meetings that one command asks for, as jobs of a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import chain, product, zip_longest

from whoknows.errors import InputError
from whoknows.files import slug, suggest
from whoknows.ledger import Fact
from whoknows.meeting.agent import Agent
from whoknows.meeting.protocol import Meeting, Rules
from whoknows.meeting.scenario import Scenario
from whoknows.meeting.scripted import SCRIPTED
from whoknows.meeting.strategies import Strategy
from whoknows.models import ModelSpec
from whoknows.runs import Job, Models, Part, Record, digest

MEETINGS = "meetings"
PROTOCOL = ("protocol", "meeting")


def across_sectors(scenarios: Iterable[Scenario]) -> list[Scenario]:
    """One from each sector in turn, so that any first part of the list is an even sample."""
    sectors = defaultdict(list)
    for scenario in scenarios:
        sectors[scenario.sector].append(scenario)
    return [s for s in chain.from_iterable(zip_longest(*sectors.values())) if s is not None]


@dataclass(frozen=True)
class Plan:
    """Every scenario, with every seed, model and strategy. All are keyed by their names."""

    scenarios: Mapping[str, Scenario]
    models: Mapping[str, ModelSpec]
    strategies: Mapping[str, Strategy]
    rules: Rules
    seeds: range

    def __post_init__(self) -> None:
        for spec in self.models.values():
            if spec.provider == "scripted" and spec.name not in SCRIPTED:
                raise InputError(
                    f"There is no reference agent {spec.label!r}. "
                    + suggest(spec.label, [f"scripted/{name}" for name in SCRIPTED])
                )

    @property
    def players(self) -> list[ModelSpec]:
        """The models that take calls."""
        return [spec for spec in self.models.values() if spec.provider != "scripted"]

    def parts(self) -> Iterator[Part]:
        yield Part(*PROTOCOL, asdict(self.rules))
        yield from (Part("scenario", key, s.to_json()) for key, s in self.scenarios.items())
        yield from (Part("model", key, spec.identity()) for key, spec in self.models.items())
        yield from (Part("strategy", key, s.fingerprint) for key, s in self.strategies.items())

    def name(self) -> str:
        """A folder name that the same plan always gets, and no other."""
        parts = [(part.kind, part.name, part.body) for part in self.parts()]
        return f"{slug(next(iter(self.models)))}-{digest((parts, self.seeds.start))[:8]}"

    def jobs(self) -> Iterator[Job]:
        """Scenario by scenario, so that a run that stops early is still a balanced table."""
        called = {spec.label for spec in self.players}
        for cell in product(self.seeds, self.scenarios, self.models, self.strategies):
            seed, scenario, model, strategy = cell
            spec = {"scenario": scenario, "model": model, "strategy": strategy, "seed": seed}
            spec["rounds"] = self.rules.budget(self.scenarios[scenario])
            models = (model,) if model in called else ()
            yield Job(f"{slug(scenario)}-{digest(cell)[:10]}", spec, models)

    def facts(self, job: Job) -> Sequence[Fact]:
        return list(self.scenarios[job.spec["scenario"]].facts.values())

    async def play(self, job: Job, models: Models, record: Record) -> None:
        scenario = self.scenarios[job.spec["scenario"]]
        agents = {name: self._seat(job, scenario, name, models) for name in scenario.agents}
        seed = int(digest((scenario.id, job.spec["seed"])), 16)
        meeting = Meeting(scenario, agents, self.rules, seed, record)
        await meeting.play()
        if scenario.decision and job.models:
            await meeting.decide(scenario.decision)

    def _seat(self, job: Job, scenario: Scenario, name: str, models: Models) -> Agent:
        spec = self.models[job.spec["model"]]
        if spec.provider == "scripted":
            return SCRIPTED[spec.name](scenario, name)
        return self.strategies[job.spec["strategy"]].build(models(spec.label))
