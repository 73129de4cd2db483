"""From the name given to `--judge` to a judge."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from whoknows import plugins
from whoknows.errors import InputError
from whoknows.judges import ExactJudge, Judge, LLMJudge, OfflineJudge
from whoknows.judges.plugin import PluginJudge
from whoknows.models import Model, ModelSpec, Reply, Request, resolve
from whoknows.models.spec import is_mistyped

BUILT_IN: dict[str, Callable[[], Judge]] = {"offline": OfflineJudge, "exact": ExactJudge}


@dataclass(frozen=True, slots=True)
class JudgeChoice:
    """A judge that is yet to be given its model, if it has one: `build` takes models by label."""

    name: str
    version: str
    spec: ModelSpec | None
    build: Callable[[Callable[[str], Model]], Judge]

    @property
    def key(self) -> tuple[str, str]:
        return self.name, self.version

    def load(self) -> None:
        """Fetch what it needs, so that a missing download is found before anything is played."""
        if self.name == OfflineJudge.name:
            OfflineJudge().load()


class _NoModel:
    async def complete(self, request: Request) -> Reply:
        raise AssertionError("this judge was built only to be asked its version")


def choose_judge(name: str, aliases: Mapping[str, ModelSpec]) -> JudgeChoice:
    """A built-in judge, a user's file, a model, a user's module or an installed judge, in turn."""
    if name in BUILT_IN:
        return _ready(BUILT_IN[name]())
    home = name.rpartition(":")[0] if plugins.is_reference(name) and name not in aliases else ""
    if home.endswith(".py"):
        return _ready(PluginJudge(plugins.short_name(name), name))
    try:
        spec = resolve(name, aliases)
    except InputError as error:
        if home and not is_mistyped(name):
            return _ready(PluginJudge(name, name))
        installed = {} if "/" in name else plugins.installed("judges")
        if name in installed:
            return _ready(PluginJudge(name, installed[name]))
        raise InputError(f"{_choices(installed)} {error}") from None
    if spec.provider == "scripted":
        raise InputError(f"{_choices(())} {name} is a reference agent.")
    settings = zlib.crc32(json.dumps(spec.identity(), sort_keys=True).encode())
    version = f"{LLMJudge(_NoModel(), spec.label).version}-{settings:08x}"
    return JudgeChoice(
        spec.label, version, spec, lambda models: LLMJudge(models(spec.label), spec.label)
    )


def _ready(judge: Judge) -> JudgeChoice:
    return JudgeChoice(judge.name, judge.version, None, lambda _: judge)


def _choices(installed: Iterable[str]) -> str:
    names = ", ".join(dict.fromkeys([*BUILT_IN, *installed]))
    return (
        f"--judge takes {names} or a language model (provider/name), or your own as file.py:Name."
    )
