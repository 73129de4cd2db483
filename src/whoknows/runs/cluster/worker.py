"""A worker's side of a run. It keeps nothing that the driver could not give to another."""

import asyncio
import hmac
import logging
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from whoknows.errors import WhoknowsError
from whoknows.ledger import Mark
from whoknows.models import Message, Reply, Request
from whoknows.runs.cluster.link import Link, Packed, pack
from whoknows.runs.cluster.shipping import Parcel, read_record, write_record
from whoknows.runs.crew import Crew, Replay, here, reason
from whoknows.runs.jobs import Job, Record

_PATIENCE = 10


def serve(listener: socket.socket, parcel: Parcel, password: bytes, keys: dict[str, str]) -> None:
    """Work for the first caller that knows the password, until it hangs up."""
    for name, value in keys.items():
        if value:
            os.environ[name] = value
        else:
            os.environ.pop(name, None)
    with listener:
        while not _knows(caller := listener.accept()[0], password):
            caller.close()
    caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    asyncio.run(_Worker(parcel).serve(caller))


def _knows(caller: socket.socket, password: bytes) -> bool:
    caller.settimeout(_PATIENCE)
    with suppress(OSError):
        return hmac.compare_digest(caller.recv(len(password), socket.MSG_WAITALL), password)
    return False


@dataclass(slots=True)
class _Episode:
    """`sent` numbers the messages that the driver has, which each later request repeats."""

    number: int
    record: Record
    sent: dict[Message, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _Model:
    call: Callable[[Request], Awaitable[Reply]]

    async def complete(self, request: Request) -> Reply:
        return await self.call(request)


class _Relay(logging.Handler):
    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link, self._loop = link, asyncio.get_running_loop()

    def emit(self, record: logging.LogRecord) -> None:
        self._loop.call_soon_threadsafe(self._link.tell, "log", record.levelno, self.format(record))


class _Worker:
    _crew: Crew

    def __init__(self, parcel: Parcel) -> None:
        self._parcel = parcel
        self._opened = AsyncExitStack()
        self._numbers = count()
        self._requests: dict[int, Request] = {}

    async def serve(self, driver: socket.socket) -> None:
        self._link = Link(
            {"open": self._open, "play": self._play, "mark": self._mark, "send": self._send}
        )
        async with self._opened:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: self._link, driver)
            await self._link.closed.wait()

    async def _open(self, level: int) -> str | None:
        """Get ready, or say why not."""
        log = logging.getLogger("whoknows")
        log.handlers, log.propagate = [_Relay(self._link)], False
        log.setLevel(level)
        try:
            work = self._parcel.open()
            if work.judge:
                work.judge.load()
            self._specs = work.specs
            retried = partial(self._link.tell, "retried")
            self._crew = await self._opened.enter_async_context(here(work, retried))
        except WhoknowsError as error:
            return str(error)
        except Exception as error:  # noqa: BLE001 - a user's code may raise anything as it loads
            return f"{reason(error)}. Install what your own code needs on every node."
        return None

    async def _play(self, number: int, job: Job) -> tuple[str, Packed | None]:
        record, failure = Record(), None
        try:
            await self._crew.play(job, self._replay(_Episode(number, record)), record)
        except Exception as error:  # noqa: BLE001 - raised by the driver
            failure = pack(error)
        return write_record(record), failure

    async def _mark(self, number: int, job: Job, played: str) -> tuple[Mark, ...]:
        record = read_record(played)
        marks = await self._crew.mark(job, self._replay(_Episode(number, record)), record)
        return tuple(Mark(m.event, m.fact, m.kind, m.quote) for m in marks)  # of no user's class

    def _replay(self, episode: _Episode) -> Replay:
        return lambda: lambda label: _Model(partial(self._call, episode, label))

    async def _call(self, episode: _Episode, label: str, request: Request) -> Reply:
        sent, new, order = episode.sent, [], []
        for message in request.messages:
            known = len(sent)
            order.append(at := sent.setdefault(message, known))
            if at == known:
                new.append(message)
        number = next(self._numbers)
        self._requests[number] = request
        asked = (number, label, replace(request, messages=()), new, order)
        reached = len(episode.record.events), episode.record.expected
        try:
            reply: Reply = await self._link.ask("call", episode.number, reached, *asked)
        finally:
            del self._requests[number]
        return reply

    async def _send(self, model: int, request: int) -> Reply:
        return await self._crew.models[self._specs[model]].complete(self._requests[request])
