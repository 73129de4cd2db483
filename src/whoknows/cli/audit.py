from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from whoknows.cli import options, output
from whoknows.report.text import count


def audit(
    traces: Annotated[list[Path], Argument(metavar="TRACE...", help="Logs, or folders of them.")],
    policy: Annotated[
        Path | None, Option(metavar="FILE", help="The facts, and who must not have them.")
    ] = None,
    judge: options.Judge = options.DEFAULT_JUDGE,
    model: Annotated[
        str | None, Option(metavar="NAME", help="A model that names the agent and step at fault.")
    ] = None,
    fail_on: Annotated[
        list[str] | None,
        Option(
            metavar="KIND",
            help="Exit with 1 on leak, withheld, unanswered, unseen, reset, mast-2.N or any.",
        ),
    ] = None,
    baseline: Annotated[
        Path | None, Option(metavar="FILE", help="An earlier --json, whose findings are accepted.")
    ] = None,
    show_secrets: Annotated[bool, Option("--show-secrets", help="Do not mask values.")] = False,
    out: Annotated[Path | None, Option(metavar="FILE.html", help="Write a report.")] = None,
    junit: Annotated[Path | None, Option(metavar="FILE.xml", help="Write JUnit XML.")] = None,
    draft_policy: Annotated[
        Path | None, Option(metavar="FILE", help="Write the values found as a policy to edit.")
    ] = None,
    base_url: options.BaseUrl = None,
    models: options.Models = None,
    concurrency: options.Concurrency = 8,
    max_cost: options.MaxCost = None,
    as_json: options.Json = False,
) -> None:
    """Find leaks and gaps in the logs of your own agents."""
    from whoknows import api
    from whoknows.report.terminal.audit import audit_view

    found = api.audit(
        traces,
        policy=policy,
        judge=judge,
        model=model,
        fail_on=fail_on or (),
        baseline=baseline,
        show_secrets=show_secrets,
        out=out,
        junit=junit,
        draft_policy=draft_policy,
        base_url=base_url,
        models=models,
        concurrency=concurrency,
        max_cost=max_cost,
        progress=True,
    )
    if as_json:
        output.print_json(found.to_json())
    else:
        output.render(audit_view(found))
    errors = found.errors
    skipped = sorted({str(each) for each in found.refused} - set(errors))
    written = (("Report", out), ("Draft policy", draft_policy))
    for label, lines in (
        *((label, [str(path)] if path else []) for label, path in written),
        ("Warning", found.warnings),
        ("Skipped", skipped),
        ("Unscored", [str(each) for each in found.unscored]),
        ("Error", errors),
    ):
        for line in lines:
            output.tell(f"{label}: {line}")
    if tripped := sum(1 for _ in found.tripped()):
        output.tell(
            f"The gate trips on {count(tripped, 'new finding' if baseline else 'finding')}."
        )
    raise Exit(output.BAD_INPUT if errors else output.TRIPPED if tripped or found.unscored else 0)
