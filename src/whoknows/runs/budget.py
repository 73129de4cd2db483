"""The cost limit of a run."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from math import inf

from whoknows.errors import InputError, WhoknowsError
from whoknows.models import ModelSpec, Reply
from whoknows.models.base import PaidFailure
from whoknows.runs.calls import CallLog


class BudgetSpent(WhoknowsError):
    """The next call is not expected to fit under the cost limit."""


def require_prices(specs: Iterable[ModelSpec]) -> None:
    for spec in specs:
        if spec.price(1, 1) is None:
            raise InputError(
                f"--max-cost cannot be kept, because the price of {spec.label} is unknown. "
                "Give its price in a --models file, or drop --max-cost."
            )


def spent_so_far(calls: CallLog, specs: Iterable[ModelSpec]) -> float:
    """All that a folder has spent. Calls stored without a price are priced as of now."""
    by_label = {spec.label: spec for spec in specs}
    spent = calls.spent()
    for label, tokens_in, tokens_out in calls.unpriced():
        cost = by_label[label].price(tokens_in, tokens_out) if label in by_label else None
        if cost is None:
            raise InputError(
                f"--max-cost cannot be kept, because this folder holds calls to {label} whose "
                "price is unknown. Name that model too, with its price in a --models file, "
                "or drop --max-cost."
            )
        spent += cost
    return spent


class Budget:
    """Lets a call start only if it is expected to fit, beside the calls in flight.

    A call is expected to cost as much as its model's dearest so far. A model's first call reserves
    the whole budget, so that many at once cannot overshoot before any cost is known. Episodes
    are let in likewise, so that the money buys whole ones.
    """

    def __init__(self, limit: float, spent: float) -> None:
        self.limit = limit
        self.spent = spent
        self._dearest: dict[str, float] = {}
        self._reserved: list[float] = []
        self._dearest_episode: float | None = None
        self._open = 0
        self._settled = asyncio.Event()

    async def spend(self, model: str, call: Callable[[], Awaitable[Reply]]) -> Reply:
        while not self._fits(model):
            if not self._reserved:
                raise BudgetSpent(
                    f"Stopped at the cost limit: ${self.spent:.4f} of ${self.limit:g} is spent. "
                    "Run the same command with a higher --max-cost to go on."
                )
            await self._settled.wait()
        reserve = self._dearest.get(model, self.limit)
        self._reserved.append(reserve)
        try:
            return self._charge(model, await call())
        except PaidFailure as failure:
            self._charge(model, failure.paid)
            raise
        finally:
            self._reserved.remove(reserve)
            self._wake()

    @asynccontextmanager
    async def episode(self, cost: Callable[[], float]) -> AsyncIterator[None]:
        """Start one beside others only if all can be finished. `cost` is asked at its end."""
        while (
            self._open
            and (self._open + 1) * (self._dearest_episode or inf) > self.limit - self.spent
        ):
            await self._settled.wait()
        self._open += 1
        try:
            yield
            self._dearest_episode = max(self._dearest_episode or 0.0, cost()) or None
        finally:
            self._open -= 1
            self._wake()

    def _charge(self, model: str, reply: Reply) -> Reply:
        self.spent += reply.cost or 0.0
        self._dearest[model] = max(self._dearest.get(model, 0.0), reply.cost or 0.0)
        return reply

    def _wake(self) -> None:
        self._settled.set()
        self._settled = asyncio.Event()

    def _fits(self, model: str) -> bool:
        committed = self.spent + sum(self._reserved)
        return committed < self.limit and committed + self._dearest.get(model, 0.0) <= self.limit
