"""Rows of `from`, `to` and `text`, as JSON Lines or as a spreadsheet saves them."""

import re
from collections.abc import Iterable, Iterator, Set
from typing import Any, NamedTuple

from whoknows.errors import InputError
from whoknows.files.names import EVERYONE, fold, squeezed
from whoknows.files.tables import Table, possible_tables
from whoknows.traces.readers.base import Source
from whoknows.traces.readers.events import EventLog, agents_among
from whoknows.traces.trace import SYSTEM, USER, Trace

_COLUMNS = {
    "from": ("from", "sender"),
    "to": ("to", "recipient", "recipients", "receiver"),
    "text": ("text", "content", "message"),
    "session": ("session", "session id", "conversation", "conversation id", "thread id"),
}


class _Row(NamedTuple):
    place: str
    sender: str
    to: str | list[str]
    text: str
    session: str


def read(source: Source) -> list[Trace] | None:
    gaps: list[str] = []
    records = _table(source.text, gaps) if source.data is None else _objects(source.data)
    if records is None:
        return None
    sessions: dict[str, list[_Row]] = {}
    for place, record in records:
        row = _row(place, record)
        sessions.setdefault(row.session, []).append(row)
    if not sessions:
        raise InputError("it has a header but no message. Add a row for each message.")
    return [_trace(source, session, rows, gaps) for session, rows in sessions.items()]


def _columns(keys: Iterable[str]) -> dict[str, str]:
    """For each column that we know, the key that the file uses."""
    given = {fold(key): key for key in keys}
    return {
        column: given[name]
        for column, names in _COLUMNS.items()
        for name in reversed(names)
        if name in given
    }


def _objects(data: Any) -> Iterator[tuple[str, dict[str, Any]]] | None:
    items = data if isinstance(data, list) else [data]
    found = [_columns(item) if isinstance(item, dict) else {} for item in items]
    if not any({"from", "text"} <= columns.keys() for columns in found):
        return None
    return (
        (f"record {number}", {column: item[key] for column, key in columns.items()})
        for number, (item, columns) in enumerate(zip(items, found, strict=True), 1)
    )


def _table(text: str, gaps: list[str]) -> Iterator[tuple[str, dict[str, Any]]] | None:
    """Finds the header, below any title rows, and with it the delimiter."""
    lacking = set[str]()
    for table in possible_tables(text):
        missing = {"from", "to", "text"} - _columns(table.header).keys()
        if table.line == 1 and len(missing) == 1:
            lacking = missing
        if not missing:
            return _cells(table, gaps)
    if lacking:
        raise InputError(f"its header has no `{lacking.pop()}` column. It needs from, to and text.")
    return None


def _cells(table: Table, gaps: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    places = {column: table.header.index(key) for column, key in _columns(table.header).items()}
    rows = table.rows(lambda line: gaps.append(f"the last line, {line}, is cut and left out"))
    for line, _, cells in rows:
        yield f"line {line}", {c: cells[at] for c, at in places.items() if at < len(cells)}


def _row(place: str, record: dict[str, Any]) -> _Row:
    sender, to, text = record.get("from"), record.get("to") or "", record.get("text")
    if not isinstance(sender, str) or not sender.strip():
        raise InputError(f"the message at {place} has no `from`. Name its sender, or remove it.")
    if not all(isinstance(name, str) for name in (to if isinstance(to, list) else [to])):
        raise InputError(f"the message at {place} has a `to` that is no name or list of names.")
    if "text" not in record or isinstance(text, dict | list):
        raise InputError(f"the message at {place} has no `text`. Give its words, or remove it.")
    session = "" if record.get("session") is None else str(record["session"]).strip()
    return _Row(place, sender.strip(), to, "" if text is None else str(text), session)


def _trace(source: Source, session: str, rows: list[_Row], gaps: list[str]) -> Trace:
    spelling = {USER: USER, SYSTEM: SYSTEM}
    senders = [spelling.setdefault(squeezed(row.sender), row.sender) for row in rows]
    # An agent may be called `Public`. These three words mean everyone even if one is called so.
    public = EVERYONE - (set(map(fold, senders)) - {"all", "everyone", "*"})
    addressees = [
        [spelling.setdefault(squeezed(name), name) for name in _names(row.to, spelling, public)]
        for row in rows
    ]
    present = dict.fromkeys([*senders, *(name for to in addressees for name in to)])
    log = EventLog()
    for row, sender, named in zip(rows, senders, addressees, strict=True):
        to = [name for name in dict.fromkeys(named) if name != sender]
        unheard = (SYSTEM, USER) if sender == SYSTEM else (SYSTEM,)
        others = [] if named else [name for name in present if name not in unheard]
        kind = "instruction" if sender == SYSTEM else "message"
        log.add(kind, sender, row.text, others, to=to, assumed=not named, span=row.place)
    return log.trace(
        source,
        session or "1",
        "plain",
        agents_among(present),
        session=session or None,
        incomplete=gaps,
    )


def _names(to: str | list[str], known: dict[str, str], public: Set[str]) -> list[str]:
    """The addressees in a cell, which may hold several. Empty when the message is for everyone."""
    if isinstance(to, str) and squeezed(to) not in known:
        to = [name.strip("[]'\" ") for name in re.split(r"[,;|\r\n]", to)]
    names = [name.strip() for name in ([to] if isinstance(to, str) else to) if name.strip()]
    return [] if public & set(map(fold, names)) else names
