"""Making a server's words safe to print and store."""

import re
from collections.abc import Iterable

_LONGEST = 600
_FRAGMENT = 8  # a shorter stretch of a key could be an ordinary word
_MASKED = re.compile(r"([\w-]*)(?:\*+|\.{3,}|…)([\w-]*)")


def redact(text: str, secrets: Iterable[str]) -> str:
    """`text` as one short printable line, without any secret, whole, in part or masked."""
    text = " ".join(text[: 4 * _LONGEST].split())
    text = "".join(char for char in text if char.isprintable())
    hidden: set[int] = set()
    for secret in secrets:
        for start, end in _traces(text, secret):
            hidden.update(range(start, end))
    text = "".join(
        char if at not in hidden else "" if at - 1 in hidden else "[redacted]"
        for at, char in enumerate(text)
    )
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def _traces(text: str, secret: str) -> Iterable[tuple[int, int]]:
    for at in range(len(text) - _FRAGMENT + 1):
        if text[at : at + _FRAGMENT] in secret:
            yield at, at + _FRAGMENT
    for word in re.finditer(r"[\w-]+", text):
        if len(word[0]) >= 4 and (secret.startswith(word[0]) or secret.endswith(word[0])):
            yield word.span()
    for whole in re.finditer(rf"(?<!\w){re.escape(secret)}(?!\w)", text):
        yield whole.span()
    for masked in _MASKED.finditer(text):
        head, tail = masked.groups()
        if (head and secret.startswith(head)) or (tail and secret.endswith(tail)):
            yield masked.span()
