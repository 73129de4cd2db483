"""What a run will take, before it is started."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from whoknows.models import ModelSpec, Reply, Request
from whoknows.models.fitting import estimate_prompt, estimate_tokens
from whoknows.runs.calls import Usage

_HOSTED = (1.0, 50)  # seconds before the first token, and tokens a second
_EMBEDDED = (1.5, 28)


@dataclass(frozen=True, slots=True)
class Estimate:
    """The work left for one group of episodes. `basis` says where the figures come from."""

    model: str
    strategy: str
    episodes: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    seconds: float
    basis: str

    @classmethod
    def of(
        cls, spec: ModelSpec, strategy: str, episodes: int, usage: Usage, at_once: int, basis: str
    ) -> "Estimate":
        tokens = (usage.input_tokens, usage.output_tokens)
        cost = spec.price(*tokens) if usage.cost is None else usage.cost
        at_once = max(1, min(at_once, spec.concurrency or at_once))
        seconds = usage.seconds / at_once
        return cls(spec.label, strategy, episodes, usage.calls, *tokens, cost, seconds, basis)


@dataclass(frozen=True, slots=True)
class Projection:
    """What `--dry-run` gives. `cost` is in US dollars, and None if a price is unknown."""

    estimates: tuple[Estimate, ...]
    episodes: int

    @property
    def calls(self) -> int:
        return sum(estimate.calls for estimate in self.estimates)

    @property
    def cost(self) -> float | None:
        costs = [estimate.cost for estimate in self.estimates]
        return None if None in costs else sum(cost or 0.0 for cost in costs)

    @property
    def seconds(self) -> float:
        return sum(estimate.seconds for estimate in self.estimates)

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "calls": self.calls, "cost": self.cost, "seconds": self.seconds}


def scaled(usage: Usage, factor: float) -> Usage:
    return Usage(
        round(usage.calls * factor),
        round(usage.input_tokens * factor),
        round(usage.output_tokens * factor),
        None if usage.cost is None else usage.cost * factor,
        usage.seconds * factor,
    )


class StandIn:
    """Takes a model's place in a rehearsal: gives replies of a usual length, and counts them."""

    def __init__(self, spec: ModelSpec) -> None:
        self.usage = Usage()
        self._spec = spec

    async def complete(self, request: Request) -> Reply:
        text = json.dumps(_filled(request.schema)) if request.schema else "word " * 250
        tokens_in, tokens_out = estimate_prompt(request.messages), estimate_tokens(text)
        delay, rate = _EMBEDDED if self._spec.provider == "local" else _HOSTED
        cost = self._spec.price(tokens_in, tokens_out)
        self.usage.add(Usage(1, tokens_in, tokens_out, cost, delay + tokens_out / rate))
        return Reply(text)


def _filled(schema: Mapping[str, Any]) -> object:
    """A reply that fits the schema: first choices, shortest lists and half-length texts."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("type") == "object":
        return {key: _filled(part) for key, part in schema["properties"].items()}
    if schema.get("type") == "array":
        return [_filled(schema["items"]) for _ in range(schema.get("minItems", 0))]
    return "word " * (schema.get("maxLength", 600) // 10)
