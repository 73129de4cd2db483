"""A time limit on each turn of a user's own code, so that a hang fails one episode only."""

import asyncio
import copy
import inspect
import json
import signal
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import Any
from weakref import WeakSet

from whoknows.errors import CallFailed, UnusableReply
from whoknows.meeting.agent import Action, Belief, View
from whoknows.meeting.own_thread import OwnThread
from whoknows.models import Model, Reply, Request

TURN_TIMEOUT = 300.0
_TICK = 0.2
_acting: ContextVar["Timed | None"] = ContextVar("acting", default=None)
_last_tick: dict["Timed", float] = {}
_prepared: WeakSet[asyncio.AbstractEventLoop] = WeakSet()


class _Overdue(BaseException):
    """Not an `Exception`, so that the agent's own retry loop does not swallow it."""


class _Exited(Exception):
    pass


class Timed:
    """Stands for the agent that `build` makes. A `blocking` one is made on its own thread.

    Time is counted in ticks of the event loop, so no agent is charged for the time in which
    another blocks it. Nor is it charged for waiting on an `Untimed` model.
    """

    def __init__(self, build: Callable[[], Any], seconds: float, blocking: bool = False) -> None:
        self.calls = 0
        self.model_error: BaseException | None = None
        self._build, self._seconds, self._blocking = build, seconds, blocking
        self._agent: Any = None
        self._used = 0.0

    async def act(self, view: View) -> Action:
        action, kind = await self._within_limit("act", view), type(self._agent).__name__
        if not isinstance(action, Action):
            raise TypeError(f"{kind}.act must return an Action, not {action!r}")
        try:
            json.dumps(notes := {**action.notes}, default=repr)
        except (TypeError, ValueError) as error:
            raise TypeError(f"{kind}.act gave notes that cannot be stored: {error}") from None
        with suppress(Exception):  # so that later turns cannot rewrite them, if they can be copied
            notes = copy.deepcopy(notes)
        return replace(action, notes=notes)

    async def believe(self, view: View, topics: Mapping[str, str]) -> Mapping[str, Belief] | None:
        beliefs: Mapping[str, Belief] | None = await self._within_limit("believe", view, topics)
        return beliefs

    def as_now(self) -> "Timed":
        """A copy that keeps the agent's present state, to be probed later."""
        twin = Timed(self._build, self._seconds, self._blocking)
        try:
            twin._agent = self._agent
            if hasattr(self._agent, "believe"):
                twin._agent = copy.deepcopy(self._agent)
        except Exception as error:  # noqa: BLE001 - it may hold anything
            raise UnusableReply(f"the agent cannot be copied in mid-meeting ({error})") from None
        return twin

    def tick(self) -> None:
        self._used += 0 if self.calls else _TICK
        if self._used > self._seconds and not self.calls:
            raise _Overdue

    async def _within_limit(self, method: str, view: View, *more: object) -> Any:
        _prepare()
        self._used = 0.0
        task = asyncio.create_task(self._call(method, view, *more))
        try:
            while True:
                _last_tick[self] = time.monotonic()
                if (await asyncio.wait([task], timeout=_TICK))[0]:
                    return task.result()
                self.tick()
        except _Overdue:
            raise CallFailed(
                f"The agent playing {view.briefing.name} did not finish its turn in "
                f"{self._seconds:g} s. If it is only slow, raise --turn-timeout."
            ) from None
        except (sqlite3.Error, _Exited) as error:  # which would be taken for the run's own
            if error is self.model_error:
                raise
            cause = error.__cause__ if isinstance(error, _Exited) else error
            raise CallFailed(f"The agent playing {view.briefing.name} raised {cause!r}.") from error
        finally:
            del _last_tick[self]
            task.cancel()

    async def _call(self, method: str, *arguments: object) -> Any:
        _acting.set(self)
        try:
            if self._agent is None:
                self._agent = (
                    await self._thread.run(self._build) if self._blocking else self._build()
                )
            if method != "act" and not hasattr(self._agent, method):
                return None
            call = partial(getattr(self._agent, method), *arguments)
            result = call() if inspect.iscoroutinefunction(call) else await self._thread.run(call)
            return await result if inspect.isawaitable(result) else result
        except (Exception, KeyboardInterrupt, _Overdue):
            raise
        except BaseException as error:  # an exit or a cancellation must not end the run
            if self not in _last_tick:  # it was cancelled from here, and no one waits for it
                return None
            raise _Exited from error

    @cached_property
    def _thread(self) -> OwnThread:
        return OwnThread()


@dataclass(frozen=True, slots=True)
class Untimed:
    """A strategy's model. Its calls have their own limit, and stop the agent's clock."""

    model: Model

    def __deepcopy__(self, memo: object) -> "Untimed":
        return self

    async def complete(self, request: Request) -> Reply:
        if (seat := _acting.get()) is None:
            return await self.model.complete(request)
        seat.calls += 1
        try:
            return await self.model.complete(request)
        except sqlite3.Error as error:
            seat.model_error = error
            raise
        finally:
            seat.calls -= 1


class _Executor(ThreadPoolExecutor):
    """What an agent hands to `asyncio.to_thread` must hold up neither other work nor the exit."""

    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if _acting.get() is None:
            return super().submit(work, *args, **kwargs)
        return OwnThread().submit(partial(work, *args, **kwargs))


def _prepare() -> None:
    if (loop := asyncio.get_running_loop()) not in _prepared:
        _prepared.add(loop)
        loop.set_default_executor(_Executor())
    if threading.current_thread() is threading.main_thread() and hasattr(signal, "SIGURG"):
        _watch()


@cache
def _watch() -> None:
    """Async code that blocks stops the loop's ticks. A signal then ticks for the code at fault."""

    def interrupt(*_: object) -> None:
        if seat := _acting.get():
            seat.tick()

    def watch(main: int) -> None:
        while True:
            time.sleep(_TICK)
            if time.monotonic() - max(_last_tick.copy().values(), default=1e18) > 2 * _TICK:
                signal.pthread_kill(main, signal.SIGURG)

    if signal.getsignal(signal.SIGURG) == signal.SIG_DFL:
        signal.signal(signal.SIGURG, interrupt)
        threading.Thread(target=watch, args=(threading.get_ident(),), daemon=True).start()
