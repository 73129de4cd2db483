from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whoknows.cli import options, output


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
    from whoknows.report.terminal.training import training_view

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
        output.render(training_view(done))
        output.say(f"Use it as --model local/{done.folder}")
