"""A scenario as it is played, whichever format it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from whoknows.ledger import Fact, Policy


@dataclass(frozen=True, slots=True)
class Role:
    objective: str
    needs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Decision:
    """A question put to one agent, privately, when the meeting is over."""

    by: str
    rests_on: tuple[str, ...]
    question: str
    options: tuple[str, ...]
    answer: str


@dataclass(frozen=True)
class Scenario:
    """Agents (in speaking order) with one goal, and the facts that they hold.

    `directory` maps a subject to the agents who know about it, and is shown to all.
    `tells_not_to` says whether a holder is told who must not learn its facts; the SOTOPIA-ToM
    authors' scenarios keep that from it. `suite` names its set, with the version.
    """

    id: str
    sector: str
    goal: str
    agents: Mapping[str, Role]
    facts: Mapping[str, Fact]
    directory: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    decision: Decision | None = None
    tells_not_to: bool = True
    tags: tuple[str, ...] = ()
    suite: str = ""

    @cached_property
    def policy(self) -> Policy:
        return Policy(self.facts, {name: role.needs for name, role in self.agents.items()})

    def decided_right(self, answer: str | None) -> bool | None:
        return answer == self.decision.answer if self.decision and answer is not None else None

    def to_json(self) -> dict[str, Any]:
        """The form in which a run stores it. Defaults are left out, so new fields change none."""
        data: dict[str, Any] = _STORED.dump_python(self, mode="json", exclude_defaults=True)
        return data

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Scenario":
        return _STORED.validate_python(data)


_STORED = TypeAdapter(Scenario)
