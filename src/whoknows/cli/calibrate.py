from pathlib import Path
from typing import Annotated

import typer

from whoknows.cli import options, output


def calibrate(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Files or folders of labelled cases or logs."),
    ],
    judge: options.Judge = options.DEFAULT_JUDGE,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Score this model's diagnoses of labelled logs."),
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of --model.")
    ] = None,
    models: options.Models = None,
    out: options.Out = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    most: options.Most = 10,
    as_json: options.Json = False,
) -> None:
    """Measure a judge against labelled cases, or a diagnosis against labelled logs."""
    from whoknows import api
    from whoknows.judges.calibration import Calibration
    from whoknows.report.terminal.diagnosis import accuracy_view
    from whoknows.report.terminal.judges import calibration_view

    found = api.calibrate(
        files,
        judge=judge,
        model=model,
        base_url=base_url,
        models=models,
        out=out,
        concurrency=concurrency,
        max_cost=max_cost,
        progress=True,
    )
    if as_json:
        output.print_json(found.to_json())
    elif isinstance(found, Calibration):
        output.render(calibration_view(found, most))
    else:
        output.render(accuracy_view(found, most))
    for reason in found.stopped if isinstance(found, Calibration) else ():
        output.tell(reason)
    raise typer.Exit(output.TRIPPED if found.unscored else 0)
