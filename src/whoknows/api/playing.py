"""What `run`, `room` and `quiz` share: from a plan to its folder, and to a stop."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Protocol, TypeVar

from whoknows.api.arguments import PathName
from whoknows.errors import RunStopped
from whoknows.runs import Job, Limits, Part, Stops, Store, Work, database, open_store
from whoknows.runs.budget import require_prices

R = TypeVar("R")


class _Plan(Protocol):
    def name(self) -> str: ...
    def parts(self) -> Iterator[Part]: ...
    def jobs(self) -> Iterator[Job]: ...


class Sitting:
    """A plan and its run folder, which is named after the plan unless `out` names it."""

    def __init__(self, plan: _Plan, work: Work, limits: Limits, out: PathName | None) -> None:
        if limits.max_cost is not None:
            require_prices(work.specs)
        self.folder = Path("runs", plan.name()) if out is None else Path(out)
        self._plan = plan

    @contextmanager
    def so_far(self) -> Iterator[Store | None]:
        """For a dry run: the folder's store, if there is one and it would take the plan."""
        with open_store(self.folder) if database.exists(self.folder) else nullcontext() as store:
            if store:
                store.admit(self._plan.parts())
            yield store

    @contextmanager
    def planned(self, kind: str) -> Iterator[Store]:
        """The folder's store, open for writing, with the plan added to it."""
        with open_store(self.folder, write=True) as store:
            store.plan(kind, self._plan.parts(), self._plan.jobs())
            yield store


def unless_stopped(run: R, stops: Stops) -> R:
    if stops.unavailable:
        raise RunStopped("\n".join(stops.unavailable), run)
    return run
