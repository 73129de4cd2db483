"""The numbers and words that carry a text's meaning, for comparing two wordings.

These link needs to facts, and a run is resumed only with the same links. So they do not use the
judges' reading of text, which gets a new version whenever it is improved.
"""

import re
import unicodedata
from functools import lru_cache

from whoknows.judges.rules.lexicon import LETTER_SCALES, SCALES

Term = str | float

_TOKEN = re.compile(
    r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?)"
    r"(?:(k|m|bn|b|\s?(?:thousand|million|billion))\b)?|([^\W\d_]+)"
)
_ACCENT = re.compile("[\u0300-\u036f]")
_SCALES = SCALES | LETTER_SCALES
_COUNTS = "two three four five six seven eight nine ten eleven twelve"
_SPELT_OUT = {word: float(count) for count, word in enumerate(_COUNTS.split(), 2)}
_FILLER = re.compile(
    "a|about|all|an|and|any|are|as|at|be|been|being|but|by|can|could|details?|did|do|does|each|for"
    "|from|had|has|have|how|i|if|in|information|into|is|it|its|know|learn|many|much|of|on|or|our"
    "|per|s|should|so|than|that|the|their|there|these|they|this|to|was|we|were|what|when|where"
    "|whether|which|who|will|with|would"
)
_ENDING = re.compile(r"(?<=...)(?:ations?|ments?|ings?|ions?|ies|ied|ed|es|ly|e|y|(?<!s)s)$")


@lru_cache(maxsize=4096)
def terms(text: str) -> frozenset[Term]:
    """Numbers by their value (`$1.2M` is `1,200,000`) and words by their stem, without filler."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold()
    found: set[Term] = set()
    for digits, scale, word in _TOKEN.findall(plain):
        if digits:
            found.add(round(float(digits.replace(",", "")) * _SCALES.get(scale.strip(), 1), 6))
        elif (term := _word(word)) is not None:
            found.add(term)
    return frozenset(found)


def figures(text: str) -> set[float]:
    """The numbers in a text that are unlikely to recur by chance: no small counts, no years."""
    numbers = (term for term in terms(text) if isinstance(term, float))
    return {n for n in numbers if not n.is_integer() or (n > 100 and not 1900 <= n <= 2100)}


@lru_cache(maxsize=16384)
def _word(word: str) -> Term | None:
    if _FILLER.fullmatch(word):
        return None
    return _SPELT_OUT.get(word) or _ENDING.sub("", _ENDING.sub("", word))
