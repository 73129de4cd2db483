"""Readers that other packages install: functions from a path to rows of from, to and text."""

import json
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from whoknows import plugins
from whoknows.errors import InputError
from whoknows.traces.readers import plain
from whoknows.traces.readers.base import Source
from whoknows.traces.trace import Trace

_log = logging.getLogger("whoknows")


class InstalledReaders:
    """They are looked for when the first log needs them."""

    @cached_property
    def _loaded(self) -> tuple[dict[str, Callable[[Path], Any]], list[str]]:
        readers, faults = {}, []
        for name, reference in plugins.installed("readers").items():
            try:
                readers[name] = plugins.load(reference)[0]
            except InputError as error:
                faults.append(f"The reader {name} cannot be used. {error}")
        return readers, faults

    def read(self, path: Path) -> tuple[list[Trace] | None, list[str]]:
        """The traces from the first reader that gives any, or else what went wrong with each."""
        readers, unloaded = self._loaded
        faults = []
        for name, reader in readers.items():
            try:
                if (rows := _rows(reader, path)) is not None:
                    return [replace(trace, format=name) for trace in _traces(path, rows)], []
            except InputError as error:
                faults.append(f"The reader {name} failed: {error}")
        return None, [*faults, *unloaded]


def _rows(reader: Callable[[Path], Any], path: Path) -> Any:
    try:
        rows = reader(path)
        return rows if (listed := plugins.listed(rows)) is None else listed
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        _log.debug("Reading %s raised", path, exc_info=True)
        # Its message may quote the log, whose secrets are shown only on request.
        raise InputError(f"it raised {type(error).__name__}; --debug shows where.") from error


def _traces(path: Path, rows: Any) -> list[Trace]:
    if rows == []:
        raise InputError("it found no message. For a log of another format it must return None.")
    try:
        data = json.loads(json.dumps(rows)) if isinstance(rows, list) else None
    except (TypeError, ValueError, RecursionError):
        data = None
    if data is None or (traces := plain.read(Source(path, data))) is None:
        raise InputError("it must return None, or dicts of from, to and text that JSON can hold.")
    return traces
