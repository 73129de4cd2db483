"""Data from a file, held to a model, with faults worded for the file's author."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from whoknows.errors import InputError
from whoknows.files.names import fold, nearest, squeezed, suggest

Model = TypeVar("Model", bound=BaseModel)
Value = TypeVar("Value")

_SHOWN = 10
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f]")
_EXPECTED = {
    "string_type": "text",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "keys with values",
    "model_type": "keys with values",
}


def _tidy(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError("holds half of a Unicode character. Type it again.") from None
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text)).strip()


def _distinct(data: Any) -> Any:
    """Keys that tidy to the same text would overwrite each other."""
    seen = set()
    for key in map(_tidy, map(str, data)) if isinstance(data, Mapping) else ():
        if key in seen:
            raise ValueError(f"the key {key!r} is given twice. Remove or rename one.")
        seen.add(key)
    return data


def _keyword(value: Any) -> Any:
    return fold(value).rstrip(".") if isinstance(value, str) else value


# For a choice among fixed lower-case words: `Annotated[Literal[...], KEYWORD]`.
KEYWORD = BeforeValidator(_keyword)
# Text that is the same whichever editor saved it: composed accents, plain spaces, no margins.
Text = Annotated[str, AfterValidator(_tidy)]
# A list of names, where one name may stand without brackets.
Names = Annotated[tuple[Text, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
# A mapping whose keys the file's author chooses.
Keyed = Annotated[dict[Text, Value], BeforeValidator(_distinct)]


class FileModel(BaseModel):
    """A part of a user's file.

    Keys match whatever their case, spaces, hyphens or underscores, and a key with no value counts
    as left out. An unknown key is a fault; with `extra="ignore"` or `"allow"`, it is one only when
    it looks like a misspelling of a key that is absent.
    """

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True
    )

    @model_validator(mode="wrap")
    @classmethod
    def _match_keys(cls, data: Any, handler: ModelWrapValidatorHandler[Model]) -> Model:
        if not isinstance(data, Mapping):
            return handler(data)
        keys = _keys(cls)
        given: dict[str, Any] = {}
        unknown: dict[str, Any] = {}
        faults: list[InitErrorDetails] = []
        for typed, value in data.items():
            key = keys.get(squeezed(str(typed)))
            if key is None:
                unknown[str(typed)] = value
            elif key in given:
                faults.append(_fault("repeated_key", (typed,), f"repeats {key!r}. Remove one."))
            else:
                given[key] = value
        meant = {typed: nearest(typed, set(keys.values()) - set(given)) for typed in unknown}
        strict = cls.model_config.get("extra") == "forbid"
        values = {key: value for key, value in given.items() if value is not None}
        missing = set()
        try:
            model = handler(values if strict else unknown | values)
        except ValidationError as error:
            for each in error.errors():
                if each["type"] == "missing" and len(each["loc"]) == 1:
                    missing.add(each["loc"][0])
                    if each["loc"][0] in meant.values():
                        continue
                faults.append(_fault(each["type"], each["loc"], _worded(each, given)))
        for typed, key in meant.items():
            if strict or key in missing or (key and _slip(typed, key)):
                fix = suggest(typed, [key] if key else keys.values())
                faults.append(_fault("unknown_key", (typed,), f"unknown key. {fix}"))
        if faults:
            raise ValidationError.from_exception_data(cls.__name__, faults)
        return model


class Fault(NamedTuple):
    """`code` is `unknown_key`, `missing_key`, `repeated_key` or `bad_value`."""

    code: str
    message: str


def examine(model: type[Model], data: Any) -> tuple[Model | None, list[Fault]]:
    """The model, or else everything that is wrong with the data, each with its place and fix."""
    try:
        return model.model_validate(data), []
    except ValidationError as error:
        return None, list(_faults(error, data))


def validate(model: type[Model], data: Any, where: str) -> Model:
    """The model, or an InputError that names `where` (the file) and each fault."""
    result, faults = examine(model, data)
    if result is not None:
        return result
    lines = [f"{where}: {fault.message}" for fault in faults[:_SHOWN]]
    if len(faults) > _SHOWN:
        lines.append(f"... and {len(faults) - _SHOWN} more.")
    raise InputError("\n".join(lines))


def _slip(typed: str, key: str) -> bool:
    return SequenceMatcher(None, squeezed(typed), squeezed(key)).ratio() >= 0.8


@cache
def _keys(model: type[BaseModel]) -> dict[str, str]:
    names = [field.alias or name for name, field in model.model_fields.items()]
    return {squeezed(name): name for name in names}


def _fault(kind: str, place: tuple[int | str, ...], message: str) -> InitErrorDetails:
    error = PydanticCustomError(kind, "{worded}", {"worded": message})
    return InitErrorDetails(type=error, loc=place, input=None)


def _worded(error: ErrorDetails, given: Mapping[str, Any]) -> str:
    kind, found = error["type"], error["input"]
    if "worded" in error.get("ctx", {}):
        return error["msg"]
    if kind == "value_error":
        return error["msg"].removeprefix("Value error, ")
    if kind == "missing" and not (error["loc"] and error["loc"][0] in given):
        return "this key is missing. Add it."
    if kind == "missing" or found is None:
        return "has no value. Give it one, in quotes if it is 'null' or begins with '#'."
    shown = {list: "a list", dict: "keys with values"}
    what = next((name for cls, name in shown.items() if isinstance(found, cls)), None)
    if kind in _EXPECTED:
        fix = " If that is the text, put it in quotes." if kind == "string_type" else ""
        return f"should be {_EXPECTED[kind]}, not {what or repr(found)[:60]}.{fix}"
    return f"{error['msg'].removeprefix('Input ')}, not {what or repr(found)[:60]}."


def _faults(error: ValidationError, data: Any) -> Iterator[Fault]:
    codes = {"missing": "missing_key", "unknown_key": "unknown_key", "repeated_key": "repeated_key"}
    for each in error.errors():
        message = f"{_place(each['loc'], data)}: {_worded(each, {})}"
        yield Fault(codes.get(each["type"], "bad_value"), message)


def _place(steps: Sequence[int | str], data: Any) -> str:
    """A path of keys as the file spells them, with items counted from 1, and its line if known."""
    path, line = "", None
    for step in steps:
        if isinstance(step, int):
            path += f"[{step + 1}]"
            data = data[step] if isinstance(data, list) and step < len(data) else None
            continue
        if isinstance(data, Mapping) and step not in data:
            step = next((key for key in data if squeezed(str(key)) == squeezed(step)), step)
        path += f".{step}"
        line = getattr(data, "lines", {}).get(step, line)
        data = data.get(step) if isinstance(data, Mapping) else None
    return (path.removeprefix(".") or "top level") + (f" (line {line})" if line else "")
