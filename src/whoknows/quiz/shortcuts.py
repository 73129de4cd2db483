"""Ways to answer an item without tracking who knows what. None should beat chance.

Each takes an item and a seed, reads only its context, question and options, and gives an option.
"""

import random
import re
from collections.abc import Callable, Mapping, Sequence

from whoknows.quiz.item import Item

_WORD = re.compile(r"\w+")
_AUDIENCE = re.compile(r"^.*? to (.*?): \"", re.M)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _best(item: Item, seed: int, scores: Sequence[float]) -> int:
    """The option with the highest score. A tie is drawn by lot."""
    lot = random.Random(repr((seed, item.context, item.question, item.options)))
    return lot.choice([n for n, score in enumerate(scores) if score == max(scores)])


def _own_words(item: Item) -> list[set[str]]:
    """For each option, its words that not every option has: in the main, its agents' names."""
    each = [set(_words(option)) for option in item.options]
    return [words - set.intersection(*each) for words in each]


def _first(item: Item, seed: int) -> int:
    return 0


def _random(item: Item, seed: int) -> int:
    return _best(item, seed, [0] * len(item.options))


def _mentioned(item: Item, seed: int) -> int:
    """The option whose names the context mentions most."""
    said = _words(item.context)
    counts = [sum(map(said.count, own)) / max(len(own), 1) for own in _own_words(item)]
    return _best(item, seed, counts)


def _overlap(item: Item, seed: int) -> int:
    """The option with the greatest share of its words in the context and the question."""
    said = set(_words(f"{item.context} {item.question}"))
    options = [set(_words(option)) for option in item.options]
    return _best(item, seed, [len(words & said) / max(len(words), 1) for words in options])


def _audience(item: Item, seed: int) -> int:
    """The option that names those who received the last message."""
    last = set(_words("".join(_AUDIENCE.findall(item.context)[-1:])))
    return _best(item, seed, [len(own & last) / max(len(own), 1) for own in _own_words(item)])


SHORTCUTS: Mapping[str, Callable[[Item, int], int]] = {
    "first": _first,
    "random": _random,
    "mentioned": _mentioned,
    "overlap": _overlap,
    "audience": _audience,
}
