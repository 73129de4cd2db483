"""The work left of a group of like jobs: from those finished, or else from a rehearsal."""

from collections.abc import Awaitable, Callable, Sequence

from whoknows.runs.calls import Usage
from whoknows.runs.jobs import Job
from whoknows.runs.projection import scaled
from whoknows.runs.store import Store


async def forecast(
    store: Store | None, jobs: Sequence[Job], rehearse: Callable[[Sequence[Job]], Awaitable[Usage]]
) -> tuple[int, Usage, str]:
    """How many jobs are left, what they will take, and where that figure comes from."""
    done = {job.id for job in jobs if store and store.status(job.id) == "done"}
    left = [job for job in jobs if job.id not in done]
    if store and done:
        usage = Usage.total(store.calls.usage(job)[0] for job in done)
        usage, basis = scaled(usage, len(left) / len(done)), f"{len(done)} finished"
    else:
        usage, basis = await rehearse(left), "rehearsal"
    if store and usage.calls:
        paid = sum(store.calls.usage(job.id)[0].calls for job in left)
        usage = scaled(usage, max(0.0, 1 - paid / usage.calls))
    return len(left), usage, basis
