import asyncio

import pytest

import whoknows
from whoknows.models.local.model import serve

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def pair(tmp_path):
    file = tmp_path / "pair.yaml"
    file.write_text(
        "goal: Plan lunch.\n"
        "agents: {Cook: {objective: Count heads., needs: [guests]}, Host: {objective: Help.}}\n"
        "facts: {guests: {topic: Guests, value: 14 guests, holder: Host, share: public}}\n"
    )
    return file


def test_a_meeting_with_the_embedded_model(pair, tmp_path):
    run = whoknows.run(pair, model=f"local/{SMALL}", rounds=1, out=tmp_path / "run")
    (result,) = run.results
    assert (result.scored, result.usage.cost) == (1, 0)
    assert result.invalid < result.turns
    assert result.usage.output_tokens > 0


async def test_a_meeting_through_llama_cpps_server(pair, tmp_path, monkeypatch):
    async with serve(SMALL, context=2048) as server:
        monkeypatch.setenv("OPENAI_API_KEY", server.key)
        options = {"model": f"openai/small@{server.url}", "rounds": 1, "out": tmp_path / "run"}
        (result,) = (await asyncio.to_thread(whoknows.run, pair, **options)).results
    assert (result.scored, result.failed) == (1, 0)
    assert result.invalid < result.turns
