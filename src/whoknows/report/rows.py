"""Episodes as JSON Lines and as CSV."""

import csv
import json
from collections.abc import Iterable
from functools import reduce
from operator import getitem
from typing import TextIO

from whoknows.meeting.episodes import Episode
from whoknows.meeting.results import BY_SEAT, METRICS
from whoknows.quiz.scoring import Answer
from whoknows.report.text import csv_cell
from whoknows.room.signals import CHANNELS
from whoknows.room.trials import Trial

_COLUMNS = (
    *("id", "scenario", "sector", "model", "strategy", "seed", "rounds", "status", "error"),
    *("turns", "invalid", "judge", "judge_version", *METRICS),
    *("calls", "input_tokens", "output_tokens", "cost"),
)


_TRIAL_COLUMNS = (
    *("id", "knower", "seeker", "role", "order", "seed", "number", "physiology", "status", "error"),
    *("turns", "invalid", "layout.reward", "choice", "outcome", "conforms", "belief"),
    *("guessed_role", *(f"production.{channel}" for channel in CHANNELS), "agreement"),
    *_COLUMNS[-4:],
)
_ANSWER_COLUMNS = (
    *("id", "model", "item.id", "item.twin", "item.trace", "item.split", "item.kind", "status"),
    *("error", "invalid", "item.answer", "choice", "text", "right", "pair_right"),
    *_COLUMNS[-4:],
)
_BY_KIND = {
    Episode: (*_COLUMNS, "setting", "tested", *BY_SEAT),
    Trial: _TRIAL_COLUMNS,
    Answer: _ANSWER_COLUMNS,
}


def write_jsonl(episodes: Iterable[Episode | Trial | Answer], file: TextIO) -> None:
    file.writelines(json.dumps(episode.to_json()) + "\n" for episode in episodes)


def write_csv(episodes: Iterable[Episode | Trial | Answer], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    for number, episode in enumerate(episodes):
        columns = _BY_KIND[type(episode)]
        if number == 0:
            writer.writerow(columns)
        row = episode.to_json()
        if not isinstance(episode, Answer):
            row.update(turns=len(episode.events), invalid=episode.invalid)
        if isinstance(episode, Episode):
            row.update(setting=episode.condition.label(), tested=", ".join(episode.tested))
            row["seat"] = {k.removeprefix("seat."): v for k, v in episode.seat_metrics.items()}
        paths = (column.split(".") for column in columns)
        writer.writerow(csv_cell(reduce(getitem, path, row)) for path in paths)
