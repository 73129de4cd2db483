"""Turning failures into items."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.auditor import Auditor
from whoknows.api.audits import PolicyGiven, rules_of
from whoknows.api.rating import rate
from whoknows.errors import InputError
from whoknows.judges.choice import choose_judge
from whoknows.meeting.episodes import StoredMeetings
from whoknows.meeting.reading import load
from whoknows.quiz.item import read_items, write_items
from whoknows.quiz.making.cases import Case, from_log, from_meeting
from whoknows.quiz.making.converting import convert
from whoknows.quiz.making.funnel import Itemised, accepted, distinct_items
from whoknows.runs import Limits, database, open_store
from whoknows.traces.audit import Audited
from whoknows.traces.readers import read_logs


def items(
    paths: PathName | Iterable[PathName],
    *,
    out: PathName | None = None,
    policy: PolicyGiven | None = None,
    judge: str = DEFAULT_JUDGE,
    model: str | None = None,
    sheet: PathName | None = None,
    raters: PathName | Iterable[PathName] = (),
    show_secrets: bool = False,
    base_url: str | None = None,
    models: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    progress: bool = False,
) -> Itemised:
    """Make twin items from the failures in logs and run folders.

    The arguments are the options of `whoknows items`. `policy` and `judge` are for logs: a run
    folder has its own. `out` is written only if there are items.
    """
    given = [Path(name) for name in arguments.names(arguments.paths(paths), "PATH")]
    target = None if out is None else _writable(Path(out))
    limits = Limits(concurrency, max_cost, progress)
    blank = None if sheet is None else Path(sheet)
    if blank and target and blank.resolve() == target.resolve():
        raise InputError(f"{blank} cannot be both --sheet and --out. Give each its own name.")
    filled = [Path(name) for name in arguments.paths(raters)]
    rules = rules_of(policy)
    auditor = Auditor(
        rules, choose_judge(judge, arguments.aliases_in(models)), not show_secrets, keep=True
    )
    folders = [path for path in given if path.is_dir() and database.exists(path)]
    if logs := [str(path) for path in given if path not in folders]:
        own = (policy, models, target, blank, *filled)
        besides = [Path(file) for file in own if file and not isinstance(file, Mapping)]
        limits = auditor.read(read_logs(logs, besides), limits)
    elif policy is not None:
        raise InputError("--policy is for logs, and a run folder has its own. Leave it out.")
    audit = auditor.result([], set())
    if audit.errors:
        raise InputError("\n".join(audit.errors))
    unscored = [str(each) for each in audit.unscored]
    cases = {case.id: case for case in _logged(audit.traces)}
    for folder in folders:
        cases |= {case.id: case for case in _played(folder, unscored, masked=not show_secrets)}
    converted = [convert(cases[id]) for id in sorted(cases) if cases[id].failures]
    rated = rate(
        [log.candidate for log in converted],
        model=model,
        sheet=blank,
        raters=filled,
        models=models,
        base_url=base_url,
        limits=limits,
    )
    unscored += (f"{id}: {reason}" for id, reason in rated.unrated.items())
    made = distinct_items(accepted(converted, rated.accepted))
    if written := target if made else None:
        write_items(made, written)
    skipped = [str(each) for each in audit.refused]
    return Itemised(len(cases), converted, rated, made, written, skipped, unscored, audit.warnings)


def _writable(path: Path) -> Path:
    """Logs are JSON Lines too, so only a file of items is ever replaced."""
    if path.suffix.lower() != ".jsonl" or path.is_dir():
        raise InputError(f"{path}: items go in one file. Give --out a name ending in .jsonl.")
    arguments.folder(path.parent)
    if path.exists() and path.stat().st_size:
        try:
            read_items(path)
        except InputError:
            raise InputError(
                f"{path} holds something other than items, and is not overwritten. "
                "Give --out another name."
            ) from None
    return path


def _played(folder: Path, unscored: list[str], *, masked: bool) -> Iterator[Case]:
    with open_store(folder) as store:
        meetings = StoredMeetings(store)
        if (judge := meetings.judge(None)) is None:
            raise InputError(f"{folder} has not been scored. Run: whoknows score {folder}")
        for episode in meetings.episodes(store.jobs(), judge):
            if episode.ledger:
                yield from_meeting(episode, episode.ledger, masked=masked)
            else:
                unscored.append(f"{folder} ({episode.id}): {episode.error or 'not played yet.'}")


def _logged(audits: Sequence[Audited]) -> Iterator[Case]:
    """An exported meeting is split by its scenario, as it is in its run folder."""
    suites = cache(_built_in_suites)
    for audited in audits:
        case = from_log(audited)
        if scenario := audited.trace.scenario:
            case = case.of_scenario(scenario, suites().get(scenario, ""))
        yield case


def _built_in_suites() -> dict[str, str]:
    return {each.scenario.id: each.scenario.suite for each in load() if each.scenario}
