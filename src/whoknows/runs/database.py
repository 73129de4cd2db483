"""The SQLite file of a run folder: its format, its lock, and its failures as clear errors."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from whoknows.errors import StoreError

FILE = "run.sqlite"
FORMAT = 1
_APPLICATION = int.from_bytes(b"whok")

_SCHEMA = f"""
BEGIN;
CREATE TABLE parts (
    kind TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, name));
CREATE TABLE jobs (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, spec TEXT NOT NULL, models TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'pending', error TEXT, outcome TEXT, events TEXT);
CREATE TABLE messages (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, body TEXT NOT NULL);
CREATE TABLE calls (
    id INTEGER PRIMARY KEY, job TEXT NOT NULL, scope TEXT NOT NULL, key TEXT NOT NULL,
    model TEXT NOT NULL, input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cost REAL,
    seconds REAL NOT NULL, notes TEXT NOT NULL, prompt TEXT NOT NULL, reply TEXT NOT NULL);
CREATE INDEX calls_by_job ON calls (job, scope);
CREATE TABLE judges (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, version TEXT NOT NULL);
CREATE TABLE verdicts (
    job TEXT NOT NULL, judge TEXT NOT NULL, version TEXT NOT NULL, attempt INTEGER NOT NULL,
    error TEXT, marks TEXT, PRIMARY KEY (job, judge, version));
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_FIXES = {
    "SQLITE_FULL": "Free some disk space and run the same command again.",
    "SQLITE_IOERR": "Check that the disk has space, and run the same command again.",
    "SQLITE_READONLY": "Make the folder writable, or copy it to a place that is.",
    "SQLITE_CANTOPEN": "Check the folder's permissions.",
    "SQLITE_BUSY": "Close the other program that has it open.",
    "SQLITE_CORRUPT": "The file is damaged: restore a copy, or use another folder.",
    "SQLITE_NOTADB": "The file is damaged: restore a copy, or use another folder.",
}


def exists(folder: Path) -> bool:
    return (folder / FILE).is_file()


@contextmanager
def connect(folder: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    """Open a run folder. A writer creates it if need be, and is the only one until it closes."""
    path = folder / FILE
    try:
        with ExitStack() as stack:
            if write:
                _lock(folder, stack)
            else:
                require(folder)
            uri = f"{path.resolve().as_uri()}?mode={'rwc' if write else 'rw'}"
            db = sqlite3.connect(uri, uri=True, timeout=30, check_same_thread=False)
            stack.callback(db.close)
            _prepare(db, path, write)
            if write:
                stack.callback(_settle, db)
            yield db
    except sqlite3.DatabaseError as error:
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        fix = _FIXES.get(code, _FIXES["SQLITE_CORRUPT"])
        raise StoreError(f"{path}: {error}. {fix} Nothing stored was removed.") from error


def require(folder: Path) -> None:
    if not exists(folder):
        raise StoreError(f"{folder} is not a run folder: it has no {FILE}. Name a run's --out.")


def _lock(folder: Path, stack: ExitStack) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stack.enter_context(FileLock(folder / ".lock", blocking=False, thread_local=False))
    except Timeout:
        raise StoreError(
            f"{folder} is being written by another whoknows process. "
            "Wait for it to end, or use another folder."
        ) from None
    except OSError as error:
        raise StoreError(
            f"{folder} cannot be written: {error.strerror}. Use another folder."
        ) from error


def _prepare(db: sqlite3.Connection, path: Path, write: bool) -> None:
    application = db.execute("PRAGMA application_id").fetchone()[0]
    version = db.execute("PRAGMA user_version").fetchone()[0]
    empty = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] == 0
    if empty and write:
        db.executescript(_SCHEMA)
    elif application != _APPLICATION:
        raise StoreError(f"{path} holds no whoknows run. Use another folder.")
    elif version > FORMAT:
        raise StoreError(
            f"{path} has format {version}, and this whoknows reads up to {FORMAT}. "
            "Upgrade whoknows to open it."
        )
    if write:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")


def _settle(db: sqlite3.Connection) -> None:
    """Fold the log into the file, which then opens anywhere, read-only media included.

    While a reader is connected this cannot be done, and need not be: the log stays valid.
    """
    with suppress(sqlite3.OperationalError):
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("PRAGMA journal_mode = DELETE")
