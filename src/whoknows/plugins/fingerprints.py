"""Noticing that a user's code has changed, so that old results are not taken for its own."""

import ast
import hashlib
import inspect
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import ModuleType
from typing import Any


def fingerprint(code: Any) -> str:
    """Changes with the file of a module, class or function. Empty if it has none."""
    try:
        source = Path(inspect.getfile(code)).read_bytes()
    except (OSError, TypeError):  # typed into a notebook, say
        try:
            source = inspect.getsource(code).encode()
        except (OSError, TypeError):
            return ""
    return _digest(source)


def _digest(source: bytes) -> str:
    as_stored = '"' + source.replace(b"\r\n", b"\n").hex() + '"'
    return hashlib.sha256(as_stored.encode()).hexdigest()[:16]


def is_library(path: Path) -> bool:
    """Whether a file or folder is Python's own, or lies among the installed packages."""
    return (
        path.suffix == ".zip"
        or not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
        or path.resolve().is_relative_to(Path(os.__file__).parent.resolve())
    )


def helpers(modules: Iterable[ModuleType | None]) -> list[str]:
    """A digest of each further file that these import, however indirectly. None is run.

    Of installed packages, only those that the modules themselves belong to are followed.
    """
    given = [module for module in modules if module and getattr(module, "__file__", None)]
    packages = {module.__name__.partition(".")[0] for module in given}
    waiting = [(Path(str(module.__file__)).resolve(), module.__package__) for module in given]
    seen, digests = {file for file, _ in waiting}, []
    while waiting:
        for spec in _imported(*waiting.pop()):
            file = Path(spec.origin or "").resolve()
            own = spec.name.partition(".")[0] in packages or not is_library(file)
            if own and file.suffix == ".py" and file.is_file() and file not in seen:
                seen.add(file)
                digests.append(_digest(file.read_bytes()))
                waiting.append((file, spec.parent))
    return sorted(digests)


def _imported(file: Path, package: str | None) -> Iterator[ModuleSpec]:
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):  # then it cannot import anything either
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _along(alias.name)
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):  # a relative import outside a package
                base = resolve_name("." * node.level + (node.module or ""), package)
                for alias in node.names:
                    yield from _along(f"{base}.{alias.name}")


def _along(name: str) -> Iterator[ModuleSpec]:
    """Each module on the way to a dotted name."""
    top, *rest = name.split(".")
    if top == "whoknows" or top in sys.stdlib_module_names:
        return
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):  # one that was made at run time
        return
    while spec:
        yield spec
        folders = list(spec.submodule_search_locations or ())
        if not (rest and folders):
            return
        whole = f"{spec.name}.{rest[0]}"
        # By its last part alone, as a namespace package's whole name needs its parent imported.
        if spec := PathFinder.find_spec(rest.pop(0), folders):
            if spec.origin is None:
                spec.submodule_search_locations = [str(Path(f, spec.name)) for f in folders]
            spec.name = whole
