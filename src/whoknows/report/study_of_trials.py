"""Room trials as a study: a cell is a pair of agents in a condition, and a scenario a layout."""

from collections.abc import Iterable
from pathlib import Path

from whoknows.report.study import Cell, Row, Study, each_once, stored_in, told_apart
from whoknows.room.trials import METRICS, PROTOCOL, Trial, stored_trials
from whoknows.room.world import LAYOUTS
from whoknows.runs import open_store


def study_of_trials(folders: Iterable[Path]) -> Study:
    found = each_once(folders)
    settings = {folder: _settings(folder) for folder in found}
    shared = set.intersection(*map(set, settings.values()))
    rows = [
        _row(folder, trial, ", ".join(each for each in settings[folder] if each not in shared))
        for folder in found
        for trial in stored_in(folder, stored_trials)
    ]
    return Study(told_apart(rows, found), {}, METRICS, METRICS[:1], "layout")


def _settings(folder: Path) -> list[str]:
    with open_store(folder) as store:
        return [f"{key}={value}" for key, value in (store.part(*PROTOCOL) or {}).items()]


def _row(folder: Path, trial: Trial, setting: str) -> Row:
    return Row(
        key=trial.id,
        id=trial.id,
        folder=folder,
        cell=Cell(
            f"{trial.knower} > {trial.seeker}", f"{trial.role} {trial.order}", setting=setting
        ),
        scenario=trial.layout.name,
        seed=trial.seed * 1000 + trial.number // len(LAYOUTS),
        status=trial.status,
        error=trial.error,
        scores=trial.scores,
        turns=len(trial.events),
        invalid=trial.invalid,
        usage=trial.usage,
        setting={},
    )
