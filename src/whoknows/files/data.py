"""A file of YAML, JSON or JSON Lines to Python values."""

import re
from pathlib import Path
from typing import Any

from whoknows.errors import InputError
from whoknows.files.json_text import parse_json
from whoknows.files.text import read_text
from whoknows.files.yaml_text import parse_yaml

_JSON_START = re.compile(r'\s*(?://|/\*|(?:\[\s*)*\{\s*["}/]|\[\s*["\[\]/])')
_FENCED = re.compile(r"(\s*)```[\w ]*(\n.*\n)```\s*", re.DOTALL)


def read_data(path: str | Path, *, typed: bool = False) -> Any:
    """The mappings, lists and values in a file, whose format is told from its content.

    Every value is a string, exactly as it was typed; only an empty value or `null` is None. With
    `typed`, what JSON would read as a number or a boolean becomes one. JSON Lines, and YAML of
    several documents, give a list.
    """
    text = read_text(path)
    if fenced := _FENCED.fullmatch(text):  # as copied from a chat or a README
        text = fenced[1] + fenced[2]
    try:
        documents = _parse(text, typed, Path(path).suffix.lower() in (".yaml", ".yml"))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not documents:
        raise InputError(f"{path}: the file is empty. Check that it was saved.")
    return documents[0] if len(documents) == 1 else documents


def _parse(text: str, typed: bool, named_yaml: bool) -> list[Any]:
    if _JSON_START.match(text):
        try:
            return parse_json(text, typed)
        except InputError:
            if not named_yaml:
                raise
    return parse_yaml(text, typed)
