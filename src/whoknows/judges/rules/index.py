"""The facts, analysed once and indexed so that a message meets only those it might concern."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from whoknows.judges.rules.lexicon import COMMON, GERMAN, IDENTIFYING, NEGATIONS, TITLES
from whoknows.judges.rules.text import CJK, Token, fold
from whoknows.judges.rules.tokens import tokenize
from whoknows.ledger import Fact

TOLERANCE = 0.052  # of the true value

_PART = re.compile(r"[^;\n。]+")
_MOST_REPEATS = 8  # of one figure in a value; each is weighed against each mention of it
_PAIR = re.compile(f"[{CJK}]")


@dataclass(eq=False, slots=True)
class Profile:
    """A fact with the stems of its topic and value, and its value's tokens."""

    fact: Fact
    order: int
    topic: frozenset[str]
    value: frozenset[str]
    tokens: list[Token]


@dataclass(eq=False, slots=True)
class Part:
    """One statement within a value. `words` leaves out the topic's, and `weight` is their sum."""

    profile: Profile
    words: frozenset[str]
    figures: list[Token]
    negated: bool
    weight: float = 0.0


@dataclass(eq=False, slots=True)
class Anchor:
    """A number, date, time, identifier or name in a value.

    Only a `measure` can be approximated. A `doubtful` name may be a word with a capital.
    """

    part: Part
    token: Token
    measure: bool = False
    doubtful: bool = False


def _stems(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset(token.key for token in tokens if token.content)


def _measures(token: Token, before: Token | None, profile: Profile) -> bool:
    if token.kind != "number":
        return False
    if token.unit or not token.text.isdigit():
        return True
    if 1900 <= token.readings[0] <= 2100 or (len(token.text) > 4 and token.text[-2:] != "00"):
        return False
    if before is not None and before.key in IDENTIFYING:
        return False
    return bool(profile.value) or not profile.topic & IDENTIFYING


def _period(token: Token, before: Token | None) -> bool:
    """Whether a duration only says what another figure covers: `8% in the last 12 months`."""
    return token.unit == "seconds" and before is not None and before.text in ("last", "past")


class FactIndex:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.profiles: list[Profile] = []
        self.parts: dict[str, list[Part]] = defaultdict(list)
        self.mentioning: dict[str, list[Profile]] = defaultdict(list)
        self._labelled: dict[str, list[Profile]] = defaultdict(list)
        self._keyed: dict[tuple[str, str | float], list[Anchor]] = defaultdict(list)
        self._numbers: list[tuple[float, Anchor]] = []
        self._repeats: Counter[tuple[Profile, str]] = Counter()
        names = fold("; ".join(sorted({holder for fact in facts for holder in fact.holders})))
        self._agents = _stems(tokenize(names, names))
        parts = [part for fact in facts for part in self._add(fact)]
        self._numbers.sort(key=lambda entry: entry[0])
        self._sizes = [size for size, _ in self._numbers]
        counts = Counter({word: len(profiles) for word, profiles in self.mentioning.items()})
        scale = math.log(1 + max(len(facts), 8))
        self.weights = {
            word: math.log(1 + max(len(facts), 8) / count)
            / scale
            * (0.4 if word in COMMON else 0.5 if _PAIR.match(word) else 1.0)
            for word, count in counts.items()
        }
        for part in parts:
            part.weight = self.weigh(part.words)

    def weigh(self, words: Iterable[str]) -> float:
        """How well words single out a fact: 1 for each that only one fact has, less if common."""
        return math.fsum(self.weights[word] for word in words)

    def labels(self, token: Token, words: frozenset[str]) -> bool:
        """Whether a figure belongs to a topic among these words, as in `Cost (12 months)`."""
        return any(p.topic and p.topic <= words for p in self._labelled.get(token.key, ()))

    def anchors(self, token: Token) -> list[Anchor]:
        """The anchors that a token may stand for."""
        found: list[Anchor] = []
        if token.kind == "date":
            for day in token.readings:
                found += self._keyed.get(("date" if day % 100 else "month", day), ())
                found += self._keyed.get(("date", day // 100 * 100), ()) if day % 100 else ()
        elif token.kind == "number":
            slack = TOLERANCE * (2 if token.unit == "seconds" else 1)  # a month may be four weeks
            for size in {abs(r * f) for r in token.readings for f in (1.0, token.factor)}:
                low = bisect_left(self._sizes, size / (1 + slack))
                high = bisect_right(self._sizes, size / (1 - slack))
                found += (anchor for _, anchor in self._numbers[low:high])
        elif token.kind == "time" and token.rough:
            hour, _, minute = token.key.partition(":")
            for key in (token.key, f"{int(hour) + 12}:{minute}"):
                found += self._keyed.get(("time", key), ())
        else:
            anchors = self._keyed.get((token.kind, token.key), found)
            return [a for a in anchors if not a.doubtful or len(self.mentioning[token.key]) == 1]
        return list(dict.fromkeys(found))

    def _add(self, fact: Fact) -> list[Part]:
        label = tokenize(fact.topic, fold(fact.topic))
        folded = fold(fact.value)
        tokens = tokenize(fact.value, folded)
        profile = Profile(fact, len(self.profiles), _stems(label), _stems(tokens), tokens)
        self.profiles.append(profile)
        for word in profile.topic | profile.value:
            self.mentioning[word].append(profile)
        named = {token.key for token in label}
        for key in named - profile.topic:
            self._labelled[key].append(profile)
        starts = [token.start for token in tokens]
        german = any(token.text in GERMAN for token in tokens)  # every noun has a capital
        parts = []
        for span in _PART.finditer(folded):
            inside = tokens[bisect_left(starts, span.start()) : bisect_left(starts, span.end())]
            figures = [t for t in inside if t.kind != "word" and t.key not in named]
            negated = any(token.text in NEGATIONS for token in inside)
            part = Part(profile, _stems(inside) - profile.topic, figures, negated)
            parts.append(part)
            for word in part.words:
                self.parts[word].append(part)
            for before, token in zip([None, *inside], inside, strict=False):
                if token.key in named or (len(figures) > 1 and _period(token, before)):
                    continue
                if token.kind != "word" or self._name(token, profile):
                    self._anchor(Anchor(part, token, _measures(token, before, profile)))
                elif profile.topic and not german and self._capitalised(token, profile):
                    self._anchor(Anchor(part, token, doubtful=True))
        return parts

    def _capitalised(self, token: Token, profile: Profile) -> bool:
        written = profile.fact.value[token.start : token.end]
        ordinary = token.key in COMMON or token.key in self._agents or token.text in TITLES
        return token.content and len(written) > 3 and written.istitle() and not ordinary

    def _name(self, token: Token, profile: Profile) -> bool:
        """Whether a word is a proper name that makes up much of a short value."""
        value = profile.fact.value
        if not (token.content and profile.topic and len(profile.tokens) <= 6):
            return False
        if token.key in COMMON or token.key in self._agents or not value[token.start].isupper():
            return False
        if token is not profile.tokens[0]:
            return not value[token.start : token.end].isupper()
        return all(value[other.start].isupper() for other in profile.tokens[:2])

    def _anchor(self, anchor: Anchor) -> None:
        token = anchor.token
        self._repeats[anchor.part.profile, token.key] += 1
        if self._repeats[anchor.part.profile, token.key] > _MOST_REPEATS:
            return
        if token.kind == "number":
            sizes = {abs(r * f) for r in token.readings for f in (1.0, token.factor)}
            self._numbers += ((size, anchor) for size in sizes)
        elif token.kind == "date":
            for day in token.readings:
                self._keyed["date", day].append(anchor)
                self._keyed["month", day // 100 * 100].append(anchor)
        else:
            self._keyed[token.kind, token.key].append(anchor)
