"""CrewAI: the `output_log_file` of a crew, as JSON or as text.

A task's output is context for the tasks after it, and the last output goes to the user.
"""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.drafts import Draft, answer_user, as_text, finish, records
from whoknows.traces.trace import SYSTEM, Trace

Entry = dict[str, Any]

_STAMP = re.compile(r'^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d: (?=task(?:_name)?=")', re.MULTILINE)
_START = re.compile(r'(?:task_name="(?P<task_name>.*?)", )?task="', re.DOTALL)
_END = re.compile(
    r'", agent="(?P<agent>[^"]*+|[^\n]{0,200}?)", status="(?P<status>\w+)"(?:, output=")?'
)


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    gaps: list[str] = []
    entries = list(_parse(source.text, gaps)) if _STAMP.match(source.text) else records(source.data)
    if not entries or not {"task", "agent", "status"} <= entries[0].keys():
        return None
    runs, file = list(_runs(entries)), source.path.name
    return (
        _trace(source, f"{file}#{number}" if len(runs) > 1 else file, run, gaps)
        for number, run in enumerate(runs, 1)
    )


def _parse(text: str, gaps: list[str]) -> Iterator[Entry]:
    """Values are written between quotes with no escapes, so the keys are the only landmarks."""
    for number, record in enumerate(_STAMP.split(text)[1:], 1):
        start, end = _START.match(record), _END.search(record)
        if not start or not end:
            gaps.append(f"Entry {number} is cut short, and was not read.")
            continue
        output = record[end.end() :].rstrip()
        if end["status"] == "completed" and not output.endswith('"'):
            gaps.append(f"The output of entry {number} is cut short.")
        task = {"task": record[start.end() : end.start()], "output": output.removesuffix('"')}
        yield start.groupdict() | end.groupdict() | task


def _same_task(one: Entry, other: Entry) -> bool:
    """A task with no name of its own is known by its description, which its inputs change."""
    if one["agent"] != other["agent"]:
        return False
    if one.get("task_name") not in (None, "None", one["task"]):
        return bool(one["task_name"] == other.get("task_name"))
    return SequenceMatcher(None, one["task"].split()[:60], other["task"].split()[:60]).ratio() > 0.7


def _runs(entries: list[Entry]) -> Iterator[list[Entry]]:
    """Each kickoff appends to the file, so a run ends where the first task starts again."""
    run: list[Entry] = []
    for entry in entries:
        if run and entry["status"] == "started" and _same_task(run[0], entry):
            yield run
            run = []
        run.append(entry)
    yield run


def _trace(source: Source, id: str, run: list[Entry], gaps: list[str]) -> Trace | Refusal:
    drafts: list[Draft] = []
    last_start: dict[str, int] = {}
    waiting: tuple[str, str] | None = None
    for step, entry in enumerate(run):
        agent, task = entry["agent"].strip(), entry["task"]
        if entry["status"] == "started":
            drafts.append(Draft("instruction", SYSTEM, task, step, (agent,), {agent: True}))
            last_start[agent], waiting = step, (agent, task)
        else:
            last_start.setdefault(agent, -1)
            waiting = None if waiting == (agent, task) else waiting
            drafts.append(Draft("message", agent, as_text(entry.get("output")), step))
            # The task after some asynchronous ones is logged as started while it waits for them.
            drafts[-1].assume(waiting[:1] if waiting else ())
    for step, draft in enumerate(drafts):
        if draft.kind == "message":
            draft.assume(agent for agent, start in last_start.items() if start > step)
    if waiting:
        gaps = [*gaps, f"The last task of {waiting[0]} has no output: the run did not finish."]
    else:
        answer_user(drafts, source)
    fix = "Let a crew with output_log_file set finish its tasks."
    return finish(source, id, "crewai", last_start, drafts, gaps, fix)
