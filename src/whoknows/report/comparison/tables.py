"""A comparison as Markdown, CSV and LaTeX."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from whoknows.report.comparison.pairing import Comparison
from whoknows.report.text import csv_cell, printable, spanned

_LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{character: f"\\{character}" for character in "&%$#_{}"},
    # After a row's end, LaTeX would read these as its options.
    **{character: f"{{{character}}}" for character in "[]*"},
}


@dataclass(frozen=True, slots=True)
class Sheet:
    """A table in plain text. `labels` counts the leading columns that hold names."""

    title: str
    labels: int
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def sheets(comparison: Comparison) -> Iterator[Sheet]:
    metrics = comparison.metrics
    yield Sheet(
        "Means",
        1,
        ("model, strategy", "scored", *metrics),
        [
            (s.cell.label, f"{s.scored}/{s.episodes}", *(spanned(s.means[m]) for m in metrics))
            for s in comparison.standings
        ],
    )
    for metric in metrics:
        rows = [
            (d.cell.label, d.baseline.label, spanned(d.interval, "+"), d.verdict)
            for d in comparison.differences
            if d.metric == metric
        ]
        if rows:
            headings = ("model, strategy", "against", "difference", "verdict")
            yield Sheet(f"Paired differences in {metric}", 2, headings, rows)


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _markdown(comparison: Comparison) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_|<>&#!~$]|\](?=[(\[])", r"\\\g<0>", _one_line(text))

    lines = [f"**{escaped(caveat)}**\n" for caveat in comparison.caveats]
    for sheet in sheets(comparison):
        rule = ["---" if i < sheet.labels else "---:" for i in range(len(sheet.headings))]
        rows = [map(escaped, sheet.headings), rule, *(map(escaped, row) for row in sheet.rows)]
        lines += [f"**{sheet.title}**\n", *(f"| {' | '.join(row)} |" for row in rows), ""]
    return "\n".join([*lines, escaped(" ".join((comparison.basis, *comparison.notes))), ""])


def _latex(comparison: Comparison) -> str:
    def escaped(text: str) -> str:
        return "".join(_LATEX.get(character, character) for character in _one_line(text))

    def line(row: Sequence[str], labels: int) -> str:
        figures = (re.sub(r"[+-](?=\d)", r"$\g<0>$", escaped(cell)) for cell in row[labels:])
        return " & ".join((*map(escaped, row[:labels]), *figures)) + r" \\"

    remarks = " ".join((comparison.basis, *comparison.caveats, *comparison.notes))
    lines = [r"% Needs \usepackage{booktabs}"]
    for sheet in sheets(comparison):
        columns = "l" * sheet.labels + "r" * (len(sheet.headings) - sheet.labels)
        lines += [
            r"\begin{table}\centering\footnotesize",
            rf"\caption{{{escaped(f'{sheet.title}. {remarks}')}}}",
            rf"\begin{{tabular}}{{{columns}}}\toprule",
            line(sheet.headings, sheet.labels) + r"\midrule",
            *(line(row, sheet.labels) for row in sheet.rows),
            r"\bottomrule\end{tabular}",
            r"\end{table}",
        ]
    return "\n".join([*lines, ""])


def _csv(comparison: Comparison) -> str:
    """One row a figure: means have no `against`, and no verdict."""
    rows: list[Sequence[object]] = [
        (
            *("model", "strategy", "run", "metric", "against"),
            *("mean", "low", "high", "verdict", "setting"),
        )
    ]
    figures = [
        *(
            (s.cell, m, "", s.means[m], "")
            for s in comparison.standings
            for m in comparison.metrics
        ),
        *(
            (d.cell, d.metric, d.baseline.label, d.interval, d.verdict)
            for d in comparison.differences
        ),
    ]
    for cell, metric, against, found, verdict in figures:
        numbers = (found.mean, found.low, found.high) if found else (None,) * 3
        names = (cell.model, cell.strategy, cell.run)
        rows.append((*names, metric, against, *numbers, verdict, cell.setting))
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(csv_cell, row) for row in rows)
    return text.getvalue()


FORMATS: Mapping[str, Callable[[Comparison], str]] = {
    "markdown": _markdown,
    "csv": _csv,
    "latex": _latex,
}
