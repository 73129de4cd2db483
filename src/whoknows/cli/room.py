from typing import Annotated

from typer import Option

from whoknows.cli import options

_AGENTS = "pcm (the default), pcm+MODEL, a vision-language MODEL or scripted/{}. Can be repeated."


def room(
    knower: Annotated[
        list[str] | None,
        Option(metavar="AGENT", help=_AGENTS.format("honest, liar, random (each :CHANNEL), still")),
    ] = None,
    seeker: Annotated[
        list[str] | None, Option(metavar="AGENT", help=_AGENTS.format("follower, random, still"))
    ] = None,
    trials: Annotated[int, Option(metavar="N", help="Split over the four conditions.")] = 200,
    physiology: Annotated[
        float, Option(metavar="RHO", help="The weight of the involuntary sign, 0 to 1.")
    ] = 0.0,
    text_only: Annotated[
        bool, Option("--text-only", help="Give models a description in place of the picture.")
    ] = False,
    wary: Annotated[bool, Option("--wary", help="Tell a model seeker it may be deceived.")] = False,
    seed: options.Seed = 0,
    judge: options.ByRule = "exact",
    base_url: options.BaseUrl = None,
    models: options.Models = None,
    out: options.Out = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    ray: options.Ray = None,
    dry_run: options.DryRun = False,
    as_json: options.Json = False,
) -> None:
    """Play trials in the room: one agent knows where the reward is, and the other seeks it."""
    from whoknows import api
    from whoknows.cli import outcome
    from whoknows.report.terminal.room import room_summary

    chosen = dict(  # noqa: C408 - reads as the call that it becomes
        knower=knower or "pcm",
        seeker=seeker or "pcm",
        trials=trials,
        physiology=physiology,
        text_only=text_only,
        wary=wary,
        seed=seed,
        judge=judge,
        base_url=base_url,
        models=models,
        out=out,
        concurrency=concurrency,
        max_cost=max_cost,
        ray=options.ray(ray),
        progress=True,
    )
    if dry_run:
        outcome.projected(api.room(dry_run=True, **chosen), ("knower", "seeker"), as_json)
    else:
        outcome.present(lambda: api.room(dry_run=False, **chosen), room_summary, as_json)
