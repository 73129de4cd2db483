"""Finding damage in a store before it is used. SQLite notices only some, and only on the way."""

import json
import sqlite3
import struct
from pathlib import Path

_JSON = {
    "parts": {"body": "object"},
    "jobs": {"spec": "object", "models": "array", "outcome": "object", "events": "array"},
    "messages": {"body": "object"},
    "calls": {"notes": "array", "prompt": "array", "reply": "object"},
    "verdicts": {"marks": "array"},
}
_EXCEPT = {
    ("jobs", "outcome"): "status = 'pending'",
    ("jobs", "events"): "status = 'pending'",
    ("messages", "body"): "typeof(body) = 'blob'",  # a picture
    ("verdicts", "marks"): "marks = 'null'",
}
_BYTE_ORDERS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}
_Sums = tuple[int, ...]


def in_tables(db: sqlite3.Connection) -> str | None:
    """What is wrong with the pages, the indexes or the rows' JSON, if anything."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        return "it fails SQLite's integrity check"
    for table, columns in _JSON.items():
        for column, kind in columns.items():
            suspects = db.execute(
                f"SELECT rowid, CAST({column} AS BLOB) FROM {table}"
                f" WHERE NOT {_EXCEPT.get((table, column), 0)}"
                f" AND CASE WHEN json_valid({column}) THEN json_type({column}) END IS NOT ?",
                (kind,),
            )
            for row, stored in suspects:
                if not _python_reads(stored, dict if kind == "object" else list):
                    suspects.close()
                    return f"row {row} of {table} has broken JSON in {column}"
    return None


def _python_reads(stored: bytes | None, kind: type) -> bool:
    """Python also writes and reads NaN, which SQLite does not take for JSON."""
    try:
        return isinstance(json.loads(stored or b""), kind)
    except (ValueError, RecursionError):
        return False


def in_log(path: Path) -> bool:
    """Whether a write-ahead log has commits behind a fault, which SQLite would silently drop.

    A torn end is no fault: any kill may leave one. The log is read twice, as a live writer can
    overtake a reader, but not twice at one place.
    """
    try:
        fault = _fault(path)
        return fault is not None and fault == _fault(path)
    except FileNotFoundError:
        return False


def _fault(path: Path) -> tuple[bytes, int] | None:
    """The log's header and the offset of its first fault. See sqlite.org/fileformat.html."""
    with path.open("rb") as log:
        header = log.read(32)
        if len(header) < 32:
            return None
        order, sums = _BYTE_ORDERS.get(header[:4]), struct.unpack(">2I", header[24:])
        if order is None or _summed(header[:24], order, (0, 0)) != sums:
            return header, 0
        size, broken_at = 24 + int.from_bytes(header[8:12]), None
        while len(frame := log.read(size)) == size:
            before, sums = sums, struct.unpack(">2I", frame[16:24])
            current = frame[8:16] == header[16:24]
            if not current or _summed(frame[:8] + frame[24:], order, before) != sums:
                broken_at = broken_at or log.tell() - size
            elif broken_at and any(frame[4:8]):  # it ends a commit
                return header, broken_at
    return None


def _summed(data: bytes, order: str, sums: _Sums) -> _Sums:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}2I", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second
