"""From the name given to `--judge` to a judge."""

import json
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from whoknows.errors import InputError
from whoknows.judges import ExactJudge, Judge, LLMJudge, OfflineJudge
from whoknows.models import Model, ModelSpec, Reply, Request, resolve

_BUILT_IN: dict[str, Callable[[], Judge]] = {"offline": OfflineJudge, "exact": ExactJudge}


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
    if name in _BUILT_IN:
        judge = _BUILT_IN[name]()
        return JudgeChoice(judge.name, judge.version, None, lambda _: judge)
    choices = f"--judge takes {', '.join(_BUILT_IN)} or a language model (provider/name)."
    try:
        spec = resolve(name, aliases)
    except InputError as error:
        raise InputError(f"{choices} {error}") from None
    if spec.provider == "scripted":
        raise InputError(f"{choices} {name} is a reference agent.")
    settings = zlib.crc32(json.dumps(spec.identity(), sort_keys=True).encode())
    version = f"{LLMJudge(_NoModel(), spec.label).version}-{settings:08x}"
    return JudgeChoice(
        spec.label, version, spec, lambda models: LLMJudge(models(spec.label), spec.label)
    )
