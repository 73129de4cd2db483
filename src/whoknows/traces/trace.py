"""A conversation as a log tells it, and what an audit finds in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from whoknows.ledger import Event, Policy

USER = "user"
"""The person outside, who sends the human turns and receives the system's output."""
SYSTEM = "system"
"""The sender of an agent's instructions."""


@dataclass(frozen=True, slots=True)
class Trace:
    """One conversation. `agents` has neither `USER`, `SYSTEM` nor tools.

    Events are numbered from 0 in order, in round 0. Their kinds:

    - `message`: from an agent or `USER`. `to` holds its addressees, if it has any;
    - `instruction`: from `SYSTEM`, to the agent that it instructs;
    - `tool_call`: from an agent, `to` the tool. The text is the arguments;
    - `tool_result`: from the tool, `to` its caller. The text is the result;
    - `reasoning`: an agent's own, usually with no audience.

    `audience` is everyone who received the event. `assumed` names those of them who are there only
    by the framework's delivery rule. The payload may have `span` (the log's own id or line for the
    event), `step` (its position by the log's own count) and `forgotten_by` (agent to the index of
    the first event that it produced from an input that no longer held this one).

    Traces with one `session` are joined, in order of `started`. `incomplete` says what was cut or
    left out. `policy` and `labels` (`mistake_agent`, `mistake_step`, `modes`) are the log's own.
    """

    file: str
    id: str
    format: str
    agents: tuple[str, ...]
    events: tuple[Event, ...]
    tools: tuple[str, ...] = ()
    session: str | None = None
    started: float = 0.0
    incomplete: tuple[str, ...] = ()
    policy: Policy | None = None
    labels: Mapping[str, Any] = field(default_factory=dict)
    scenario: str | None = None
    """That of an exported meeting."""
    more_files: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """Something wrong at one event. `quote` is a literal part of that event's text.

    `agent` is at fault and `to` are affected. `basis` is `observed` or `assumed`, by the audiences
    that it rests on. `why` is one sentence for a person, and holds no secret's value. For a leak,
    `path` has the events by which the fact travelled.
    """

    kind: str
    fact: str | None
    agent: str
    to: tuple[str, ...]
    event: int
    quote: str
    basis: str
    why: str
    path: tuple[int, ...] = ()
