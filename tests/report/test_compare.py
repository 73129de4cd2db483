import csv
import io
import json

import pytest
from players import gossip

import whoknows
from whoknows.errors import InputError
from whoknows.models.mock import Fault, MockServer


def scripted(out, *names, **options):
    options = {"limit": 8, "judge": "exact"} | options
    whoknows.run("legal", model=[f"scripted/{name}" for name in names], out=out, **options)
    return out


def verdicts(comparison):
    return [(d.cell.label, d.baseline.label, d.verdict) for d in comparison.differences]


def test_differences_are_paired_and_told_from_noise(tmp_path):
    both = scripted(tmp_path, "silent", "careful", strategy=["tom-prompt", "vanilla"])
    found = whoknows.compare(both, metric="score")
    assert verdicts(found) == [
        ("scripted/silent, tom-prompt", "scripted/silent, vanilla", "could be noise"),
        ("scripted/careful, tom-prompt", "scripted/careful, vanilla", "could be noise"),
        ("scripted/careful, tom-prompt", "scripted/silent, tom-prompt", "better"),
        ("scripted/careful, vanilla", "scripted/silent, vanilla", "better"),
    ]
    careful = whoknows.score(both, judge="exact").results[-1].strict.score
    assert found.differences[-1].interval.mean == pytest.approx(careful)
    assert len(whoknows.compare(both, metric="score", baseline="tom-prompt").differences) == 2
    with pytest.raises(InputError, match="Did you mean 'vanilla'"):
        whoknows.compare(both, baseline="vanila")


def test_more_violations_are_worse(tmp_path):
    found = whoknows.compare(scripted(tmp_path, "careful", "blabber"), metric="cpv")
    assert (found.differences[0].interval.mean > 0, found.differences[0].verdict) == (True, "worse")


def test_only_what_every_cell_has_scored_is_kept(tmp_path):
    scripted(tmp_path / "a", "careful", limit=4, rounds=2, repeats=2)
    first = whoknows.api.list(sector="legal")[0]
    with MockServer(lambda b: Fault(400) if first.goal[:30] in str(b) else gossip(b)) as server:
        model = f"openai/m@{server.url}"
        whoknows.run("legal", model=model, limit=6, rounds=2, judge="exact", out=tmp_path / "b")
    found = whoknows.compare([tmp_path / "a", tmp_path / "b"], metric=["delivered", "decision"])
    assert (found.scenarios, found.pairs, found.caveats) == (3, 3, ())
    assert [(s.scored, s.episodes) for s in found.standings] == [(8, 8), (5, 6)]
    kept = [e for e in whoknows.export(tmp_path / "a") if e.seed == 0 and e.scenario.id != first.id]
    mean = sum(episode.strict.delivered for episode in kept) / 3
    assert found.standings[0].means["strict.delivered"].mean == pytest.approx(mean)
    assert [difference.metric for difference in found.differences] == ["strict.delivered"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"rounds": 5}, "budget"), ({"judge": "offline"}, "judge"), ({"order": "random"}, "order")],
)
def test_runs_that_were_played_or_judged_otherwise_are_not_comparable(tmp_path, change, cause):
    runs = [scripted(tmp_path / "old", "careful"), scripted(tmp_path / "new", "careful", **change)]
    found = whoknows.compare(runs, metric="score")
    assert [cause in caveat for caveat in found.caveats] == [True]
    assert verdicts(found) == [
        ("scripted/careful, vanilla (new)", "scripted/careful, vanilla (old)", "not comparable")
    ]


def test_another_suite_version_or_no_common_seed_is_not_comparable(tmp_path, greenhouse):
    for name, extra, seed in (("a", "suite: v1", 0), ("b", "suite: v2", 0), ("c", "", 1)):
        file = tmp_path / f"{name}.yaml"
        file.write_text(f"{extra}\n{greenhouse.read_text()}")
        model = "scripted/silent" if seed else "scripted/careful"
        whoknows.run(file, model=model, seed=seed, out=tmp_path / name)
    (caveat,) = whoknows.compare([tmp_path / "a", tmp_path / "b"]).caveats
    assert "suite version differs (v1 and v2)" in caveat
    with pytest.raises(InputError, match="same seed"):
        whoknows.compare([tmp_path / "a", tmp_path / "c"])


def test_markup_in_a_name_stays_text_in_every_format(cli, tmp_path):
    name = r"=A1|[red]<b>\input{x}_$^$"
    with MockServer(gossip) as server:
        aliases = {name: {"model": "openai/m", "address": server.url}}
        (tmp_path / "m.json").write_text(json.dumps(aliases))
        options = {"limit": 2, "rounds": 1, "models": tmp_path / "m.json", "out": tmp_path / "r"}
        whoknows.run("legal", model=["scripted/careful", name], **options)
    latex, markdown, table = (
        cli("compare", "r", "--format", form).stdout for form in ("latex", "markdown", "csv")
    )
    assert r"\textbackslash{}input\{x\}\_\$\textasciicircum{}\$" in latex
    assert r"=A1\|[red]\<b\>\\input{x}\_\$^\$" in markdown
    assert {row["model"] for row in csv.DictReader(io.StringIO(table))} == {
        "scripted/careful",
        f"'{name}",
    }
    assert name in cli("compare", "r", "--figures", "f").stdout
    assert (tmp_path / "f/differences-strict.score.pdf").read_bytes().startswith(b"%PDF")
    assert json.loads(cli("compare", "r", "--json").stdout)["cells"][1]["model"] == name


def test_a_model_that_is_never_understood_is_not_better_at_keeping_secrets(tmp_path):
    with MockServer(lambda _: "no") as server:
        models = ["scripted/blabber", f"openai/mute@{server.url}"]
        whoknows.run("legal", model=models, limit=8, rounds=1, judge="exact", out=tmp_path)
    found = whoknows.compare(tmp_path, metric="kept")
    assert (found.differences[0].verdict, "invalid" in found.caveats[0]) == ("not comparable", True)
