"""Calling async code from plain code, in a script or in a notebook."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Run to the end. Where a loop is already running, as in a notebook, use another thread."""
    if not _loop_is_running():
        return asyncio.run(work)
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)

    def finish() -> T:
        with asyncio.Runner(loop_factory=lambda: loop):
            asyncio.set_event_loop(loop)
            return loop.run_until_complete(task)

    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(finish)
        try:
            wait([result])
        except KeyboardInterrupt:
            with suppress(RuntimeError):  # the loop has just closed
                loop.call_soon_threadsafe(task.cancel)
            raise
        return result.result()


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
