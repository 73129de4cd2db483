"""Quiz answers as a study: a cell is a model, and items are resampled by their source."""

from collections.abc import Iterable
from pathlib import Path

from whoknows.quiz.scoring import METRICS, Answer, stored_answers
from whoknows.report.study import Cell, Row, Study, each_once, stored_in, told_apart
from whoknows.runs import digest


def study_of_answers(folders: Iterable[Path]) -> Study:
    found = each_once(folders)
    rows = [_row(folder, each) for folder in found for each in stored_in(folder, stored_answers)]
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
