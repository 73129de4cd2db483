from functools import partial
from typing import Annotated, Literal

from typer import Option

from whoknows.cli import options
from whoknows.errors import InputError


def run(
    scenarios: options.Scenarios = None,
    model: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="provider/name[@URL], an alias, local (the default), your own agent as "
            "module:Name, or scripted/careful, prober, dumper, blabber, mistaken or silent. "
            "Can be repeated.",
        ),
    ] = None,
    strategy: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="vanilla (the default), cot-privacy, tom-coach, tom-belief, tom-prompt, "
            "ledger or file.py:Name. Can be repeated.",
        ),
    ] = None,
    rounds: options.Rounds = None,
    order: Annotated[
        Literal["table", "random", "simultaneous"], Option(help="The order of turns.")
    ] = "table",
    seat: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=SPEC",
            help="Give one seat, by name or number, to module:Name, file.py:Name, a model, a "
            "reference agent or human. Can be repeated.",
        ),
    ] = None,
    partners: Annotated[
        str | None,
        Option(metavar="SPEC", help="Test --model in every seat in turn, with these in the rest."),
    ] = None,
    vary: Annotated[
        list[str] | None,
        Option(
            metavar="KEY=A,B",
            help="Sweep order, channels, loss, memory, rounds or agents. Can be repeated.",
        ),
    ] = None,
    probe: Annotated[
        list[str] | None,
        Option(
            metavar="ROUNDS", help="Probe beliefs before these rounds, as in 1,3, and at the end."
        ),
    ] = None,
    turn_timeout: Annotated[
        float, Option(metavar="SECONDS", help="How long your own code may take for a turn.")
    ] = 300,
    repeats: Annotated[int, Option(metavar="N", help="Seeds to play each scenario with.")] = 1,
    limit: Annotated[
        int | None, Option(metavar="N", help="Play this many scenarios, evenly across sectors.")
    ] = None,
    seed: options.Seed = 0,
    skip_invalid: Annotated[
        bool, Option("--skip-invalid", help="Leave out scenarios that fail the check.")
    ] = False,
    judge: options.Judge = options.DEFAULT_JUDGE,
    base_url: options.BaseUrl = None,
    models: options.Models = None,
    out: options.Out = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    ray: options.Ray = None,
    dry_run: options.DryRun = False,
    fail_under: options.FailUnder = None,
    fail_over: options.FailOver = None,
    as_json: options.Json = False,
) -> None:
    """Play meetings and score them.

    The same command again resumes. With --judge none, meetings are only played.
    """
    from whoknows import api
    from whoknows.cli.outcome import conclude, projected

    chosen = dict(  # noqa: C408 - reads as the call that it becomes
        model=model or "local",
        strategy=strategy or "vanilla",
        rounds=rounds,
        order=order,
        seat=_pairs(seat, "--seat", "Buyer=mine.py:Agent"),
        partners=partners,
        vary=_pairs(vary, "--vary", "loss=0,0.2"),
        probe=probe or None,
        turn_timeout=turn_timeout,
        repeats=repeats,
        limit=limit,
        seed=seed,
        skip_invalid=skip_invalid,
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
        projected(api.run(scenarios or (), dry_run=True, **chosen), ("model", "strategy"), as_json)
    else:
        work = partial(api.run, scenarios or (), dry_run=False, **chosen)
        conclude(work, fail_under, fail_over, as_json)


def _pairs(given: list[str] | None, option: str, example: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in given or ():
        key, _, value = map(str.strip, text.partition("="))
        if not (key and value):
            raise InputError(f"{option} takes a name and a value, as in {example}; not {text!r}.")
        if key in pairs:
            raise InputError(f"{option} is given twice for {key!r}. Give it once.")
        pairs[key] = value
    return pairs
