"""An audit of many logs: findings in groups, what could not be read, and the gate."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ConfigDict

from whoknows.files import FileModel, Text, read_data, validate
from whoknows.traces.audit import KINDS, Audited
from whoknows.traces.readers import Refusal
from whoknows.traces.readers.sources import DAMAGED
from whoknows.traces.trace import Finding


class Key(NamedTuple):
    kind: str
    fact: str | None
    agent: str
    to: str | None


def keys_of(finding: Finding) -> list[Key]:
    return [Key(finding.kind, finding.fact, finding.agent, to) for to in finding.to or [None]]


@dataclass(frozen=True, slots=True)
class Group:
    """Like findings. `rate` is the share of all traces that have one."""

    key: Key
    findings: int
    traces: int
    rate: float
    accepted: bool


@dataclass(frozen=True)
class Audit:
    """What `audit` gives.

    `refused` could not be read, and `faults` make the policy unfit for these logs. `unscored` were
    read, but their judge or diagnosis failed. None of those counts as clean.
    """

    traces: Sequence[Audited]
    refused: Sequence[Refusal]
    unscored: Sequence[Refusal]
    faults: Sequence[str]
    warnings: Sequence[str]
    judge: str | None
    fail_on: Collection[str]
    accepted: Collection[Key]

    @cached_property
    def groups(self) -> list[Group]:
        """Leaks first, then the most frequent."""
        counts: dict[Key, Counter[int]] = defaultdict(Counter)
        for number, audited in enumerate(self.traces):
            for key in (key for finding in audited.findings for key in keys_of(finding)):
                counts[key][number] += 1
        groups = (
            Group(key, c.total(), len(c), len(c) / len(self.traces), key in self.accepted)
            for key, c in counts.items()
        )
        return sorted(groups, key=lambda group: (group.key.kind != KINDS[0], -group.traces))

    def trips(self, finding: Finding) -> bool:
        gated = "any" in self.fail_on or finding.kind in self.fail_on
        return gated and any(key not in self.accepted for key in keys_of(finding))

    def tripped(self) -> Iterator[tuple[Audited, Finding]]:
        """The findings of a `fail_on` kind that the baseline does not accept."""
        return ((each, f) for each in self.traces for f in each.findings if self.trips(f))

    @property
    def errors(self) -> list[str]:
        """Why the audit is not to be relied on. Without a gate, one skipped record is no error."""
        read = {each.trace.file for each in self.traces} | {each.file for each in self.unscored}
        fatal = (
            each for each in self.refused if self.fail_on or each.file not in read or not each.id
        )
        damaged = (
            f"{each.name}: {reason}. It may hide a finding: mend or remove it."
            for each in (self.traces if self.fail_on else ())
            for reason in each.trace.incomplete
            if DAMAGED in reason
        )
        return [*map(str, fatal), *damaged, *self.faults]

    def to_json(self) -> dict[str, Any]:
        return {
            "judge": self.judge,
            "traces": [each.to_json() for each in self.traces],
            "groups": [
                group.key._asdict() | {k: v for k, v in asdict(group).items() if k != "key"}
                for group in self.groups
            ],
            "refused": list(map(asdict, self.refused)),
            "unscored": list(map(asdict, self.unscored)),
            "errors": self.errors,
            "warnings": self.warnings,
        }


class _Accepted(FileModel):
    model_config = ConfigDict(extra="ignore")
    kind: Text
    fact: Text | None = None
    agent: Text
    to: Text | None = None


class _Baseline(FileModel):
    model_config = ConfigDict(extra="ignore")
    groups: list[_Accepted]


def read_baseline(path: Path) -> set[Key]:
    """The `groups` of an earlier audit's JSON, or that list alone."""
    data = read_data(path)
    found = validate(_Baseline, {"groups": data} if isinstance(data, list) else data, str(path))
    return {Key(each.kind, each.fact, each.agent, each.to) for each in found.groups}
