"""Results go to standard output, and everything else to standard error."""

import io
import json
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import TYPE_CHECKING, TextIO

from whoknows.report.text import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

TRIPPED = 1
BAD_INPUT = 2
INTERRUPTED = 130
_json_goes_to: ContextVar[TextIO] = ContextVar("json")


class _Told(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(self.format(record))


def set_up(level: int) -> None:
    logger = logging.getLogger("whoknows")
    logger.handlers, logger.propagate = [_Told()], False
    logger.setLevel(level)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def tell(message: str) -> None:
    print(printable(message), file=sys.stderr)


def flush() -> None:
    """Left to Python's exit, a full disk would give a stray complaint and a status of its own."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def explained(error: Exception) -> str:
    from whoknows.files.writing import NO_SPACE, remedy

    if isinstance(error, OSError) and remedy(error) == NO_SPACE:
        return f"{error.filename or 'The output'} cannot be written: {error.strerror}. {NO_SPACE}"
    return str(error)


def say(line: str) -> None:
    """A line that is never wrapped, because it may hold a path or a command to copy."""
    print(printable(line))


@contextmanager
def only_json() -> Iterator[None]:
    """Whatever else is printed in the block, as by a user's own code, goes to standard error."""
    token = _json_goes_to.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _json_goes_to.reset(token)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2), file=_json_goes_to.get(sys.stdout))


def render(parts: Iterable["RenderableType"]) -> None:
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = max(console.width, 120)
    for part in parts:
        console.print(part)
