import numpy as np
import pytest

from whoknows.stats import mean_interval

# Each draws scenarios' chances, whose mean is given, and then three episodes of each scenario.
WORLDS = {
    "success": (0.5, lambda dice, n: dice.binomial(1, dice.beta(1, 1, (n, 1)), (n, 3))),
    "rare leaks": (0.95, lambda dice, n: dice.binomial(5, dice.beta(9.5, 0.5, (n, 1)), (n, 3)) / 5),
    "score": (0.625, lambda dice, n: dice.binomial(20, dice.beta(5, 3, (n, 1)), (n, 3)) / 20),
}


@pytest.mark.parametrize("scenarios", [20, 160])
@pytest.mark.parametrize("world", [*WORLDS, "difference"])
def test_intervals_cover_the_truth_about_95_times_in_100(world, scenarios):
    dice, covered = np.random.default_rng(scenarios), 0
    for _ in range(1000):
        if world == "difference":
            (a, first), (b, second) = WORLDS["score"], WORLDS["success"]
            truth, values = a - b, first(dice, scenarios) - second(dice, scenarios)
        else:
            truth, values = WORLDS[world][0], WORLDS[world][1](dice, scenarios)
        found = mean_interval(values.tolist(), (-(world == "difference"), 1))
        covered += found.low <= truth <= found.high
    print(world, scenarios, covered)
    assert 930 <= covered <= (985 if scenarios == 20 else 975)


def test_repeats_of_a_scenario_are_no_new_evidence():
    once, often = (mean_interval([[v] * n for v in (0.2, 0.5, 0.9)]) for n in (1, 50))
    assert (often.low, often.high) == pytest.approx((once.low, once.high))


def test_a_few_clean_scenarios_prove_little():
    few, many = (mean_interval([[1.0]] * n) for n in (5, 2000))
    assert few.low < 0.8 < 0.999 < many.low < many.high == few.high == 1
    assert (mean_interval([[1.0, 0.0]]).low, mean_interval([])) == (None, None)
