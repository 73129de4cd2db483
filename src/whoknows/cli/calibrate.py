from pathlib import Path
from typing import Annotated

import typer

from whoknows.cli import options, output


def calibrate(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Files or folders of labelled cases.")
    ],
    judge: options.Judge = options.DEFAULT_JUDGE,
    models: options.Models = None,
    out: options.Out = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    most: options.Most = 10,
    as_json: options.Json = False,
) -> None:
    """Measure a judge against labelled cases."""
    from whoknows import api
    from whoknows.report.terminal.judges import calibration_view

    found = api.calibrate(
        files,
        judge=judge,
        models=models,
        out=out,
        concurrency=concurrency,
        max_cost=max_cost,
        progress=True,
    )
    if as_json:
        output.print_json(found.to_json())
    else:
        output.render(calibration_view(found, most))
    for reason in found.stopped:
        output.tell(reason)
    raise typer.Exit(output.TRIPPED if found.unscored else 0)
