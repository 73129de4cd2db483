"""One connection between the driver and a worker, over which each can ask things of the other.

Ray's own calls cannot reach a worker whose main thread is busy with an event loop, and a user's
agent can be interrupted only on that thread.
"""

import asyncio
import copyreg
import pickle
import struct
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import fields
from itertools import count
from operator import attrgetter
from typing import Any, cast

from whoknows.errors import CallFailed, JudgeFailed, ModelUnavailable, Unreachable
from whoknows.models.base import Message, PaidFailure, Reply, Request
from whoknows.runs.budget import BudgetSpent
from whoknows.runs.crew import Explained, reason

_SIZE = struct.Struct("!I")
_ACTED_ON = (Unreachable, CallFailed, ModelUnavailable, JudgeFailed, BudgetSpent)

Packed = tuple[type[Exception], tuple[Any, ...]]


def _pickle_plainly(kind: type) -> None:
    """A frozen dataclass's own way is slow enough to show in the driver's time."""
    values = attrgetter(*(each.name for each in fields(kind)))
    copyreg.pickle(kind, lambda thing: (kind, values(thing)))


for _kind in (Message, Request, Reply):
    _pickle_plainly(_kind)


class Lost(Exception):
    """The other side is gone."""


def pack(error: Exception) -> Packed:
    """An error in a form that always travels, and that leads to the same result."""
    if isinstance(error, PaidFailure):
        return PaidFailure, (str(error), error.paid)
    kind = next((kind for kind in _ACTED_ON if isinstance(error, kind)), None)
    return (kind, (str(error),)) if kind else (Explained, (reason(error),))


def unpack(packed: Packed) -> Exception:
    return packed[0](*packed[1])


class Link(asyncio.Protocol):
    """`answers` holds what the other side may ask for, by name."""

    def __init__(self, answers: Mapping[str, Callable[..., Awaitable[Any]]]) -> None:
        self._answers = answers
        self._loop = asyncio.get_running_loop()
        self._received = bytearray()
        self._numbers = count()
        self._asked: dict[int, asyncio.Future[Any]] = {}
        self._answering: dict[int, asyncio.Task[None]] = {}
        self.closed = asyncio.Event()

    async def ask(self, name: str, *arguments: Any) -> Any:
        """Cancelling this cancels the other side's work on it."""
        if self.closed.is_set():
            raise Lost
        number = next(self._numbers)
        self._write("ask", number, (name, arguments))
        self._asked[number] = answer = self._loop.create_future()
        try:
            return await answer
        except asyncio.CancelledError:
            self._write("cancel", number, None)
            raise
        finally:
            del self._asked[number]

    def tell(self, name: str, *arguments: Any) -> None:
        self._write("ask", next(self._numbers), (name, arguments))

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        """Tasks whose answers have arrived run before this does, so that no reply is dropped."""
        self.closed.set()
        for task in self._answering.values():
            task.cancel()
        for answer in self._asked.values():
            if not answer.done():
                answer.set_exception(Lost())

    def data_received(self, data: bytes) -> None:
        received = self._received
        received += data
        while len(received) >= _SIZE.size:
            end = _SIZE.size + _SIZE.unpack_from(received)[0]
            if len(received) < end:
                return
            self._take(*pickle.loads(received[_SIZE.size : end]))
            del received[:end]

    def _take(self, kind: str, number: int, body: Any) -> None:
        if kind == "ask":
            self._answering[number] = self._loop.create_task(self._answer(number, *body))
        elif kind == "cancel":
            if task := self._answering.get(number):
                self._loop.call_soon(task.cancel)  # once it has started, and read what it was sent
        elif (answer := self._asked.get(number)) and not answer.done():
            if kind == "value":
                answer.set_result(body)
            else:
                answer.set_exception(unpack(body))

    async def _answer(self, number: int, name: str, arguments: tuple[Any, ...]) -> None:
        try:
            self._write("value", number, await self._answers[name](*arguments))
        except Exception as error:  # noqa: BLE001 - raised on the other side
            self._write("error", number, pack(error))
        except asyncio.CancelledError:
            self._write("error", number, (Explained, ("It was cancelled.",)))
            raise
        finally:
            del self._answering[number]

    def _write(self, kind: str, number: int, body: Any) -> None:
        data = pickle.dumps((kind, number, body), pickle.HIGHEST_PROTOCOL)
        if not self._transport.is_closing():
            self._transport.write(_SIZE.pack(len(data)) + data)
