"""What a server refuses, and how a request is changed to suit it."""

import re
from collections.abc import Mapping, Set
from dataclasses import replace
from enum import Enum
from typing import Any

from whoknows.models.base import Request
from whoknows.models.spec import ModelSpec
from whoknows.models.wire import Call


class Quirk(Enum):
    """Each value is the note on the replies that the change affects."""

    NO_TEMPERATURE = "temperature dropped"
    NO_SEED = "seed dropped"
    LIMIT_RENAMED = "max_tokens sent as max_completion_tokens"
    NO_LIMIT = "max_tokens dropped"
    NO_BOUNDS = "JSON Schema size bounds dropped"
    NO_SCHEMA = "JSON Schema dropped"
    NO_SYSTEM = "system message sent as a user message"


_LIMITS = ("max_tokens", "max_completion_tokens")
_BOUNDS = frozenset({"minLength", "maxLength", "minItems", "maxItems"})
_NAMED_SCHEMAS = ("properties", "$defs", "definitions")
_SCHEMA = re.compile(r"response.?format|schema|output_(config\.)?format|structured|grammar|guided")
_SYSTEM = re.compile(r"system\W+(role|message|prompt)|role.{0,40}system|developer instruction")
_LIMIT = re.compile(r"max_?(completion_|output_?|new_)?tokens")
_TOO_LARGE = re.compile(r"too (large|high|big)|at most|less than|maximum|range|exceed|[<>]")


def asked_call(spec: ModelSpec, request: Request, bounds: bool) -> Call:
    """The request with the model's configured parameters, which win. Null leaves one out."""
    extra = dict(spec.parameters)
    name = _LIMITS[1] if _LIMITS[1] in extra else _LIMITS[0]
    limit = extra.pop(name, request.max_tokens)
    temperature = extra.pop("temperature", request.temperature)
    seed = extra.pop("seed", request.seed)
    schema = None if "response_format" in extra else request.schema
    return Call(
        spec.name,
        request.messages,
        limit,
        name,
        temperature,
        None if seed is None else seed % 2**31,  # the range that every server takes
        schema if bounds else _unbounded(schema),
        {key: value for key, value in extra.items() if value is not None},
    )


def sets_limit(spec: ModelSpec) -> bool:
    return any(name in spec.parameters for name in _LIMITS)


def adapt(call: Call, quirks: Set[Quirk]) -> tuple[Call, list[str]]:
    """The call as a server with these quirks takes it, and a note for each real change."""
    notes: list[str] = []
    if not quirks:
        return call, notes
    for quirk in sorted(quirks, key=lambda quirk: quirk.name):
        if (changed := _apply(call, quirk)) != call:
            call = changed
            notes.append(quirk.value)
    for partial, whole in (Quirk.NO_BOUNDS, Quirk.NO_SCHEMA), (Quirk.LIMIT_RENAMED, Quirk.NO_LIMIT):
        if partial.value in notes and whole.value in notes:
            notes.remove(partial.value)
    return call, notes


def blame(call: Call, words: str, protocol: str) -> Quirk | None:
    """The change to `call` that the server's complaint asks for, if any."""
    suspects = []
    if re.search(r"\btemperature\b", words):
        suspects += [Quirk.NO_TEMPERATURE]
    if re.search(r"(\b|_)seed\b", words):
        suspects += [Quirk.NO_SEED]
    if _LIMIT.search(words) and protocol == "chat":
        suspects += [Quirk.LIMIT_RENAMED, Quirk.NO_LIMIT]
    if _SCHEMA.search(words) or "output_config:" in words:
        suspects += [Quirk.NO_BOUNDS, Quirk.NO_SCHEMA]
    if _SYSTEM.search(words):
        suspects += [Quirk.NO_SYSTEM]
    return next((quirk for quirk in suspects if _apply(call, quirk) != call), None)


def limit_too_large(words: str) -> bool:
    return bool(_LIMIT.search(words) and _TOO_LARGE.search(words))


def _apply(call: Call, quirk: Quirk) -> Call:
    match quirk:
        case Quirk.NO_TEMPERATURE:
            return replace(call, temperature=None)
        case Quirk.NO_SEED:
            return replace(call, seed=None)
        case Quirk.LIMIT_RENAMED:
            return replace(call, limit_name=_LIMITS[1]) if call.limit else call
        case Quirk.NO_LIMIT:
            return replace(call, limit=None)
        case Quirk.NO_BOUNDS:
            return replace(call, schema=_unbounded(call.schema))
        case Quirk.NO_SCHEMA:
            return replace(call, schema=None)
        case Quirk.NO_SYSTEM:
            told = (replace(m, role="user") if m.role == "system" else m for m in call.messages)
            return replace(call, messages=tuple(told))


def _unbounded(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_unbounded(part) for part in schema]
    if not isinstance(schema, Mapping):
        return schema
    return {
        key: {name: _unbounded(part) for name, part in value.items()}
        if key in _NAMED_SCHEMAS
        else _unbounded(value)
        for key, value in schema.items()
        if key not in _BOUNDS
    }
