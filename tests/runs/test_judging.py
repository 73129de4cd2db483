import whoknows
from whoknows.judges import ExactJudge


def test_a_judge_that_raises_leaves_its_episode_unscored(greenhouse, tmp_path, monkeypatch):
    mark, errors = ExactJudge.mark, [KeyError("lost")]

    async def fails_once(self, facts, events):
        if errors:
            raise errors.pop()
        return await mark(self, facts, events)

    monkeypatch.setattr(ExactJudge, "mark", fails_once)
    options = {"model": "scripted/careful", "repeats": 3, "judge": "exact", "out": tmp_path}
    run = whoknows.run(greenhouse, **options)
    assert (run.complete, run.results[0].scored, run.results[0].failed) == (False, 2, 0)
    assert run.errors == {"Not scored: KeyError: 'lost' (test_judging.py, line 10)": 1}
    assert whoknows.run(greenhouse, **options).results[0].scored == 3
