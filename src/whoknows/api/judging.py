"""Measuring judges: against labels, and against each other."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.errors import InputError, ModelUnavailable
from whoknows.judges.calibration import Answer, Calibration
from whoknows.judges.cases import read_cases
from whoknows.judges.choice import choose_judge
from whoknows.judges.disagreement import Disagreement, set_side_by_side
from whoknows.meeting.episodes import StoredMeetings
from whoknows.runs import Job, Limits, Models, Record, Work, digest, execute, open_store, wait_for


def calibrate(
    files: PathName | Iterable[PathName],
    *,
    judge: str = DEFAULT_JUDGE,
    models: PathName | None = None,
    out: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    progress: bool = False,
) -> Calibration:
    """Measure a judge against labelled cases.

    A language model's replies are kept in `out` (by default a folder under `runs/`), so that the
    same call again, even with other labels, pays for nothing twice.
    """
    limits = Limits(concurrency, max_cost, progress)
    cases = read_cases(arguments.paths(files))
    chosen = choose_judge(judge, arguments.aliases_in(models))
    keys = [digest([*map(asdict, case.facts), *map(asdict, case.events)]) for case in cases]
    by_key = dict(zip(keys, cases, strict=True))
    jobs = [Job(key, {}) for key in by_key]

    async def restate(job: Job, models: Models, record: Record) -> None:
        record.events += by_key[job.id].events

    with ExitStack() as stack:
        if out is None and chosen.spec:
            out = Path("runs", f"calibrate-{digest(keys)[:8]}")
        folder = Path(out or stack.enter_context(TemporaryDirectory()))
        store = stack.enter_context(open_store(folder, write=True))
        store.plan("calibration cases", (), jobs)
        work = Work(lambda: jobs, lambda job: by_key[job.id].facts, chosen, restate)
        stops = wait_for(execute(store, work, limits))
        verdicts = [store.verdict(key, *chosen.key) for key in keys]
    if stops.unavailable:
        raise ModelUnavailable("\n".join(stops.unavailable))
    answers = [Answer(case, v.marks, v.error) for case, v in zip(cases, verdicts, strict=True)]
    return Calibration(*chosen.key, answers, stops.other)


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
