"""Meetings as `whoknows export` prints them, each with its scenario's policy."""

from dataclasses import replace
from typing import Any

from whoknows.ledger import Event, Policy
from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.trace import Trace


def read(source: Source) -> list[Trace | Refusal] | None:
    episodes = source.data if isinstance(source.data, list) else [source.data]
    if not episodes or not all(map(_is_episode, episodes)):
        return None
    return [_trace(str(source.path), episode) for episode in episodes]


def _is_episode(item: Any) -> bool:
    return isinstance(item, dict) and {"scenario", "events", "policy"} <= item.keys()


def _trace(file: str, episode: dict[str, Any]) -> Trace | Refusal:
    id, played = episode["id"], [Event.from_json(event) for event in episode["events"]]
    spoken = [e.as_received() for e in played if e.kind == "speak" and e.audience]
    if not spoken:
        return Refusal(
            file, id, "no one spoke in this meeting, or was heard, so there is nothing to audit."
        )
    events = tuple(
        replace(event, index=index, round=0, kind="message", payload={"step": event.index})
        for index, event in enumerate(spoken)
    )
    policy = Policy.from_json(episode["policy"])
    names = [*policy.needs, *(name for e in played for name in (e.sender, *e.audience))]
    failed = episode.get("status") == "failed"
    return Trace(
        file,
        id,
        "whoknows",
        tuple(dict.fromkeys(names)),
        events,
        incomplete=(f"The meeting failed before its end: {episode.get('error')}",) * failed,
        policy=policy,
        scenario=str(episode["scenario"]),
    )
