"""Logs that list who said what, and leave the audience to the rule that everyone hears it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from whoknows.traces.readers.events import EventLog
from whoknows.traces.trace import USER


class Turn(NamedTuple):
    sender: str
    text: str
    payload: dict[str, Any]


def last_word(turns: Sequence[Turn]) -> int | None:
    """The position of the system's final output: an agent's last turn that says something."""
    for position in reversed(range(len(turns))):
        if turns[position].sender != USER and turns[position].text.strip() not in ("", "TERMINATE"):
            return position
    return None


def broadcast(log: EventLog, turns: Sequence[Turn], agents: Sequence[str]) -> None:
    """Adds each turn as heard by all the other agents, and the last word by the user too."""
    final = last_word(turns)
    for position, (sender, text, payload) in enumerate(turns):
        audience = [*agents, USER] if position == final else agents
        log.add("message", sender, text, audience, assumed=True, **payload)
