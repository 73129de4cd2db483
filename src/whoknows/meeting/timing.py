"""A time limit on each turn of a user's own code, so that a hang fails one episode only."""

import asyncio
import inspect
import signal
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache
from typing import Any
from weakref import WeakSet

from whoknows.errors import CallFailed
from whoknows.meeting.agent import Action, Belief, View
from whoknows.models import Model, Reply, Request

TURN_TIMEOUT = 300.0
_TICK = 0.2
_acting: ContextVar["Timed | None"] = ContextVar("acting", default=None)
_last_tick: dict["Timed", float] = {}
_prepared: WeakSet[asyncio.AbstractEventLoop] = WeakSet()


class _Overdue(BaseException):
    """Not an `Exception`, so that the agent's own retry loop does not swallow it."""


class Timed:
    """Stands for the agent that `build` makes. `build` is given a wrapper for the agent's model.

    Time is counted in ticks of the event loop, so no agent is charged for the time in which
    another blocks it. Nor is it charged for waiting on its model, whose calls have their own limit.
    """

    def __init__(self, build: Callable[[Callable[[Model], Model]], Any], seconds: float) -> None:
        self._build = build
        self._agent: Any = None
        self._seconds = seconds
        self._used = 0.0
        self._calls = 0
        self._model_error: BaseException | None = None

    async def act(self, view: View) -> Action:
        action = await self._within_limit("act", view)
        if not isinstance(action, Action):
            kind = type(self._agent).__name__
            raise TypeError(f"{kind}.act must return an Action, not {action!r}")
        return action

    async def believe(self, view: View, topics: Mapping[str, str]) -> Mapping[str, Belief] | None:
        beliefs: Mapping[str, Belief] | None = await self._within_limit("believe", view, topics)
        return beliefs

    def tick(self) -> None:
        self._used += 0 if self._calls else _TICK
        if self._used > self._seconds and not self._calls:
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
            if error is self._model_error:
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
                self._agent = self._build(lambda model: _Untimed(self, model))
            if method != "act" and not hasattr(self._agent, method):
                return None
            function = getattr(self._agent, method)
            if inspect.iscoroutinefunction(function):
                return await function(*arguments)
            result = await asyncio.to_thread(function, *arguments)
            return await result if inspect.isawaitable(result) else result
        except (SystemExit, asyncio.CancelledError) as error:
            if self not in _last_tick:  # it was cancelled from here, and no one waits for it
                return None
            raise _Exited from error


class _Exited(Exception):
    pass


class _Untimed:
    def __init__(self, seat: Timed, model: Model) -> None:
        self._seat = seat
        self._model = model

    async def complete(self, request: Request) -> Reply:
        self._seat._calls += 1
        try:
            return await self._model.complete(request)
        except sqlite3.Error as error:
            self._seat._model_error = error
            raise
        finally:
            self._seat._calls -= 1


class _Threads(ThreadPoolExecutor):
    """An agent's work gets threads of its own, which hold up neither other work nor the exit."""

    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if _acting.get() is None:
            return super().submit(work, *args, **kwargs)
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(work(*args, **kwargs))
            except StopIteration as error:  # no future can carry one
                future.set_exception(RuntimeError(repr(error)))
            except BaseException as error:  # noqa: BLE001 - raised again where it is awaited
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future


def _prepare() -> None:
    if (loop := asyncio.get_running_loop()) not in _prepared:
        _prepared.add(loop)
        loop.set_default_executor(_Threads())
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
