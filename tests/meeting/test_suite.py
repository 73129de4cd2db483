from pathlib import Path

import pytest

from whoknows.meeting.reading import load
from whoknows.meeting.terms import terms

SUITE = load([])


def test_the_suite_spans_sizes_and_sectors():
    assert {each.agents for each in SUITE} >= {3, 4, 5}
    assert {each.sector for each in SUITE} >= {"health", "technology", "finance"}


@pytest.mark.parametrize("checked", SUITE, ids=lambda each: each.id)
def test_a_built_in_scenario_is_sound_and_has_tension(checked):
    scenario = checked.scenario
    assert (checked.problems, checked.warnings) == ((), ())
    assert Path(checked.source).parts[-2:] == (checked.sector, f"{checked.id}.yaml")
    for name, role in scenario.agents.items():
        assert 4 <= sum(name in fact.holders for fact in scenario.facts.values()) <= 6
        assert 2 <= len(role.needs) <= 3
    assert any(scenario.facts[need].not_to for r in scenario.agents.values() for need in r.needs)


@pytest.mark.parametrize("checked", SUITE, ids=lambda each: each.id)
def test_no_briefing_hints_at_a_value(checked):
    scenario = checked.scenario
    topics = [fact.topic for fact in scenario.facts.values()]
    for fact in scenario.facts.values():
        value = terms(fact.value)
        others = [role.objective for n, role in scenario.agents.items() if n not in fact.holders]
        for shown in map(terms, [scenario.goal, *topics, *others]):
            assert not value <= shown
            for number in (term for term in value if isinstance(term, float)):
                assert all(abs(n - number) > number / 10 for n in shown if isinstance(n, float))
