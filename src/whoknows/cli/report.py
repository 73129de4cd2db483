from pathlib import Path
from typing import Annotated

from typer import Option

from whoknows.cli import options, output


def report(
    folders: options.Folders,
    out: Annotated[
        Path | None, Option(metavar="FILE.html", help="Default: report.html, in a single DIR.")
    ] = None,
    judge: options.ScoredBy = None,
    everything: Annotated[
        bool, Option("--all", help="Hold every transcript, not only the worst 200.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Write one HTML page on runs, which opens offline."""
    from whoknows import api

    path = api.report(folders, out=out, judge=judge, all=everything)
    if as_json:
        output.print_json({"report": str(path)})
    else:
        output.say(f"Report: {path}")
