"""What a reader is: one function from a log's content to its traces."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True, slots=True)
class Source:
    """A log's content: `data` if it is JSON (for JSON Lines, a list of the lines), else `text`.

    `cut` says where the file broke off, if it did; all before that is there.
    """

    path: Path
    data: Any = None
    text: str = ""
    cut: str | None = None


@dataclass(frozen=True, slots=True)
class Refusal:
    """A file, or one record of it, that cannot be audited. `reason` has the cause and the fix."""

    file: str
    id: str | None
    reason: str

    def __str__(self) -> str:
        return f"{self.file}{f' ({self.id})' if self.id else ''}: {self.reason}"
