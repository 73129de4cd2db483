"""How `run` and `score` end: the results, the gates and the exit status."""

from collections.abc import Callable

import typer

from whoknows.api.folders import RunStopped
from whoknows.cli import output
from whoknows.errors import InputError
from whoknows.meeting.results import Run, require_metric
from whoknows.report.terminal.results import next_steps, run_summary


def conclude(work: Callable[[], Run], fail_under: list[str] | None, as_json: bool) -> None:
    gates = [_gate(text) for text in fail_under or ()]
    try:
        run = work()
        status = 0 if run.complete else output.TRIPPED
    except RunStopped as stopped:
        run, status = stopped.run, output.BAD_INPUT
    if as_json:
        output.print_json(run.to_json())
    elif status != output.BAD_INPUT or any(result.turns for result in run.results):
        output.render(run_summary(run))
        output.say(f"\n{next_steps(run)}")
    for reason in run.stopped:
        output.tell(f"Error: {reason}" if status == output.BAD_INPUT else reason)
    for metric, least in gates:
        for result in run.results:
            value = result.metric(metric)
            if value is None or value < least - 1e-12:
                found = "was not scored" if value is None else f"is {value:.4f}, under {least:g}"
                output.tell(f"{result.model}, {result.strategy}: {metric} {found}.")
                status = max(status, output.TRIPPED)
    raise typer.Exit(status)


def _gate(text: str) -> tuple[str, float]:
    name, _, number = text.partition("=")
    metric = require_metric(name.strip())
    try:
        if 0 <= (least := float(number)) <= 1:
            return metric, least
    except ValueError:
        pass
    raise InputError(
        f"--fail-under takes a fraction from 0 to 1, as in {metric}=0.6, not {text!r}."
    )
