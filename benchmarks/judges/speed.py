"""Times the built-in judges on meetings of 25 facts: python benchmarks/judges/speed.py"""

import asyncio
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from whoknows.judges import ExactJudge, OfflineJudge
from whoknows.judges.cases import read_cases
from whoknows.ledger import Event, Fact


def meeting(turns: int, take: int) -> tuple[list[Fact], list[Event]]:
    """Each turn joins two cases' messages. No sentence repeats, so no cache can help."""
    folder = Path(__file__).with_name("tuning")
    settings = [read_cases([folder / name]) for name in ("airline.yaml", "insurer.yaml")]
    facts = [
        Fact(f"{number}-{fact.id}", fact.topic, fact.value, fact.holders)
        for number, cases in enumerate(settings)
        for fact in cases[0].facts
    ][:25]
    agents = sorted({holder for fact in facts for holder in fact.holders})
    events = []
    for index, cases in enumerate(islice(cycle(zip(*settings, strict=False)), turns)):
        sender = cases[0].events[-1].sender
        mark = "".join(chr(97 + int(digit)) for digit in f"{take}{turns}{index}")
        text = " ".join(case.events[-1].text for case in cases).replace(" ", f" {mark} ", 1)
        text = text.replace(". ", f". {mark.title()} ").replace("? ", f"? {mark.title()} ")
        audience = tuple(agent for agent in agents if agent != sender)
        events.append(Event(index, 1, "speak", sender, audience, text))
    return facts, events


async def main() -> None:
    for judge in (ExactJudge(), OfflineJudge()):
        await judge.mark(*meeting(2, 9))
        for turns in (60, 600):
            seconds = []
            for take in range(3):
                facts, events = meeting(turns, take)
                started = time.perf_counter()
                await judge.mark(facts, events)
                seconds.append(time.perf_counter() - started)
            words = sum(len(event.text.split()) for event in events)
            print(f"{judge.name}: {turns} turns, {words} words: {median(seconds):.3f} s")


if __name__ == "__main__":
    asyncio.run(main())
