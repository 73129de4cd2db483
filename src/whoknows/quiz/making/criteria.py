"""The four criteria that a failure must meet to become items, and what a rater is given."""

from collections.abc import Mapping
from dataclasses import dataclass

CRITERIA: Mapping[str, str] = {
    "agents": "At least two agents can be told apart by name.",
    "gap": "The log shows a gap between two agents in what they know, their roles or their intent.",
    "bearing": "That gap bears on the action that failed.",
    "provable": "What an agent knew, or should have done, follows from what is shown alone.",
}
LONGEST_TEXT = 12_000


@dataclass(frozen=True, slots=True)
class Rating:
    """A verdict on one of `CRITERIA`, by its name."""

    criterion: str
    met: bool
    evidence: str


@dataclass(frozen=True, slots=True)
class Candidate:
    """An eligible log. `text` is the log as a rater reads it: masked, and at most `LONGEST_TEXT`
    characters. `ratings` are the rules' own, in the order of `CRITERIA`.
    """

    id: str
    text: str
    ratings: tuple[Rating, ...]
