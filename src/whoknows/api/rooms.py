"""Playing trials in the room."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, overload

from whoknows.api import arguments
from whoknows.api.arguments import PathName
from whoknows.api.playing import Sitting, unless_stopped
from whoknows.api.reports import report
from whoknows.room.results import RoomRun, summarise
from whoknows.room.trials import TRIALS, stored_trials
from whoknows.runs import Limits, Work, execute, wait_for
from whoknows.runs.projection import Projection


@overload
def room(*, dry_run: Literal[False] = False, **options: Any) -> RoomRun: ...
@overload
def room(*, dry_run: Literal[True], **options: Any) -> Projection: ...
def room(  # type: ignore[misc]  # the overloads pass on these same options
    *,
    knower: str | Iterable[str] = "pcm",
    seeker: str | Iterable[str] = "pcm",
    trials: int = 200,
    physiology: float = 0.0,
    text_only: bool = False,
    wary: bool = False,
    seed: int = 0,
    judge: str = "exact",
    base_url: str | None = None,
    models: PathName | None = None,
    out: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    ray: bool | str = False,
    progress: bool = False,
    dry_run: bool = False,
) -> RoomRun | Projection:
    """Play `trials` for each knower with each seeker. The same call again resumes.

    The arguments are the options of `whoknows room`.
    """
    from whoknows.room.estimate import project
    from whoknows.room.plan import Plan, Seat

    arguments.at_least_one(trials, "--trials")
    reported = arguments.scored_by_rule(judge, "In the room, speech is read by rule")
    limits, aliases = Limits(concurrency, max_cost, progress, ray), arguments.aliases_in(models)
    fix = "Give each an alias in a --models file."

    def seats(given: str | Iterable[str], part: str) -> dict[str, Seat]:
        named = (
            Seat.named(n, part, aliases, base_url) for n in arguments.names(given, f"--{part}")
        )
        return arguments.by_name(((seat.label, seat) for seat in named), fix)

    knowers, seekers = seats(knower, "knower"), seats(seeker, "seeker")
    plan = Plan(knowers, seekers, trials, seed, float(physiology), text_only, wary)
    specs = arguments.by_name(((s.spec.label, s.spec) for s in plan.seats if s.spec), fix)
    work = Work(plan.jobs, lambda _: (), None, plan.play, list(specs.values()))
    sitting = Sitting(plan, work, limits, out)
    if dry_run:
        with sitting.so_far() as stored:
            return wait_for(project(plan, specs, stored, concurrency))
    with sitting.planned(TRIALS) as store:
        stops = wait_for(execute(store, work, limits))
        summary = summarise(stored_trials(store, plan.jobs()))
    stopped = stops.unavailable + stops.other
    run = RoomRun(summary.conditions, summary.order_effects, summary.errors, store.folder, stopped)
    if reported and any(condition.trials for condition in run.conditions):
        run = replace(run, report=report(store.folder))
    return unless_stopped(run, stops)
