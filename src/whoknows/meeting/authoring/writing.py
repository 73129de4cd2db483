"""Scenario files: writing them, and their JSON Schema."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from whoknows.errors import InputError
from whoknows.meeting.reading.ours import ScenarioEntry
from whoknows.meeting.scenario import Scenario


def as_yaml(scenario: Scenario, origin: str) -> str:
    """The scenario in our format, under a comment that says where it came from."""
    facts = scenario.policy.to_json()["facts"]
    data = {
        "id": scenario.id,
        "sector": scenario.sector,
        "tags": scenario.tags,
        "goal": scenario.goal,
        "directory": dict(scenario.directory),
        "agents": {name: asdict(role) for name, role in scenario.agents.items()},
        "facts": facts,
        "decision": scenario.decision and asdict(scenario.decision),
    }
    text = yaml.dump(_tidy(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return f"# {' '.join(origin.split())}\n{text}"


class _Dumper(yaml.SafeDumper):
    """Lists stand on one line."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        return super().represent_sequence(tag, sequence, flow_style=True)


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tidy(part) for key, part in value.items() if part}
    return list(value) if isinstance(value, tuple) else value


def write_new(texts: Mapping[Path, str]) -> None:
    """Write all the files, or none if one is there already with other content."""
    for path, text in texts.items():
        if path.exists() and (path.is_dir() or path.read_bytes() != text.encode()):
            raise InputError(f"{path} exists, and is not overwritten. Move it, or write elsewhere.")
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


def json_schema() -> dict[str, Any]:
    """For a file of one scenario or of several. It has the usual spellings of keys only."""
    one = _lenient(ScenarioEntry.model_json_schema())
    definitions = one.pop("$defs") | {"Scenario": one}
    many = {"type": "array", "items": {"$ref": "#/$defs/Scenario"}}
    wrapped = {"type": "object", "properties": {"scenarios": many}, "required": ["scenarios"]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "whoknows scenarios",
        "anyOf": [many["items"], many, wrapped],
        "$defs": definitions,
    }


def _lenient(schema: Any) -> Any:
    """Allow what the reader does: any scalar as text, and one name in place of a list."""
    if not isinstance(schema, dict):
        return schema
    scalar = ["string", "number", "boolean"]
    loose = {key: _lenient(part) for key, part in schema.items()}
    if schema.get("type") == "string" and "enum" not in schema:
        return loose | {"type": scalar}
    return loose | {"type": ["array", *scalar]} if schema.get("type") == "array" else loose
