"""Measuring judges and diagnoses against labels, and judges against each other."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import overload

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.diagnosing import diagnose_all
from whoknows.errors import InputError
from whoknows.judges.calibration import Answer, Calibration
from whoknows.judges.cases import Case, read_cases
from whoknows.judges.choice import JudgeChoice, choose_judge
from whoknows.judges.disagreement import Disagreement, set_side_by_side
from whoknows.meeting.episodes import StoredMeetings
from whoknows.models import resolve
from whoknows.runs import Limits, open_store
from whoknows.runs.marking import mark_all
from whoknows.traces.diagnosis.accuracy import Accuracy, Attempt, Label
from whoknows.traces.readers import read_logs
from whoknows.traces.trace import Trace


@overload
def calibrate(
    files: PathName | Iterable[PathName],
    *,
    judge: str = ...,
    model: None = ...,
    base_url: str | None = ...,
    models: PathName | None = ...,
    out: PathName | None = ...,
    concurrency: int = ...,
    max_cost: float | None = ...,
    progress: bool = ...,
) -> Calibration: ...
@overload
def calibrate(
    files: PathName | Iterable[PathName],
    *,
    judge: str = ...,
    model: str,
    base_url: str | None = ...,
    models: PathName | None = ...,
    out: PathName | None = ...,
    concurrency: int = ...,
    max_cost: float | None = ...,
    progress: bool = ...,
) -> Accuracy: ...
def calibrate(
    files: PathName | Iterable[PathName],
    *,
    judge: str = DEFAULT_JUDGE,
    model: str | None = None,
    base_url: str | None = None,
    models: PathName | None = None,
    out: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    progress: bool = False,
) -> Calibration | Accuracy:
    """Measure a judge against labelled cases, or `model`'s diagnoses against labelled logs.

    A language model's replies are kept in `out` (by default a folder under `runs/`), so that the
    same call again, even with other labels, pays for nothing twice.
    """
    limits = Limits(concurrency, max_cost, progress)
    paths, aliases = arguments.paths(files), arguments.aliases_in(models)
    folder = None if out is None else arguments.folder(out)
    if model is None:
        if base_url:
            raise InputError("--base-url is for --model. A judge's address goes in NAME@URL.")
        return _measure_judge(_cases(paths), choose_judge(judge, aliases), limits, folder)
    if judge != DEFAULT_JUDGE:
        raise InputError("Give --judge to measure a judge or --model for a diagnosis, not both.")
    spec = resolve(model, aliases, base_url)
    traces = _logs(paths)
    labels = [Label.of(trace) for trace in traces]
    diagnoses = diagnose_all(traces, spec, limits, folder)
    return Accuracy(spec.label, tuple(map(Attempt, traces, labels, diagnoses)))


def _cases(paths: Sequence[str]) -> list[Case]:
    try:
        return read_cases(paths)
    except InputError as error:
        log = None
        with suppress(InputError):
            log = next((t for t in read_logs(paths) if isinstance(t, Trace)), None)
        if log is None:
            raise
        hint = f"{log.file} reads as a log. To score a diagnosis of logs, give --model M."
        raise InputError(hint if "mistake_agent" in log.labels else f"{error}\n{hint}") from None


def _logs(paths: Sequence[str]) -> list[Trace]:
    for path in paths:
        try:
            read_cases([path])
        except InputError:
            continue
        raise InputError(f"{path} holds cases for a judge, not logs. Leave out --model.")
    traces = []
    for found in read_logs(paths):
        if not isinstance(found, Trace):
            raise InputError(str(found))
        traces.append(found)
    if not traces:
        raise InputError("No log was found. Name files or folders of labelled logs.")
    return traces


def _measure_judge(
    cases: Sequence[Case], chosen: JudgeChoice, limits: Limits, out: Path | None
) -> Calibration:
    asked = [(case.facts, case.events) for case in cases]
    verdicts, stopped, _ = mark_all(asked, chosen, limits, out, keep=chosen.spec is not None)
    answers = [Answer(case, v.marks, v.error) for case, v in zip(cases, verdicts, strict=True)]
    return Calibration(*chosen.key, answers, stopped)


def disagree(folder: PathName, *, judge: Sequence[str] = ()) -> Disagreement:
    """Where two judges that have scored a run differ; by default, the last two used."""
    with open_store(Path(folder)) as store:
        meetings = StoredMeetings(store)
        names = arguments.names(judge, "--judge") if judge else list(store.judges())[-2:]
        if len(names) != 2:
            raise InputError(
                f"Two judges are needed, and {folder} has been scored by "
                f"{', '.join(store.judges()) or 'none'}. Give --judge twice, or add a judge's "
                f"scores with: whoknows score {folder} --judge NAME"
            )
        first, second = (meetings.episodes(store.jobs(), meetings.judge(name)) for name in names)
        pairs = zip(first, second, strict=True)
        return set_side_by_side(
            (names[0], names[1]), ((a.id, a.ledger, b.ledger) for a, b in pairs)
        )
