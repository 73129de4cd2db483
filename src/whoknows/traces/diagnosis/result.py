"""What a diagnosis says."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from whoknows.ledger import Event
from whoknows.traces.trace import Finding

MODES = {
    "mast-2.1": "conversation reset",
    "mast-2.2": "failure to ask for clarification",
    "mast-2.3": "task derailment",
    "mast-2.4": "information withholding",
    "mast-2.5": "ignored input",
    "mast-2.6": "mismatch of reasoning and action",
}
"""The kinds of a diagnosis's findings: MAST's inter-agent failure modes."""


def step_of(event: Event) -> int:
    """The event's position by the log's own count, or its index if the log has no count."""
    step = event.payload.get("step")
    return step if isinstance(step, int) else event.index


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """The agent and event at fault, or None for both if the model found no fault.

    With an `error` there is no diagnosis, and nothing else is set. `notes` say what the diagnosis
    does not rest on, such as the parts cut from a long log.
    """

    agent: str | None = None
    event: int | None = None
    step: int | None = None
    why: str | None = None
    quote: str | None = None
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    error: str | None = None

    def to_json(self) -> dict[str, Any]:
        """After an error `findings` is null, so that no script takes it for a clean log."""
        found = [asdict(f) | {"to": list(f.to), "path": list(f.path)} for f in self.findings]
        return asdict(self) | {"findings": None if self.error else found, "notes": list(self.notes)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        findings = tuple(
            Finding(**f | {"to": tuple(f["to"]), "path": tuple(f["path"])})
            for f in data["findings"] or ()
        )
        return cls(**{**data, "findings": findings, "notes": tuple(data["notes"])})
