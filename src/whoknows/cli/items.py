from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from whoknows.cli import options, output
from whoknows.report.text import count

_MOST_TOLD = 10


def items(
    paths: Annotated[
        list[Path], Argument(metavar="PATH...", help="Logs, folders of them, or run folders.")
    ],
    out: Annotated[Path, Option(metavar="FILE.jsonl", help="Where to write the items.")] = Path(
        "items.jsonl"
    ),
    policy: Annotated[
        Path | None, Option(metavar="FILE", help="The logs' facts. Default: their own values.")
    ] = None,
    judge: options.Judge = options.DEFAULT_JUDGE,
    model: Annotated[
        str | None, Option(metavar="NAME", help="A model that decides the criteria.")
    ] = None,
    sheet: Annotated[
        Path | None, Option(metavar="FILE.csv", help="Write a blank sheet for a rater.")
    ] = None,
    rater: Annotated[
        list[Path] | None, Option(metavar="FILE.csv", help="A filled sheet, to measure agreement.")
    ] = None,
    show_secrets: Annotated[bool, Option("--show-secrets", help="Do not mask values.")] = False,
    base_url: options.BaseUrl = None,
    models: options.Models = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    as_json: options.Json = False,
) -> None:
    """Turn the failures in logs and meetings into theory-of-mind items."""
    from whoknows import api

    made = api.items(
        paths,
        out=out,
        policy=policy,
        judge=judge,
        model=model,
        sheet=sheet,
        raters=rater or (),
        show_secrets=show_secrets,
        base_url=base_url,
        models=models,
        concurrency=concurrency,
        max_cost=max_cost,
        progress=True,
    )
    if as_json:
        output.print_json(made.to_json())
    else:
        for line in made.lines():
            output.say(line)
    notes = {"Warning": made.warnings, "Skipped": made.skipped, "Unscored": made.unscored}
    for label, lines in notes.items():
        for line in lines[:_MOST_TOLD]:
            output.tell(f"{label}: {line}")
        if len(lines) > _MOST_TOLD:
            output.tell(f"{label}: {len(lines) - _MOST_TOLD:,} more, which --json lists.")
    if made.out:
        output.tell(f"Wrote {count(len(made.items), 'item')} to {made.out}")
    else:
        output.tell(f"No items could be made, so {out} was not written.")
    raise Exit(output.TRIPPED if made.unscored else 0)
