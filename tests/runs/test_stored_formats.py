"""Folders written in each released format. They are never written again."""

import json
import shutil
from pathlib import Path

import pytest

from whoknows import api

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


@pytest.mark.parametrize("kind", ["meetings", "room", "quiz"])
def test_a_folder_of_format_1_opens_whole(kind, tmp_path):
    folder = shutil.copytree(FORMAT_1 / kind, tmp_path / kind)
    then = map(json.loads, (FORMAT_1 / f"{kind}.jsonl").read_text().splitlines())
    now = (json.loads(json.dumps(each.to_json())) for each in api.export(folder))
    for before, after in zip(then, now, strict=True):
        assert {key: after[key] for key in before} == before
    assert api.report(folder).stat().st_size > 0


def test_items_of_format_1_are_still_asked(tmp_path):
    run = api.quiz(FORMAT_1 / "items.jsonl", model="scripted/first", out=tmp_path)
    assert run.results[0].score.accuracy.mean == 0.5
