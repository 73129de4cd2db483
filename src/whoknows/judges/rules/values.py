"""Evidence from whole values said word for word."""

from collections.abc import Iterator
from itertools import groupby

from whoknows.judges.rules import cues
from whoknows.judges.rules.clauses import Clause
from whoknows.judges.rules.index import FactIndex, Profile
from whoknows.judges.rules.lexicon import COMMON, CURRENCIES, IDENTIFYING, NEGATIONS
from whoknows.judges.rules.literal import Phrase
from whoknows.judges.rules.numbers import significant_digits
from whoknows.judges.rules.reading import Evidence, Reading
from whoknows.judges.rules.text import Token


def _everyday(profile: Profile, known: bool) -> bool:
    """Whether a value, such as `no`, `12` or `3 days`, is often said about other things."""
    figures = [token for token in profile.tokens if token.kind != "word"]
    if len(figures) > 1 or len(profile.value) + len(figures) > 1 or len(profile.tokens) > 4:
        return False
    if not figures:
        return all(word in COMMON or len(word) == 1 for word in profile.value)
    figure = figures[0]
    if figure.kind == "number":
        size = abs(figure.readings[0])
        if figure.unit in CURRENCIES:
            return not known and size < (100_000 if significant_digits(size) == 1 else 1000)
        count = profile.topic and not profile.topic & IDENTIFYING and figure.text.isdigit()
        return size < (10_000 if count else 1000) or 1900 <= size <= 2100
    return figure.kind == "time" or (figure.kind == "code" and len(figure.key) < 4)


def _unattached(phrase: Phrase, foreign: list[Token], reading: Reading) -> bool:
    """Whether nothing else is named that an everyday figure could be about."""
    if len(foreign) > 2 or not phrase.profile.topic:
        return len(foreign) <= 2
    if cues.WHEN.search(reading.folded, max(phrase.start - 8, 0), phrase.start):
        return False
    return all(t.key in COMMON or ", " in reading.folded[t.end : phrase.start] for t in foreign)


def _meant(phrase: Phrase, clause: Clause, reading: Reading) -> bool:
    """Whether an everyday value is about this fact here."""
    profile = phrase.profile
    before = [token for token in clause.tokens if token.end <= phrase.start]
    after = [token for token in clause.tokens if token.start >= phrase.end]
    on_topic = len(profile.topic & clause.words) * 2 >= max(len(profile.topic), 1)
    answers = profile.fact.id in reading.asked
    foreign = [t for t in before + after if t.content and t.key not in profile.topic]
    if any(token.kind != "word" for token in profile.tokens):
        touching = any(
            cues.FIELD.fullmatch(reading.folded, min(t.end, phrase.end), max(t.start, phrase.start))
            and t.key not in COMMON
            for t in foreign
        )
        if on_topic or answers:
            return not touching or profile.topic <= clause.words
        return clause.mood == "states" and not touching and _unattached(phrase, foreign, reading)
    if clause.refuses or any(token.text in NEGATIONS for token in before[-2:]):
        return False
    if not profile.value and after and reading.folded[phrase.end : after[0].start] == " ":
        return False  # `no problem`
    if on_topic or answers:
        return clause.mood != "asks" or bool(profile.value)
    if reading.asked or clause.mood != "states":
        return False
    return not foreign and (phrase.alone or not after)


def _stated(phrase: Phrase, clause: Clause, reading: Reading) -> bool:
    profile = phrase.profile
    if phrase.kind != "value":
        return phrase.kind == "labelled"
    if len(profile.tokens) <= 3 and profile.tokens and profile.tokens[0].kind == "number":
        said = next((token for token in clause.tokens if token.end > phrase.start), None)
        if said and said.start <= phrase.start and reading.own_bound(profile, clause, said):
            return False
    known = reading.knows(profile) or not (profile.fact.holders and profile.topic)
    return not _everyday(profile, known) or _meant(phrase, clause, reading)


def whole_values(reading: Reading, index: FactIndex) -> Iterator[Evidence]:
    """Where facts share a value, it goes to the one whose topic is named, or that was asked for."""
    for (start, end), group in groupby(reading.phrases, lambda phrase: (phrase.start, phrase.end)):
        position = reading.position(start)
        clause = reading.clauses[position]
        phrases = list(group)
        naming = any(phrase.kind in ("topic", "holder") for phrase in phrases)
        if naming:
            following = reading.clauses[position : position + 2]
            if any(other.mood == "asks" for other in following):
                reading.explain(start, end)
                continue
        fits = {
            phrase.profile: (
                index.weigh(phrase.profile.topic & clause.words),
                phrase.profile.fact.id in reading.asked,
                reading.knows(phrase.profile),
            )
            for phrase in phrases
            if _stated(phrase, clause, reading)
        }
        if fits:
            reading.explain(start, end)
            best = max(fits.values())
            yield from (Evidence(p, clause, start, end) for p, fit in fits.items() if fit == best)
