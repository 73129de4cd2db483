"""Options that several commands share."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

DEFAULT_JUDGE = "offline"

Scenarios = Annotated[
    list[str] | None,
    Argument(
        metavar="[SCENARIOS]...",
        help="Files, folders or built-in scenarios or sectors. Default: the whole suite.",
    ),
]
Folder = Annotated[Path, Argument(metavar="DIR", help="A run folder.")]
Folders = Annotated[list[Path], Argument(metavar="DIR...", help="Run folders.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Judge = Annotated[str, Option(metavar="NAME", help="offline, exact, or a model as provider/name.")]
ByRule = Annotated[str, Option(metavar="NAME", help="Scores are by rule. none writes no report.")]
ScoredBy = Annotated[
    str | None, Option("--judge", metavar="NAME", help="Whose scores. Default: the last judge's.")
]
Models = Annotated[Path | None, Option(metavar="FILE", help="A file of model aliases.")]
BaseUrl = Annotated[
    str | None, Option(metavar="URL", help="The players' address. Never used for the judge.")
]
Out = Annotated[
    Path | None,
    Option(metavar="DIR", help="The run folder. Default: one under runs/, named after the plan."),
]
Rounds = Annotated[
    int | None, Option(metavar="N", help="The round budget. Default: 60 turns' worth.")
]
Seed = Annotated[int, Option(metavar="N", help="The first seed.")]
Concurrency = Annotated[int, Option(metavar="N", help="Episodes at once.")]
MaxCost = Annotated[
    float | None, Option(metavar="USD", help="Stop before the folder has spent more than this.")
]
Ray = Annotated[
    str | None, Option(metavar="[ADDRESS]", help="Play on Ray: a local one, or this cluster.")
]
Most = Annotated[int, Option(metavar="N", min=0, help="How many disagreements to print.")]
DryRun = Annotated[bool, Option("--dry-run", help="Only project calls, cost and time.")]
FailUnder = Annotated[
    list[str] | None,
    Option(metavar="METRIC=X", help="Exit with 1 if a mean is lower, as in strict.score=0.6."),
]
FailOver = Annotated[
    list[str] | None,
    Option(metavar="METRIC=X", help="The same for cpv and overshare, where lower is better."),
]


def with_bare_ray(words: list[str]) -> list[str]:
    """Give an empty address to a `--ray` that has none, since Typer has no optional values."""
    end = words.index("--") if "--" in words else len(words)
    bare = [word == "--ray" and after.startswith("-") for word, after in pairwise([*words, "-"])]
    return ["--ray=" if at < end and bare[at] else word for at, word in enumerate(words)]


def ray(given: str | None) -> bool | str:
    """`--ray` as the API takes it. Without an address, it arrives empty."""
    return False if given is None else given or True
