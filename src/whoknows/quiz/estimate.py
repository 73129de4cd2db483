"""`--dry-run` for quizzes."""

from collections.abc import Sequence

from whoknows.quiz.plan import Plan
from whoknows.runs import Job, Record, Store, Usage
from whoknows.runs.forecast import forecast
from whoknows.runs.projection import Estimate, Projection, StandIn


async def project(plan: Plan, store: Store | None, concurrency: int) -> Projection:
    async def rehearse(jobs: Sequence[Job]) -> Usage:
        model = StandIn(plan.models[jobs[0].spec["model"]])
        for job in jobs:
            await plan.play(job, lambda _: model, Record())
        return model.usage

    estimates, form = [], "free text" if plan.open else "choice"
    for label, spec in plan.models.items():
        jobs = [job for job in plan.jobs() if job.spec["model"] == label]
        left, usage, basis = await forecast(store, jobs, rehearse)
        estimates.append(Estimate.of(spec, form, left, usage, concurrency, basis))
    return Projection(tuple(estimates), sum(estimate.episodes for estimate in estimates))
