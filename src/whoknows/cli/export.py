import sys
from typing import Annotated, Literal

from typer import Option

from whoknows.cli import options


def export(
    folder: options.Folder,
    format: Annotated[
        Literal["jsonl", "csv"], Option(help="jsonl holds everything; csv the scores and counts.")
    ] = "jsonl",
    judge: options.ScoredBy = None,
) -> None:
    """Print a run's episodes, one a line."""
    from whoknows import api
    from whoknows.report.rows import write_csv, write_jsonl

    (write_csv if format == "csv" else write_jsonl)(api.export(folder, judge=judge), sys.stdout)
