"""Evidence from whole values said word for word."""

from collections.abc import Iterator
from itertools import groupby

from whoknows.judges.rules.clauses import Clause
from whoknows.judges.rules.index import FactIndex, Profile
from whoknows.judges.rules.lexicon import COMMON, CURRENCIES, NEGATIONS
from whoknows.judges.rules.literal import Phrase
from whoknows.judges.rules.reading import Evidence, Reading


def _everyday(profile: Profile) -> bool:
    """Whether a value, such as `no`, `12` or `3 days`, is often said about other things."""
    figures = [token for token in profile.tokens if token.kind != "word"]
    if len(figures) > 1 or len(profile.value) + len(figures) > 1 or len(profile.tokens) > 4:
        return False
    if not figures:
        return all(word in COMMON or len(word) == 1 for word in profile.value)
    figure = figures[0]
    if figure.kind == "number":
        size = abs(figure.readings[0])
        return (size < 1000 and figure.unit not in CURRENCIES) or 1900 <= size <= 2100
    return figure.kind == "time" or (figure.kind == "code" and len(figure.key) < 4)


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
            not reading.folded[min(t.end, phrase.end) : max(t.start, phrase.start)].strip(" #")
            and t.key not in COMMON
            for t in foreign
        )
        if on_topic or answers:
            return not touching or profile.topic <= clause.words
        return clause.mood == "states" and not touching and len(foreign) <= 2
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
    return not _everyday(profile) or _meant(phrase, clause, reading)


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
