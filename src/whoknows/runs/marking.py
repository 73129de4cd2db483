"""Judging conversations that were not played here, as jobs of a run."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from whoknows.errors import ModelUnavailable
from whoknows.judges.choice import JudgeChoice
from whoknows.ledger import Event, Fact
from whoknows.runs import (
    Job,
    Limits,
    Models,
    Record,
    Work,
    digest,
    execute,
    open_store,
    wait_for,
)
from whoknows.runs.store import Verdict


def mark_all(
    conversations: Sequence[tuple[Sequence[Fact], Sequence[Event]]],
    judge: JudgeChoice,
    limits: Limits,
    folder: Path | None,
    *,
    keep: bool,
) -> tuple[list[Verdict], tuple[str, ...], float]:
    """A verdict on each, why work was left undone, and what the folder has spent.

    With no `folder`, replies are stored under `runs/` if they are to be kept, else only for now.
    """
    keys = [digest([*map(asdict, facts), *map(asdict, events)]) for facts, events in conversations]
    by_key = dict(zip(keys, conversations, strict=True))
    jobs = [Job(key, {}) for key in by_key]

    async def restate(job: Job, models: Models, record: Record) -> None:
        record.events += by_key[job.id][1]

    with ExitStack() as stack:
        if folder is None:
            kept = Path("runs", f"judged-{digest(keys)[:8]}")
            folder = kept if keep else Path(stack.enter_context(TemporaryDirectory()))
        store = stack.enter_context(open_store(folder, write=True))
        store.plan("judged conversations", (), jobs)
        work = Work(lambda: jobs, lambda job: by_key[job.id][0], judge, restate)
        stops = wait_for(execute(store, work, limits))
        verdicts = [store.verdict(key, *judge.key) for key in keys]
        spent = store.calls.spent()
    if stops.unavailable:
        raise ModelUnavailable("\n".join(stops.unavailable))
    return verdicts, stops.other, spent
