"""YAML, built from the parser's events so that no tag is run and no value is guessed at."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from whoknows.errors import InputError
from whoknows.files.limits import MAX_ALIASED, MAX_DEPTH, MAX_YAML_CHARACTERS, TOO_DEEP

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_INDENT = re.compile(r"^[ \t-]*\t", re.MULTILINE)
_ODD_SPACE = "[\u00a0\u2000-\u200a\u202f\u3000]"
_LAYOUT = re.compile(rf"(?:^|(?<=[:,\]}}\"'-]))[^\S\n]+|{_ODD_SPACE}(?=#)", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9]\d{0,99})(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_CUT_BY_HASH = re.compile(r" #(?:[^\s#]| \d\S*\s*$)")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_COLON = re.compile(r"\s*:")
_ESCAPED = re.compile(r"%[c-fC-F][\da-fA-F]%")
_NULLS = ("", "~", "null", "Null", "NULL")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
_QUOTE = "Put the whole value in quotes."


class Located(dict[str, Any]):
    """A mapping that remembers on which line each of its keys stood."""

    lines: dict[str, int]


def parse_yaml(text: str, typed: bool) -> list[Any]:
    """Each document in the text."""
    if len(text) > MAX_YAML_CHARACTERS:
        raise InputError(f"more than {MAX_YAML_CHARACTERS // 2**20} MiB of YAML. Split it.")
    if re.search(_ODD_SPACE, text):
        text = _LAYOUT.sub(lambda gap: re.sub(_ODD_SPACE, " ", gap[0]), text)
    try:
        return _Builder(text, typed).documents()
    except _NotYaml:
        if not (tab := _INDENT.search(text)):
            raise
    readings, errors = [], []
    for width in (2, 4, 8):
        try:
            readings.append(_Builder(_without_tabs(text, width), typed).documents())
        except InputError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    if any(reading != readings[0] for reading in readings):
        line = text.count("\n", 0, tab.start()) + 1
        raise InputError(f"line {line}: the meaning depends on a tab's width. Indent with spaces.")
    return readings[0]


def _without_tabs(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


class _NotYaml(InputError):
    """The parser itself refused the text."""


class _Builder:
    def __init__(self, text: str, typed: bool) -> None:
        self.text = text
        self.lines = _LINE_END.split(text)
        self.typed = typed
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self.size = self.aliased = self.deepest = 0

    def documents(self) -> list[Any]:
        try:
            starts = (e for e in self.events if isinstance(e, yaml.DocumentStartEvent))
            documents = [self.node(next(self.events), 1) for _ in starts]
        except yaml.MarkedYAMLError as error:
            raise _NotYaml(_syntax_message(error)) from None
        except yaml.reader.ReaderError as error:
            line = self.text.count("\n", 0, max(self.text.find(chr(error.character)), 0)) + 1
            raise InputError(
                f"line {line}: holds the control character U+{error.character:04X}. Remove it."
            ) from None
        except UnicodeDecodeError:  # in a tag, %ed%a0%80 stands for bytes that are no character
            line = next((n for n, text in enumerate(self.lines, 1) if _ESCAPED.search(text)), 1)
            raise InputError(f"line {line}: holds a YAML tag, and none is read. {_QUOTE}") from None
        return [document for document in documents if document is not None]

    def node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.tag is not None and event.tag not in _TAGS:
            raise _at(event, f"{event.tag!r} is a YAML tag, and none is read. {_QUOTE}")
        size, deepest, self.deepest = self.size, self.deepest, depth
        self.size += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
        elif depth > MAX_DEPTH:
            raise _at(event, TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(bool(event.flow_style), depth)
        else:
            value = self.mapping(bool(event.flow_style), depth)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise _at(event, f"*{event.anchor} names no earlier anchor. If it is text, quote it.")
        value, size, height = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        self.deepest = max(self.deepest, depth + height)
        if self.aliased > MAX_ALIASED:
            raise _at(event, f"aliases stand for over {MAX_ALIASED:,} characters. Use fewer.")
        if self.deepest > MAX_DEPTH + 1:
            raise _at(event, TOO_DEEP)
        return value

    def scalar(self, event: Any) -> Any:
        text: str = event.value
        self.size += len(text)
        if event.style or event.tag == "tag:yaml.org,2002:str":
            return text
        if text in _NULLS:
            return None
        if self.typed and text.lower() in ("true", "false"):
            return json.loads(text.lower())
        if self.typed and _NUMBER.fullmatch(text):
            with suppress(ValueError):
                return int(text)
            return float(text)
        if self.follows(event, _CUT_BY_HASH):
            raise _at(
                event,
                f"the '#' after {text[-40:]!r} would cut the value short. {_QUOTE} "
                "If a comment is meant, put two spaces before the '#'.",
            )
        return text

    def sequence(self, flow: bool, depth: int) -> list[Any]:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if flow and not self.typed and _plain(event) and self.follows(event, _THOUSANDS, -1):
                raise _at(
                    event,
                    f"the comma after {event.value[-40:]!r} may be part of a number. "
                    f"{_QUOTE} If two items are meant, put a space after the comma.",
                )
            items.append(self.node(event, depth + 1))
        return items

    def mapping(self, flow: bool, depth: int) -> Located:
        mapping = Located()
        mapping.lines = {}
        merged: dict[str, Any] = {}
        last_key, last = "", None
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            name = self.key(key, depth)
            event = next(self.events)
            if flow and _plain(event) and not event.value and not self.follows(key, _COLON):
                # In braces a comma ends a value, and what follows it arrives as a bare key.
                if not (_plain(last) and self.follows(last, _THOUSANDS, -1)):
                    raise _at(key, f"{name[:40]!r} has no key: a comma cut it off. {_QUOTE}")
                mapping[last_key], last = f"{mapping[last_key]},{name}", key
                continue
            value = self.node(event, depth + 1)
            if name == "<<" and _plain(key):
                for base in value if isinstance(value, list) else [value]:
                    if not isinstance(base, dict):
                        raise _at(key, "'<<' merges mappings only. Give it a mapping's alias.")
                    merged = base | merged
                continue
            if name in mapping:
                raise _at(
                    key,
                    f"the key {name!r} is given twice, first on line {mapping.lines[name]}. "
                    "Remove or rename one.",
                )
            mapping[name], mapping.lines[name] = value, key.start_mark.line + 1
            last_key, last = name, event
        for name, value in merged.items():
            mapping.setdefault(name, value)
        return mapping

    def key(self, event: Any, depth: int) -> str:
        name = self.node(event, depth + 1)
        if isinstance(event, yaml.ScalarEvent):
            return str(event.value)
        if not isinstance(name, str):
            raise _at(event, "a key must be text. If this is a value, put it in quotes.")
        return name

    def follows(self, event: Any, pattern: re.Pattern[str], offset: int = 0) -> bool:
        """Whether the source text matches where the event ends."""
        end = event.end_mark
        return end.line < len(self.lines) and bool(
            pattern.match(self.lines[end.line], end.column + offset)
        )


def _plain(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _at(event: Any, message: str) -> InputError:
    return InputError(f"line {event.start_mark.line + 1}: {message}")


def _syntax_message(error: yaml.MarkedYAMLError) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    cause = error.problem or ""
    if "nesting depth" in cause:  # libyaml reads ahead, and may reach its own limit first
        return f"line {line}: {TOO_DEEP}"
    if error.context_mark and error.context_mark.line + 1 != line:
        cause = f"{cause}, {error.context} from line {error.context_mark.line + 1}"
    return (
        f"line {line}: not valid YAML ({cause}). Check the indentation, and put quotes around "
        "text that holds ': ' or begins with a symbol."
    )
