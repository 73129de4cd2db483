"""Putting items to models."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, overload

from whoknows.api import arguments
from whoknows.api.arguments import PathName
from whoknows.api.playing import Sitting, unless_stopped
from whoknows.api.reports import report
from whoknows.quiz.estimate import project
from whoknows.quiz.item import read_items
from whoknows.quiz.plan import QUIZZES, Plan, selected
from whoknows.quiz.scoring import QuizRun, results_of, stored_answers
from whoknows.runs import Limits, Work, execute, wait_for
from whoknows.runs.projection import Projection


@overload
def quiz(file: PathName, *, dry_run: Literal[False] = False, **options: Any) -> QuizRun: ...
@overload
def quiz(file: PathName, *, dry_run: Literal[True], **options: Any) -> Projection: ...
def quiz(  # type: ignore[misc]  # the overloads pass on these same options
    file: PathName,
    *,
    model: str | Iterable[str] = "local",
    split: str | None = None,
    limit: int | None = None,
    open: bool = False,
    seed: int = 0,
    judge: str = "exact",
    base_url: str | None = None,
    models: PathName | None = None,
    out: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    ray: bool | str = False,
    progress: bool = False,
    dry_run: bool = False,
) -> QuizRun | Projection:
    """Put a file's items to each model, and score the answers. The same call again resumes.

    The arguments are the options of `whoknows quiz`.
    """
    arguments.at_least_one(limit, "--limit")
    reported = arguments.scored_by_rule(judge, "A quiz is scored against its key")
    limits = Limits(concurrency, max_cost, progress, ray)
    specs = arguments.model_specs(model, arguments.aliases_in(models), base_url)
    plan = Plan(selected(read_items(Path(file)), split, limit), specs, seed, open)
    work = Work(plan.jobs, lambda _: (), None, plan.play, plan.players)
    sitting = Sitting(plan, work, limits, out)
    if dry_run:
        with sitting.so_far() as stored:
            return wait_for(project(plan, stored, concurrency))
    with sitting.planned(QUIZZES) as store:
        stops = wait_for(execute(store, work, limits))
        answers = stored_answers(store, plan.jobs())
    errors = Counter(answer.error for answer in answers if answer.error)
    run = QuizRun(store.folder, results_of(answers), errors, stops.unavailable + stops.other)
    if reported and any(answer.status == "done" for answer in answers):
        run = replace(run, report=report(store.folder))
    return unless_stopped(run, stops)
