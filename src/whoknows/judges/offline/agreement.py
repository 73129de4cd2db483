"""What the encoder is blind to: figures, negation, the kind of answer wanted, and who is asked."""

import re
from collections.abc import Collection
from itertools import pairwise

from whoknows.judges.rules.clauses import Clause
from whoknows.judges.rules.index import FactIndex, Profile
from whoknows.judges.rules.lexicon import CURRENCIES, NEGATIONS
from whoknows.judges.rules.text import Token, fold
from whoknows.judges.rules.tokens import tokenize

_WANTS = {
    kind: re.compile(rf"\b(?:{words})\b")
    for kind, words in {
        "money": r"how much|cost\w*|pric\w+|pay\w*|charg\w+|spend\w*|money|fees?|owe",
        "share": r"share of|percent\w*|proportion|fraction|rate|how often|how much of",
        "count": r"how many|number of|count",
        "date": r"when (?:is|are|do|does|will|would|can|could)|dates?|deadline|how soon",
        "duration": r"how (?:long|quickly|fast|soon)",
    }.items()
}
_UNITS = {"%": "share", "seconds": "duration", "months": "duration"}
_NAME = re.compile(r"\w{3,}")
_VOCATIVE = re.compile(r"(?:^|[.!?]\s+|\n)@?(\w+(?: \w+){0,3})[,:] ")


def _kind(token: Token) -> str:
    if token.kind != "number":
        return token.kind
    return "money" if token.unit in CURRENCIES else _UNITS.get(token.unit, "count")


def answers(question: str, index: FactIndex) -> list[bool]:
    """Which facts hold the kind of figure that a question wants, such as a sum for `how much`."""
    wanted = {kind for kind, cue in _WANTS.items() if cue.search(question)}
    return [bool(wanted) and not wanted.isdisjoint(map(_kind, p.tokens)) for p in index.profiles]


def called(folded: str, index: FactIndex) -> set[str]:
    """The holders whom a message calls on by name, or by part of it: `Finance, what is...`."""
    calls = [set(_NAME.findall(call)) for call in _VOCATIVE.findall(folded)]
    holders = {holder for profile in index.profiles for holder in profile.fact.holders}
    names = {holder: set(_NAME.findall(fold(holder))) for holder in holders}
    return {holder for holder in holders if any(call and call <= names[holder] for call in calls)}


def figures(clause: Clause, index: FactIndex) -> list[Token]:
    """A clause's figures, without those of a topic that it names: `cost over 12 months`."""
    topics = [p.fact.topic for p in index.profiles if p.topic and p.topic <= clause.words]
    named = {token.key for topic in topics for token in tokenize(topic, fold(topic))}
    return [token for token in clause.tokens if token.kind != "word" and token.key not in named]


def fitted(said: Token, index: FactIndex) -> Collection[Profile]:
    """The facts that have this figure. Only a measure may be near, and units must agree."""
    return {
        anchor.part.profile
        for anchor in index.anchors(said)
        if anchor.measure or said.kind != "number" or anchor.token.key == said.key
        if not (said.unit and anchor.token.unit) or said.unit == anchor.token.unit
        if not (said.year and anchor.token.year) or said.year == anchor.token.year
    }


def denied(clause: Clause, index: FactIndex) -> Collection[Profile]:
    """The facts with a word that the clause negates and they do not."""
    tokens = [token for token in clause.tokens if not token.stop or token.text in NEGATIONS]
    return {
        part.profile
        for first, second in pairwise(tokens)
        if first.text in NEGATIONS
        for part in index.parts.get(second.key, ())
        if not part.negated
    }
