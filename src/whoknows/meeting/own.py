"""A user's own agent, from a class, a function or an object."""

import copy
import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any

from whoknows import plugins
from whoknows.errors import InputError
from whoknows.models import ModelSpec
from whoknows.runs import digest

OWN = "own"
"""The provider of players that are code, and take no calls."""


@dataclass(frozen=True, slots=True)
class OwnAgent:
    """`build` makes one for a seat. No two seats share one: it could carry facts between them."""

    spec: ModelSpec
    build: Callable[[], Any]
    timed: bool = True


def adopt(given: object) -> OwnAgent:
    """From an object, or from a reference to one: `module:Name` or `file.py:Name`."""
    if isinstance(given, str):
        label = plugins.short_name(given)
        given, code = plugins.load(given)
    else:
        named = given if hasattr(given, "__qualname__") else type(given)
        label, code = f"{named.__module__}:{named.__qualname__}", plugins.fingerprint(named)
    identity = {"code": code, "state": _state(given)}
    return OwnAgent(ModelSpec(label, OWN, label, parameters=identity), _builder(given, label))


def _builder(given: Any, label: str) -> Callable[[], Any]:
    if hasattr(given, "act") and not isinstance(given, type):
        try:
            copy.deepcopy(given)
        except Exception as error:
            raise InputError(
                f"{label} cannot be copied for each seat ({error}). "
                "Give its class, or a function without arguments that makes one."
            ) from error
        return partial(copy.deepcopy, given)
    if isinstance(given, type) and not hasattr(given, "act"):
        raise InputError(f"{label} is no agent: give it the method `async def act(self, view)`.")
    if callable(given) and _takes(given, 0) and not inspect.iscoroutinefunction(given):
        return partial(given)
    if isinstance(given, type):
        raise InputError(
            f"{label} cannot be made without arguments. Give an instance, or a function that "
            "makes one. A class that takes a model is a --strategy."
        )
    if callable(given) and _takes(given, 1):
        return partial(SimpleNamespace, act=given)
    raise InputError(
        f"{label} is no agent. Give a class or an object with the method `act(view)`, a function "
        "that makes one, or a function from a view to an action."
    )


def _takes(function: Callable[..., Any], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except (TypeError, ValueError):
        return False
    return True


def _state(given: object) -> str:
    """An object's plain settings, so that a run notices `Agent(0.9)` in place of `Agent(0.1)`."""
    if isinstance(given, partial):
        values = [*given.args, *given.keywords.values()]
    elif inspect.isfunction(given):
        values = [*(given.__defaults__ or ()), *inspect.getclosurevars(given).nonlocals.values()]
    else:
        values = [] if isinstance(given, type) else list(getattr(given, "__dict__", {}).values())
    return digest([_plain(value) for value in values])


def _plain(value: object) -> str:
    try:
        return json.dumps(value)
    except (TypeError, ValueError):
        return type(value).__name__
