"""Values out of a tool's result, by a path such as `order.items.margin`."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from whoknows.files import fold

_LONGEST_LITERAL = 200_000


def values_at(text: str, path: Sequence[str]) -> list[str]:
    """From JSON or a Python literal, in which a list stands for all its items or is indexed.

    In other text, what follows the path's last key and a colon or an equals sign.
    """
    if found := list(_descend(text, path)):
        return found
    if not path or not isinstance(_parsed(text), str):
        return []
    key = r"[ _-]".join(map(re.escape, fold(path[-1]).split()))
    labelled = rf"""(?i)\b{key}["'*]*\s*[:=]\s*["'*]*((?:[^\n,;|"')]|,(?=\d))+)"""
    return [
        re.split(r"\s+\w+=|\.(?:\s|$)", value)[0].strip() for value in re.findall(labelled, text)
    ]


def _parsed(text: str) -> Any:
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        return json.loads(text, parse_float=str)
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
