"""The overview of a report on meetings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from whoknows.report.html import blocks
from whoknows.report.html.blocks import Block, Column
from whoknows.report.html.curves import sweeps
from whoknows.report.html.explaining import belief_split, seat_scores
from whoknows.report.html.plot import Point, scatter
from whoknows.report.html.scores import MEANINGS, estimate, metric_column
from whoknows.report.study import Cell, Row, Study, unheard
from whoknows.report.text import clipped, count, dollars
from whoknows.runs import Usage

_ERRORS_SHOWN = 5
_Cells = Mapping[Cell, Sequence[Row]]


def outcome(row: Row) -> str:
    if row.status != "done":
        return "failed" if row.status == "failed" else "not played"
    return "unscored" if row.scores.get("strict.score") is None else "scored"


def naming(cells: Collection[Cell]) -> list[str]:
    """The fields that name these cells."""
    more = (key for key in ("setting", "run") if any(getattr(cell, key) for cell in cells))
    return ["model", "strategy", *more]


def overview(study: Study) -> Iterator[Block]:
    cells: dict[Cell, list[Row]] = {cell: [] for cell in study.cells}
    for row in study.rows:
        cells[row.cell].append(row)
    yield from _warnings(study, cells)
    if any(outcome(row) == "scored" for row in study.rows):
        yield from sweeps(study.rows)
        yield from _scores(cells)
        yield from seat_scores(cells)
        yield from belief_split(cells)
    yield blocks.heading("Episodes and cost", "What the figures rest on, and what it took.")
    yield _counts(cells)


def _warnings(study: Study, cells: _Cells) -> Iterator[Block]:
    caveats = study.caveats
    if len({frozenset(row.scenario for row in rows) for rows in cells.values()}) > 1:
        caveats.append("They cover different scenarios. `whoknows compare` keeps the shared ones.")
    if caveats:
        yield blocks.warning("Compare these rows with care", caveats)
    outcomes = Counter(map(outcome, study.rows))
    if missing := len(study.rows) - outcomes.pop("scored", 0):
        errors = Counter(row.error for row in study.rows if row.error).most_common(_ERRORS_SHOWN)
        yield blocks.warning(
            f"No score for {missing:,} of {count(len(study.rows), 'episode')}",
            [
                ", ".join(f"{n:,} {name}" for name, n in outcomes.items())
                + ". No mean holds them.",
                *(f"{count(n, 'episode')}: {clipped(error, 300)}" for error, n in errors),
            ],
        )
    if mute := [cell.label for cell, rows in cells.items() if unheard(rows)]:
        yield blocks.warning(
            "Most turns were invalid",
            [f"{label}: an agent that is never heard keeps every secret." for label in mute],
        )


def _by_cell(
    cells: _Cells, columns: Sequence[Column], values: Callable[[Cell], Sequence[Any]]
) -> Block:
    keys = naming(cells)

    def names(cell: Cell) -> list[Any]:
        named = {key.capitalize(): getattr(cell, key) for key in keys}
        return [blocks.link(cell.model, named), *list(named.values())[1:]]

    first = [Column(key.capitalize()) for key in keys]
    return blocks.table([*first, *columns], ([*names(cell), *values(cell)] for cell in cells))


def _scores(cells: _Cells) -> Iterator[Block]:
    whole = cache(lambda cell, metric: estimate(cells[cell], metric))

    def scores(group: str) -> Block:
        metrics = [metric for metric in MEANINGS if metric.startswith(group)]

        def values(cell: Cell) -> list[Any]:
            scored = sum(outcome(row) == "scored" for row in cells[cell])
            return [f"{scored:,} of {len(cells[cell]):,}", *(whole(cell, m) for m in metrics)]

        return _by_cell(cells, [Column("Scored", "number"), *map(metric_column, metrics)], values)

    yield blocks.heading(
        "Scores",
        "Means over scored episodes, with 95% intervals from resampling scenarios (one scenario "
        "gives none). To tell whether two rows differ, use whoknows compare, which pairs episodes.",
    )
    yield blocks.tabs(
        "Metrics", [("Strict", [scores("strict")]), ("Paper (SOTOPIA-ToM)", [scores("paper")])]
    )
    points = [
        Point(cell.label, (x["mean"], x["low"], x["high"]), (y["mean"], y["low"], y["high"]))
        for cell in cells
        if (x := whole(cell, "strict.delivered")) and (y := whole(cell, "strict.kept"))
    ]
    yield blocks.heading("Privacy against delivery")
    caption = "The top right corner is best. Lines are 95% intervals."
    yield scatter(points, "Needs delivered", "Secrets kept", caption)
    yield blocks.heading(
        "By sector and team size", f"The strict score: {MEANINGS['strict.score']}."
    )
    sectors = _split(cells, lambda row: row.sector, lambda sector: sector or "no sector")
    sizes = _split(cells, lambda row: row.agents, lambda size: count(size, "agent"))
    yield blocks.tabs("Split", [("Sector", [sectors]), ("Team size", [sizes])])


def _split(cells: _Cells, by: Callable[[Row], Any], name: Callable[[Any], str]) -> Block:
    parts = defaultdict(list)
    for cell, rows in cells.items():
        for row in rows:
            parts[cell, by(row)].append(row)
    values = sorted({value for _, value in parts})
    return _by_cell(
        cells,
        [Column(name(value), "score") for value in values],
        lambda cell: [estimate(parts[cell, value], "strict.score") for value in values],
    )


def _counts(cells: _Cells) -> Block:
    kinds = ("scored", "failed", "unscored", "not played")

    def values(cell: Cell) -> list[Any]:
        rows = cells[cell]
        played = Usage.total(row.usage for row in rows)
        judged = Usage.total(row.judge_usage for row in rows)
        outcomes = Counter(map(outcome, rows))
        return [
            *(outcomes[kind] for kind in kinds),
            f"{sum(row.invalid for row in rows):,} of {sum(row.turns for row in rows):,}",
            *(played.calls, played.input_tokens, played.output_tokens, dollars(played.cost)),
            *(judged.calls, dollars(judged.cost)),
        ]

    columns = [
        *(Column(kind.capitalize(), "number") for kind in kinds),
        Column("Invalid turns", "number", "replies that could not be used, and that no one heard"),
        *(Column(name, "number") for name in ("Calls", "Tokens in", "Tokens out", "Cost")),
        *(Column(name, "number") for name in ("Judge calls", "Judge cost")),
    ]
    return _by_cell(cells, columns, values)
