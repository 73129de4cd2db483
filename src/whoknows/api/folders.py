"""Scoring and reading run folders."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.playing import unless_stopped
from whoknows.api.reports import report
from whoknows.errors import InputError
from whoknows.judges.choice import choose_judge
from whoknows.meeting.episodes import Episode, StoredMeetings
from whoknows.meeting.results import Run, summarise
from whoknows.quiz.plan import QUIZZES
from whoknows.quiz.scoring import Answer, stored_answers
from whoknows.room.trials import TRIALS, Trial, stored_trials
from whoknows.runs import Call, Limits, Store, Work, database, execute, open_store, wait_for


def finish(store: Store, work: Work, limits: Limits) -> Run:
    """Do what is left of the work, and sum up all of it."""
    meetings = StoredMeetings(store)
    stops = wait_for(execute(store, work, limits))
    judge = work.judge.key if work.judge else None
    episodes = meetings.episodes(work.jobs(), judge)
    run = summarise(store.folder, judge, episodes, stops.unavailable + stops.other)
    if any(result.scored for result in run.results):
        run = replace(run, report=report(store.folder, judge=run.judge))
    return unless_stopped(run, stops)


def score(
    folder: PathName,
    *,
    judge: str = DEFAULT_JUDGE,
    models: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    progress: bool = False,
) -> Run:
    """Score a run's finished episodes with a judge. Other judges' scores stay."""
    limits = Limits(concurrency, max_cost, progress)
    database.require(Path(folder))
    chosen = choose_judge(judge, arguments.aliases_in(models))
    with open_store(Path(folder), write=True) as store:
        return finish(store, Work(store.jobs, StoredMeetings(store).facts, chosen), limits)


def export(folder: PathName, *, judge: str | None = None) -> Iterator[Episode | Trial | Answer]:
    """Each meeting, trial or quiz answer that is done or has failed.

    Meetings are as scored by `judge`, or by the last one used.
    """
    with open_store(Path(folder)) as store:
        found: Iterable[Episode | Trial | Answer]
        if store.holds == TRIALS:
            found = stored_trials(store, store.jobs())
        elif store.holds == QUIZZES:
            found = stored_answers(store, store.jobs())
        else:
            found = _meetings(store, None, judge)
        yield from (each for each in found if each.status != "pending")


def show(folder: PathName, episode: str | None = None, *, judge: str | None = None) -> Episode:
    """One episode, by its id. Given a scenario's id, or nothing: the one that leaked most."""
    with open_store(Path(folder)) as store:
        played = (e for e in _meetings(store, episode, judge) if e.status != "pending")
        worst = min(played, key=Episode.rank, default=None)
    if worst is None:
        raise InputError(f"{folder}: no such episode has been played yet. Resume the run first.")
    return worst


def _meetings(store: Store, named: str | None, judge: str | None) -> Iterator[Episode]:
    """Where the only judge failed on all of them, they say so."""
    meetings = StoredMeetings(store)
    jobs = store.jobs() if named is None else meetings.find(named)
    return meetings.episodes(jobs, meetings.judge(judge) or store.last_tried())


def calls(folder: PathName, episode: Episode) -> list[Call]:
    """The prompts and replies of an episode."""
    with open_store(Path(folder)) as store:
        return list(store.calls.played(episode.id))
