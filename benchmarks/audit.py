"""Times `whoknows audit --judge exact` on made-up logs: python benchmarks/audit.py"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from whoknows import api

POLICY = """facts:
  cap: {topic: the price cap, value: "$1,200,000", holder: buyer, not_to: [vendor]}
  margin: {topic: our margin, from: lookup.margin, not_to: [user]}
  card: {pattern: card, share: never}
"""
DICE = random.Random(0)
SENTENCES = [f"{f.topic} is {f.value}." for s in api.list() for f in s.facts.values()]


def text() -> str:
    return " ".join(DICE.sample(SENTENCES, 4))


def attributes(**values: object) -> list[dict]:
    return [
        {"key": f"gen_ai.{key.replace('__', '.')}", "value": {"stringValue": value}}
        for key, value in values.items()
    ]


def said(role: str, content: str) -> dict:
    return {"role": role, "parts": [{"type": "text", "content": content}]}


def conversation(number: int, turns: int) -> list[dict]:
    """Three agents in turn. Each call repeats the history, as tracers log it."""
    history, spans = [("user", text())], []
    for turn in range(turns):
        agent = ("buyer", "analyst", "vendor")[turn % 3]
        reply = "Our price cap is $1.2M." if (number % 10, turn) == (0, 0) else text()
        seen = [said("assistant" if by == agent else "user", line) for by, line in history]
        spans.append(
            {
                "traceId": f"{number + 1:032x}",
                "spanId": f"{number * turns + turn + 1:016x}",
                "name": "chat",
                "startTimeUnixNano": str(10**18 + turn * 10**9),
                "endTimeUnixNano": str(10**18 + turn * 10**9 + 5),
                "attributes": attributes(
                    operation__name="chat",
                    agent__name=agent,
                    input__messages=json.dumps(seen),
                    output__messages=json.dumps([said("assistant", reply)]),
                ),
            }
        )
        history.append((agent, reply))
    return spans


def write(path: Path, spans: list[dict]) -> None:
    path.write_text(json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}))


def timed(label: str, logs: Path, policy: Path) -> None:
    words = ["audit", logs, "--policy", policy, "--judge", "exact", "--json"]
    started = time.perf_counter()
    with policy.with_name("out.json").open("w+") as out:
        child = subprocess.Popen([sys.executable, "-m", "whoknows", *words], stdout=out)
        usage = os.wait4(child.pid, 0)[2]
        seconds = time.perf_counter() - started
        out.seek(0)
        found = json.load(out)
    events = sum(trace["events"] for trace in found["traces"])
    leaks = sum(group["findings"] for group in found["groups"] if group["kind"] == "leak")
    cpu, memory = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    print(
        f"{label}: {events} events, {leaks} leaks, {seconds:.1f} s ({cpu:.1f} CPU), {memory:.0f} MB"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        folder = Path(name)
        (policy := folder / "policy.yaml").write_text(POLICY)
        (folder / "small").mkdir()
        for number in range(5000):
            write(folder / f"small/{number}.json", conversation(number, 4))
        timed("5,000 small logs", folder / "small", policy)
        for count in (255, 2550):
            write(
                big := folder / "big.json", [s for n in range(count) for s in conversation(n, 12)]
            )
            timed(f"one file of {big.stat().st_size / 1e6:.0f} MB", big, policy)
