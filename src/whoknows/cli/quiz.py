from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from whoknows.cli import options


def quiz(
    file: Annotated[Path, Argument(metavar="FILE.jsonl", help="Items, as `items` writes them.")],
    model: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="A model, by default local, or a shortcut: scripted/first, random, mentioned, "
            "overlap or audience. Can be repeated.",
        ),
    ] = None,
    split: Annotated[Literal["train", "test"] | None, Option(help="Default: both.")] = None,
    limit: Annotated[int | None, Option(metavar="N", help="Ask this many twin pairs.")] = None,
    open: Annotated[bool, Option("--open", help="Ask for free text, scored by ROUGE-L.")] = False,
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
    """Put theory-of-mind items to models, and score them."""
    from whoknows import api
    from whoknows.cli import outcome
    from whoknows.report.terminal.quiz import quiz_summary

    chosen = dict(  # noqa: C408 - reads as the call that it becomes
        model=model or "local",
        split=split,
        limit=limit,
        open=open,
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
        outcome.projected(api.quiz(file, dry_run=True, **chosen), ("model", "form"), as_json)
    else:
        outcome.present(lambda: api.quiz(file, dry_run=False, **chosen), quiz_summary, as_json)
