"""The driver's side of a run on Ray: a crew whose work is done by workers."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from whoknows.ledger import Mark
from whoknows.models import Message, Model, ModelSpec, Reply, Request, connect
from whoknows.models.connection import Gate
from whoknows.models.endpoint import find_endpoint
from whoknows.models.providers import PROVIDERS
from whoknows.runs.cluster.link import Link, Lost, unpack
from whoknows.runs.cluster.pool import Pool
from whoknows.runs.cluster.session import session
from whoknows.runs.cluster.shipping import Parcel, read_record, settings, write_record
from whoknows.runs.crew import Crew, Explained, Replay, Work
from whoknows.runs.jobs import Job, Models, Record

_log = logging.getLogger("whoknows")
_LOSSES = 3
_caller: ContextVar[tuple[Link, int]] = ContextVar("caller")
"""The worker whose request is being answered, and its number for that request."""


@asynccontextmanager
async def on_ray(
    work: Work, on_retry: Callable[[str], None], address: bool | str, at_once: int
) -> AsyncIterator[Crew]:
    """The embedded model and Inspect's stay with the driver, which has their files and keys."""
    async with AsyncExitStack() as stack:
        models: dict[ModelSpec, Model] = {}
        served = [spec for spec in work.specs if spec.provider in PROVIDERS]
        for number, spec in enumerate(work.specs):
            if spec in served:
                find_endpoint(spec)  # a missing key is found before Ray is started
                models[spec] = Gate(_AtCaller(number), spec.concurrency)
            else:
                models[spec] = await stack.enter_async_context(connect(spec, on_retry))
        parcel = Parcel.of(work)
        stack.enter_context(session(address))
        crew = _Remote(models, parcel, settings(served), on_retry)
        await stack.enter_async_context(crew.pool.running(at_once))
        yield crew


@dataclass(frozen=True, slots=True)
class _AtCaller:
    """A model that is reached from the worker that made the request, and still holds it."""

    number: int

    async def complete(self, request: Request) -> Reply:
        link, held = _caller.get()
        reply: Reply = await link.ask("send", self.number, held)
        return reply


@dataclass(slots=True)
class _Try:
    """One try at playing or judging an episode, on one worker."""

    link: Link
    models: Models
    record: Record
    messages: list[Message] = field(default_factory=list)


class _Remote:
    def __init__(
        self,
        models: dict[ModelSpec, Model],
        parcel: Parcel,
        keys: dict[str, str],
        on_retry: Callable[[str], None],
    ) -> None:
        self.models = models
        self.pool = Pool(parcel, keys, {"call": self._call, "retried": self._retried, "log": _told})
        self._on_retry = on_retry
        self._numbers = count()
        self._tries: dict[int, _Try] = {}
        self._unstored: sqlite3.Error | None = None

    async def play(self, job: Job, replay: Replay, record: Record) -> None:
        text, failure = await self._insist(replay, record, "play", job)
        played = read_record(text)
        record.events, record.outcome = played.events, played.outcome
        if failure:
            raise unpack(failure)

    async def mark(self, job: Job, replay: Replay, record: Record) -> tuple[Mark, ...]:
        return tuple(await self._insist(replay, record, "mark", job, write_record(record)))

    async def _insist(self, replay: Replay, record: Record, what: str, *arguments: Any) -> Any:
        """Go on elsewhere when a worker is lost.

        An episode that keeps losing its worker gets less company each time, and is blamed only
        when it has had none.
        """
        crowd, losses = math.inf, 0
        while True:
            async with self.pool.place(crowd) as worker:
                number = next(self._numbers)
                self._tries[number] = _Try(worker.link, replay(), record)
                try:
                    return await worker.link.ask(what, number, *arguments)
                except Lost:
                    losses += 1
                finally:
                    del self._tries[number]
                    if self._unstored:
                        raise self._unstored
            if losses >= _LOSSES and len(worker.aboard) == 1:
                raise Explained(
                    "Its worker died each time that it was tried, at last with nothing else to do. "
                    "Run it without --ray to see why."
                )
            if losses > 1:
                crowd = max(1, len(worker.aboard) // 4)

    async def _call(
        self,
        episode: int,
        reached: tuple[int, int],
        number: int,
        label: str,
        bare: Request,
        new: list[Message],
        order: list[int],
    ) -> Reply:
        if self._unstored or not (this := self._tries.get(episode)):
            raise Explained("The episode is over.")
        this.record.elsewhere, this.record.expected = reached
        this.messages += new
        request = replace(bare, messages=tuple([this.messages[at] for at in order]))
        _caller.set((this.link, number))
        try:
            return await this.models(label).complete(request)
        except sqlite3.Error as error:  # it ends the run, whatever the agent makes of it
            self._unstored = error
            raise
        except Lost:
            raise asyncio.CancelledError from None

    async def _retried(self, line: str) -> None:
        self._on_retry(line)


async def _told(level: int, line: str) -> None:
    _log.log(level, "%s", line)
