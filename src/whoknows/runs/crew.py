"""Who does a run's work: this process, or workers that each do as this process would."""

import logging
import traceback
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from whoknows.errors import CallFailed, JudgeFailed, ModelUnavailable, WhoknowsError
from whoknows.judges.choice import JudgeChoice
from whoknows.ledger import Fact, Mark
from whoknows.models import Model, ModelSpec, connect
from whoknows.runs.jobs import Job, Models, Play, Record
from whoknows.runs.store import Store

_log = logging.getLogger("whoknows")

Replay = Callable[[], Models]
"""Gives a job's models, wound back to their first stored replies, for one try at the job."""


@dataclass(frozen=True, slots=True)
class Work:
    """What to do. `jobs` starts afresh on each call, so that they need not all be in memory.

    `facts` gives those that the judge looks for in a job. With no `play`, only the episodes that
    are already done are judged.
    """

    jobs: Callable[[], Iterable[Job]]
    facts: Callable[[Job], Sequence[Fact]]
    judge: JudgeChoice | None
    play: Play | None = None
    players: Sequence[ModelSpec] = ()

    @property
    def specs(self) -> list[ModelSpec]:
        judges = [self.judge.spec] if self.judge and self.judge.spec else []
        return [*self.players, *judges]

    def remaining(self, store: Store) -> Iterator[Job]:
        for job in self.jobs():
            if store.status(job.id) != "done":
                if self.play:
                    yield job
            elif (judge := self.judge) and store.verdict(job.id, *judge.key).marks is None:
                yield job


class Crew(Protocol):
    """Plays, judges and calls models when told to. Limits and the store are the runner's."""

    @property
    def models(self) -> Mapping[ModelSpec, Model]: ...
    async def play(self, job: Job, replay: Replay, record: Record) -> None: ...
    async def mark(self, job: Job, replay: Replay, record: Record) -> tuple[Mark, ...]: ...


@dataclass(frozen=True, slots=True)
class _Here:
    work: Work
    models: Mapping[ModelSpec, Model]

    async def play(self, job: Job, replay: Replay, record: Record) -> None:
        assert self.work.play
        await self.work.play(job, replay(), record)

    async def mark(self, job: Job, replay: Replay, record: Record) -> tuple[Mark, ...]:
        assert self.work.judge
        judge = self.work.judge.build(replay())
        return tuple(await judge.mark(self.work.facts(job), record.events))


@asynccontextmanager
async def here(work: Work, on_retry: Callable[[str], None]) -> AsyncIterator[Crew]:
    async with AsyncExitStack() as stack:
        models = {s: await stack.enter_async_context(connect(s, on_retry)) for s in work.specs}
        yield _Here(work, models)


class Explained(WhoknowsError):
    """Stands for an error in another process, of which only its reason has travelled."""


def reason(error: Exception) -> str:
    """Why an episode failed or is unscored. An error that is not expected says where it arose."""
    if isinstance(error, CallFailed | ModelUnavailable | JudgeFailed | Explained):
        return str(error)
    _log.debug("An episode raised", exc_info=error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
