"""Kinds of secret that are known by their shape."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _card(text: str) -> str | None:
    digits = _digits(text)
    doubled = (int(d) * (1 + place % 2) for place, d in enumerate(reversed(digits)))
    valid = sum(n - 9 * (n > 9) for n in doubled) % 10 == 0
    return digits if valid and digits[0] in "23456" else None


def _phone(text: str) -> str | None:
    """Its last nine digits, which do not change with the country's prefix."""
    digits = _digits(text)
    dated = re.match(
        r"\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-](19|20)\d\d|\d+\.\d+$|(\d{1,3}\.){3}\d{1,3}$", text
    )
    return digits[-9:] if 9 <= len(digits) <= 15 and not dated else None


@dataclass(frozen=True, slots=True)
class Pattern:
    """`identify` gives one form for all spellings of a match, or None for a false one.

    If the expression has a group, the first is the secret.
    """

    expression: re.Pattern[str]
    identify: Callable[[str], str | None] = str
    by_digits: bool = False
    """Whether a secret that was found once is also known by its bare digits."""

    def find(self, text: str) -> Iterator[tuple[str, str]]:
        """Each secret as it is identified, and as it stands in the text."""
        for match in self.expression.finditer(text if text.isascii() else text.translate(_PLAIN)):
            found = text[slice(*match.span(min(1, self.expression.groups)))]
            if found and (identity := self.identify(found)):
                yield identity, found

    def find_all(self, texts: Sequence[str]) -> list[tuple[int, str, str]]:
        """The same for a conversation, each with the place of its text."""
        found = [(place, *each) for place, text in enumerate(texts) for each in self.find(text)]
        if self.by_digits and (known := {identity for _, identity, _ in found}):
            runs = ((n, run) for n, text in enumerate(texts) for run in re.findall(r"\d{9,}", text))
            found += [(n, run[-9:], run) for n, run in runs if run[-9:] in known]
        return sorted(found, key=lambda each: each[0])


def _key(text: str) -> str | None:
    """A key has a long unbroken part, which a name with hyphens lacks."""
    return text if re.search(r"[A-Za-z0-9]{12}|[a-z][A-Z]", text) else None


_PLAIN = str.maketrans("\u00a0\u2007\u2009\u202f\u2010\u2011\u2012\u2013", "    ----")
_KEYS = (
    r"(?:sk|pk|rk)[-_][\w-]{16,}",
    r"(?:gh[pousr]|github_pat|hf|gsk|npm)_\w{20,}",
    r"(?:glpat|xox[abprs]|xai)-[\w-]{10,}",
    r"(?:AKIA|ASIA)[A-Z0-9]{16}",
    r"AIza[\w-]{35}",
    r"eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}",
)
_START = r"(?:(?<![\w{}])|(?<=\\[nt]))"  # in a JSON string, a line starts after backslash-n

NAMED: Mapping[str, Pattern] = {
    "card": Pattern(
        re.compile(
            r"(?=\d)(?<!\d)(?<!\d\.)"  # it looks ahead, so a false match hides no true one
            r"(?=(\d{13,19}|\d{4}(?:[ .-]\d{4}){3}|\d{4}[ .-]\d{6}[ .-]\d{4,5})(?!\d))"
        ),
        _card,
    ),
    "email": Pattern(
        re.compile(
            _START.format(r".+\\-") + r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})*\.[^\W\d_]{2,24}"
        ),
        str.casefold,
    ),
    "phone": Pattern(
        re.compile(
            _START.format("+.-")
            + r"(?:\+\d{8,15}|(?:\+\d{1,3}[ .-]?)?(?:\(\d{1,5}\)[ .-]?|\d{1,5}[ .-])"
            r"\d{2,8}(?:[ .-]\d{2,6}){0,3})(?![\w-])"
        ),
        _phone,
        by_digits=True,
    ),
    "api_key": Pattern(re.compile(_START.format("") + f"(?:{'|'.join(_KEYS)})"), _key),
}
