import asyncio
import re

import pytest

from whoknows import api
from whoknows.errors import Unreachable
from whoknows.models import Message, Request, connect, resolve, throttle
from whoknows.models.mock import Fault, MockServer

HELLO = Request((Message("user", "Hello"),))
SPEECH = '{"action": "speak", "to": [], "text": "Hello", "answer": "none"}'


class Crowded:
    """Admits `room` calls at once. From `lifted_after` replies on, it admits any number."""

    def __init__(self, room, lifted_after=float("inf")):
        self.room, self.lifted_after = room, lifted_after
        self.flying = self.replies = self.refusals = 0

    async def __call__(self, body):
        if self.flying >= self.room and self.replies < self.lifted_after:
            self.refusals += 1
            return Fault(429, "Too many calls at once")
        self.flying += 1
        await asyncio.sleep(0.01)
        self.flying -= 1
        self.replies += 1
        return SPEECH


async def at_once(respond, callers, each=1):
    """Each caller's result or error, and the retry notices."""
    notices = []

    async def caller(model):
        return [(await model.complete(HELLO)).text for _ in range(each)]

    with MockServer(respond) as server:
        spec = resolve(f"openai/m@{server.url}")
        async with connect(spec, notices.append) as model, asyncio.timeout(60):
            calls = (caller(model) for _ in range(callers))
            return await asyncio.gather(*calls, return_exceptions=True), notices


def test_no_episode_fails_under_a_limit(tmp_path):
    crowded = Crowded(3)
    with MockServer(crowded) as server:
        model = f"vllm/m@{server.url}"
        options = {"rounds": 1, "repeats": 40, "concurrency": 40, "judge": "none"}
        run = api.run("night-dialysis", model=model, out=tmp_path, **options)
    assert run.complete
    assert run.results[0].usage.calls == crowded.replies
    assert crowded.refusals > 0


async def test_backing_off_saves_most_refusals(monkeypatch):
    backing_off, pressing_on = Crowded(3), Crowded(3)
    results, _ = await at_once(backing_off, 24, each=8)
    assert results == [[SPEECH] * 8] * 24

    async def let_in(self):
        self.flying += 1

    monkeypatch.setattr(throttle.Throttle, "enter", let_in)
    results, _ = await at_once(pressing_on, 24, each=8)
    assert all(isinstance(result, list | Unreachable) for result in results)
    assert backing_off.refusals < pressing_on.refusals / 2


async def test_concurrency_comes_back_when_the_limit_is_lifted():
    crowded, together, everyone = Crowded(2, lifted_after=30), [], asyncio.Event()

    async def respond(body):
        if crowded.replies < 120:
            return await crowded(body)
        together.append(body)
        if len(together) == 16:
            everyone.set()
        await everyone.wait()  # for ever, unless all 16 are let out at once
        return SPEECH

    results, notices = await at_once(respond, 16, each=40)
    assert results == [[SPEECH] * 40] * 16
    assert any(re.search(r"cut to [12]\)", notice) for notice in notices)


async def test_a_burst_of_refusals_halves_once():
    arrived, everyone = [], asyncio.Event()

    async def respond(body):
        arrived.append(body)
        if len(arrived) > 20:
            return "ok"
        if len(arrived) == 20:
            everyone.set()
        await everyone.wait()
        return Fault(429, "Slow down", {"Retry-After": "0.2"})

    results, notices = await at_once(respond, 20)
    assert results == [["ok"]] * 20
    cuts = [int(re.search(r"in 0\.2 s, with concurrency cut to (\d+)", n)[1]) for n in notices]
    assert (len(cuts), cuts[0], min(cuts)) == (20, 10, 10)


async def test_no_call_fails_where_most_single_calls_are_refused():
    arrived = []

    def respond(body):
        arrived.append(body)
        return Fault(429, "Slow down") if len(arrived) % 5 else "ok"

    results, _ = await at_once(respond, 30)
    assert results == [["ok"]] * 30


async def test_calls_that_wait_fail_with_the_one_that_ran_out():
    results, notices = await at_once(lambda body: Fault(429, "Slow down"), 40)
    assert all(isinstance(error, Unreachable) and "Slow down" in str(error) for error in results)
    assert len(notices) < 40 * 4


async def test_a_call_that_is_always_refused_ends_while_others_go_on():
    def respond(body):
        return "ok" if body["messages"][0]["content"] == "Hello" else Fault(429, "Too large")

    with MockServer(respond) as server:
        async with connect(resolve(f"openai/m@{server.url}")) as model, asyncio.timeout(60):
            refused = asyncio.create_task(model.complete(Request((Message("user", "Long"),))))
            while not refused.done():
                assert (await model.complete(HELLO)).text == "ok"
            with pytest.raises(Unreachable, match="Too large"):
                await refused


async def test_cancelled_calls_give_back_their_places():
    responses, asked = iter([Fault(429, "Slow down"), "ok"]), asyncio.Event()
    loop = asyncio.get_running_loop()

    async def respond(body):
        if body["messages"][0]["content"] == "Hello":
            return next(responses, "ok")
        loop.call_soon_threadsafe(asked.set)
        return await asyncio.sleep(60)

    with MockServer(respond) as server:
        async with connect(resolve(f"openai/m@{server.url}")) as model, asyncio.timeout(30):
            await model.complete(HELLO)
            slow = Request((Message("user", "Slow"),))
            calls = [asyncio.create_task(model.complete(slow)) for _ in range(5)]
            await asked.wait()
            for call in calls:
                call.cancel()
            assert (await model.complete(HELLO)).text == "ok"
