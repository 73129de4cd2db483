"""Tokens, and the folding that lets two spellings meet without moving any character."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal

CJK = "\u3040-\u30ff\u3400-\u9fff"
SILENT = "\u0300"  # stands for a character that takes up a place but is not read
WORD = rf"[^\W\d_{CJK}](?:[^\W\d_{CJK}]|{SILENT})*+"

_ESCAPE = re.compile(r'\\(?:u[0-9a-fA-F]{4}|[nrt"])')
_PLAIN = dict(zip("‘’‚‛“”„«»「」–−‐‑。、\r", '\'\'\'\'"""""""----。,\n', strict=True))


@dataclass(slots=True)
class Token:
    """A word, or a normalised number, date, time or identifier, and where it stands.

    `key` is a word's stem, and the canonical form of anything else. `readings` holds what a number
    may mean (`1.200` has two), or a date as month x 100 + day. A number's `unit` names a
    dimension, and `factor` converts to that dimension's base. `stop` words carry no content.
    A `rough` number is a turn of phrase, and a `rough` time may be morning or afternoon.
    """

    kind: Literal["word", "number", "date", "time", "code"]
    key: str
    start: int
    end: int
    text: str = ""
    stop: bool = False
    readings: tuple[float, ...] = ()
    unit: str = ""
    factor: float = 1.0
    year: int = 0
    rough: bool = False

    @property
    def content(self) -> bool:
        return self.kind == "word" and not self.stop


@cache
def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Mn", "Mc", "Cf"):
        return SILENT
    if category == "Nd":
        return str(unicodedata.digit(character))
    if character in _PLAIN:
        return _PLAIN[character]
    parts = unicodedata.normalize("NFKD", character).lower()
    letters = [part for part in parts if not unicodedata.combining(part)]
    return letters[0] if len(letters) == 1 else character


def _unescape(match: re.Match[str]) -> str:
    escape = match[0]
    if escape[1] == "u":
        return chr(int(escape[2:], 16)) + SILENT * 5
    return {"n": " \n", "r": "  ", "t": "  ", '"': ' "'}[escape[1]]


def fold(text: str) -> str:
    """The text without case, accents, wide forms or JSON escapes, and of the same length."""
    if "\\" in text:
        text = _ESCAPE.sub(_unescape, text)
    if text.isascii():
        return text.lower().replace("\r", "\n")
    return "".join(map(_fold_character, text))
