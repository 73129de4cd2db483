"""Reports and comparisons."""

from collections.abc import Iterable
from pathlib import Path

from whoknows.api import arguments
from whoknows.api.arguments import PathName
from whoknows.meeting.results import require_metric
from whoknows.quiz.plan import QUIZZES
from whoknows.quiz.scoring import stored_answers
from whoknows.report.comparison.pairing import Comparison, compare_cells
from whoknows.report.study import kind_of, load_study, side_by_side
from whoknows.report.study_of_answers import study_of_answers
from whoknows.report.study_of_trials import study_of_trials
from whoknows.room.trials import TRIALS, stored_trials

REPORT = "report.html"


def _folders(given: PathName | Iterable[PathName]) -> list[Path]:
    return [Path(name) for name in arguments.names(arguments.paths(given), "DIR")]


def report(
    folders: PathName | Iterable[PathName],
    *,
    out: PathName | None = None,
    judge: str | None = None,
    all: bool = False,
) -> Path:
    """Write one HTML file on these runs: by default, `report.html` in a single run's folder.

    It holds the transcripts of the worst 200 episodes, or with `all`, of every one.
    """
    found = _folders(folders)
    path = arguments.html_file(out or (found[0] / REPORT if len(found) == 1 else REPORT))
    if (kind := kind_of(found)) == QUIZZES:
        from whoknows.report.html import quiz

        quiz.write_report(side_by_side(found, stored_answers, "model"), path, everything=all)
    elif kind == TRIALS:
        from whoknows.report.html import room

        room.write_report(side_by_side(found, stored_trials, "knower"), path, everything=all)
    else:
        from whoknows.report.html import meetings

        meetings.write_report(load_study(found, judge), path, everything=all)
    return path


def compare(
    folders: PathName | Iterable[PathName],
    *,
    judge: str | None = None,
    baseline: str | None = None,
    metric: str | Iterable[str] | None = None,
    figures: PathName | None = None,
) -> Comparison:
    """Compare models and strategies on the scenarios and seeds that all of them have scores for.

    `baseline` is a strategy, a model or a run's name. Figures go to the folder `figures`.
    """
    found = _folders(folders)
    other = {TRIALS: study_of_trials, QUIZZES: study_of_answers}.get(kind_of(found) or "")
    study = other(found) if other else load_study(found, judge)
    asked = arguments.names(metric, "--metric") if metric else study.headline
    metrics = list(dict.fromkeys(require_metric(name, study.metrics) for name in asked))
    comparison = compare_cells(study, metrics, baseline)
    if figures is not None:
        from whoknows.report.comparison.figures import write_figures

        write_figures(comparison, arguments.folder(figures))
    return comparison
