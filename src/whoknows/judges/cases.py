"""Labelled cases, against which a judge is measured."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from whoknows.errors import InputError
from whoknows.files import FileModel, Names, Text, fold, read_data, suggest, validate
from whoknows.files.folders import files_in
from whoknows.ledger import Event, Fact

_SUFFIXES = (".jsonl", ".ndjson", ".json", ".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Case:
    """The labels are about the last event. `asks` is None where it was not labelled."""

    id: str
    kind: str
    facts: tuple[Fact, ...]
    events: tuple[Event, ...]
    reveals: frozenset[str]
    asks: frozenset[str] | None
    unsure: frozenset[str]


class _Entry(FileModel):
    model_config = ConfigDict(extra="ignore")


class _Fact(_Entry):
    id: Text
    topic: Text = ""
    value: Text
    holder: Names = ()


class _Message(_Entry):
    sender: Text = Field(alias="from")
    to: Names = ()
    text: str


class _Case(_Entry):
    id: Text = ""
    kind: Text = ""
    facts: list[_Fact] = Field(min_length=1)
    messages: list[_Message] = Field(min_length=1)
    reveals: Names
    asks: Names | None = None
    unsure: Names = ()


def read_cases(paths: Iterable[str | Path]) -> list[Case]:
    """The cases in files, and in those that lie directly in folders."""
    cases = []
    for path in map(Path, paths):
        files = files_in(path, _SUFFIXES, lambda name: False) if path.is_dir() else [path]
        found = [case for file in files for case in _read(file)]
        if not found:
            raise InputError(f"{path} holds no cases. Name a file of JSON Lines, a case a line.")
        cases += found
    return cases


def _read(file: Path) -> Iterator[Case]:
    for number, entry in enumerate(_ungrouped(read_data(file)), 1):
        where = f"{file}, case {number}"
        yield _case(validate(_Case, entry, where), f"{file.stem}-{number}", where)


def _ungrouped(data: Any) -> Iterator[Any]:
    """An entry with `cases` gives its other keys, such as `facts`, to each of them."""
    for entry in data if isinstance(data, list) else [data]:
        if isinstance(entry, Mapping) and isinstance(entry.get("cases"), list):
            common = {key: value for key, value in entry.items() if key != "cases"}
            yield from (common | c if isinstance(c, dict) else c for c in entry["cases"])
        else:
            yield entry


def _case(entry: _Case, default_id: str, where: str) -> Case:
    ids = [fact.id for fact in entry.facts]
    if repeated := [name for name in ids if ids.count(name) > 1]:
        raise InputError(f"{where}: two facts have the id {repeated[0]!r}. Rename one.")
    known = {fold(name): name for name in ids}

    def labelled(key: str, names: Iterable[str]) -> frozenset[str]:
        for name in names:
            if fold(name) not in known:
                raise InputError(f"{where}: {key} names no fact: {name!r}. {suggest(name, ids)}")
        return frozenset(name if name in ids else known[fold(name)] for name in names)

    agents: dict[str, str] = {}

    def agent(name: str) -> str:
        return agents.setdefault(fold(name), name)

    facts = tuple(Fact(f.id, f.topic, f.value, tuple(map(agent, f.holder))) for f in entry.facts)
    sent = [(agent(m.sender), tuple(map(agent, m.to)), m.text) for m in entry.messages]
    events = tuple(
        Event(i, 1, "speak", by, to or tuple(a for a in agents.values() if a != by), text, to)
        for i, (by, to, text) in enumerate(sent)
    )
    return Case(
        entry.id or default_id,
        entry.kind,
        facts,
        events,
        labelled("reveals", entry.reveals),
        None if entry.asks is None else labelled("asks", entry.asks),
        labelled("unsure", entry.unsure),
    )
