from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from whoknows.cli import options, output
from whoknows.report.text import count, fraction

if TYPE_CHECKING:
    from whoknows.quiz.training.results import Training
    from whoknows.stats import Interval


def train(
    file: Annotated[Path, Argument(metavar="FILE.jsonl", help="Items, with both splits.")],
    model: Annotated[str, Option(metavar="NAME", help="A Hugging Face repository, or a folder.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where checkpoints and the model go.")],
    steps: Annotated[int, Option(metavar="N", help="Steps of GRPO.")] = 100,
    warm_up: Annotated[int, Option(metavar="STEPS", help="Supervised steps before GRPO.")] = 0,
    batch: Annotated[int, Option(metavar="N", help="Pairs in a step.")] = 2,
    learning_rate: Annotated[
        float, Option(metavar="X", help="The warm-up's. GRPO takes a tenth of it.")
    ] = 5e-4,
    limit: Annotated[int, Option(metavar="N", help="Held-out pairs to measure on.")] = 200,
    seed: Annotated[int, Option(metavar="N", help="Decides the order and the sample.")] = 0,
    as_json: options.Json = False,
) -> None:
    """Train a model on items, and measure what it learned."""
    from whoknows import api

    done = api.train(
        file,
        model=model,
        out=out,
        steps=steps,
        warm_up=warm_up,
        batch=batch,
        learning_rate=learning_rate,
        limit=limit,
        seed=seed,
    )
    if as_json:
        output.print_json(done.to_json())
    else:
        output.render(_view(done))
        output.say(f"Use it as --model local/{done.folder}")


def _view(done: "Training") -> Iterator[Any]:
    from rich.table import Table

    table = Table("Stage", "Accuracy", "Gain", "Pair accuracy", "Gain", box=None)
    table.add_row("chance", fraction(done.chance), "", fraction(done.pair_chance))
    for stage in done.stages:
        figures = (stage.accuracy, stage.gain, stage.pair_accuracy, stage.pair_gain)
        table.add_row(stage.name, *map(_cell, figures))
    table.add_row("in all", "", _cell(done.gain), "", _cell(done.pair_gain))
    yield table
    held_out = f"{count(done.items, 'item')} and {count(done.pairs, 'pair')}"
    yield f"Held out: {held_out} from {count(done.traces, 'trace')}. Intervals are 95%."
    for stage in done.stages[1:]:
        moved = f"{stage.weight_change:.2g} in norm, and one by {stage.largest_change:.2g} at most"
        yield f"{stage.name}: the weights moved by {moved}."
        if stage.equal_rewards is not None:
            yield f"{stage.name}: rewards were all equal in {stage.equal_rewards:.0%} of groups."
    yield done.verdict


def _cell(found: "Interval | None") -> str:
    if found is None or found.low is None:
        return fraction(found.mean if found else None)
    return f"{found.mean:.2f} [{found.low:.2f}, {found.high:.2f}]"
