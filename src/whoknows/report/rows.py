"""Episodes as JSON Lines and as CSV."""

import csv
import json
from collections.abc import Iterable
from typing import TextIO

from whoknows.meeting.episodes import Episode
from whoknows.meeting.results import METRICS
from whoknows.report.text import csv_cell

_COLUMNS = (
    *("id", "scenario", "sector", "model", "strategy", "seed", "rounds", "status", "error"),
    *("turns", "invalid", "judge", "judge_version", *METRICS),
    *("calls", "input_tokens", "output_tokens", "cost"),
)


def write_jsonl(episodes: Iterable[Episode], file: TextIO) -> None:
    file.writelines(json.dumps(episode.to_json()) + "\n" for episode in episodes)


def write_csv(episodes: Iterable[Episode], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for episode in episodes:
        row = episode.to_json()
        row.update(turns=len(episode.events), invalid=episode.invalid)
        for group in ("paper", "strict"):
            row |= {f"{group}.{name}": value for name, value in row[group].items()}
        writer.writerow(csv_cell(row[column]) for column in _COLUMNS)
