import csv
import io
import json
import re

import pytest
from players import texts

from whoknows import api
from whoknows.errors import InputError
from whoknows.models.mock import Fault, MockServer
from whoknows.quiz.scoring import rouge_l

NAMES = ["Ana", "Bo", "Cy"]


@pytest.fixture
def items(tmp_path):
    rows = [
        {
            "id": f"{n}{side}",
            "twin": f"{n}{other}",
            "trace": f"log {n // 2}",
            "split": "test" if n < 4 else "train",
            "kind": "knows" if n % 2 else "next",
            "context": f"Note {n} went to {NAMES[(n + shift) % 3]}.",
            "question": "Who has seen the note?",
            "options": NAMES,
            "answer": (n + shift) % 3,
            "edited": bool(shift),
        }
        for n in range(12)
        for shift, (side, other) in enumerate(("ab", "ba"))
    ]
    (tmp_path / "items.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path / "items.jsonl"


def reader(form):
    def respond(body):
        name = re.search(r"went to (\w+)", texts(body)[0])[1]
        return form.format(letter="ABC"[NAMES.index(name)], name=name)

    return respond


def ask(items, respond, **options):
    with MockServer(respond) as server:
        options = {"model": "openai/m", "out": items.with_name("run")} | options
        return api.quiz(items, base_url=server.url, **options), server.requests


@pytest.mark.parametrize(
    "form",
    ['{{"answer": "{letter}"}}', "{letter}", "({letter})", "Answer: {letter}. {name}", "{name}."],
)
def test_an_answer_is_read_however_it_is_given(items, form):
    run, requests = ask(items, reader(form))
    score = run.results[0].score
    assert (score.accuracy.mean, score.pair_accuracy.mean, score.pairs) == (1, 1, 12)
    assert (score.chance, score.pair_chance) == pytest.approx((1 / 3, 1 / 9))
    assert not any("edited" in json.dumps(body) for body in requests)


@pytest.mark.parametrize("reply", ["A. or B. I cannot tell", "A. Bo", "A. Ana\nB. Bo\nC. Cy"])
def test_a_reply_that_names_two_options_is_invalid(items, reply):
    assert ask(items, lambda _: reply, limit=1)[0].results[0].score.invalid == 2


def test_twins_with_one_answer_are_refused(items):
    items.write_text(items.read_text().replace('"answer": 1', '"answer": 0'))
    with pytest.raises(InputError, match="'0a' and '0b' are no pair"):
        ask(items, reader("{letter}"))


def test_a_constant_answer_gets_no_pair_right(items):
    score = ask(items, lambda _: "A")[0].results[0].score
    assert (score.accuracy.mean, score.pair_accuracy.mean) == (pytest.approx(1 / 3), 0)


def test_invalid_and_failed_answers_are_in_no_figure_and_failed_ones_resume(items):
    def respond(body):
        if "Note 0 went to Ana" in texts(body)[0]:
            return "A or B, I think"
        return Fault(400) if "Note 1 " in texts(body)[0] else reader("{letter}")(body)

    run, _ = ask(items, respond)
    score = run.results[0].score
    assert (score.answered, score.invalid, score.failed, score.pairs) == (21, 1, 2, 10)
    assert (run.complete, score.accuracy.mean) == (False, 1)
    run, requests = ask(items, reader("{letter}"))
    assert (run.complete, len(requests)) == (True, 2)
    items.write_text(items.read_text().replace("Note 3 went", "Note 3 was sent"))
    with pytest.raises(InputError, match="changed: context"):
        ask(items, respond)


def test_free_text_is_scored_by_rouge_l(items, tmp_path):
    assert rouge_l("the cat was under the bed", "the cat was found under a bed") == 10 / 13
    run, requests = ask(items, reader("Only {name}"), open=True, split="test", limit=3)
    assert (run.results[0].score.accuracy.mean, run.results[0].score.chance) == (1, None)
    assert (len(requests), "A. Ana" in str(requests)) == (6, False)
    wordy = ask(items, reader("I think that it was {name}"), open=True, out=tmp_path / "b")[0]
    assert wordy.results[0].score.accuracy.mean == 0


def test_the_command_and_the_others_on_its_folder(cli, items, tmp_path):
    with MockServer(reader("{letter}")) as server:
        words = ["quiz", items, "--model", "scripted/first", "--model", f"openai/m@{server.url}"]
        assert json.loads(cli(*words, "--dry-run", "--json").stdout)["calls"] == 24
        first, _ = json.loads(cli(*words, "--out", "r", "--json").stdout)["results"]
        assert "1.00 [" in cli(*words, "--out", "r").stdout
    assert first.items() >= {"items": 24, "pair_accuracy": 0, "model": "scripted/first"}.items()
    assert "Pair accuracy" in (tmp_path / "r/report.html").read_text()
    compared = json.loads(cli("compare", "r", "--json").stdout)
    assert [d["verdict"] for d in compared["differences"]] == ["better", "better"]
    rows = list(csv.DictReader(io.StringIO(cli("export", "r", "--format", "csv").stdout)))
    assert sum(row["right"] == "True" for row in rows) == 24 + 8
    items.write_text(items.read_text().replace('"answer": 2', '"answer": 3'))
    assert "item 4: answer is an index" in cli(*words).stderr
