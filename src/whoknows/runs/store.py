"""A run folder: its plan, its episodes and the judges' verdicts."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from whoknows.errors import InputError
from whoknows.ledger import Event, Mark
from whoknows.runs import database
from whoknows.runs.calls import CallLog
from whoknows.runs.jobs import Job, Part, Record, Status


@dataclass(frozen=True, slots=True)
class Played:
    status: Status
    error: str | None
    record: Record


@dataclass(frozen=True, slots=True)
class Verdict:
    """A judge's marks, or None with the reason. A new `attempt` replays no earlier replies."""

    marks: tuple[Mark, ...] | None = None
    error: str | None = None
    attempt: int = 0


@contextmanager
def open_store(folder: Path, *, write: bool = False) -> Iterator["Store"]:
    with database.connect(folder, write=write) as db:
        yield Store(folder, db)


class Store:
    def __init__(self, folder: Path, db: sqlite3.Connection) -> None:
        self.folder = folder
        self.calls = CallLog(db)
        self._db = db

    def admit(self, parts: Iterable[Part]) -> None:
        """Refuse parts that differ from those that the folder's episodes were played with."""
        for part in parts:
            stored = self.part(part.kind, part.name)
            if stored is None or json.dumps(stored) == json.dumps(part.body):
                continue
            changed = [
                key
                for key in {**stored, **part.body}
                if json.dumps(stored.get(key)) != json.dumps(part.body.get(key))
            ]
            raise InputError(
                f"The {part.kind} {part.name!r} is not as it was when {self.folder} was played "
                f"(changed: {', '.join(changed) or 'order'}), and results are never mixed. "
                "Undo the change, or use another --out folder."
            )

    @property
    def holds(self) -> str | None:
        """The kind of job that the folder is for, such as `meetings`."""
        return (self.part("folder", "jobs") or {}).get("kind")

    def plan(self, kind: str, parts: Iterable[Part], jobs: Iterable[Job]) -> None:
        """Add to the plan: all of it or, if a part is refused, none."""
        if self.holds not in (None, kind):
            raise InputError(f"{self.folder} holds {self.holds}. Use another --out for {kind}.")
        with self._db:
            for part in chain([Part("folder", "jobs", {"kind": kind})], parts):
                self.admit([part])
                self._db.execute(
                    "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)",
                    (part.kind, part.name, json.dumps(part.body)),
                )
            self._db.executemany(
                "INSERT OR IGNORE INTO jobs (id, spec, models) VALUES (?, ?, ?)",
                ((job.id, json.dumps(job.spec), json.dumps(job.models)) for job in jobs),
            )

    def part(self, kind: str, name: str) -> dict[str, Any] | None:
        row = self._db.execute(
            "SELECT body FROM parts WHERE kind = ? AND name = ?", (kind, name)
        ).fetchone()
        return None if row is None else dict(json.loads(row[0]))

    def jobs(self) -> Iterator[Job]:
        """Every planned job, in order. Read in pages, so that a slow reader blocks no writer."""
        after = 0
        while rows := self._db.execute(
            "SELECT number, id, spec, models FROM jobs WHERE number > ? ORDER BY number LIMIT 500",
            (after,),
        ).fetchall():
            after = rows[-1][0]
            for _, job, spec, models in rows:
                yield Job(job, json.loads(spec), tuple(json.loads(models)))

    def status(self, job: str) -> Status:
        row = self._db.execute("SELECT status FROM jobs WHERE id = ?", (job,)).fetchone()
        status: Status = "pending" if row is None else row[0]
        return status

    def played(self, job: str) -> Played:
        status, error, outcome, events = self._db.execute(
            "SELECT status, error, outcome, events FROM jobs WHERE id = ?", (job,)
        ).fetchone()
        if status == "pending":
            return Played(status, None, Record())
        record = Record([Event.from_json(e) for e in json.loads(events)], json.loads(outcome))
        return Played(status, error, record)

    def save_played(self, job: str, played: Played) -> None:
        events = json.dumps([event.to_json() for event in played.record.events], default=repr)
        with self._db:
            self._db.execute(
                "UPDATE jobs SET status = ?, error = ?, outcome = ?, events = ? WHERE id = ?",
                (played.status, played.error, json.dumps(played.record.outcome), events, job),
            )

    def judges(self) -> dict[str, str]:
        """Each judge's latest version, by name. The one used last comes last."""
        return dict(self._db.execute("SELECT name, version FROM judges ORDER BY number"))

    def last_tried(self) -> tuple[str, str] | None:
        """The judge that was last asked for a verdict, whether or not it gave one."""
        query = "SELECT judge, version FROM verdicts ORDER BY rowid DESC LIMIT 1"
        found: tuple[str, str] | None = self._db.execute(query).fetchone()
        return found

    def use_judge(self, name: str, version: str) -> None:
        """Make its scores the ones that are read by default, provided that it has any."""
        with self._db:
            self._db.execute(
                "REPLACE INTO judges (name, version) SELECT judge, version FROM verdicts"
                " WHERE judge = ? AND version = ? AND marks != 'null' LIMIT 1",
                (name, version),
            )

    def verdict(self, job: str, judge: str, version: str) -> Verdict:
        row = self._db.execute(
            "SELECT marks, error, attempt FROM verdicts"
            " WHERE job = ? AND judge = ? AND version = ?",
            (job, judge, version),
        ).fetchone()
        if row is None:
            return Verdict()
        marks = json.loads(row[0])
        return Verdict(None if marks is None else tuple(Mark(*m) for m in marks), row[1], row[2])

    def save_verdict(self, job: str, judge: str, version: str, verdict: Verdict) -> None:
        marks = verdict.marks and [(m.event, m.fact, m.kind, m.quote) for m in verdict.marks]
        with self._db:
            self._db.execute(
                "REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?)",
                (job, judge, version, verdict.attempt, verdict.error, json.dumps(marks)),
            )
            if marks is not None:
                self._db.execute(
                    "INSERT OR IGNORE INTO judges (name, version) VALUES (?, ?)", (judge, version)
                )
