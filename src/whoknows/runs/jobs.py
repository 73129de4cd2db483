"""Jobs, what they rest on, and what playing one produces."""

import hashlib
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from whoknows.ledger import Event
from whoknows.models import Model

Status = Literal["pending", "done", "failed"]
Models = Callable[[str], Model]
"""Gives the model with a label. Its replies are stored, and replayed on resume."""


def digest(value: object) -> str:
    """A stable fingerprint of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def seed_of(*parts: object) -> int:
    """A seed that these parts always give, in the range that every server takes."""
    return int(digest(parts), 16) % 2**31


@dataclass(frozen=True, slots=True)
class Job:
    """One episode to play. `spec` is the benchmark's own; `models` are the labels it may call."""

    id: str
    spec: Mapping[str, Any]
    models: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Part:
    """Something that jobs rest on, such as a scenario, and that must not change within a run."""

    kind: str
    name: str
    body: Mapping[str, Any]


@dataclass(slots=True)
class Record:
    """What an episode produces. It is filled in during play, so a failure keeps the start.

    For the progress bar, `expected` is the most events that it may come to, and `elsewhere` is how
    many a worker has so far.
    """

    events: list[Event] = field(default_factory=list)
    outcome: dict[str, Any] = field(default_factory=dict)
    expected: int = 0
    elsewhere: int = 0


Play = Callable[[Job, Models, Record], Awaitable[None]]
"""Plays one job. The same replies must lead to the same requests, or resuming pays again."""
