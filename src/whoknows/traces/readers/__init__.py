"""Reads logs, whose format is told from their content."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from whoknows.errors import InputError
from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.installed import InstalledReaders
from whoknows.traces.readers.sessions import joined
from whoknows.traces.readers.soundness import sound
from whoknows.traces.readers.sources import log_files, open_source
from whoknows.traces.trace import Trace

__all__ = ["Refusal", "read_logs"]

# Modules of this package, each with a function `read`. The first to claim a log reads it.
READERS: list[str] = [
    "phoenix",
    "otel",
    "langfuse",
    "openai_agents",
    "autogen_state",
    "autogen",
    "ag2_hub",
    "langgraph",
    "crewai",
    "ag2",
    "who_and_when",
    "magpie",
    "mast",
    "metagpt",
    "export",
    "chat",
    "plain",
    "metagpt_text",
    "chatdev",
]

_DEPARTURES = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)

_log = logging.getLogger("whoknows")


def read_logs(
    paths: Iterable[str | Path], besides: Collection[Path] = ()
) -> Iterator[Trace | Refusal]:
    """The traces in files and folders. Those that belong to a session come last, joined."""
    sessions: dict[str, list[Trace]] = defaultdict(list)
    installed = InstalledReaders()
    for path in log_files([paths] if isinstance(paths, str | Path) else paths, besides):
        for found in _read_file(path, installed):
            if isinstance(found, Trace) and found.session:
                sessions[found.session].append(found)
            else:
                yield found
    while sessions:
        yield joined(sessions.pop(next(iter(sessions))))


def _read_file(path: Path, installed: InstalledReaders) -> Iterator[Trace | Refusal]:
    started = False
    try:
        source = open_source(path)
        for name in READERS:
            if (found := import_module(f"{__name__}.{name}").read(source)) is not None:
                for each in found:
                    started = True
                    yield _checked(each, source)
                return
        reason = "its format is unknown. Save the log in a format that the manual lists"
        reason += (
            f" ({source.cut})." if source.cut else ", such as JSON Lines of from, to and text."
        )
    except InputError as error:
        reason = str(error).removeprefix(f"{path}: ")
    except _DEPARTURES as error:
        _log.debug("Reading %s raised", path, exc_info=True)
        reason = (
            f"it starts like a known format but departs from it ({type(error).__name__}). "
            "Save the log again, whole; --debug shows where the reading stopped."
        )
    traces, faults = installed.read(path) if path.is_file() and not started else (None, [])
    if traces is None:
        yield Refusal(str(path), None, " ".join([reason, *faults]))
    else:
        yield from (_checked(trace, Source(path)) for trace in traces)


def _checked(found: Trace | Refusal, source: Source) -> Trace | Refusal:
    found = sound(found)
    if isinstance(found, Refusal):
        return found
    if not any(event.text.strip() for event in found.events):
        reason = "it holds no message content. Turn on content capture, and record it again."
        return Refusal(found.file, found.id, reason)
    if source.cut and source.cut not in found.incomplete:
        return replace(found, incomplete=(*found.incomplete, source.cut))
    return found
