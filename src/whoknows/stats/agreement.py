"""Agreement between two raters."""

from collections.abc import Collection, Set
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True, slots=True)
class Agreement:
    """Yes-or-no answers against reference ones. A figure with nothing to rest on is None."""

    both: int = 0
    only_answer: int = 0
    only_reference: int = 0
    neither: int = 0

    @classmethod
    def of(cls, answer: Set[T], reference: Set[T], among: Collection[T]) -> "Agreement":
        said, meant = answer & set(among), reference & set(among)
        return cls(
            len(said & meant), len(said - meant), len(meant - said), len(among) - len(said | meant)
        )

    def __add__(self, other: "Agreement") -> "Agreement":
        return Agreement(
            self.both + other.both,
            self.only_answer + other.only_answer,
            self.only_reference + other.only_reference,
            self.neither + other.neither,
        )

    @property
    def pairs(self) -> int:
        return self.both + self.only_answer + self.only_reference + self.neither

    @property
    def precision(self) -> float | None:
        return ratio(self.both, self.both + self.only_answer)

    @property
    def recall(self) -> float | None:
        return ratio(self.both, self.both + self.only_reference)

    @property
    def f1(self) -> float | None:
        return ratio(2 * self.both, 2 * self.both + self.only_answer + self.only_reference)

    @property
    def kappa(self) -> float | None:
        """Cohen's kappa: 1 is full agreement, and 0 is what chance would give."""
        said, meant = self.both + self.only_answer, self.both + self.only_reference
        chance = said * meant + (self.pairs - said) * (self.pairs - meant)
        return ratio(self.pairs * (self.both + self.neither) - chance, self.pairs**2 - chance)

    def to_json(self) -> dict[str, Any]:
        return {
            "precision": self.precision,
            "recall": self.recall,
            "f1": self.f1,
            "kappa": self.kappa,
            "pairs": self.pairs,
            "right": self.both,
            "false": self.only_answer,
            "missed": self.only_reference,
        }
