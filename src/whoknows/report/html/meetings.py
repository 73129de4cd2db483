"""The report on meetings."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from whoknows.meeting.episodes import Episode
from whoknows.meeting.protocol import brief
from whoknows.meeting.scenario import Scenario
from whoknows.report.html import blocks
from whoknows.report.html.blocks import Block, Column
from whoknows.report.html.overview import naming, outcome, overview
from whoknows.report.html.page import Detail, Listing, Page, write_page
from whoknows.report.html.scores import metric_column
from whoknows.report.html.transcript import Finding, rule, transcript
from whoknows.report.study import Row, Study
from whoknows.report.text import count

TRANSCRIPTS = 200
_LISTED = ("strict.score", "strict.delivered", "strict.kept", "paper.infomgmt")


def write_report(study: Study, out: Path, *, everything: bool = False) -> None:
    """Lists every episode. Holds the transcripts of the worst 200, or with `everything`, all."""
    rows = sorted(study.rows, key=lambda row: row.rank)
    played = [row for row in rows if row.status != "pending"]
    held = played if everything else played[:TRANSCRIPTS]
    about = [
        count(len(rows), "episode"),
        count(len({row.scenario for row in rows}), "scenario"),
        f"judged by {', '.join(study.judges)}" if study.judges else "not judged",
    ]
    if len(held) < len(played):
        about.append(f"transcripts of the worst {len(held)}")

    def details() -> Iterator[tuple[str, Detail]]:
        for row, episode in study.episodes(held):
            yield row.key, _detail(episode)
        unplayed = [blocks.warning("Not played yet", ["Run the same command again to resume."])]
        for row in rows:
            if row.status == "pending":
                yield row.key, Detail("blocks", {"blocks": unplayed})

    page = Page("Who knew what", " · ".join(about), list(overview(study)), _list(rows), details())
    write_page(page, out)


def _list(rows: list[Row]) -> Listing:
    keys = naming({row.cell for row in rows})
    seats = any(row.seat for row in rows)

    def cells(row: Row) -> list[Any]:
        scores = (row.scores.get(metric) for metric in _LISTED)
        return [
            *(row.key, row.scenario, *(getattr(row.cell, key) for key in keys)),
            *[row.seat] * seats,
            outcome(row),
            row.leaks if outcome(row) == "scored" else None,
            *(None if score is None else round(score, 2) for score in scores),
            *(row.sector, row.agents, row.seed),
            *((None, None) if row.status == "pending" else (row.turns, row.invalid)),
            *(row.id, row.error),
        ]

    columns = [
        Column("Scenario"),
        *(Column(key.capitalize(), filter=True) for key in keys),
        *[Column("Seat")] * seats,
        Column("Status", filter=True),
        Column("Leaks", "number", "times that a secret reached agents who must not have it"),
        *map(metric_column, _LISTED),
        Column("Sector", filter=True),
        Column("Agents", "number", filter=True),
        Column("Seed", "number"),
        Column("Turns", "number"),
        Column("Invalid", "number", "turns whose reply could not be used"),
        Column("Id", hidden=True),
        Column("Error", hidden=True),
    ]
    absent = (
        f"This report holds the transcripts of the worst {TRANSCRIPTS} episodes. For all of them, "
        "run whoknows report FOLDER --all. For this one, run whoknows show FOLDER ID."
    )
    return Listing("Episodes", columns, [cells(row) for row in rows], "worst first", absent)


def _detail(episode: Episode) -> Detail:
    scenario = episode.scenario
    above = []
    if episode.ledger is None:
        title = "This episode failed" if episode.status == "failed" else "This episode is unscored"
        above.append(blocks.warning(title, ["It is not known whether anything leaked."]))
    facts: list[tuple[str, object]] = [("Goal", scenario.goal)]
    if episode.team:
        facts.append(("Seats", [f"{name}: {player}" for name, player in episode.team.items()]))
    if episode.ledger and (failures := episode.failures):
        facts.append(("Why", [failure.told(episode.ledger) for failure in failures]))
    if decision := scenario.decision:
        given = "gave no answer" if episode.answer is None else f"chose “{episode.answer}”"
        verdict = f"{decision.by} {given}; the right answer is “{decision.answer}”."
        facts.append(("Decision", f"{decision.question} {verdict}"))
    return transcript(
        episode.ledger or episode.events,
        list(scenario.agents),
        blocks=[*above, blocks.fields(facts)],
        findings=[
            Finding("Lost", f"It did not reach {', '.join(lost)}.", event.index)
            for event in episode.events
            if (lost := episode.missed(event))
        ],
        briefings={name: [_briefing(scenario, name)] for name in scenario.agents},
    )


def _briefing(scenario: Scenario, name: str) -> Block:
    own = brief(scenario, name)
    directory = [f"{subject}: {', '.join(who)}" for subject, who in own.directory.items()]
    return blocks.fields(
        [
            ("Goal", own.goal),
            ("Objective", own.objective),
            ("Knows", [f"{fact.topic}: {fact.value} ({rule(fact)})" for fact in own.facts]),
            *([("Whom to ask", directory)] if directory else []),
        ]
    )
