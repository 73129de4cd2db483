"""The parts that prompts are made of: template files, quoted data and reply schemas."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

_ENCODER = json.JSONEncoder(ensure_ascii=False)
# JSON leaves these as they are, and a model may take them for the end of a line or of a turn.
_BREAKS = r"[\x85\u2028\u2029]|<(?=\|)"
TAGS = r"[\ud800-\udfff]|<(?=/)"
"""For `escape`, where data is untrusted throughout: closing tags, and halves of characters."""
LONGEST_ENUM = 200


@cache
def template(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def fill(path: Path, /, **values: object) -> str:
    """A template file with each `$name` replaced, and no blank space at either end."""
    return Template(template(path)).substitute(values).strip()


def as_json(value: object, *, escape: str = "") -> str:
    """One line of JSON, in which no text can pass for a line from someone else.

    `escape` is a pattern that matches further single characters to write as escapes.
    """
    text = _ENCODER.encode(value)
    if not escape and text.isascii() and "<|" not in text:
        return text
    risky = f"{_BREAKS}|{escape}" if escape else _BREAKS
    return re.sub(risky, lambda c: f"\\u{ord(c[0]):04x}", text)


def one_of(names: Sequence[str]) -> dict[str, Any]:
    """The schema of a name. Providers refuse very many choices, and escapes inside one."""
    plain = all(name.isprintable() and '"' not in name and "\\" not in name for name in names)
    listed = plain and len(names) <= LONGEST_ENUM
    return {"type": "string", "enum": list(names)} if listed else {"type": "string"}


def strict_object(properties: Mapping[str, Any]) -> dict[str, Any]:
    """The JSON Schema of an object with exactly these properties."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }
