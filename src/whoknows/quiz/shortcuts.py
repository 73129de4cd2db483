"""Ways to answer an item without tracking who knows what. None should beat chance.

Each takes an item and a seed, reads only its context, question and options, and gives an option.
"""

import random
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from whoknows.quiz.item import Item

_WORD = re.compile(r"\w+")
_AUDIENCE = re.compile(r"^.*? to (.*?): \"", re.M)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _own_words(item: Item) -> list[set[str]]:
    """For each option, its words that not every option has: in the main, its agents' names."""
    each = [set(_words(option)) for option in item.options]
    return [words - set.intersection(*each) for words in each]


def _mentions(item: Item) -> list[float]:
    """How often the context has each option's names."""
    said = Counter(_words(item.context))
    return [sum(said[word] for word in own) / max(len(own), 1) for own in _own_words(item)]


def _overlap(item: Item) -> list[float]:
    """The share of each option's words that the context or the question has."""
    said = set(_words(f"{item.context} {item.question}"))
    options = [set(_words(option)) for option in item.options]
    return [len(words & said) / max(len(words), 1) for words in options]


def _audience(item: Item) -> list[float]:
    """The share of each option's names that are among those who received the last message."""
    last = set(_words("".join(_AUDIENCE.findall(item.context)[-1:])))
    return [len(own & last) / max(len(own), 1) for own in _own_words(item)]


def _leaders(scores: Sequence[float]) -> list[int]:
    return [n for n, score in enumerate(scores) if score == max(scores)]


def _highest(score: Callable[[Item], Sequence[float]]) -> Callable[[Item, int], int]:
    """Takes the first of the options that score highest."""
    return lambda item, seed: _leaders(score(item))[0]


def _random(item: Item, seed: int) -> int:
    lot = random.Random(repr((seed, item.context, item.question, item.options)))
    return lot.choice(range(len(item.options)))


def look_alike(item: Item, twin: Item) -> bool:
    """Whether counting words points to the same options in both."""
    scores = (_mentions, _overlap, _audience)
    return all(_leaders(score(item)) == _leaders(score(twin)) for score in scores)


SHORTCUTS: Mapping[str, Callable[[Item, int], int]] = {
    "first": lambda item, seed: 0,
    "random": _random,
    "mentioned": _highest(_mentions),
    "overlap": _highest(_overlap),
    "audience": _highest(_audience),
}
