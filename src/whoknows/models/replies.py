"""Reading replies as real models write them."""

import json
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, TypeVar

from whoknows.errors import UnusableReply
from whoknows.models.base import Message, Model, Reply, Request

T = TypeVar("T")


def read_object(reply: Reply, keys: Collection[str]) -> dict[str, Any]:
    """The reply's JSON object that has any of `keys`, or `UnusableReply` with the reason."""
    try:
        found = json.loads(reply.text)
    except ValueError:
        found = None
    if not isinstance(found, dict) or not any(key in found for key in keys):
        raise UnusableReply("it holds no JSON object of the form asked for")
    return found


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
