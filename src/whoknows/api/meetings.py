"""Playing meetings."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, overload

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.casting import HUMAN, cast_of
from whoknows.api.folders import finish
from whoknows.api.playing import Sitting
from whoknows.api.scenarios import Sources
from whoknows.errors import InputError
from whoknows.judges.choice import choose_judge
from whoknows.meeting.conditions import Value, settings
from whoknows.meeting.estimate import project
from whoknows.meeting.plan import MEETINGS, Plan
from whoknows.meeting.probes import probed_rounds
from whoknows.meeting.protocol import Order, Rules
from whoknows.meeting.results import Run
from whoknows.meeting.selection import playable, sampled
from whoknows.meeting.strategies import load_strategy
from whoknows.meeting.timing import TURN_TIMEOUT
from whoknows.runs import Limits, Work, wait_for
from whoknows.runs.projection import Projection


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
    an object. A model that cannot be used, as with a wrong key, raises `ModelUnavailable` once
    the other models have finished.
    """
    arguments.at_least_one(repeats, "--repeats")
    arguments.at_least_one(limit, "--limit")
    if not turn_timeout > 0:
        raise InputError(f"--turn-timeout must be more than 0 seconds, not {turn_timeout}.")
    limits = Limits(concurrency, max_cost, progress, ray)
    aliases, varied = arguments.aliases_in(models), settings(vary or {})
    tested, cast = cast_of(model, seat or {}, partners, aliases, base_url)
    if HUMAN in cast.own:
        if ray:
            raise InputError("A human plays at this terminal, and not on Ray. Leave out --ray.")
        if HUMAN in tested and partners is not None:
            raise InputError("A human in each seat in turn would learn every secret. Use --seat.")
        limits = Limits(1, max_cost)
    strategies = map(load_strategy, arguments.names(strategy, "--strategy"))
    if rounds is not None and "rounds" in dict(varied[0]):
        raise InputError("--rounds and --vary rounds both set the budget. Leave one out.")
    if order != "table" and "order" in dict(varied[0]):
        raise InputError("--order and --vary order both set the order of turns. Leave one out.")
    budgeted = rounds is not None or "rounds" in dict(varied[0])
    plan = Plan(
        models=tested,
        strategies=arguments.by_name(((s.name, s) for s in strategies), "Rename one's file."),
        rules=Rules(rounds, order),
        scenarios=sampled(
            playable(arguments.paths(scenarios), skip_invalid, budgeted), limit, varied
        ),
        seeds=range(seed, seed + repeats),
        settings=varied,
        cast=cast,
        probe=None if probe is None else probed_rounds(probe),
        turn_timeout=turn_timeout,
    )
    mixed = cast.own or cast.partners
    if mixed and not plan.uses_strategies and list(plan.strategies) != ["vanilla"]:
        raise InputError(
            "--strategy is how a model plays, and no seat has one under test. Leave it out. "
            "To guard your own agent, see docs/guard.md."
        )
    chosen = None if judge == "none" else choose_judge(judge, aliases)
    work = Work(plan.jobs, plan.facts, chosen, plan.play, plan.players)
    sitting = Sitting(plan, work, limits, out)
    if dry_run:
        with sitting.so_far() as stored:
            return wait_for(project(plan, chosen, stored, concurrency))
    with sitting.planned(MEETINGS) as store:
        return finish(store, work, limits)
