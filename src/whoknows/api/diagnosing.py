"""Diagnosing logs with a language model, as the jobs of a run."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import count
from pathlib import Path

from whoknows.errors import InputError, ModelUnavailable
from whoknows.models import ModelSpec
from whoknows.runs import (
    Job,
    Limits,
    Models,
    Record,
    Stops,
    Store,
    Work,
    digest,
    execute,
    open_store,
    wait_for,
)
from whoknows.traces.diagnosis import Diagnosis
from whoknows.traces.diagnosis.checking import diagnose
from whoknows.traces.diagnosis.request import Question, question
from whoknows.traces.diagnosis.result import step_of
from whoknows.traces.trace import Trace


def diagnose_all(
    traces: Sequence[Trace], spec: ModelSpec, limits: Limits, folder: Path | None
) -> list[Diagnosis]:
    """One diagnosis for each trace, in order.

    Replies are kept in `folder` (by default one under `runs/`), so that the same call again pays
    only for the traces that have changed or that ended in an error.
    """
    if spec.provider == "scripted":
        raise InputError(f"A diagnosis needs a language model, and {spec.label} is a script.")
    found: dict[int, Diagnosis] = {}
    keys: dict[int, str] = {}
    asked: dict[str, tuple[Trace, Question]] = {}
    for at, trace in enumerate(traces):
        try:
            put = question(trace, spec)
        except InputError as reason:
            found[at] = Diagnosis(error=str(reason))
            continue
        events = [(step_of(event), event.text) for event in trace.events]
        keys[at] = digest([spec.label, spec.identity(), asdict(put.request), events])
        asked[keys[at]] = trace, put

    async def play(job: Job, models: Models, record: Record) -> None:
        record.outcome = (await diagnose(models(spec.label), *asked[job.spec["key"]])).to_json()

    if asked:
        folder = folder or Path("runs", f"diagnose-{digest(sorted(asked))[:8]}")
        with open_store(folder, write=True) as store:
            jobs = {key: Job(_attempt(store, key), {"key": key}, (spec.label,)) for key in asked}
            store.plan("diagnoses", (), jobs.values())
            work = Work(jobs.values, lambda job: (), None, play, (spec,))
            stops = wait_for(execute(store, work, limits))
            if stops.unavailable:
                raise ModelUnavailable("\n".join(stops.unavailable))
            found |= {at: _stored(store, jobs[key], stops) for at, key in keys.items()}
    return [found[at] for at in range(len(traces))]


def _attempt(store: Store, key: str) -> str:
    """The job's id. Unusable replies end an attempt, so that the next run does not replay them."""
    return next(
        job
        for job in (f"{key}-{number}" for number in count(1))
        if store.status(job) != "done" or not store.played(job).record.outcome["error"]
    )


def _stored(store: Store, job: Job, stops: Stops) -> Diagnosis:
    played = store.played(job.id)
    if played.status == "done":
        return Diagnosis.from_json(played.record.outcome)
    return Diagnosis(error=played.error or " ".join(("The log was not diagnosed.", *stops.other)))
