"""Values out of a tool's result, by a path such as `order.items.margin`."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from whoknows.files import fold

_LONGEST_LITERAL = 200_000
_DECODER = json.JSONDecoder(parse_float=str, strict=False)


def values_at(text: str, path: Sequence[str]) -> list[str]:
    """From JSON or a Python literal, in which a list stands for all its items or is indexed.

    In other text, what follows the path's last key and a colon or an equals sign.
    """
    found = list(_descend(text, path))
    if not found and path and isinstance(_parsed(text), str):
        labelled = rf"""{_key(path)}["'*]*\s*[:=]\s*["'*]*((?:[^\n,;|"'()}}]|,(?=\d))+)"""
        found = [re.split(r"\s+\w+=|\.(?:\s|$)", v)[0].strip() for v in re.findall(labelled, text)]
    return found


def as_percent(fraction: str) -> str:
    return f"{(Decimal(fraction) * 100).normalize():f}%"


def is_placeholder(value: str) -> bool:
    return fold(value).strip(".?") in ("", "n/a", "na", "none", "null", "unknown", "tbd")


def hides_a_value(text: str, path: Sequence[str]) -> bool:
    """For a result that gave no value: whether it is free text with the key and figures in it."""
    unread = path and isinstance(_parsed(text), str)
    return bool(unread and re.search(_key(path), text) and re.search(r"\d", text))


def _key(path: Sequence[str]) -> str:
    return rf"(?i)\b{'[ _-]'.join(map(re.escape, fold(path[-1]).split()))}"


def _parsed(text: str) -> Any:
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        data, end = _DECODER.raw_decode(text.lstrip())
        if not (rest := text.lstrip()[end:].strip()) or (isinstance(data, dict) and rest[0] != "{"):
            return data
    except (ValueError, RecursionError):
        pass
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text.strip()) if len(text) < _LONGEST_LITERAL else text
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text


def _descend(data: Any, path: Sequence[str]) -> Iterator[str]:
    data = _parsed(data) if isinstance(data, str) else data
    if isinstance(data, list | tuple):
        if path and path[0].isdecimal():
            data, path = data[int(path[0]) : int(path[0]) + 1], path[1:]
        for item in data:
            yield from _descend(item, path)
    elif isinstance(data, dict):
        matching = [v for k, v in data.items() if path and fold(str(k)) == fold(path[0])]
        # Without the key, look one level down: frameworks wrap results in their own objects.
        for value in matching or data.values():
            yield from _descend(value, path[1:] if matching else path)
    elif not path and data is not None and str(data).strip():
        yield str(data).strip()
