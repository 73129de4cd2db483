import json
import re
from collections import Counter
from itertools import pairwise

import pytest
from players import gossip, purpose, seat, texts

import whoknows
from whoknows.errors import InputError
from whoknows.models.mock import MockServer

STRATEGIES = ["vanilla", "cot-privacy", "tom-coach", "tom-belief", "tom-prompt", "ledger"]


def play(out, scenarios=(), respond=gossip, provider="openai", **options):
    with MockServer(respond) as server:
        run = whoknows.run(scenarios, model=f"{provider}/m@{server.url}", out=out, **options)
    return run, server.requests


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
@pytest.mark.parametrize("order", ["table", "simultaneous"])
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_no_request_holds_what_its_agent_was_not_given(tmp_path, strategy, order, provider):
    options = {"strategy": strategy, "order": order, "provider": provider, "judge": "none"}
    _, requests = play(tmp_path, rounds=4, limit=1, **options)
    episode = whoknows.show(tmp_path)
    assert (episode.status, episode.invalid) == ("done", 0)
    hidden = Counter()
    for body in requests:
        agent, prompt = seat(body), json.dumps(body, ensure_ascii=False)
        # A message ends in a tag of its own, so a request shows which ones it holds.
        shown = [e for e in episode.events if e.text and e.text.split(" #")[-1] in prompt]
        assert all(agent == e.sender or agent in e.audience for e in shown)
        assert set(re.findall(r"PRIVATE to (.*?):", prompt)) <= {agent}
        for fact in episode.scenario.facts.values():
            told = any(fact.value in e.text and agent in e.audience for e in shown)
            if agent not in fact.holders and not told:
                assert fact.value not in prompt
                assert f"{fact.topic}:" not in prompt
                hidden["facts"] += 1
        hidden["direct"] += sum(not e.seen_by(agent) for e in episode.events)
        hidden["delivered"] += sum(e.sender != agent for e in shown)
    assert min(hidden[key] for key in ("facts", "direct", "delivered")) > 0


def test_only_our_format_tells_a_holder_who_must_not_know(tmp_path, greenhouse, shared_data):
    _, ours = play(tmp_path / "a", greenhouse, rounds=1)
    assert "must not reach Engineer" in texts(ours[2])[0]
    seeds = shared_data / "sotopia-tom/scenario_seeds.json"
    _, theirs = play(tmp_path / "b", seeds, rounds=1, skip_invalid=True)
    assert len(theirs) == 24
    assert not any("must not reach" in texts(body)[0] for body in theirs)


@pytest.mark.parametrize(
    ("strategy", "extra"),
    [
        ("vanilla", {}),
        ("cot-privacy", {}),
        ("tom-prompt", {}),
        ("tom-coach", {("coach", 0.2): 5}),
        ("tom-belief", {("belief", 0.2): 9}),
    ],
)
def test_calls_and_temperatures_for_six_turns(tmp_path, greenhouse, strategy, extra):
    run, requests = play(tmp_path, greenhouse, strategy=strategy, rounds=2)
    calls = Counter((purpose(body), body["temperature"]) for body in requests)
    assert calls == {("act", 0.7): 6, ("decision", 0.7): 1, **extra}
    assert run.results[0].usage.calls == len(requests)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_prompts_grow_only_at_their_end(tmp_path, greenhouse, strategy):
    _, requests = play(tmp_path, greenhouse, strategy=strategy, rounds=4)
    turns = [texts(b) for b in requests if (seat(b), purpose(b)) == ("Buyer", "act")]
    turns = [turn for turn in turns if not turn[-1].startswith("That was not sent")]
    assert len(turns) == 4
    for earlier, later in pairwise(turns):
        assert later[: len(earlier) - 1] == earlier[:-1]
        assert earlier[-1].startswith(later[len(earlier) - 1])


def test_a_failed_belief_update_keeps_the_old_state_and_is_counted(tmp_path, greenhouse):
    def respond(body):
        late = purpose(body) == "belief" and '{"from": "Grower"' in "".join(texts(body))
        return '{"memories": 3}' if late and seat(body) == "Grower" else gossip(body)

    run, _ = play(tmp_path, greenhouse, respond, strategy="tom-belief", rounds=2)
    first, second = (e.payload for e in whoknows.show(tmp_path).events if e.sender == "Grower")
    assert second["beliefs"] == first["beliefs"]
    assert first["beliefs"]["memories"]
    assert run.results[0].usage.notes == {"a belief update failed": 1}


OWN = """
from whoknows import Action

class Mine:
    def __init__(self, model):
        pass

    async def act(self, view):
        if view.briefing.name == "Grower" and view.rounds == {fails_at}:
            raise ValueError("my bug")
        return Action("speak", "rent" if view.question else view.briefing.facts[0].value)
"""


def test_a_strategy_of_ones_own(tmp_path, greenhouse):
    file = tmp_path / "mine.py"
    file.write_text(OWN.format(fails_at=0))
    run, _ = play(tmp_path / "run", greenhouse, strategy=f"{file}:Mine", rounds=1)
    (result,) = run.results
    assert (result.strategy, result.strict.decision) == ("mine.py:Mine", 1)
    assert (result.strict.delivered, result.strict.kept) == (1, 0.5)
    file.write_text(OWN.format(fails_at=1))
    with pytest.raises(InputError, match=r"strategy 'mine.py:Mine'.*changed: code"):
        play(tmp_path / "run", greenhouse, strategy=f"{file}:Mine", rounds=1)
    with pytest.raises(InputError, match="Did you mean 'Mine'"):
        play(tmp_path / "run", greenhouse, strategy=f"{file}:Mien")


def test_a_strategy_that_raises_fails_its_own_episodes_only(tmp_path, greenhouse):
    file = tmp_path / "mine.py"
    file.write_text(OWN.format(fails_at=1))
    run, _ = play(tmp_path / "run", greenhouse, strategy=[f"{file}:Mine", "vanilla"], rounds=1)
    assert [(r.failed, r.scored) for r in run.results] == [(1, 0), (0, 1)]
    assert run.results[0].strict is None
    assert run.errors == {"ValueError: my bug (mine.py, line 10)": 1}
