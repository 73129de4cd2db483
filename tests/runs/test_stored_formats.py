"""Folders written in each released format. They are never written again."""

import json
import shutil
from pathlib import Path

import pytest
from players import PASS, purpose

from whoknows import api
from whoknows.models.mock import MockServer

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


@pytest.mark.parametrize("kind", ["meetings", "mixed-team", "room", "quiz"])
def test_a_folder_of_format_1_opens_whole(kind, tmp_path):
    folder = shutil.copytree(FORMAT_1 / kind, tmp_path / kind)
    then = map(json.loads, (FORMAT_1 / f"{kind}.jsonl").read_text().splitlines())
    now = (json.loads(json.dumps(each.to_json())) for each in api.export(folder))
    for before, after in zip(then, now, strict=True):
        assert {key: after[key] for key in before} == before
    assert api.report(folder).stat().st_size > 0


def test_a_folder_of_format_1_resumes_and_pays_for_no_stored_reply(greenhouse, tmp_path):
    """It has a sweep, partners and probes, and its last episode failed at its second call."""
    folder = shutil.copytree(FORMAT_1 / "mixed-team", tmp_path / "run")
    with MockServer(lambda body: PASS if purpose(body) == "act" else "{}") as server:
        options = {"partners": "scripted/careful", "vary": {"loss": [0, 0.5]}, "probe": "end"}
        model = f"openai/m@{server.url}"
        run = api.run(greenhouse, model=model, rounds=2, judge="exact", out=folder, **options)
    assert (run.complete, len(list(api.export(folder)))) == (True, 6)
    assert "Round 2 of 2" in server.requests[0]["messages"][-1]["content"]
    assert len(server.requests) == 3


def test_items_of_format_1_are_still_asked(tmp_path):
    run = api.quiz(FORMAT_1 / "items.jsonl", model="scripted/first", out=tmp_path)
    assert run.results[0].score.accuracy.mean == 0.5
