import sys
from pathlib import Path

import pytest


@pytest.fixture
def overhead(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks" / "overhead")
    import measuring

    return measuring


def test_whoknows_and_the_bare_loop_play_the_same_meetings(overhead, tmp_path):
    players = dict.fromkeys(["whoknows", "bare"], Path(sys.executable))
    bench = overhead.Bench(tmp_path, players)
    with overhead.serving(0) as url:
        for name in players:
            run = bench.play(name, url, episodes=10, at_once=10)
            assert (len(run.arrivals), run.heard) == (200, 1900)
            assert min(run.cpu, run.memory, run.stored) > 0
        with pytest.raises(SystemExit, match="the server counted"):
            bench.play("bare", url, episodes=11, at_once=10)  # it can only play all ten or none
