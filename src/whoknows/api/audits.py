"""Auditing logs."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from whoknows.api import arguments
from whoknows.api.arguments import DEFAULT_JUDGE, PathName
from whoknows.api.auditor import Auditor
from whoknows.api.diagnosing import diagnose_all
from whoknows.errors import InputError
from whoknows.files import suggest
from whoknows.files.writing import write_new
from whoknows.judges.choice import choose_judge
from whoknows.models import resolve
from whoknows.runs import Limits
from whoknows.traces.audit import KINDS
from whoknows.traces.diagnosis import MODES
from whoknows.traces.policy import Rules, draft, read_policy
from whoknows.traces.readers import read_logs
from whoknows.traces.summary import Audit, read_baseline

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
    rules = rules_of(policy)
    accepted = set() if baseline is None else read_baseline(Path(baseline))
    own = (policy, baseline, models, junit)
    besides = [Path(file) for file in own if file and not isinstance(file, Mapping)]
    keep = any(wanted is not None for wanted in (page, spec, draft_policy))
    auditor = Auditor(rules, choose_judge(judge, aliases), not show_secrets, keep)
    logs = read_logs(arguments.names(arguments.paths(traces), "TRACE"), besides)
    limits = auditor.read(logs, limits)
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


def rules_of(policy: PolicyGiven | None) -> Rules | None:
    if policy is None:
        return None
    return read_policy(policy if isinstance(policy, Mapping) else Path(policy))


def _kinds(given: str | Iterable[str], *, diagnosed: bool) -> list[str]:
    typed = [given] if isinstance(given, str) else given
    kinds = [kind.strip().lower() for entry in typed for kind in entry.split(",")]
    for kind in kinds:
        if kind in MODES and not diagnosed:
            raise InputError(f"--fail-on {kind} needs a --model to diagnose it.")
        if kind not in (known := (*KINDS, "any", *MODES)):
            raise InputError(f"--fail-on: there is no finding {kind!r}. {suggest(kind, known)}")
    return kinds
