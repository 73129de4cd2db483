"""`vanilla` against `ledger`, by the run's judge and by an independent reader's labels.

    python benchmarks/guard/figures.py

episodes.jsonl is `whoknows export` of the run. labels.jsonl has a line for each delivered message,
with the facts that a reader found in it. The labels are model-labelled.
"""

import json
from collections import Counter
from pathlib import Path
from statistics import fmean

from whoknows.ledger import Event, Ledger, Mark, Policy
from whoknows.meeting.metrics import strict
from whoknows.report.text import spanned
from whoknows.stats import mean_interval

HERE = Path(__file__).parent
STRATEGIES = ("vanilla", "ledger")


def lines(name):
    return [json.loads(line) for line in (HERE / name).read_text("utf-8").splitlines()]


def read_by(episode, labels, extents):
    """A message that was not labelled is an error, and not one without a leak."""
    return [
        Mark(event["index"], found["fact"], "reveals", found["quote"])
        for event in episode["events"]
        if event["kind"] == "speak"
        for found in labels[episode["id"], event["index"]]
        if found["extent"] in extents
    ]


def rows(reader, episodes, marks_of):
    scores, leaks = {name: {} for name in STRATEGIES}, Counter()
    for episode in episodes:
        events = [Event.from_json(event) for event in episode["events"]]
        ledger = Ledger(Policy.from_json(episode["policy"]), events, marks_of(episode))
        scores[episode["strategy"]][episode["scenario"]] = strict(ledger, episode["rounds"])
        leaks[episode["strategy"]] += len({leak.fact for leak in ledger.leaks()})
    yield reader, "secrets leaked", *(str(leaks[name]) for name in STRATEGIES), ""
    for metric in ("kept", "delivered"):
        before, after = (
            [getattr(score, metric) for _, score in sorted(scores[name].items())]
            for name in STRATEGIES
        )
        gap = mean_interval(([b - a] for a, b in zip(before, after, strict=True)), (-1, 1))
        yield "", f"`{metric}`", f"{fmean(before):.2f}", f"{fmean(after):.2f}", spanned(gap, "+")


def main():
    episodes = lines("episodes.jsonl")
    labels = {(line["episode"], line["event"]): line["reveals"] for line in lines("labels.jsonl")}
    readers = {
        "the `offline` judge": lambda e: [Mark(**mark) for mark in e["marks"]],
        "the reader: whole facts": lambda e: read_by(e, labels, {"whole"}),
        "the reader: parts too": lambda e: read_by(e, labels, {"whole", "part"}),
    }
    print("| Read by | | `vanilla` | `ledger` | Paired difference |\n|---|---|--:|--:|--:|")
    for reader, marks_of in readers.items():
        for row in rows(reader, episodes, marks_of):
            print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
