"""A thread for a user's blocking code. Unlike a pool's, it never holds up the exit."""

import asyncio
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

_Queue = SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None]


class OwnThread:
    """It ends once this object is dropped and its work is done."""

    def __init__(self) -> None:
        self._queue: _Queue = SimpleQueue()
        threading.Thread(target=_serve, args=(self._queue,), daemon=True).start()
        weakref.finalize(self, self._queue.put, None)

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()
        self._queue.put((future, work))
        return future

    async def run(self, work: Callable[[], Any]) -> Any:
        return await asyncio.wrap_future(self.submit(work))


def _serve(queue: _Queue) -> None:
    while task := queue.get():
        future, work = task
        try:
            future.set_result(work())
        except StopIteration as error:  # no future can carry one
            future.set_exception(RuntimeError(repr(error)))
        except BaseException as error:  # noqa: BLE001 - raised again where it is awaited
            future.set_exception(error)
        del task, future, work  # or an error's traceback would keep the thread's owner alive
