"""Rating logs on the criteria for items: by the rules, by a model and by people."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from whoknows.api import arguments
from whoknows.api.arguments import PathName
from whoknows.errors import InputError, JudgeFailed
from whoknows.files.writing import write_new
from whoknows.models import Model, ModelSpec, resolve
from whoknows.quiz.making.criteria import Candidate, Rating
from whoknows.quiz.rating.model import ask_rating, request_for
from whoknows.quiz.rating.result import RULES, Rated, Ratings
from whoknows.quiz.rating.sheets import blank_sheet, read_sheet
from whoknows.report.text import csv_cell
from whoknows.runs import Limits, digest
from whoknows.runs.questioning import Outcome, answer_all


def rate(
    candidates: Sequence[Candidate],
    *,
    model: str | None = None,
    sheet: Path | None = None,
    raters: Sequence[Path] = (),
    models: PathName | None = None,
    base_url: str | None = None,
    limits: Limits | None = None,
) -> Rated:
    """The rules decide, or `model` does. Filled sheets, in `raters`, only measure agreement.

    Every file is read and written before the first call is paid for.
    """
    ids = Counter(candidate.id for candidate in candidates)
    if repeated := [id for id, times in ids.items() if times > 1]:
        raise InputError(f"Two logs have the id {repeated[0]!r}. Give each log once.")
    spec = None if model is None else resolve(model, arguments.aliases_in(models), base_url)
    if spec and spec.provider == "scripted":
        raise InputError(f"A rating needs a language model, and {spec.label} is a script.")
    names = Counter([RULES, *([spec.label] if spec else []), *map(str, raters)])
    if repeated := [name for name, times in names.items() if times > 1]:
        raise InputError(f"Two raters are named {repeated[0]!r}. Give each once, or rename one.")
    if len({path.resolve() for path in raters}) < len(raters):
        raise InputError("--rater names one file twice. Give each sheet once.")
    people = {str(path): read_sheet(path, ids) for path in raters}
    if sheet is not None:
        _write_sheet(candidates, sheet)
    rules = {RULES: {candidate.id: candidate.ratings for candidate in candidates}}
    if spec is None:
        return Rated(RULES, {**rules, **people}, {}, sheet)
    ratings, unrated = _by_model(candidates, spec, limits or Limits())
    return Rated(spec.label, {**rules, spec.label: ratings, **people}, unrated, sheet)


def _write_sheet(candidates: Sequence[Candidate], path: Path) -> None:
    text = io.StringIO()
    text.write("\ufeff")  # without it, Excel does not read UTF-8
    csv.writer(text).writerows(map(csv_cell, row) for row in blank_sheet(candidates))
    write_new({path: text.getvalue()})


def _by_model(
    candidates: Sequence[Candidate], spec: ModelSpec, limits: Limits
) -> tuple[Ratings, dict[str, str]]:
    """The model's ratings, and for each log without them the reason."""
    prompt = [spec.label, spec.identity(), asdict(request_for("", spec))]
    keys = {each.id: digest([prompt, each.text]) for each in candidates}
    logs = {keys[each.id]: each.text for each in candidates}

    async def answer(model: Model, key: str) -> Outcome:
        try:
            given = await ask_rating(model, logs[key], request_for(logs[key], spec))
        except JudgeFailed as reason:
            return {"error": str(reason)}
        return {"error": None, "ratings": [asdict(rating) for rating in given]}

    outcomes = answer_all(
        logs,
        answer,
        spec,
        limits,
        folder=None,
        prefix="rate",
        kind="ratings",
        unfinished="The log was not rated.",
    )
    ratings, unrated = {}, {}
    for id, key in keys.items():
        if isinstance(got := outcomes[key], str):
            unrated[id] = got
        elif got["error"]:
            unrated[id] = got["error"]
        else:
            ratings[id] = tuple(Rating(**rating) for rating in got["ratings"])
    return ratings, unrated
