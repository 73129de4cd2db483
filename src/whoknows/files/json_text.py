"""JSON and JSON Lines."""

import json
import re
from collections import Counter
from typing import Any

from whoknows.errors import InputError
from whoknows.files.limits import MAX_DEPTH, TOO_DEEP

_GAP = re.compile(r"[\s,]*")
_STRING = r'("(?:[^"\\]++|\\.)*+"?)'
_COMMENT_OR_ODD_SPACE = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)|[^\S \n]", re.DOTALL)
_TRAILING_COMMA = re.compile(_STRING + r"|,(?=\s*[\]}])", re.DOTALL)


def parse_json(text: str, typed: bool) -> list[Any]:
    """Each JSON value in the text. Comments, trailing commas and odd spaces are let pass."""
    try:
        return _documents(text, typed)
    except json.JSONDecodeError:
        text = _TRAILING_COMMA.sub(_blank, _COMMENT_OR_ODD_SPACE.sub(_blank, text))
    try:
        return _documents(text, typed)
    except json.JSONDecodeError as error:
        fix = "Look for a missing quote, comma or bracket there."
        if error.pos >= len(text.rstrip()):
            fix = "The file ends too soon: check that it is complete."
        raise InputError(
            f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). {fix}"
        ) from None


def _blank(match: re.Match[str]) -> str:
    """Keeps a string, and turns anything else into spaces, so that positions stay right."""
    return match[1] or re.sub(r"[^\n]", " ", match[0])


def _documents(text: str, typed: bool) -> list[Any]:
    number = None if typed else str
    decoder = json.JSONDecoder(
        object_pairs_hook=_mapping,
        parse_float=number,
        parse_int=number,
        parse_constant=number,
        strict=False,
    )
    documents: list[Any] = []
    end = 0
    while (start := _after_gap(text, end)) < len(text):
        try:
            document, end = decoder.raw_decode(text, start)
            documents.append(_settled(document, typed, 1))
        except json.JSONDecodeError:
            raise
        except (RecursionError, ValueError) as error:
            line = text.count("\n", 0, start) + 1
            cause = TOO_DEEP if isinstance(error, RecursionError) else error
            raise InputError(f"in the value that starts on line {line}: {cause}") from None
    return documents


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} is given twice. Remove or rename one.")
    return mapping


def _settled(value: Any, typed: bool, depth: int) -> Any:
    """Holds the nesting limit, and spells booleans out unless types are wanted."""
    if isinstance(value, bool):
        return value if typed else json.dumps(value)
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise RecursionError
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(item, str):
                value[key] = _settled(item, typed, depth + 1)
    return value
