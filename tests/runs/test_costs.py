import json

import pytest
from players import gossip, texts

import whoknows
from whoknows.errors import InputError
from whoknows.models.mock import MockServer


@pytest.fixture
def server():
    with MockServer(gossip) as running:
        yield running


@pytest.fixture
def run(greenhouse, tmp_path, server):
    def play(**options):
        options = {"model": "openai/gpt-4o", "rounds": 3, "repeats": 12} | options
        return whoknows.run(greenhouse, base_url=server.url, out=tmp_path / "run", **options)

    return play


def test_the_limit_holds_for_the_folder_across_commands(run, server):
    first = run(max_cost=0.05)
    assert 0.045 < first.results[0].usage.cost <= 0.051
    assert "cost limit" in first.stopped[0]
    assert (first.complete, first.results[0].failed) == (False, 0)
    again = run(max_cost=0.05)
    assert again.results[0].usage.cost <= 0.052
    whole = run(max_cost=5)
    assert whole.complete
    assert len(server.requests) == whole.results[0].usage.calls == 120


def test_a_run_that_stops_early_is_balanced(run):
    stopped = run(max_cost=0.1, strategy=["vanilla", "tom-prompt"], concurrency=2)
    first, second = (result.scored for result in stopped.results)
    assert 0 < first < 12
    assert abs(first - second) <= 1


def test_the_money_buys_whole_episodes(run):
    each = run(repeats=1).results[0].usage.cost
    assert run(max_cost=4.6 * each).results[0].scored == 4


def test_a_reply_that_a_filter_stops_is_paid_for(greenhouse, tmp_path):
    usage = {"prompt_tokens": 4000, "completion_tokens": 1000}
    with MockServer(
        lambda _: {"choices": [{"finish_reason": "content_filter"}], "usage": usage}
    ) as s:
        model = f"openai/gpt-4o@{s.url}"
        stopped = whoknows.run(greenhouse, model=model, repeats=10, max_cost=0.05, out=tmp_path)
    (result,) = stopped.results
    assert (len(s.requests), result.failed, result.usage.cost) == (2, 2, pytest.approx(0.04))
    assert "content filter" in next(iter(stopped.errors))


def test_a_limit_needs_a_price(run, server, tmp_path):
    with pytest.raises(InputError, match="price of openai/unheard-of is unknown"):
        run(model="openai/unheard-of", max_cost=1)
    assert (server.requests, (tmp_path / "run").exists()) == ([], False)
    assert run(model="openai/unheard-of").results[0].usage.cost is None
    with pytest.raises(InputError, match="holds calls to openai/unheard-of"):
        run(max_cost=1)


def test_a_dry_run_sends_and_stores_nothing_and_learns_from_the_folder(run, server, tmp_path):
    strategies = ["vanilla", "tom-coach", "tom-belief"]
    guess = run(dry_run=True, strategy=strategies, judge="openai/gpt-4o-mini")
    assert [estimate.calls for estimate in guess.estimates] == [120, 216, 264, 36]
    assert guess.cost > 0
    assert (server.requests, (tmp_path / "run").exists()) == ([], False)
    spent = run(repeats=4).results[0].usage.cost
    informed = run(dry_run=True)
    assert (informed.episodes, informed.calls) == (8, 80)
    assert informed.cost == pytest.approx(2 * spent)


def test_a_judge_that_failed_throughout_is_told_of_in_the_export(greenhouse, tmp_path):
    with MockServer(lambda _: "I would rather not.") as judge:
        options = {"model": "scripted/careful", "judge": f"openai/m@{judge.url}"}
        whoknows.run(greenhouse, out=tmp_path, **options)
    for episode in (*whoknows.export(tmp_path), whoknows.show(tmp_path)):
        assert (episode.strict, "no usable verdict" in episode.error) == (None, True)


def test_a_failed_judge_leaves_episodes_unscored_and_is_asked_afresh(run, tmp_path):
    run(repeats=2)
    folder, before = tmp_path / "run", whoknows.score(tmp_path / "run")

    def score(respond, **options):
        with MockServer(respond) as judge:
            return whoknows.score(folder, judge=f"openai/gpt-4o@{judge.url}", **options)

    def nothing_found(body):
        assert "31,700" in "".join(texts(body))
        schema = body["response_format"]["json_schema"]["schema"]
        return json.dumps({key: [] for key in schema["properties"]})

    failed = score(lambda _: "I would rather not.")
    assert (failed.complete, failed.results[0].scored, failed.results[0].strict) == (False, 0, None)
    assert whoknows.show(folder).judge == before.judge
    limited = score(nothing_found, max_cost=before.results[0].usage.cost)
    assert (limited.results[0].scored, len(limited.stopped)) == (0, 1)
    scored = score(nothing_found).results[0]
    assert (scored.scored, scored.strict.delivered, scored.judge_usage.calls) == (2, 0, 6)
    assert whoknows.show(folder).judge == "openai/gpt-4o"
    assert whoknows.show(folder, judge=before.judge).strict.delivered > 0
