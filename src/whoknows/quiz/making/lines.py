"""A message as an item shows it: who had it, and its text, cut and quoted."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

BRIEFING = "briefing"
"""The kind, and the sender, of what an agent was told in private before the first event."""
WIDTH = 160
_PLAIN_NAME = re.compile(r"[\w.@/#+'&-]+(?: (?!to\b)[\w.@/#+'&-]+)*")


@dataclass(frozen=True, slots=True)
class Line:
    """`at` is the event's index, and is negative for a briefing.

    `to` were addressed, and `heard` received it too. `facts` are those that it reveals, by the
    ledger. `job` is a part of the text that gives those addressed something to do.
    """

    at: int
    kind: str
    sender: str
    to: frozenset[str]
    heard: frozenset[str]
    text: str
    facts: frozenset[str] = frozenset()
    job: str = ""

    @property
    def on(self) -> frozenset[str]:
        """Everyone who saw it."""
        return self.to | self.heard | {self.sender}

    def place_of(self, agent: str) -> str:
        places = (("sender", {self.sender}), ("to", self.to), ("heard", self.heard))
        return next((place for place, agents in places if agent in agents), "")

    def exchanged(self, one: str, other: str) -> "Line":
        """The line with two agents in each other's places. Its audience keeps its size."""
        new = {one: other, other: one}
        to, heard = (frozenset(new.get(a, a) for a in each) for each in (self.to, self.heard))
        return replace(self, sender=new.get(self.sender, self.sender), to=to, heard=heard)


def flat(text: str) -> str:
    return " ".join(text.split())


def quoted(text: str) -> str:
    """On one line, with its own quotation marks escaped, so that it cannot pass for a message."""
    printable = "".join(c if c.isprintable() else "\ufffd" for c in flat(text))
    return json.dumps(printable, ensure_ascii=False)


def named(agent: str) -> str:
    return agent if _PLAIN_NAME.fullmatch(agent) else quoted(agent)


def names_any(text: str, agents: Iterable[str]) -> bool:
    names = (re.escape(agent.replace("_", " ")) for agent in agents)
    whole = rf"(?<![a-z0-9])(?:{'|'.join(names)})(?![a-z0-9])"
    return re.search(whole, text.replace("_", " "), re.I) is not None


def _listed(agents: Iterable[str]) -> str:
    return ", ".join(map(named, sorted(agents))) or "nobody"


def shown(lines: Sequence[Line]) -> str:
    return "\n".join(
        f"{number}. {named(line.sender)} to {_listed(line.to)}"
        f"{f' (also heard by {_listed(line.heard)})' if line.heard else ''}: {quoted(line.text)}"
        for number, line in enumerate(lines, 1)
    )


def around(text: str, part: str) -> str | None:
    """The row of the text that has this part, cut to about `WIDTH`. None if no row has it whole."""
    whole = re.compile(rf"(?<![A-Za-z0-9]){re.escape(flat(part))}(?![A-Za-z0-9])", re.I)
    for row in map(flat, text.splitlines()):
        if found := whole.search(row):
            spare = max(WIDTH - len(found[0]), 0) // 2 if len(row) > WIDTH else WIDTH
            start, end = max(found.start() - spare, 0), found.end() + spare
            before, after = row[start : found.start()], row[found.end() : end]
            if start:
                before = "…" + before.split(" ", 1)[-1]
            if end < len(row):
                after = after.rsplit(" ", 1)[0] + "…"
            return before + found[0] + after
    return None


def opening(text: str, width: int = WIDTH) -> str:
    text = flat(text[: width * 4])
    return text if len(text) <= width else text[:width].rsplit(" ", 1)[0] + "…"
