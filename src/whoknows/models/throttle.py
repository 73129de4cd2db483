"""How many calls a model gets at once: one fewer for each 429, and more again with each reply."""

import asyncio
import math
from collections import deque

# For each reply. Concurrency holds while up to one call in six is refused, which a busy provider
# may do whatever our load. Halving on each 429 would then slow a run for nothing.
_GAIN = 0.2


class Throttle:
    """Lets calls in, in their order of arrival. There is no limit until the server sets one."""

    def __init__(self) -> None:
        self.limit = math.inf
        self.flying = 0
        self.replies = 0
        self.closures = 0
        """Refusals that came, or left the limit, at a single call."""
        self.shared = False
        """Whether calls have ever overlapped."""
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def enter(self) -> None:
        self.shared |= self.flying > 0
        if self.flying + 1 <= self.limit:
            self.flying += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.leave()
            raise

    def leave(self) -> None:
        self.flying -= 1
        self._admit()

    def _admit(self) -> None:
        while self._waiting and self.flying + 1 <= self.limit:
            if not (turn := self._waiting.popleft()).done():
                self.flying += 1
                turn.set_result(None)

    def answered(self) -> None:
        self.replies += 1
        self.limit += _GAIN

    def refused(self) -> None:
        """After a burst, the limit is the number of calls that the server took."""
        self.limit = max(1.0, min(self.limit, self.flying + 1 - _GAIN) - 1)
        self.closures += self.limit == 1

    def reopened(self) -> None:
        """A server that took nothing until a set time has a quota, so half of the calls return."""
        self.limit += 0.5
        self._admit()
