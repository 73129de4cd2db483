"""What is trained on, and what is held out."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from whoknows.errors import InputError
from whoknows.quiz.item import Item, read_items

Twins = tuple[Item, ...]  # an item with its twin, or alone if it has none


@dataclass(frozen=True, slots=True)
class Settings:
    model: str
    steps: int
    warm_up: int
    batch: int
    learning_rate: float
    limit: int
    seed: int

    def __post_init__(self) -> None:
        for name, least in {"steps": 0, "warm_up": 0, "batch": 1, "limit": 1, "seed": 0}.items():
            if not least <= (value := getattr(self, name)) < 2**32:
                option = name.replace("_", "-")
                raise InputError(f"--{option} is from {least} to {2**32 - 1}, not {value}.")
        if not self.steps and not self.warm_up:
            raise InputError("There is nothing to do. Raise --steps or --warm-up above 0.")
        if not (math.isfinite(self.learning_rate) and self.learning_rate > 0):
            raise InputError(f"--learning-rate is above 0, not {self.learning_rate}.")


@dataclass(frozen=True, slots=True)
class Splits:
    """Both in an order that the seed decides."""

    train: list[Twins]
    held_out: list[Twins]


def read_splits(path: Path, settings: Settings) -> Splits:
    items = read_items(path)
    train, test = ([i for i in items if i.split == split] for split in ("train", "test"))
    if barred := next((item for item in train if item.suite), None):
        raise InputError(
            f"{path}: item {barred.id!r} is in the train split, but comes from the test suite "
            f"{barred.suite!r}. Make training items from `whoknows generate` or your own logs."
        )
    if shared := {item.trace for item in train} & {item.trace for item in test}:
        raise InputError(
            f"{path}: the trace {min(shared)!r} is in both splits, so its test items are not "
            "held out. Give all items of a trace the same split."
        )
    trained = {item.id for item in train} | {item.twin for item in train}
    if parted := next((i for i in test if i.id in trained or (i.twin and i.twin in trained)), None):
        raise InputError(f"{path}: item {parted.id!r} and its twin are in two splits. Move one.")
    for split, found in (("train", train), ("test", test)):
        if not found:
            raise InputError(
                f'{path} has no item with "split": "{split}". Training needs both splits: '
                "give `whoknows items` more logs."
            )
    return Splits(_twins(train, settings.seed), _twins(test, settings.seed)[: settings.limit])


def _twins(items: Sequence[Item], seed: int) -> list[Twins]:
    left = {item.id: item for item in items}
    found: list[Twins] = []
    for item in items:
        if left.pop(item.id, None):
            twin = left.pop(item.twin, None)
            found.append((item, twin) if twin else (item,))
    random.Random(seed).shuffle(found)
    return found
