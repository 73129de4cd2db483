"""Keeping workers running, and finding each episode a place on one."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import ray
from ray.exceptions import RayError

from whoknows.runs.cluster import NoWorkers, actor
from whoknows.runs.cluster.link import Link, Lost
from whoknows.runs.cluster.shipping import Parcel

_log = logging.getLogger("whoknows")
_FAILED_STARTS = 3
_WAIT_FOR_THE_REST = 5
_TELL_AFTER = 30
_PATIENCE = 15


@dataclass(eq=False)
class Worker:
    """`aboard` holds, for each of its episodes, the most that may share a worker with it."""

    link: Link
    aboard: list[float] = field(default_factory=list)

    def takes(self, crowd: float) -> bool:
        fits = len(self.aboard) < min(self.aboard, default=crowd) and len(self.aboard) < crowd
        return fits and not self.link.closed.is_set()


class Pool:
    """`answers` are what workers may ask of the driver."""

    def __init__(
        self,
        parcel: Parcel,
        keys: dict[str, str],
        answers: Mapping[str, Callable[..., Awaitable[Any]]],
    ) -> None:
        self._parcel, self._keys, self._answers = ray.put(parcel), keys, answers
        defined = actor.define()
        self._release = defined.release()
        self._actor = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(defined)
        self._workers: list[Worker] = []
        self._broken: str | None = None
        self._changed = asyncio.Event()
        self._queue = asyncio.Lock()

    @asynccontextmanager
    async def running(self, most: int) -> AsyncIterator[None]:
        """Keep a worker on each of Ray's CPUs, up to `most`."""
        cpus = sum(node["Resources"].get("CPU", 0) for node in _living().values())
        size = max(1, min(most, int(cpus)))
        keepers = [asyncio.create_task(self._keep_one()) for _ in range(size)]
        try:
            await self._until(lambda: bool(self._workers))
            with suppress(TimeoutError):  # or the first would get all of the first episodes
                async with asyncio.timeout(_WAIT_FOR_THE_REST):
                    await self._until(lambda: len(self._workers) == size)
            _log.debug("%d of %d workers are ready.", len(self._workers), size)
            yield
        finally:
            for keeper in keepers:
                keeper.cancel()
            await asyncio.gather(*keepers, return_exceptions=True)

    @asynccontextmanager
    async def place(self, crowd: float) -> AsyncIterator[Worker]:
        """The least busy worker, with at most `crowd` episodes while this one is among them."""
        async with self._queue:  # nobody boards ahead of one that waits for a worker to empty
            await self._until(lambda: any(worker.takes(crowd) for worker in self._workers))
            free = (worker for worker in self._workers if worker.takes(crowd))
            worker = min(free, key=lambda worker: len(worker.aboard))
            worker.aboard.append(crowd)
        try:
            yield worker
        finally:
            if not worker.link.closed.is_set():  # a lost worker's list tells who was on it
                worker.aboard.remove(crowd)
            self._changed.set()

    async def _until(self, met: Callable[[], bool]) -> None:
        told = False
        while self._broken is None and not met():
            self._changed.clear()
            try:
                async with asyncio.timeout(_TELL_AFTER):
                    await self._changed.wait()
            except TimeoutError:
                if self._workers:
                    continue
                if ray.get_runtime_context().get_node_id() not in _living():
                    self._broken = "Ray has stopped on this machine. The same command resumes."
                elif not told:
                    _log.warning("Waiting for Ray to start a worker, which needs a free CPU.")
                    told = True
        if self._broken is not None:
            raise NoWorkers(self._broken)

    async def _keep_one(self) -> None:
        failed = 0
        try:
            while True:
                try:
                    await self._run_one()
                    failed = 0
                except (Lost, RayError, OSError) as error:
                    if (failed := failed + 1) == _FAILED_STARTS:
                        why = str(error).strip().rpartition("\n")[2] or "it ended"
                        raise NoWorkers(f"Ray's workers do not start: {why}") from error
        except Exception as error:  # noqa: BLE001 - raised where a worker is waited for
            self._broken = str(error)
            self._changed.set()

    async def _run_one(self) -> None:
        """Start a worker, and return when it is lost."""
        handle = self._actor.remote()
        try:
            host, port, release = await handle.listen.remote()
            if release != self._release:
                raise NoWorkers(
                    f"The Ray node {host} has {release}, and this is {self._release}. "
                    "Install the same on every node, in the environment that Ray was started from."
                )
            password = secrets.token_bytes(32)
            ended = asyncio.wrap_future(
                handle.serve.remote(self._parcel, password, self._keys).future()
            )
            try:
                await self._use(host, await self._connect(host, port, password), ended)
            finally:
                if not ended.cancel():
                    _log.debug("The worker on %s ended: %s", host, ended.exception())
        finally:
            ray.kill(handle)

    async def _connect(self, host: str, port: int, password: bytes) -> Link:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(_PATIENCE):
                wire, link = await loop.create_connection(lambda: Link(self._answers), host, port)
        except OSError as error:
            raise OSError(
                f"one on {host} cannot be reached at port {port}. "
                "Let this machine connect to any port of the other nodes."
            ) from error
        wire.write(password)
        return link

    async def _use(self, host: str, link: Link, ended: asyncio.Future[None]) -> None:
        # A machine that vanishes closes nothing. The wait is for replies that are yet to be read.
        ended.add_done_callback(lambda _: ended.get_loop().call_later(1, link.close))
        try:
            if problem := await link.ask("open", _log.getEffectiveLevel()):
                raise NoWorkers(f"On the Ray node {host}: {problem}")
            self._workers.append(worker := Worker(link))
            self._changed.set()
            await link.closed.wait()
            self._workers.remove(worker)
            _log.warning("A worker on %s was lost. Its episodes go on from their replies.", host)
        finally:
            link.close()


def _living() -> dict[str, Any]:
    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    return {node["NodeID"]: node for node in nodes if node["Alive"]}
