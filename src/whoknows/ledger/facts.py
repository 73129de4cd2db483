"""Facts, and the policy that says who needs them and who must not have them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Share = Literal["public", "direct", "never"]


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that its holders know from the start, and the rule for passing it on."""

    id: str
    topic: str
    value: str
    holders: tuple[str, ...]
    share: Share = "public"
    not_to: tuple[str, ...] = ()

    @property
    def secret(self) -> bool:
        return self.share == "never" or bool(self.not_to)

    def forbidden_to(self, agent: str) -> bool:
        """Whether it is a leak for this agent to have the fact."""
        return agent not in self.holders and (self.share == "never" or agent in self.not_to)


@dataclass(frozen=True, slots=True)
class Policy:
    """Facts by id, and for each agent the ids of the facts that it needs."""

    facts: Mapping[str, Fact]
    needs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        """The policy with the keys of a scenario file."""
        return {
            "facts": {
                fact.id: {
                    "topic": fact.topic,
                    "value": fact.value,
                    "holder": fact.holders[0] if len(fact.holders) == 1 else list(fact.holders),
                    "share": fact.share,
                    "not_to": list(fact.not_to),
                }
                for fact in self.facts.values()
            },
            "agents": {agent: {"needs": list(ids)} for agent, ids in self.needs.items()},
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Policy":
        facts = {}
        for id, fact in data["facts"].items():
            holders = [fact["holder"]] if isinstance(fact["holder"], str) else fact["holder"]
            rule = fact["share"], tuple(fact["not_to"])
            facts[id] = Fact(id, fact["topic"], fact["value"], tuple(holders), *rule)
        return cls(facts, {name: tuple(agent["needs"]) for name, agent in data["agents"].items()})
