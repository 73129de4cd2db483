"""Playing meetings."""

import logging
from collections.abc import Iterable
from typing import Any, Literal, overload

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.folders import finish
from whoknows.api.playing import Sitting
from whoknows.api.scenarios import Sources, played_through
from whoknows.errors import InputError
from whoknows.judges.choice import choose_judge
from whoknows.meeting.estimate import project
from whoknows.meeting.plan import MEETINGS, Plan, across_sectors
from whoknows.meeting.protocol import Order, Rules
from whoknows.meeting.reading import load
from whoknows.meeting.results import Run
from whoknows.meeting.scenario import Scenario
from whoknows.meeting.strategies import load_strategy
from whoknows.runs import Limits, Work, wait_for
from whoknows.runs.projection import Projection

_log = logging.getLogger("whoknows")
_PROBLEMS_TOLD = 20


@overload
def run(scenarios: Sources = (), *, dry_run: Literal[False] = False, **options: Any) -> Run: ...
@overload
def run(scenarios: Sources = (), *, dry_run: Literal[True], **options: Any) -> Projection: ...
def run(  # type: ignore[misc]  # the overloads pass on these same options
    scenarios: Sources = (),
    *,
    model: str | Iterable[str] = "local",
    strategy: str | Iterable[str] = "vanilla",
    rounds: int | None = None,
    order: Order = "table",
    repeats: int = 1,
    limit: int | None = None,
    seed: int = 0,
    skip_invalid: bool = False,
    judge: str = DEFAULT_JUDGE,
    base_url: str | None = None,
    models: PathName | None = None,
    out: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    ray: bool | str = False,
    progress: bool = False,
    dry_run: bool = False,
) -> Run | Projection:
    """Play and score each scenario with each model and strategy. The same call again resumes.

    The arguments are the options of `whoknows run`. A model that cannot be used, as with a wrong
    key, raises `ModelUnavailable` once the other models have finished.
    """
    arguments.at_least_one(repeats, "--repeats")
    arguments.at_least_one(limit, "--limit")
    limits = Limits(concurrency, max_cost, progress, ray)
    aliases = arguments.aliases_in(models)
    strategies = map(load_strategy, arguments.names(strategy, "--strategy"))
    plan = Plan(
        models=arguments.model_specs(model, aliases, base_url),
        strategies=arguments.by_name(((s.name, s) for s in strategies), "Rename one's file."),
        rules=Rules(rounds, order),
        scenarios={
            scenario.id: scenario
            for scenario in across_sectors(_playable(scenarios, skip_invalid, rounds))[:limit]
        },
        seeds=range(seed, seed + repeats),
    )
    chosen = None if judge == "none" else choose_judge(judge, aliases)
    work = Work(plan.jobs, plan.facts, chosen, plan.play, plan.players)
    sitting = Sitting(plan, work, limits, out)
    if dry_run:
        with sitting.so_far() as stored:
            return wait_for(project(plan, chosen, stored, concurrency))
    with sitting.planned(MEETINGS) as store:
        return finish(store, work, limits)


def _playable(sources: Sources, skip_invalid: bool, rounds: int | None) -> list[Scenario]:
    checked = load(arguments.paths(sources))
    if rounds is None:  # a budget that the user sets may be meant to be too short
        checked = played_through(checked, Rules(), None)
    sound = [item.scenario for item in checked if item.ok and item.scenario]
    broken = [item for item in checked if not item.ok]
    failing = f"{len(broken)} of {len(checked)} scenarios fail the check"
    if broken and not (skip_invalid and sound):
        first = [
            f"  {item.id} ({item.source}): {item.problems[0].message}"
            for item in broken[:_PROBLEMS_TOLD]
        ]
        if rest := broken[_PROBLEMS_TOLD:]:
            first.append(f"  and {', '.join(item.id for item in rest)}")
        fix = "`whoknows check` lists every problem"
        fix += ", and --skip-invalid plays the other scenarios." if sound else "."
        raise InputError("\n".join([f"{failing}:", *first, fix]))
    if broken:
        _log.warning("%s, and are skipped: %s", failing, ", ".join(item.id for item in broken))
    if warned := [item.id for item in checked if item.ok and item.warnings]:
        _log.warning("`whoknows check` has warnings about: %s", ", ".join(warned))
    return sound
