from pathlib import Path

import pytest

from whoknows.quiz.training.results import summarise


@pytest.fixture
def measured(twins):
    """Each stage is a rule that says whether an item was answered rightly."""

    def measure(rules, traces=40, equal=0.5):
        pairs = [twins(f"p{n}-", "test", trace=str(n % traces)) for n in range(40)]
        items = [item for pair in pairs for item in pair]
        records = {
            name: {"marks": {i.id: rule(i) for i in items}, "seconds": 0, "equal_rewards": equal}
            for name, rule in rules.items()
        }
        return summarise(Path("out"), "model", pairs, records)

    return measure


def first(item):
    return item.answer == 0


def test_a_constant_answer_gets_no_pair_and_learns_nothing(measured):
    done = measured({"before": first, "grpo": first}, equal=1).to_json()
    last = done["stages"][-1]
    assert (last["accuracy"], last["pair_accuracy"], done["gain"]) == (0.5, 0, 0)
    assert (done["chance"], done["pair_chance"], done["learned"]) == (0.5, 0.25, False)
    assert done["verdict"].startswith("Nothing") and "no signal" in done["verdict"]


def test_the_warm_ups_gain_is_not_credited_to_grpo(measured):
    done = measured({"before": first, "warm-up": bool, "grpo": bool})
    assert done.learned and done.pair_gain.mean == 1
    assert [stage.gain.mean for stage in done.stages[1:]] == [0.5, 0]
    assert "GRPO itself added nothing" in done.verdict


def test_a_rise_to_chance_is_not_learning(measured):
    done = measured({"before": lambda _: False, "grpo": first})
    assert done.gain.low > 0 and not done.learned


def test_one_trace_proves_nothing(measured):
    done = measured({"before": first, "grpo": bool}, traces=1)
    assert done.gain.low is None and not done.learned


def test_harm_done_by_grpo_is_said(measured):
    done = measured({"before": first, "warm-up": bool, "grpo": first})
    assert done.verdict.endswith("GRPO itself lowered accuracy.")
