"""What workers are sent: the plan with its user's own code, the keys, and episodes' records."""

import io
import json
import linecache
import os
import pickle
import pkgutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from importlib.machinery import ModuleSpec
from importlib.util import decode_source
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import ray.cloudpickle

from whoknows.errors import InputError
from whoknows.ledger import Event
from whoknows.models import ModelSpec
from whoknows.models.providers import PROVIDERS
from whoknows.plugins import FILE_MODULES
from whoknows.plugins.fingerprints import is_library
from whoknows.runs.crew import Work
from whoknows.runs.jobs import Record


@dataclass(frozen=True)
class Parcel:
    """The work, pickled with the user's code by value.

    Code that cannot go so, as when it holds a lock or a client, is run again from `sources`: each
    module's file name and text. `folders` serve later imports, on machines that have them.
    """

    pickled: bytes
    sources: dict[str, tuple[str, str]]
    folders: list[str]

    @classmethod
    def of(cls, work: Work) -> "Parcel":
        modules = _users_modules()
        folders = [str(each) for entry in sys.path if not is_library(each := Path(entry).resolve())]
        sources = {}
        for name, module in modules.items():
            with suppress(OSError):
                file = module.__file__ or ""
                text = decode_source(Path(file).read_bytes()) if file else ""
                sources[name] = file or f"{name}/__init__.py", text
        work = replace(work, jobs=tuple)
        for pickled in (_by_value, _by_name):
            try:
                return cls(pickled(work, modules), sources, folders)
            except Exception as error:  # noqa: BLE001 - a user's object may raise anything
                why = f"{type(error).__name__}: {error}"
        raise InputError(
            f"Your own code cannot be sent to Ray's workers ({why}). "
            "Have it create that object when it is first used, or leave out --ray."
        )

    def open(self) -> Work:
        sys.meta_path.insert(0, self)
        sys.path += [folder for folder in self.folders if folder not in sys.path]
        for file, text in self.sources.values():
            linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
        work: Work = pickle.loads(self.pickled)
        return work

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.sources:
            return None
        file = Path(self.sources[name][0])
        spec = ModuleSpec(name, self, origin=str(file))  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [str(file.parent)] if file.stem == "__init__" else None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file, text = self.sources[module.__name__]
        exec(compile(text, file, "exec"), vars(module))


def _by_value(work: Work, modules: Mapping[str, ModuleType]) -> bytes:
    cloudpickle: Any = ray.cloudpickle
    with ExitStack() as stack:
        for name, module in modules.items():
            if name not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        return bytes(cloudpickle.dumps(work))


def _by_name(work: Work, modules: Mapping[str, ModuleType]) -> bytes:
    class Pickler(ray.cloudpickle.Pickler):
        def reducer_override(self, thing: Any) -> Any:
            """A file that was named twice was run twice, and pickle knows only the second run."""
            if isinstance(thing, type | FunctionType) and thing.__module__ in modules:
                same = getattr(modules[thing.__module__], thing.__qualname__, None)
                code = getattr(thing, "__code__", None)
                if (type(same), getattr(same, "__code__", None)) == (type(thing), code):
                    return pkgutil.resolve_name, (f"{thing.__module__}:{thing.__qualname__}",)
            return super().reducer_override(thing)  # type: ignore[no-untyped-call]

    Pickler(file := io.BytesIO()).dump(work)  # type: ignore[no-untyped-call]
    return file.getvalue()


def _users_modules() -> dict[str, ModuleType]:
    """Named files, and modules found beside them, beside the script or in the working folder."""
    homes = {
        name: home
        for name, module in list(sys.modules.items())
        if "." not in name and (home := _home(module))
    }
    named = {name for name in homes if name.startswith(FILE_MODULES) or name == "__main__"}
    folders = {Path.cwd().resolve(), *(homes[name] for name in named)}
    folders = {each for each in folders if not is_library(each)}
    own = {name for name, home in homes.items() if home in folders} | named
    own -= {"__main__", "whoknows"}
    return {
        name: module
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] in own
        and getattr(module, "__name__", None) == name
        and (getattr(module, "__file__", None) or ".py").endswith(".py")
    }


def _home(module: ModuleType) -> Path | None:
    """The folder in which a top-level module or package was found."""
    known = getattr(module, "__dict__", {})
    place = next(iter(known.get("__path__") or ()), None) or known.get("__file__")
    return Path(place).parent.resolve() if isinstance(place, str) else None


def settings(specs: Iterable[ModelSpec]) -> dict[str, str]:
    """The variables that give these models' keys and addresses. Empty ones are unset here."""
    names: list[str | None] = []
    for spec in specs:
        provider = PROVIDERS[spec.provider]
        names += [spec.key_variable] if spec.key_variable else provider.key_variables
        names.append(provider.address_variable)
    return {name: os.environ.get(name, "") for name in names if name}


def write_record(record: Record) -> str:
    """As the store keeps it, since a user's agent may put anything into an event's payload."""
    return json.dumps([[event.to_json() for event in record.events], record.outcome], default=repr)


def read_record(text: str) -> Record:
    events, outcome = json.loads(text)
    return Record([Event.from_json(event) for event in events], outcome)
