"""Plays and judges a run's jobs, many at once, and stores each result as it comes."""

import asyncio
import logging
import math
import sqlite3
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from dataclasses import dataclass
from pathlib import Path

from whoknows.errors import CallFailed, InputError, JudgeFailed, ModelUnavailable, Unreachable
from whoknows.judges.choice import JudgeChoice
from whoknows.ledger import Fact
from whoknows.models import ModelSpec, connect
from whoknows.runs.budget import Budget, BudgetSpent, require_prices, spent_so_far
from whoknows.runs.calls import PLAY
from whoknows.runs.jobs import Job, Play, Record
from whoknows.runs.progress import track
from whoknows.runs.recording import Recorder, Switchboard
from whoknows.runs.store import Played, Store, Verdict

_log = logging.getLogger("whoknows")
_GIVE_UP_AFTER = 10
"""Episodes in a row whose retries ran out, after which a model's server is taken to be down."""


@dataclass(frozen=True, slots=True)
class Limits:
    """How fast and how far a run may go. These may change when it is resumed."""

    concurrency: int = 8
    max_cost: float | None = None
    progress: bool = False
    ray: bool | str = False

    def __post_init__(self) -> None:
        if self.concurrency < 1:
            raise InputError(f"--concurrency must be at least 1, not {self.concurrency}.")
        if self.max_cost is not None and not 0 <= self.max_cost < math.inf:
            raise InputError(f"--max-cost must be 0 or more dollars, not {self.max_cost}.")


@dataclass(frozen=True, slots=True)
class Stops:
    """Why work was left undone: models that cannot be used as configured, and other causes."""

    unavailable: tuple[str, ...] = ()
    other: tuple[str, ...] = ()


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


async def execute(store: Store, work: Work, limits: Limits) -> Stops:
    """Do all of `work` that the store does not hold yet."""
    budget = None
    if limits.max_cost is not None:
        require_prices(work.specs)
        if any(spec.price(1, 1) for spec in work.specs):
            budget = Budget(limits.max_cost, spent_so_far(store.calls, work.specs))
    total = sum(1 for _ in work.remaining(store))
    if work.judge and total:
        work.judge.load()
    async with AsyncExitStack() as stack:
        progress = stack.enter_context(track(total, show=limits.progress))
        connected = {
            spec: await stack.enter_async_context(connect(spec, progress.retried))
            for spec in (work.specs if total else ())
        }
        players = {spec.label: connected[spec] for spec in work.players if spec in connected}
        playing = Switchboard(players, budget, progress)
        judging = Switchboard({s.label: m for s, m in connected.items()}, budget, progress)
        runner = _Runner(store, work, playing, judging)
        workers = [
            asyncio.create_task(runner.work_on()) for _ in range(min(limits.concurrency, total))
        ]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
            if work.judge:
                store.use_judge(*work.judge.key)
    return runner.stops()


class _Runner:
    def __init__(
        self, store: Store, work: Work, playing: Switchboard, judging: Switchboard
    ) -> None:
        self._store = store
        self._work = work
        self._playing = playing
        self._judging = judging
        self._jobs = work.remaining(store)
        self._over_budget: str | None = None
        self._unreachable: Counter[str] = Counter()
        # A model that takes few calls at once gets as few episodes, so each keeps its cache warm.
        self._seats = {
            spec.label: asyncio.Semaphore(spec.concurrency)
            for spec in work.players
            if spec.concurrency
        }

    def stops(self) -> Stops:
        down = [
            f"Gave up on {label}: its server did not answer in {count} episodes in a row. "
            "Run the same command again when it is back."
            for label, count in self._unreachable.items()
            if count >= _GIVE_UP_AFTER
        ]
        unavailable = [*self._playing.unavailable.values(), *self._judging.unavailable.values()]
        spent = [self._over_budget] if self._over_budget else []
        return Stops(tuple(dict.fromkeys(unavailable)), (*down, *spent))

    async def work_on(self) -> None:
        for job in self._jobs:
            if self._over_budget or self._judging.unavailable:
                return
            try:
                async with self._within_budget(job):
                    if not self._over_budget:
                        await self._finish(job)
            except BudgetSpent as reason:
                self._over_budget = str(reason)
            await asyncio.sleep(0)  # scripted agents never wait, and Ctrl-C needs a turn

    def _within_budget(self, job: Job) -> AbstractAsyncContextManager[None]:
        budget, calls = self._playing.budget, self._store.calls
        if budget is None:
            return nullcontext()
        return budget.episode(lambda: sum(usage.cost or 0.0 for usage in calls.usage(job.id)))

    async def _finish(self, job: Job) -> None:
        played = self._store.played(job.id)
        if played.status != "done" and self._work.play:
            async with AsyncExitStack() as stack:
                for label in sorted(self._seats.keys() & job.models):
                    await stack.enter_async_context(self._seats[label])
                if any(map(self._is_stopped, job.models)):
                    self._playing.progress.total -= 1
                    return
                played = await self._play(job, self._work.play)
            self._store.save_played(job.id, played)
        if played.status == "done" and self._work.judge:
            await self._judge(job, played.record, self._work.judge)
        self._playing.progress.finished()

    def _is_stopped(self, label: str) -> bool:
        return label in self._playing.unavailable or self._unreachable[label] >= _GIVE_UP_AFTER

    async def _play(self, job: Job, play: Play) -> Played:
        record = Record()
        recorder = Recorder(self._playing, self._store.calls, job.id, PLAY)
        try:
            with self._playing.progress.following(record):
                await play(job, recorder.model, record)
        except (CallFailed, ModelUnavailable) as error:
            if isinstance(error, Unreachable):
                self._unreachable.update(job.models)
            return Played("failed", str(error), record)
        except (BudgetSpent, sqlite3.Error):
            raise
        except Exception as error:  # noqa: BLE001 - a user's agent fails its own episode only
            _log.debug("Episode %s raised", job.id, exc_info=True)
            return Played("failed", _describe(error), record)
        for label in job.models:
            self._unreachable[label] = 0
        return Played("done", None, record)

    async def _judge(self, job: Job, record: Record, choice: JudgeChoice) -> None:
        attempt = self._store.verdict(job.id, *choice.key).attempt
        scope = f"{choice.name} {choice.version} {attempt}"
        judge = choice.build(Recorder(self._judging, self._store.calls, job.id, scope).model)
        try:
            marks = await judge.mark(self._work.facts(job), record.events)
            verdict = Verdict(tuple(marks), None, attempt)
        except (CallFailed, ModelUnavailable) as error:
            verdict = Verdict(None, str(error), attempt)
        except JudgeFailed as error:
            verdict = Verdict(None, str(error), attempt + 1)
        self._store.save_verdict(job.id, *choice.key, verdict)


def _describe(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
