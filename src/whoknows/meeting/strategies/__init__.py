"""Strategies: the ways in which a model plays a seat."""

import importlib.util
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from whoknows.errors import InputError
from whoknows.files import suggest
from whoknows.meeting.agent import Agent
from whoknows.meeting.strategies.cot_privacy import CotPrivacy
from whoknows.meeting.strategies.prompting import prompt_file
from whoknows.meeting.strategies.tom_belief import TomBelief
from whoknows.meeting.strategies.tom_coach import TomCoach
from whoknows.meeting.strategies.tom_prompt import TomPrompt
from whoknows.meeting.strategies.vanilla import Vanilla
from whoknows.models import Model
from whoknows.models.prompting import template
from whoknows.runs import digest

Build = Callable[[Model], Agent]

BUILT_IN: Mapping[str, Build] = {
    "vanilla": Vanilla,
    "cot-privacy": CotPrivacy,
    "tom-coach": TomCoach,
    "tom-belief": TomBelief,
    "tom-prompt": TomPrompt,
}


@dataclass(frozen=True, slots=True)
class Strategy:
    """`fingerprint` changes when the strategy's prompts do, or the file that a user wrote it in."""

    name: str
    build: Build
    fingerprint: Mapping[str, str]


def load_strategy(name: str) -> Strategy:
    """A built-in strategy, or `file.py:Name`, where `Name(model)` gives an agent."""
    if name in BUILT_IN:
        return Strategy(name, BUILT_IN[name], _prompts(BUILT_IN[name]))
    file, _, attribute = name.rpartition(":")
    if not file.endswith(".py"):
        raise InputError(
            f"There is no strategy {name!r}. {suggest(name, BUILT_IN)} "
            "Name your own as file.py:Name."
        )
    path = Path(file)
    build = _import(path, attribute)
    code = digest(path.read_bytes().replace(b"\r\n", b"\n").hex())
    return Strategy(f"{path.name}:{attribute}", build, {**_prompts(build), "code": code})


def _prompts(build: Build) -> dict[str, str]:
    names = build.templates if isinstance(build, type) and issubclass(build, Vanilla) else ()
    return {"prompts": digest([template(prompt_file(name)) for name in names])}


def _import(path: Path, attribute: str) -> Build:
    name = f"whoknows_strategy_{digest(str(path.resolve()))}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or not path.is_file():
        raise InputError(f"{path}: there is no such file. Check the path given to --strategy.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        # Compiled here because cached bytecode can outlive an edit that the fingerprint sees.
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        raise InputError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    build: Build | None = getattr(module, attribute, None)
    if not callable(build):
        defined = [key for key, value in vars(module).items() if callable(value)]
        raise InputError(f"{path} defines no class {attribute!r}. {suggest(attribute, defined)}")
    return build
