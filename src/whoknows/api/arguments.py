"""Arguments that several commands take."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TypeVar

from whoknows.errors import InputError
from whoknows.models import ModelSpec, load_aliases, resolve

T = TypeVar("T")
PathName = str | PathLike[str]
DEFAULT_JUDGE = "offline"


def paths(given: PathName | Iterable[PathName]) -> list[str]:
    return [str(given)] if isinstance(given, str | PathLike) else [str(path) for path in given]


def folder(name: PathName) -> Path:
    if (path := Path(name)).exists() and not path.is_dir():
        raise InputError(f"{path} is a file, and a folder is needed. Give another name.")
    return path


def html_file(name: PathName) -> Path:
    if (path := Path(name)).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: the report is one HTML file. Give --out a name ending in .html.")
    return path


def names(given: str | Iterable[str], option: str) -> list[str]:
    listed = list(dict.fromkeys([given] if isinstance(given, str) else given))
    if not listed:
        raise InputError(f"{option} needs at least one name.")
    return listed


def at_least_one(value: int | None, option: str) -> None:
    if value is not None and value < 1:
        raise InputError(f"{option} must be at least 1, not {value}.")


def scored_by_rule(judge: str, why: str) -> bool:
    """Where no judge is needed: whether a report is wanted all the same."""
    if judge not in ("exact", "offline", "none"):
        raise InputError(f"{why}, and takes no model as judge. Leave --judge out, or give none.")
    return judge != "none"


def aliases_in(file: PathName | None) -> dict[str, ModelSpec]:
    return {} if file is None else load_aliases(Path(file))


def model_specs(
    given: str | Iterable[str], aliases: Mapping[str, ModelSpec], base_url: str | None
) -> dict[str, ModelSpec]:
    specs = (resolve(name, aliases, base_url) for name in names(given, "--model"))
    return by_name(((spec.label, spec) for spec in specs), "Give each an alias in a --models file.")


def by_name(named: Iterable[tuple[str, T]], fix: str) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, item in named:
        if found.setdefault(name, item) != item:
            raise InputError(f"Two different things would both be reported as {name!r}. {fix}")
    return found
