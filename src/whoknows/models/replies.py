"""Reading replies as real models write them."""

import json
import math
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, TypeVar

from whoknows.errors import UnusableReply
from whoknows.models.base import Message, Model, Reply, Request
from whoknows.models.scanning import STRING, outer_objects, well_formed, without_reasoning

T = TypeVar("T")

_DEEPEST = 32
_DECODER = json.JSONDecoder(strict=False)  # models write raw line breaks inside strings
_TRAILING_COMMA = re.compile(rf'({STRING}|".*)|,(?=\s*+[}}\]])', re.DOTALL)


def read_object(reply: Reply, keys: Collection[str]) -> dict[str, Any]:
    """The reply's JSON object that has any of `keys`, or `UnusableReply` with the reason.

    Those of `keys` that the model wrote in another letter case come back as `keys` spells them.
    """
    if reply.finish == "refusal":
        raise UnusableReply("it is a refusal, not an answer")
    if (exact := _exactly(reply.text, keys)) is not None:
        return exact
    text = without_reasoning(reply.text).strip()
    spelling = {_plain(key): key for key in keys}
    found: dict[str, Any] | None = None
    fault = "it holds no JSON object" if text else "it holds no answer"
    for source in outer_objects(text):
        if reply.finish == "length" and source != text.strip("`").removeprefix("json").strip():
            break  # what came before the cut may be a draft
        try:
            decoded = _decode(source)
        except (ValueError, RecursionError) as error:
            fault = f"its JSON is not valid ({getattr(error, 'msg', 'too deep or too large')})"
            continue
        if not any(_plain(key) in spelling for key in decoded):
            fault = f"its JSON object has none of the keys {', '.join(map(json.dumps, keys))}"
            continue
        decoded = {spelling.get(_plain(key), key): value for key, value in decoded.items()}
        if found is not None and found != decoded:
            raise UnusableReply("it holds several different JSON objects, and one is needed")
        found = decoded
    if found is not None:
        return found
    if reply.finish == "length":
        raise UnusableReply("it was cut off at the length limit, so it must be shorter")
    raise UnusableReply(fault)


def _exactly(text: str, keys: Collection[str]) -> dict[str, Any] | None:
    """Most replies are one object with the keys as asked, and need no search."""
    if not (text.startswith("{") and text.endswith("}")):
        return None
    try:
        decoded: dict[str, Any] = _storable(_DECODER.decode(text), _DEEPEST)
    except (ValueError, RecursionError):
        return None
    return decoded if decoded and decoded.keys() <= {*keys} else None


def _plain(key: str) -> str:
    return "".join(filter(str.isalnum, key.casefold()))


def _decode(source: str) -> Any:
    try:
        decoded = _DECODER.decode(source)
    except json.JSONDecodeError:
        decoded = _DECODER.decode(_TRAILING_COMMA.sub(r"\1", source))
    return _storable(decoded, _DEEPEST)


def _storable(value: Any, depth: int) -> Any:
    if isinstance(value, str) and depth >= 0:
        return well_formed(value)
    if depth < 0 or (isinstance(value, float) and not math.isfinite(value)):
        raise ValueError("not storable as JSON")
    if isinstance(value, dict):
        return {well_formed(key): _storable(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item, depth - 1) for item in value]
    return value


async def ask(model: Model, request: Request, read: Callable[[Reply], T]) -> T:
    """Call the model and read its reply; if that is unusable, ask once more with the reason."""
    reply = await model.complete(request)
    try:
        return read(reply)
    except UnusableReply as reason:
        again = (
            Message("assistant", reply.text.strip() or "(no answer)"),
            Message("user", f"That reply cannot be used: {reason}. Reply again, as instructed."),
        )
    return read(await model.complete(replace(request, messages=request.messages + again)))
