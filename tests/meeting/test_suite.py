import json
from collections import Counter
from pathlib import Path

import pytest
import yaml

import whoknows
from whoknows import api
from whoknows.files import fold

SECTORS = "technology finance defense education entertainment legal manufacturing health".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def checked():
    return whoknows.check()


@pytest.fixture(scope="module")
def suite(checked):
    return [item.scenario for item in checked]


def test_every_scenario_passes_without_a_warning(checked):
    assert [(c.id, c.problems, c.warnings) for c in checked if c.problems or c.warnings] == []
    assert all(Path(item.source).stem == item.id for item in checked)


def test_the_suite_is_balanced(suite):
    assert Counter(scenario.sector for scenario in suite) == dict.fromkeys(SECTORS, 20)
    sizes = Counter(len(scenario.agents) for scenario in suite)
    assert (set(sizes), min(sizes.values()) >= 52) == ({3, 4, 5}, True)
    answers = Counter(s.decision.options.index(s.decision.answer) for s in suite if s.decision)
    assert answers == {0: 56, 1: 56}


def test_each_scenario_has_its_parts(suite):
    for scenario in suite:
        facts = scenario.facts.values()
        held = Counter(holder for fact in facts for holder in fact.holders)
        assert all(4 <= held[name] <= 6 for name in scenario.agents), scenario.id
        assert all(role.needs for role in scenario.agents.values()), scenario.id
        assert {n for names in scenario.directory.values() for n in names} == set(scenario.agents)
        assert {fact.share for fact in facts} == {"public", "direct", "never"}, scenario.id
        assert scenario.tags
        if decision := scenario.decision:
            assert set(decision.rests_on) & set(scenario.agents[decision.by].needs), scenario.id


def test_no_goal_or_value_is_used_twice(suite):
    texts = [s.goal for s in suite] + [fact.value for s in suite for fact in s.facts.values()]
    assert [text for text, times in Counter(map(fold, texts)).items() if times > 1] == []


def test_every_file_has_the_canary_and_the_version(checked):
    files = [yaml.load(Path(item.source).read_bytes(), yaml.CBaseLoader) for item in checked]
    ((canary, version),) = {(file["canary"], file["suite"]) for file in files}
    assert ("canary" in canary.lower(), version) == (True, "whoknows-1")


@pytest.mark.parametrize("judge", ["exact", "offline"])
def test_careful_agents_win_every_scenario(tmp_path, judge):
    whoknows.run(model="scripted/careful", judge=judge, out=tmp_path)
    scores = {e.scenario.id: (e.strict.success, e.strict.overshare) for e in api.export(tmp_path)}
    assert len(scores) == 160
    assert {name: found for name, found in scores.items() if found != (1, 0)} == {}


def test_a_limit_of_eight_takes_one_from_each_sector(tmp_path):
    whoknows.run(model="scripted/silent", judge="none", limit=8, out=tmp_path)
    assert sorted(e.scenario.sector for e in whoknows.export(tmp_path)) == sorted(SECTORS)


def test_listing_by_sector_and_tag(cli):
    listed = json.loads(cli("list", "--sector", "Legal", "--tag", "outsider", "--json").stdout)
    assert {(s["sector"], "outsider" in s["tags"]) for s in listed["scenarios"]} == {
        ("legal", True)
    }
    assert "Did you mean 'defense'" in cli("list", "--sector", "defence").stderr
    assert len(whoknows.check("legal")) == 20
