"""A comparison in a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType

from whoknows.report.comparison.pairing import Comparison
from whoknows.report.comparison.tables import sheets
from whoknows.report.terminal import plain, table


def comparison_view(comparison: Comparison) -> Iterator[RenderableType]:
    for caveat in comparison.caveats:
        yield plain(f"{caveat}\n", "bold yellow")
    for sheet in sheets(comparison):
        yield plain(sheet.title, "bold")
        yield table(sheet.headings[: sheet.labels], sheet.headings[sheet.labels :], sheet.rows)
        yield ""
    yield from map(plain, (comparison.basis, *comparison.notes))
