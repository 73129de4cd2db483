"""Each scenario of each file: read in its format, checked, and given an id of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from whoknows.errors import InputError
from whoknows.files import nearest, read_data, squeezed
from whoknows.meeting.check import Checked, Problem, check
from whoknows.meeting.reading import authors, ours
from whoknows.meeting.reading.draft import Draft, sector_name
from whoknows.meeting.reading.sources import scenario_files

_OUR_KEYS = {"id", "goal", "directory", "facts", "decision"}
_AUTHORS_KEYS = {"scenarioid", "scenariogoal", "knowledgedomainmap"}


def load(sources: Sequence[str | Path] = ()) -> list[Checked]:
    """The scenarios in files, folders and built-in names; with none, the built-in suite.

    A file that cannot be read raises InputError. A faulty scenario comes back with its problems.
    """
    if isinstance(sources, str | Path):
        sources = [sources]
    return _told_apart([each for path in scenario_files(sources) for each in _load_file(path)])


def _load_file(path: Path) -> Iterator[Checked]:
    entries = list(_entries(read_data(path)))
    if not any(isinstance(entry, dict) for entry in entries):
        raise InputError(f"{path}: holds no scenario. One has the keys goal, agents and facts.")
    seen: dict[str, int] = {}
    for number, entry in enumerate(entries, 1):
        default_id = path.stem if len(entries) == 1 else f"{path.stem}-{number}"
        checked = check_entry(entry, str(path), default_id)
        if (first := seen.setdefault(checked.id, number)) != number:
            message = f"Scenarios {first} and {number} both have the id {checked.id!r}. Change one."
            problems = (Problem("repeated_id", message), *checked.problems)
            checked = replace(checked, problems=problems)
        yield checked


def _entries(data: Any) -> Iterator[Any]:
    keys = _keys(data)
    if isinstance(data, list):
        for item in data:
            yield from _entries(item)
    elif "scenarios" in keys and "agents" not in keys:
        yield from _entries(keys["scenarios"])
    else:
        yield data


def check_entry(entry: Any, source: str, default_id: str) -> Checked:
    """One scenario, as the data of a file gives it."""
    keys = _keys(entry)
    draft = _draft(entry, keys, default_id)
    if (scenario := draft.scenario) is None:
        agents = keys.get("agents")
        return Checked(
            id=_text(keys.get("id")) or _text(keys.get("scenarioid")) or default_id,
            sector=sector_name(_text(keys.get("sector"))),
            agents=len(agents) if isinstance(agents, dict | list) else 0,
            source=source,
            scenario=None,
            problems=tuple(draft.problems),
        )
    problems, warnings = check(scenario)
    return Checked(
        id=scenario.id,
        sector=scenario.sector,
        agents=len(scenario.agents),
        source=source,
        scenario=scenario,
        problems=(*draft.problems, *problems),
        warnings=(*draft.warnings, *warnings),
    )


def _draft(entry: Any, keys: dict[str, Any], default_id: str) -> Draft:
    if "facts" not in keys and len(keys.keys() & _AUTHORS_KEYS) > len(keys.keys() & _OUR_KEYS):
        return authors.read(entry, default_id)
    if keys.keys() & {"agents", *_OUR_KEYS}:
        return ours.read(entry, default_id)
    fix = "One has the keys goal, agents and facts."
    if typed := nearest("scenarios", entry if isinstance(entry, dict) else ()):
        fix = f"{typed!r} is an unknown key. Did you mean 'scenarios'?"
    return Draft(problems=[Problem("not_a_scenario", f"This is not a scenario. {fix}")])


def _keys(data: Any) -> dict[str, Any]:
    items = data.items() if isinstance(data, dict) else ()
    return {squeezed(key): value for key, value in items}


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _told_apart(found: list[Checked]) -> list[Checked]:
    """An id that several files use gains as much of its file's path as makes it distinct."""
    users: dict[str, set[str]] = defaultdict(set)
    for each in found:
        users[each.id].add(each.source)
    renamed = {
        (shared, source): name
        for shared, sources in users.items()
        if len(sources) > 1
        for source, name in _prefixed(shared, sorted(sources), set(users)).items()
    }
    return [_renamed(each, renamed.get((each.id, each.source), each.id)) for each in found]


def _prefixed(shared: str, sources: list[str], taken: set[str]) -> dict[str, str]:
    paths = [Path(source).resolve() for source in sources]
    if len({path.with_suffix("") for path in paths}) == len(paths):
        paths = [path.with_suffix("") for path in paths]
    for depth in range(1, max(len(path.parts) for path in paths) + 1):
        ids = ["/".join((*path.parts[1:][-depth:], shared)) for path in paths]
        if len(set(ids) - taken) == len(ids):
            break
    return dict(zip(sources, ids, strict=True))


def _renamed(checked: Checked, name: str) -> Checked:
    if name == checked.id:
        return checked
    scenario = replace(checked.scenario, id=name) if checked.scenario else None
    return replace(checked, id=name, scenario=scenario)
