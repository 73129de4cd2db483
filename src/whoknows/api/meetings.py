"""Playing meetings."""

import logging
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, Literal, overload

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.casting import HUMAN, cast_of
from whoknows.api.folders import finish
from whoknows.api.playing import Sitting
from whoknows.api.scenarios import Sources, played_through
from whoknows.errors import InputError
from whoknows.judges.choice import choose_judge
from whoknows.meeting.conditions import TEAM_SIZE, Setting, Value, settings
from whoknows.meeting.estimate import project
from whoknows.meeting.plan import MEETINGS, Plan, across_sectors
from whoknows.meeting.probes import probed_rounds
from whoknows.meeting.protocol import Order, Rules
from whoknows.meeting.reading import load
from whoknows.meeting.results import Run
from whoknows.meeting.scenario import Scenario
from whoknows.meeting.strategies import load_strategy
from whoknows.meeting.timing import TURN_TIMEOUT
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
    model: str | Iterable[object] | object = "local",
    strategy: str | Iterable[str] = "vanilla",
    rounds: int | None = None,
    order: Order = "table",
    seat: Mapping[str, object] | None = None,
    partners: object | None = None,
    vary: Mapping[str, Value | Iterable[Value]] | None = None,
    probe: str | int | Iterable[str | int] | None = None,
    turn_timeout: float = TURN_TIMEOUT,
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

    The arguments are the options of `whoknows run`; a user's own agent may also be given as
    an object. A model that cannot be used, as with a wrong
    key, raises `ModelUnavailable` once the other models have finished.
    """
    arguments.at_least_one(repeats, "--repeats")
    arguments.at_least_one(limit, "--limit")
    if not 0 < turn_timeout <= math.inf:
        raise InputError(f"--turn-timeout must be more than 0 seconds, not {turn_timeout}.")
    limits = Limits(concurrency, max_cost, progress, ray)
    aliases, varied = arguments.aliases_in(models), settings(vary or {})
    tested, cast = cast_of(model, seat or {}, partners, aliases, base_url)
    if HUMAN in cast.own:
        if ray:
            raise InputError("A human plays at this terminal, and not on Ray. Leave out --ray.")
        limits = Limits(1, max_cost)
    strategies = map(load_strategy, arguments.names(strategy, "--strategy"))
    budgeted = rounds is not None or "rounds" in dict(varied[0])
    plan = Plan(
        models=tested,
        strategies=arguments.by_name(((s.name, s) for s in strategies), "Rename one's file."),
        rules=Rules(rounds, order),
        scenarios=_sampled(_playable(scenarios, skip_invalid, budgeted), limit, varied),
        seeds=range(seed, seed + repeats),
        settings=varied,
        cast=cast,
        probe=None if probe is None else probed_rounds(probe),
        turn_timeout=turn_timeout,
    )
    chosen = None if judge == "none" else choose_judge(judge, aliases)
    work = Work(plan.jobs, plan.facts, chosen, plan.play, plan.players)
    sitting = Sitting(plan, work, limits, out)
    if dry_run:
        with sitting.so_far() as stored:
            return wait_for(project(plan, chosen, stored, concurrency))
    with sitting.planned(MEETINGS) as store:
        return finish(store, work, limits)


def _sampled(
    scenarios: list[Scenario], limit: int | None, varied: Sequence[Setting]
) -> dict[str, Scenario]:
    """Where the team's size is varied, `limit` counts for each size."""
    samples = []
    for size in dict.fromkeys(dict(setting).get(TEAM_SIZE) for setting in varied):
        if not (fitting := [s for s in scenarios if size in (None, len(s.agents))]):
            sizes = ", ".join(map(str, sorted({len(s.agents) for s in scenarios})))
            raise InputError(
                f"--vary {TEAM_SIZE} picks scenarios by their size, and none has {size} agents "
                f"(they have {sizes}). Write some with: whoknows generate --agents {size}"
            )
        samples.append(across_sectors(fitting)[:limit])
    return {s.id: s for group in zip_longest(*samples) for s in group if s}


def _playable(sources: Sources, skip_invalid: bool, budgeted: bool) -> list[Scenario]:
    checked = load(arguments.paths(sources))
    if not budgeted:  # a budget that the user sets may be meant to be too short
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
