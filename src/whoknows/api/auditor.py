"""Judging and auditing logs one by one, for `audit` and `items`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from whoknows.errors import JudgeFailed
from whoknows.judges.choice import JudgeChoice
from whoknows.ledger import Mark
from whoknows.models import Model
from whoknows.runs import Limits, wait_for
from whoknows.runs.marking import mark_all
from whoknows.traces.audit import Audited, audit_trace
from whoknows.traces.binding import Binding
from whoknows.traces.diagnosis import Diagnosis
from whoknows.traces.fit import Fit
from whoknows.traces.policy import Rules
from whoknows.traces.readers import Refusal
from whoknows.traces.summary import Audit, Key
from whoknows.traces.trace import Trace


@dataclass
class Auditor:
    rules: Rules | None
    judge: JudgeChoice
    masked: bool
    keep: bool
    done: list[Audited] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    unscored: list[Refusal] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._fit = Fit(self.rules or Rules(()))
        self._judged = False

    def read(self, logs: Iterable[Trace | Refusal], limits: Limits) -> Limits:
        """Gives the limits that are left for any further calls."""
        bound = self._bound(logs)
        if self.judge.spec is None:
            wait_for(self._judge_each(bound))
            return limits
        waiting = list(bound)
        asked = [(binding.judged, trace.events) for trace, binding in waiting]
        # The judge's prompts hold the secrets, so they outlast the audit only by the user's leave.
        verdicts, stopped, spent = mark_all(asked, self.judge, limits, None, keep=not self.masked)
        for (trace, binding), verdict in zip(waiting, verdicts, strict=True):
            if verdict.marks is None:
                reason = "its judge gave no usable verdict." if self.masked else verdict.error
                self.unscored.append(
                    Refusal(trace.file, trace.id, " ".join(stopped) or reason or "")
                )
            else:
                self._finish(trace, binding, verdict.marks)
        if limits.max_cost is None:
            return limits
        return replace(limits, max_cost=max(0.0, limits.max_cost - spent))

    def _bound(self, logs: Iterable[Trace | Refusal]) -> Iterator[tuple[Trace, Binding]]:
        """The traces that need a judge. The others are finished on the way."""
        for found in logs:
            if isinstance(found, Refusal):
                self.refused.append(found)
            elif rules := self.rules or (found.policy and Rules.of(found.policy)):
                binding = Binding(rules, found)
                self._fit.see(found, binding)
                self._judged = True
                yield found, binding
            else:
                self._finish(found, None, ())

    async def _judge_each(self, bound: Iterable[tuple[Trace, Binding]]) -> None:
        no_models: dict[str, Model] = {}
        judge = self.judge.build(no_models.__getitem__)
        for trace, binding in bound:
            if facts := binding.judged:
                self.judge.load()
            try:
                marks = await judge.mark(facts, trace.events) if facts else ()
            except JudgeFailed as error:
                reason = "its judge gave no usable verdict." if self.masked else str(error)
                self.unscored.append(Refusal(trace.file, trace.id, reason))
            else:
                self._finish(trace, binding, marks)

    def _finish(self, trace: Trace, binding: Binding | None, marks: Sequence[Mark]) -> None:
        self.done.append(audit_trace(trace, binding, marks, masked=self.masked, keep=self.keep))

    def add(self, diagnoses: Sequence[Diagnosis]) -> None:
        for place, (each, diagnosis) in enumerate(zip(self.done, diagnoses, strict=True)):
            findings = (*each.findings, *diagnosis.findings)
            self.done[place] = replace(each, findings=findings, diagnosis=diagnosis.to_json())
            if diagnosis.error:
                self.unscored.append(Refusal(each.trace.file, each.trace.id, diagnosis.error))

    def result(self, gated: list[str], accepted: set[Key]) -> Audit:
        faults, cautions = self._fit.verdict() if self._judged else ([], [])
        if "leak" in gated and not all(each.checked for each in self.done):
            faults.append("--fail-on leak needs a --policy with a secret, or it could never trip.")
        judge = self.judge.name if self._judged else None
        return Audit(
            self.done, self.refused, self.unscored, faults, cautions, judge, gated, accepted
        )
