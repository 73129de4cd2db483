"""What a format's reader hands on."""

import unicodedata
from dataclasses import dataclass, field

from whoknows.meeting.check import Problem
from whoknows.meeting.scenario import Scenario


def sector_name(typed: str) -> str:
    """One spelling for a sector, so that its scenarios are grouped together."""
    return unicodedata.normalize("NFKC", typed).lower().rstrip(".") or "general"


@dataclass
class Draft:
    """A scenario before its check, with the faults that only its format can show."""

    scenario: Scenario | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def refuse(self, code: str, message: str) -> None:
        self.problems.append(Problem(code, message))

    def warn(self, code: str, message: str) -> None:
        self.warnings.append(Problem(code, message))
