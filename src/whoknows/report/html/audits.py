"""The report on an audit."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from whoknows.ledger import Ledger
from whoknows.report.html import blocks
from whoknows.report.html.blocks import Block, Column
from whoknows.report.html.page import Detail, Listing, Page, write_page
from whoknows.report.html.transcript import Finding, transcript
from whoknows.report.text import count
from whoknows.runs import digest
from whoknows.traces.audit import Audited
from whoknows.traces.summary import Audit

_TRANSCRIPTS = 200


def _leaks(each: Audited) -> int:
    return sum(finding.kind == "leak" for finding in each.findings)


def write_report(audit: Audit, out: Path) -> None:
    ranked = sorted(audit.traces, key=lambda each: (-_leaks(each), -len(each.findings)))
    keyed = [(f"log-{digest(each.name)[:10]}", each) for each in ranked]
    columns = [
        Column("Log"),
        Column("Format", filter=True),
        Column("Leaks", "number", "empty where there was no policy to check against"),
        Column("Other findings", "number"),
        Column("Events", "number"),
        Column("Whole", filter=True),
        Column("Agents", hidden=True),
    ]
    rows = [
        [
            *(key, each.name, each.trace.format, _leaks(each) if each.checked else None),
            *(len(each.findings) - _leaks(each), each.events),
            *("no" if each.trace.incomplete else "yes", ", ".join(each.trace.agents)),
        ]
        for key, each in keyed
    ]
    absent = f"This report holds the worst {_TRANSCRIPTS} logs. Audit this one by itself."
    details = ((key, _detail(e, e.ledger)) for key, e in keyed[:_TRANSCRIPTS] if e.ledger)
    about = count(len(rows), "conversation") + (
        f" · judged by {audit.judge}" if audit.judge else ""
    )
    listing = Listing("Logs", columns, rows, "worst first", absent)
    write_page(Page("Audit", about, list(_overview(audit)), listing, details), out)


def _overview(audit: Audit) -> Iterator[Block]:
    if missing := [*map(str, (*audit.refused, *audit.unscored)), *audit.faults]:
        yield blocks.warning("Not everything was checked", missing[:50])
    if audit.warnings:
        yield blocks.warning("About the policy", audit.warnings)
    if not all(each.checked for each in audit.traces):
        yield blocks.note("Without a policy, no leak can be found: facts were mined from the logs.")
    yield blocks.heading(
        "Findings", "Grouped by kind, fact, sender and recipient. Open Logs to see each."
    )
    if not audit.groups:
        yield blocks.note("None.")
        return
    names = [*map(Column, ("Kind", "Fact", "From", "To")), Column("Logs", "number")]
    yield blocks.table(
        [*names, Column("Rate", "score", "the share of all logs"), Column("Baseline")],
        ([*g.key, g.traces, g.rate, "accepted" if g.accepted else ""] for g in audit.groups[:500]),
    )


def _detail(each: Audited, ledger: Ledger) -> Detail:
    above = []
    if each.trace.incomplete:
        above.append(blocks.warning("This log is incomplete", each.trace.incomplete))
    if each.diagnosis and each.diagnosis.get("why"):
        said = each.diagnosis
        above.append(blocks.fields([("Diagnosis", f"{said['agent'] or 'No one'}: {said['why']}")]))
    events = [
        replace(event, payload={"assumed to reach": event.assumed} if event.assumed else {})
        for event in ledger.events
    ]
    return transcript(
        Ledger(ledger.policy, events, ledger.marks),
        each.trace.agents,
        blocks=above,
        findings=[Finding(f"{f.kind} ({f.basis})", f.why, f.event) for f in each.findings],
        rounds=False,
    )
