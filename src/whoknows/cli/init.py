import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from whoknows.cli import output


def init(file: Annotated[Path, Argument(metavar="[FILE]")] = Path("scenario.yaml")) -> None:
    """Write a commented scenario to start from."""
    from whoknows import api

    name = shlex.quote(str(api.init(file)))
    output.say(f"Wrote {name}. Edit it, then: whoknows check {name}")
