"""From files and folders to their content, keeping all that comes before a cut."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from whoknows.errors import InputError
from whoknows.files.folders import files_in
from whoknows.files.text import read_unpacked
from whoknows.traces.readers.base import Source

DAMAGED = "is not whole JSON, and is left out"
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".log", ".csv", ".tsv", ".gz")
_JSON_START = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[\[{"\]]|$))')
_SPACE = re.compile(r"\s*")
_NEXT_LINE = re.compile(r"\n(?=\{)")
_DECODER = json.JSONDecoder(strict=False)


def log_files(paths: Iterable[str | Path], besides: Collection[Path] = ()) -> Iterator[Path]:
    """Each file once. A folder gives its logs at any depth, or itself if it has none."""
    seen = {path.resolve() for path in besides}
    for path in map(Path, paths):
        for file in (files_in(path, _SUFFIXES) if path.is_dir() else []) or [path]:
            if (real := file.resolve()) not in seen:
                seen.add(real)
                yield file


def open_source(path: Path) -> Source:
    if path.is_dir():
        raise InputError(f"{path}: holds no log. Logs end in {', '.join(_SUFFIXES)}.")
    text, whole = read_unpacked(path)
    cut = None if whole else "the gzip stream breaks off"
    if not text or text.isspace():
        raise InputError(f"{path}: the log is empty. Check that it was flushed and saved.")
    if not _JSON_START.match(text):
        return Source(path, text=text, cut=cut)
    try:
        documents, faults = _documents(text)
    except RecursionError:
        raise InputError(f"{path}: its JSON is nested too deeply to be a log.") from None
    if not documents:
        raise InputError(f"{path}: {faults[0]}. Save the log again.")
    one_line = isinstance(documents[0], dict) and {".jsonl", ".ndjson"} & set(path.suffixes)
    data = documents if len(documents) > 1 or one_line else documents[0]
    if data in ([], {}, [{}]):
        raise InputError(f"{path}: the log is empty. Check that it was flushed and saved.")
    return Source(path, data, cut="; ".join(faults[:3]) or cut)


def _documents(text: str) -> tuple[list[Any], list[str]]:
    """Every JSON document in the text, and what is wrong with the rest."""
    documents: list[Any] = []
    faults: list[str] = []
    at = 0
    while (at := _SPACE.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        try:
            document, at = _DECODER.raw_decode(text, at)
            documents.append(document)
        except json.JSONDecodeError as error:
            line = text.count("\n", 0, at) + 1
            if following := _NEXT_LINE.search(text, at) if text[at] != "[" else None:
                faults.append(f"line {line} {DAMAGED}")
                at = following.end()
                if len(faults) > 100:
                    return [], [f"more than 100 lines are not whole JSON, among them line {line}"]
                continue
            if documents:
                faults.append(f"the last line, {line}, is cut and left out")
            elif part := _before_the_cut(text, error):
                documents.append(part)
                faults.append(f"the file is cut at line {error.lineno}")
            else:
                faults.append(f"not valid JSON at line {error.lineno}: {error.msg}")
            break
    return documents, faults


def _before_the_cut(text: str, error: json.JSONDecodeError) -> Any:
    if not error.msg.startswith("Unterminated") and len(text.rstrip()) - error.pos > 8:
        return None  # damaged in the middle, not cut
    try:
        return from_json(text, allow_partial="trailing-strings")
    except ValueError:
        return None
