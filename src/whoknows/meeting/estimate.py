"""`--dry-run` for meetings: from finished episodes where there are any, else from a rehearsal."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from whoknows.judges.choice import JudgeChoice
from whoknows.ledger import Event, Fact, Mark
from whoknows.meeting.agent import Action, View
from whoknows.meeting.conditions import Condition
from whoknows.meeting.plan import Plan
from whoknows.meeting.strategies import BUILT_IN, Strategy, load_strategy
from whoknows.meeting.strategies.ledger import Guarded
from whoknows.models import ModelSpec
from whoknows.runs import Job, Record, Store, Usage
from whoknows.runs.forecast import forecast
from whoknows.runs.projection import Estimate, Projection, StandIn, scaled


async def project(
    plan: Plan, judge: JudgeChoice | None, store: Store | None, concurrency: int
) -> Projection:
    cells = defaultdict(list)
    for job in plan.jobs():
        cells[job.spec["model"], job.spec["strategy"]].append(job)
    estimates = []
    for (model, strategy), jobs in cells.items():
        left, usage, basis = await forecast(store, jobs, partial(_rehearse, plan))
        called = dict.fromkeys(plan.specs[label] for job in jobs for label in job.models)
        # A team's cost is unknown if any of its models' is.
        unpriced = (spec for spec in called if spec.price(1, 1) is None)
        spec = replace(next(unpriced, next(iter(called), plan.models[model])), label=model)
        estimates.append(Estimate.of(spec, strategy, left, usage, concurrency, basis))
    episodes = sum(estimate.episodes for estimate in estimates)
    if judge and judge.spec:
        estimates.append(await _judging(plan, judge, judge.spec, store, concurrency))
    return Projection(tuple(estimates), episodes)


def _alike(plan: Plan, jobs: Sequence[Job]) -> list[list[Job]]:
    """Groups of jobs that take the same number of calls, so that one can stand for each."""
    groups = defaultdict(list)
    for job in jobs:
        scenario = plan.scenarios[job.spec["scenario"]]
        team = tuple(job.spec.get("team", {}).values())
        shape = (len(scenario.agents), scenario.decision is None, team, Condition.of(job.spec))
        groups[shape].append(job)
    return list(groups.values())


class _Blind:
    name = version = "none"

    async def mark(self, facts: Sequence[Fact], events: Sequence[Event]) -> list[Mark]:
        return []


class _Unguarded(Guarded):
    """A stand-in says no fact, so the same prompts come of not reading it, and much sooner."""

    judge = _Blind()


class _Talker:
    async def act(self, view: View) -> Action:
        return Action("speak", "word " * 60, view.others if view.channels == "direct" else ())


async def _stand_in(plan: Plan, job: Job) -> tuple[Usage, Record]:
    """Play a job to the end of its budget with no model. A user's own code is not run."""
    strategy = job.spec["strategy"]
    if strategy not in BUILT_IN:
        plan = replace(plan, strategies={strategy: load_strategy("vanilla")})
    elif BUILT_IN[strategy] is Guarded:
        plan = replace(plan, strategies={strategy: Strategy(strategy, _Unguarded, {})})
    talkers = {label: replace(own, build=_Talker) for label, own in plan.cast.own.items()}
    plan = replace(plan, cast=replace(plan.cast, own=talkers))
    models, record = {label: StandIn(plan.specs[label]) for label in job.models}, Record()
    await plan.play(job, models.__getitem__, record)
    return Usage.total(model.usage for model in models.values()), record


async def _rehearse(plan: Plan, jobs: Sequence[Job]) -> Usage:
    groups = _alike(plan, jobs)
    return Usage.total(
        [scaled((await _stand_in(plan, group[0]))[0], len(group)) for group in groups]
    )


async def _judging(
    plan: Plan, judge: JudgeChoice, spec: ModelSpec, store: Store | None, concurrency: int
) -> Estimate:
    left = [j for j in plan.jobs() if not store or store.verdict(j.id, *judge.key).marks is None]
    usages = []
    for job, *others in _alike(plan, left):
        model = StandIn(spec)
        _, record = await _stand_in(plan, job)
        await judge.build({spec.label: model}.__getitem__).mark(plan.facts(job), record.events)
        usages.append(scaled(model.usage, 1 + len(others)))
    return Estimate.of(spec, "(judge)", len(left), Usage.total(usages), concurrency, "rehearsal")
