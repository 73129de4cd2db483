"""`--dry-run` for the room."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from whoknows.models import ModelSpec
from whoknows.room.plan import Plan
from whoknows.runs import Job, Record, Store, Usage
from whoknows.runs.forecast import forecast
from whoknows.runs.projection import Estimate, Projection, StandIn, scaled


async def project(
    plan: Plan, specs: Mapping[str, ModelSpec], store: Store | None, concurrency: int
) -> Projection:
    """An estimate's `model` is the knower, and its `strategy` the seeker."""

    async def rehearse(jobs: Sequence[Job]) -> Usage:
        models = {label: StandIn(specs[label]) for label in jobs[0].models}
        if models:
            await plan.play(jobs[0], models.__getitem__, Record())
        return scaled(Usage.total(model.usage for model in models.values()), len(jobs))

    pairs = defaultdict(list)
    for job in plan.jobs():
        pairs[job.spec["knower"], job.spec["seeker"]].append(job)
    estimates = []
    for (knower, seeker), jobs in pairs.items():
        left, usage, basis = await forecast(store, jobs, rehearse)
        at_once = min([concurrency, *(specs[m].concurrency or concurrency for m in jobs[0].models)])
        figures = (usage.calls, usage.input_tokens, usage.output_tokens, usage.cost)
        estimates.append(Estimate(knower, seeker, left, *figures, usage.seconds / at_once, basis))
    return Projection(tuple(estimates), sum(estimate.episodes for estimate in estimates))
