"""Questions to one language model, as the jobs of a run."""

from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import suppress
from heapq import nlargest
from itertools import count
from os.path import getmtime
from pathlib import Path
from typing import Any

from whoknows.errors import ModelUnavailable, WhoknowsError
from whoknows.models import Model, ModelSpec
from whoknows.runs import (
    Job,
    Limits,
    Models,
    Record,
    Store,
    Work,
    digest,
    execute,
    open_store,
    wait_for,
)

Outcome = dict[str, Any]
"""What a question came to, as JSON. Its `error` is None if it was answered."""
_FOLDERS_SEARCHED = 20


def answer_all(
    keys: Collection[str],
    answer: Callable[[Model, str], Awaitable[Outcome]],
    spec: ModelSpec,
    limits: Limits,
    *,
    folder: Path | None,
    prefix: str,
    kind: str,
    unfinished: str,
) -> dict[str, Outcome | str]:
    """For each key its outcome, or else why it has none, in words that begin with `unfinished`.

    A key stands for all that its answer rests on. Outcomes are kept in `folder`, so that the same
    call again pays only for new keys and for those that ended in an error. By default each set of
    keys has a folder `runs/PREFIX-*`, which takes over what the latest of the others hold.
    """
    if not keys:
        return {}
    known = {} if folder else dict(_answered(prefix, keys))
    folder = folder or Path("runs", f"{prefix}-{digest(sorted(keys))[:8]}")

    async def play(job: Job, models: Models, record: Record) -> None:
        key = job.spec["key"]
        record.outcome = known.get(key) or await answer(models(spec.label), key)

    with open_store(folder, write=True) as store:
        jobs = {key: Job(_attempt(store, key), {"key": key}, (spec.label,)) for key in keys}
        store.plan(kind, (), jobs.values())
        work = Work(jobs.values, lambda job: (), None, play, (spec,))
        stops = wait_for(execute(store, work, limits))
        if stops.unavailable:
            raise ModelUnavailable("\n".join(stops.unavailable))
        stopped = " ".join((unfinished, *stops.other))
        return {key: _stored(store, job, stopped) for key, job in jobs.items()}


def _answered(prefix: str, keys: Collection[str]) -> Iterator[tuple[str, Outcome]]:
    """A folder that cannot be read is no error here: its questions are only asked again."""
    folders = Path("runs").glob(f"{prefix}-*")
    for folder in nlargest(_FOLDERS_SEARCHED, filter(Path.is_dir, folders), key=getmtime):
        with suppress(WhoknowsError), open_store(folder) as store:
            for job in (job for job in store.jobs() if job.spec.get("key") in keys):
                played = store.played(job.id)
                if played.status == "done" and not played.record.outcome["error"]:
                    yield job.spec["key"], played.record.outcome


def _attempt(store: Store, key: str) -> str:
    """The job's id. Unusable replies end an attempt, so that the next run does not replay them."""
    return next(
        job
        for job in (f"{key}-{number}" for number in count(1))
        if store.status(job) != "done" or not store.played(job).record.outcome["error"]
    )


def _stored(store: Store, job: Job, stopped: str) -> Outcome | str:
    played = store.played(job.id)
    return played.record.outcome if played.status == "done" else played.error or stopped
