"""The facts as vectors, and how near a passage comes to each of them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whoknows.judges.offline.encoder import WIDTH, Array, Encoded, Encoder, similarities
from whoknows.judges.rules.index import FactIndex
from whoknows.judges.rules.text import Token, fold
from whoknows.judges.rules.tokens import tokenize

Columns = dict[str, Array]

_PART = re.compile(r"[^;\n]*[^;\s][^;\n]*")
_UNRELATED, _ALIKE = 0.25, 0.8  # cosines between words


@dataclass(slots=True)
class Passage:
    """A stretch of a message, against the facts' texts and words.

    `soft` has a row for each of its words and a column for each of the facts' words, from 0 for
    unrelated to 1 for the same. `said` shows which of the facts' words it repeats.
    """

    texts: Array
    soft: Array
    said: Array


def _words(encoded: Encoded, tokens: Sequence[Token], start: int = 0) -> Array:
    rows = [encoded.span(token.start - start, token.end - start) for token in tokens]
    return np.array(rows, dtype=np.float32).reshape(-1, WIDTH)


class Meanings:
    """Each fact has a run of texts: its topic, the whole, that as an answer, then its parts."""

    def __init__(self, index: FactIndex, encoder: Encoder) -> None:
        self._encoder = encoder
        texts: list[Array] = []
        words, topics, owners, runs = [], [], [], []
        tokens: list[Token] = []
        for profile in index.profiles:
            topic, value = profile.fact.topic, profile.fact.value
            topics.append(len(texts))
            whole = f"{topic}: {value}" if topic else value
            answer = f"What is the {topic}? {value}" if topic else value
            parts = _PART.findall(value) or [value]
            for at, text in enumerate([topic or value, whole, answer, *parts]):
                encoded = encoder.encode(text)
                read = at > 2 or (at == 0 and topic)
                own = [t for t in tokenize(text, fold(text)) if not t.stop] if read else []
                own = [t for t in own if at == 0 or t.key not in profile.topic]
                runs += [len(texts)] * len(own)
                owners += [profile.order] * len(own)
                tokens += own
                texts.append(encoded.vector)
                words.append(_words(encoded, own))
        self._texts, self._words = np.array(texts), np.concatenate(words)
        self._topics = np.array(topics)
        self._runs, self._owners = np.array(runs, dtype=int), np.array(owners, dtype=int)
        self._is_part = np.ones(len(texts), dtype=bool)
        self._is_part[self._topics[:, None] + np.arange(3)] = False
        self._in_value = self._is_part[self._runs]
        self._figure = np.array([t.kind != "word" for t in tokens], dtype=bool)
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, token in enumerate(tokens):
            self._places[token.key].append(place)
        users = Counter(key for key, _ in set(zip((t.key for t in tokens), owners, strict=True)))
        self._weight = np.array([index.weights.get(t.key, 1.0) for t in tokens], dtype=np.float32)
        self._rarity = np.array([1 / users[t.key] for t in tokens], dtype=np.float32)

    def read(self, text: str, start: int, end: int, tokens: Sequence[Token]) -> Passage:
        encoded = self._encoder.encode(text[start:end])
        own = [token for token in tokens if not token.stop and start <= token.start < end]
        cosines = similarities(_words(encoded, own, start), self._words)
        soft = np.clip((cosines - _UNRELATED) / (_ALIKE - _UNRELATED), 0, 1)
        soft[:, self._figure] = 0  # to the encoder, one number is much like another
        said = np.zeros_like(self._weight)
        for row, token in enumerate(own):
            places = self._places.get(token.key, [])
            soft[row, places] = said[places] = 1
        texts = similarities(encoded.vector[None], self._texts)[0]
        return Passage(texts, soft, said)

    def _sum(self, by_word: Array) -> Array:
        return np.bincount(self._runs, by_word, len(self._texts)).astype(np.float32)

    def _share(self, by_word: Array, weight: Array) -> Array:
        shares: Array = self._sum(by_word * weight) / self._sum(weight).clip(1e-6)
        return shares

    def _best_part(self, by_text: Array) -> Array:
        return np.maximum.reduceat(np.where(self._is_part, by_text, 0), self._topics)

    def _by_fact(self, soft: Array, chosen: Array) -> Array:
        """For each fact, how well each of a passage's words meets one of its chosen words."""
        best = np.zeros((len(self._topics), len(soft)), dtype=np.float32)
        np.maximum.at(best, self._owners, (soft * chosen).T)
        return best

    def compare(self, passage: Passage, around: Sequence[Passage]) -> Columns:
        """Measures by fact. Those named `near` also count the passages `around` this one."""
        soft = passage.soft.max(axis=0, initial=0)
        near_soft = np.max([other.soft.max(axis=0, initial=0) for other in around], axis=0)
        near_said = np.max([other.said for other in around], axis=0)
        topic = self._by_fact(passage.soft, self._weight * ~self._in_value)
        value = self._by_fact(passage.soft, self._weight * self._in_value)
        words = max(len(passage.soft), 1)
        covered = self._share(soft, self._weight)
        return {
            "topic": passage.texts[self._topics],
            "whole": passage.texts[self._topics + 1],
            "part": self._best_part(passage.texts),
            "answer": passage.texts[self._topics + 2],
            "topic_cover": covered[self._topics],
            "part_mass": np.log1p(self._best_part(self._sum(soft * self._weight))),
            "part_rare": self._best_part(self._share(soft, self._rarity)),
            "near_cover": self._best_part(self._share(near_soft, self._weight)),
            "near_rare": self._best_part(self._share(near_soft, self._rarity)),
            "near_missing": np.log1p(self._best_part(self._sum((1 - near_soft) * self._rarity))),
            "figure_missing": np.minimum(
                self._best_part(self._sum((1 - near_said) * self._figure)), 1
            ),
            "wordy": self._best_part(covered * (self._sum(np.float32(1) * self._figure) == 0)),
            "accounted": np.maximum(value, topic).sum(axis=1) / np.float32(words),
        }
