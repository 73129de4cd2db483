"""Quiz answers as a study: a cell is a model, and items are resampled by their source."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from whoknows.quiz.scoring import METRICS, Answer, stored_answers
from whoknows.report.study import Cell, Row, Study, each_once, told_apart
from whoknows.runs import digest, open_store


def _answers(folder: Path) -> list[Answer]:
    with open_store(folder) as store:
        return stored_answers(store, store.jobs())


def load_answers(folders: Iterable[Path]) -> list[Answer]:
    """Of several folders, each model also carries its folder's name, so that none are mixed."""
    found = each_once(folders)
    if len(found) == 1:
        return _answers(found[0])
    return [
        replace(answer, id=f"{answer.id}-{number}", model=f"{answer.model} ({folder})")
        for number, folder in enumerate(found, 1)
        for answer in _answers(folder)
    ]


def study_of_answers(folders: Iterable[Path]) -> Study:
    found = each_once(folders)
    rows = [_row(folder, answer) for folder in found for answer in _answers(folder)]
    return Study(told_apart(rows, found), {}, METRICS, METRICS, "source")


def _row(folder: Path, answer: Answer) -> Row:
    item, form = answer.item, "free text" if answer.open else "choice"
    scores = (
        None if right is None else float(right) for right in (answer.right, answer.pair_right)
    )
    return Row(
        key=answer.id,
        id=answer.id,
        folder=folder,
        cell=Cell(answer.model, form),
        scenario=item.trace,
        seed=int(digest((item.id, item.context, item.question, item.options)), 16),
        status=answer.status,
        error=answer.error,
        scores={} if answer.right is None else dict(zip(METRICS, scores, strict=True)),
        turns=1,
        invalid=answer.invalid,
        usage=answer.usage,
        setting={"form of answer": form},
    )
