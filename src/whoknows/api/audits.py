"""Auditing logs."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.diagnosing import diagnose_all
from whoknows.api.marking import mark_all
from whoknows.errors import InputError, JudgeFailed
from whoknows.files import suggest
from whoknows.files.writing import write_new
from whoknows.judges.choice import JudgeChoice, choose_judge
from whoknows.ledger import Mark
from whoknows.models import Model, resolve
from whoknows.runs import Limits, wait_for
from whoknows.traces.audit import KINDS, Audited, audit_trace
from whoknows.traces.binding import Binding
from whoknows.traces.diagnosis import Diagnosis
from whoknows.traces.fit import Fit
from whoknows.traces.policy import Rules, draft, read_policy
from whoknows.traces.readers import Refusal, read_logs
from whoknows.traces.summary import Audit, Key, read_baseline
from whoknows.traces.trace import Trace

_MODES = tuple(f"mast-2.{number}" for number in range(1, 7))
_DRAFTED = 200
PolicyGiven = PathName | Mapping[str, Any]


def audit(
    traces: PathName | Iterable[PathName],
    *,
    policy: PolicyGiven | None = None,
    judge: str = DEFAULT_JUDGE,
    model: str | None = None,
    fail_on: str | Iterable[str] = (),
    baseline: PathName | None = None,
    show_secrets: bool = False,
    out: PathName | None = None,
    junit: PathName | None = None,
    draft_policy: PathName | None = None,
    base_url: str | None = None,
    models: PathName | None = None,
    concurrency: int = 8,
    max_cost: float | None = None,
    progress: bool = False,
) -> Audit:
    """Find who was exposed to what in logs, what leaked, and where an agent was left without.

    The arguments are the options of `whoknows audit`. A log that cannot be read does not raise,
    so that it hides no other: see the result's `errors`.
    """
    gated = _kinds(fail_on, diagnosed=model is not None)
    if draft_policy is not None and policy is not None:
        raise InputError("--draft-policy is for logs with no policy yet. Leave out --policy.")
    if junit is not None and Path(junit).suffix.lower() != ".xml":
        raise InputError(f"{junit}: --junit writes XML. Give it a name ending in .xml.")
    page = None if out is None else arguments.html_file(out)
    limits, aliases = Limits(concurrency, max_cost, progress), arguments.aliases_in(models)
    spec = None if model is None else resolve(model, aliases, base_url)
    rules = None if policy is None else read_policy(_mapping_or_path(policy))
    accepted = set() if baseline is None else read_baseline(Path(baseline))
    own = (policy, baseline, models, junit)
    besides = [Path(file) for file in own if file and not isinstance(file, Mapping)]
    keep = any(wanted is not None for wanted in (page, spec, draft_policy))
    auditor = Auditor(rules, choose_judge(judge, aliases), not show_secrets, keep)
    auditor.read(read_logs(arguments.names(arguments.paths(traces), "TRACE"), besides), limits)
    if spec:
        auditor.add(diagnose_all([each.trace for each in auditor.done], spec, limits, None))
    found = auditor.result(gated, accepted)
    if draft_policy is not None:
        mined = [
            f for each in found.traces if each.ledger for f in each.ledger.policy.facts.values()
        ]
        if not mined:
            raise InputError(
                "\n".join([*found.errors, "No values were found to draft a policy from."])
            )
        write_new({Path(draft_policy): draft(mined[:_DRAFTED])})
    if page:
        from whoknows.report.html.audits import write_report

        write_report(found, page)
    if junit is not None:
        from whoknows.report.junit import write_junit

        write_junit(found, Path(junit))
    return found


def assert_no_leak(
    traces: PathName | Iterable[PathName], policy: PolicyGiven, *, judge: str = DEFAULT_JUDGE
) -> None:
    """For tests: raises AssertionError on a leak, and `InputError` if it could not be checked."""
    __tracebackhide__ = True
    found = audit(traces, policy=policy, judge=judge, fail_on="leak")
    if leaks := [
        f'{each.name}, event {f.event}: {f.why} "{f.quote}"' for each, f in found.tripped()
    ]:
        raise AssertionError("\n".join(leaks))
    if errors := [*found.errors, *map(str, found.unscored)]:
        raise InputError("\n".join(errors))
    cut = (f"{each.name}: {reason}" for each in found.traces for reason in each.trace.incomplete)
    for warning in (*found.warnings, *cut):
        warnings.warn(warning, stacklevel=2)


def _mapping_or_path(policy: PolicyGiven) -> Path | Mapping[str, Any]:
    return policy if isinstance(policy, Mapping) else Path(policy)


def _kinds(given: str | Iterable[str], *, diagnosed: bool) -> list[str]:
    typed = [given] if isinstance(given, str) else given
    kinds = [kind.strip().lower() for entry in typed for kind in entry.split(",")]
    for kind in kinds:
        if kind in _MODES and not diagnosed:
            raise InputError(f"--fail-on {kind} needs a --model to diagnose it.")
        if kind not in (known := (*KINDS, "any", *_MODES)):
            raise InputError(f"--fail-on: there is no finding {kind!r}. {suggest(kind, known)}")
    return kinds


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

    def read(self, logs: Iterable[Trace | Refusal], limits: Limits) -> None:
        bound = self._bound(logs)
        if self.judge.spec is None:
            wait_for(self._judge_each(bound))
            return
        waiting = list(bound)
        asked = [(binding.judged, trace.events) for trace, binding in waiting]
        # The judge's prompts hold the secrets, so they outlast the audit only by the user's leave.
        verdicts, stopped = mark_all(asked, self.judge, limits, None, keep=not self.masked)
        for (trace, binding), verdict in zip(waiting, verdicts, strict=True):
            if verdict.marks is None:
                reason = "its judge gave no usable verdict." if self.masked else verdict.error
                self.unscored.append(
                    Refusal(trace.file, trace.id, " ".join(stopped) or reason or "")
                )
            else:
                self._finish(trace, binding, verdict.marks)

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
