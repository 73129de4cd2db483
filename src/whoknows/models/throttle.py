"""How many calls a model gets at once: half as many after a 429, and more again with each reply."""

import asyncio
import math
from collections import deque

from whoknows.errors import Unreachable

_GAIN = 0.25  # for each reply, which makes a quarter more with each round of calls


class Throttle:
    """Lets calls in, in their order of arrival. There is no limit until the server sets one."""

    def __init__(self) -> None:
        self.limit = math.inf
        self.flying = 0
        self.replies = 0
        self.refusals = 0
        """Those since the last reply."""
        self.cuts = 0
        self.shared = False
        """Whether calls have ever overlapped."""
        self._waiting: deque[asyncio.Future[str | None]] = deque()

    async def enter(self) -> None:
        self.shared |= self.flying > 0
        if self.flying + 1 <= self.limit:
            self.flying += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            turned_away = await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and turn.result() is None:
                self.leave()
            raise
        if turned_away:
            raise Unreachable(turned_away)

    def leave(self) -> None:
        self.flying -= 1
        while self._waiting and self.flying + 1 <= self.limit:
            if not (turn := self._waiting.popleft()).done():
                self.flying += 1
                turn.set_result(None)

    def answered(self) -> None:
        self.replies += 1
        self.refusals = 0
        self.limit += _GAIN

    def refused(self, cuts: int) -> None:
        """`cuts` is as it was when the call was sent, so that a burst of refusals makes one cut."""
        self.refusals += 1
        if cuts == self.cuts:
            self.cuts += 1
            self.limit = max(1.0, min(self.limit, self.flying) / 2)

    def turn_away(self, reason: str) -> None:
        """Fail the calls that are waiting for their turn."""
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(reason)
