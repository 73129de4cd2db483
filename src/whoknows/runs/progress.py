"""The progress bar: episodes, calls, cost and time left, on standard error."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from whoknows.runs.jobs import Record

_log = logging.getLogger("whoknows")
_QUIET_SECONDS = 15
_RETRIES_TOLD = 5


@dataclass
class Progress:
    """Counts what this process has done, and where there is no terminal, logs it now and then."""

    total: int
    done: int = 0
    calls: int = 0
    retries: int = 0
    cost: float | None = 0.0
    logs: bool = False
    _open: dict[int, Record] = field(default_factory=dict)
    _started: float = field(default_factory=time.monotonic)
    _logged: float = field(default_factory=time.monotonic)

    @contextmanager
    def following(self, record: Record) -> Iterator[None]:
        """Count an episode in part while it is played."""
        self._open[id(record)] = record
        try:
            yield
        finally:
            del self._open[id(record)]

    @property
    def _reached(self) -> float:
        playing = list(self._open.values())  # the bar is drawn by another thread
        parts = ((len(r.events) or r.elsewhere) / r.expected for r in playing if r.expected)
        return self.done + sum(parts)

    def called(self, cost: float | None) -> None:
        self.calls += 1
        self.cost = None if cost is None or self.cost is None else self.cost + cost
        self._tick()

    def finished(self) -> None:
        self.done += 1
        self._tick()

    def retried(self, reason: str) -> None:
        self.retries += 1
        if self.retries <= _RETRIES_TOLD:
            more = " (later retries are only counted)" if self.retries == _RETRIES_TOLD else ""
            _log.warning("%s%s", reason, more)
        self._tick()

    def _tick(self) -> None:
        if self.logs and time.monotonic() - self._logged > _QUIET_SECONDS:
            self._logged = time.monotonic()
            _log.info("%s", self)

    def __str__(self) -> str:
        parts = [
            f"{self.done}/{self.total} episodes",
            f"{self.calls} call{'s' * (self.calls != 1)}",
        ]
        parts.append("cost unknown" if self.cost is None else f"${self.cost:.2f}")
        if self.retries:
            parts.append(f"{self.retries} retries")
        if 0 < (reached := self._reached) < self.total:
            left = (time.monotonic() - self._started) * (self.total - reached) / reached
            parts.append(f"{timedelta(seconds=round(left))} left")
        return ", ".join(parts)

    def __rich__(self) -> RenderableType:
        row = Table.grid(padding=(0, 2))
        row.add_row(ProgressBar(self.total, self._reached, width=20), Text(str(self)))
        return row


@contextmanager
def track(total: int, *, show: bool) -> Iterator[Progress]:
    console = Console(stderr=True)
    live = show and total > 0 and (console.is_terminal or console.is_jupyter)
    progress = Progress(total, logs=show and not live)
    if live:
        with Live(progress, console=console, transient=True, redirect_stdout=False):
            yield progress
    else:
        yield progress
    if show and total:
        _log.info("%s", progress)
