"""Rows of `from`, `to` and `text`, as JSON Lines or as a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from whoknows.errors import InputError
from whoknows.files.names import fold
from whoknows.traces.readers.base import Source
from whoknows.traces.readers.broadcast import agents_among
from whoknows.traces.readers.events import EventLog
from whoknows.traces.trace import SYSTEM, USER, Trace

_COLUMNS = {
    "from": ("from", "sender"),
    "to": ("to", "recipient", "recipients", "receiver"),
    "text": ("text", "content", "message"),
    "session": ("session", "session id", "conversation", "conversation id", "thread id"),
}
_EVERYONE = {"all", "everyone", "*"}
_HEADER_WITHIN = 20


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
    lines, lacking = io.StringIO(text, newline=""), set[str]()
    for number, line in enumerate(islice(lines, _HEADER_WITHIN), 1):
        for delimiter in ",;\t|":
            header = next(csv.reader([line[:5000]], delimiter=delimiter, skipinitialspace=True), [])
            missing = {"from", "to", "text"} - _columns(header).keys()
            if number == 1 and len(missing) == 1:
                lacking = missing
            if not missing:
                csv.field_size_limit(max(len(text), csv.field_size_limit()))
                return _cells(lines, header, number, delimiter, f"{delimiter} " in line, gaps)
    if lacking:
        raise InputError(f"its header has no `{lacking.pop()}` column. It needs from, to and text.")
    return None


def _cells(
    lines: Iterable[str],
    header: list[str],
    above: int,
    delimiter: str,
    padded: bool,
    gaps: list[str],
) -> Iterator[tuple[str, dict[str, Any]]]:
    places = {column: header.index(key) for column, key in _columns(header).items()}
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=True)
    line = above + 1
    try:
        for cells in rows:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise csv.Error("more cells than the header")
            if any(cell.strip() for cell in cells) and cells != header:
                yield f"line {line}", {c: cells[at] for c, at in places.items() if at < len(cells)}
            line = above + rows.line_num + 1
    except csv.Error as error:
        if "end of data" in str(error) and line == above + rows.line_num > above + 1:
            gaps.append(f"the last line, {line}, is cut and left out")
            return
        fix = "Put each text in double quotes, and double any quote inside it."
        raise InputError(f"the row at line {line} cannot be read ({error}). {fix}") from None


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
    senders = [spelling.setdefault(fold(row.sender), row.sender) for row in rows]
    addressees = [
        [spelling.setdefault(fold(name), name) for name in _names(row.to, spelling)] for row in rows
    ]
    present = dict.fromkeys([*senders, *(name for to in addressees for name in to)])
    log = EventLog()
    for row, sender, named in zip(rows, senders, addressees, strict=True):
        to = [name for name in dict.fromkeys(named) if name != sender]
        unheard = (SYSTEM, USER) if sender == SYSTEM else (SYSTEM,)
        public = [] if named else [name for name in present if name not in unheard]
        kind = "instruction" if sender == SYSTEM else "message"
        log.add(kind, sender, row.text, public, to=to, assumed=not named, span=row.place)
    return log.trace(
        source,
        session or "1",
        "plain",
        agents_among(present),
        session=session or None,
        incomplete=gaps,
    )


def _names(to: str | list[str], known: dict[str, str]) -> list[str]:
    """the addressees in a cell, which may hold several. Empty when the message is for everyone."""
    if isinstance(to, str) and fold(to) not in known:
        to = [name.strip("[]'\" ") for name in re.split(r"[,;|\r\n]", to)]
    names = [name.strip() for name in ([to] if isinstance(to, str) else to) if name.strip()]
    return [] if _EVERYONE.intersection(map(fold, names)) else names
