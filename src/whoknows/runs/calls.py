"""The stored model calls of a run: each reply, with the prompt that it answered."""

import hashlib
import json
import sqlite3
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, MutableMapping
from dataclasses import asdict, dataclass, field
from json.encoder import encode_basestring_ascii as _quoted
from typing import Any

from whoknows.models import Message, Reply, Request
from whoknows.models.pictures import placeholder
from whoknows.runs.jobs import digest

PLAY = "play"
_REPLY = "reply, input_tokens, output_tokens, cost, notes"
_IDS_KEPT = 20_000


@dataclass(slots=True)
class Usage:
    """What some calls took. `cost` is in US dollars, and None if any call's price is unknown."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    seconds: float = 0.0
    notes: Counter[str] = field(default_factory=Counter)

    @classmethod
    def total(cls, parts: Iterable["Usage"]) -> "Usage":
        total = cls()
        for part in parts:
            total.add(part)
        return total

    def add(self, other: "Usage") -> None:
        self.calls += other.calls
        self.input_tokens += other.input_tokens
        self.output_tokens += other.output_tokens
        self.cost = None if self.cost is None or other.cost is None else self.cost + other.cost
        self.seconds += other.seconds
        self.notes.update(other.notes)

    def to_json(self) -> dict[str, Any]:
        return {
            "calls": self.calls,
            "input_tokens": self.input_tokens,
            "output_tokens": self.output_tokens,
            "cost": self.cost,
            "notes": dict(self.notes),
        }


@dataclass(frozen=True, slots=True)
class Call:
    model: str
    messages: tuple[Message, ...]
    reply: Reply

    def said(self) -> Iterator[tuple[str, str]]:
        """Each message's role and text, with a line in place of each picture."""
        for message in self.messages:
            yield message.role, "\n".join([*map(placeholder, message.images), message.content])

    def to_json(self) -> dict[str, Any]:
        messages = [{"role": role, "content": content} for role, content in self.said()]
        return {"model": self.model, "messages": messages, "reply": asdict(self.reply)}


@dataclass(frozen=True, slots=True)
class Prompt:
    """A request as it is stored: the key that finds its reply again, and its messages' digests."""

    key: str
    messages: tuple[Message, ...]
    digests: tuple[bytes, ...]

    @classmethod
    def of(cls, model: str, request: Request, known: MutableMapping[Message, bytes]) -> "Prompt":
        """`known` keeps the digests of an episode's messages, which each of its calls repeats."""
        digests = []
        for message in request.messages:
            found = known.get(message)
            if found is None:
                found = known[message] = _digest(_body(message).encode())
            digests.append(found)
        settings = (request.temperature, request.max_tokens, request.seed, request.schema)
        key = digest((model, hashlib.sha256(b"".join(digests)).hexdigest(), settings))
        return cls(key, request.messages, tuple(digests))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def _body(message: Message) -> str:
    """A message names its pictures by their digests, and each is a row of its own."""
    body = f'{{"role": {_quoted(message.role)}, "content": {_quoted(message.content)}'
    if message.images:
        body += f', "images": {json.dumps([_digest(png).hex() for png in message.images])}'
    return body + "}"


def _reply(body: str, tokens_in: int, tokens_out: int, cost: float | None, notes: str) -> Reply:
    said = json.loads(body)
    return Reply(
        said["text"], said["finish"], tokens_in, tokens_out, cost, tuple(json.loads(notes))
    )


class CallLog:
    """Calls are grouped by job and by scope: `PLAY`, or one attempt of one judge."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._ids: dict[bytes, int] = {}  # of the latest messages, which the next prompts repeat

    def add(
        self, job: str, scope: str, model: str, prompt: Prompt, reply: Reply, seconds: float
    ) -> None:
        """Commit a reply. A message or picture that the run already holds is not stored again."""
        ids, new = [], {}
        with self._db:
            for key, message in zip(prompt.digests, prompt.messages, strict=True):
                if (found := self._ids.get(key)) is None:
                    found = new[key] = self._keep(key, message)
                ids.append(found)
            self._db.execute(
                f"INSERT INTO calls (job, scope, key, model, seconds, prompt, {_REPLY})"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    job,
                    scope,
                    prompt.key,
                    model,
                    seconds,
                    f"[{','.join(map(str, ids))}]",
                    f'{{"text": {_quoted(reply.text)}, "finish": {_quoted(reply.finish)}}}',
                    reply.input_tokens,
                    reply.output_tokens,
                    reply.cost,
                    json.dumps(reply.notes) if reply.notes else "[]",
                ),
            )
        if len(self._ids) > _IDS_KEPT:
            self._ids.clear()
        self._ids.update(new)  # only now, as a commit that fails takes its ids back

    def _keep(self, key: bytes, message: Message) -> int:
        insert = "INSERT OR IGNORE INTO messages (digest, body) VALUES (?, ?)"
        added = self._db.execute(insert, (key, _body(message)))
        if not (added.rowcount and added.lastrowid):
            query = "SELECT id FROM messages WHERE digest = ?"
            return int(self._db.execute(query, (key,)).fetchone()[0])
        for png in message.images:
            self._db.execute(insert, (_digest(png), png))
        return added.lastrowid

    def replies(self, job: str, scope: str) -> dict[str, deque[Reply]]:
        """The stored replies by their prompts' keys, in order of arrival."""
        found: dict[str, deque[Reply]] = defaultdict(deque)
        for key, *reply in self._db.execute(
            f"SELECT key, {_REPLY} FROM calls WHERE job = ? AND scope = ? ORDER BY id", (job, scope)
        ):
            found[key].append(_reply(*reply))
        return dict(found)

    def played(self, job: str) -> Iterator[Call]:
        """Every call that playing the job made, with its whole prompt."""
        for model, prompt, *reply in self._db.execute(
            f"SELECT model, prompt, {_REPLY} FROM calls WHERE job = ? AND scope = ? ORDER BY id",
            (job, PLAY),
        ).fetchall():
            bodies = self._db.execute(
                "SELECT body FROM json_each(?) AS item JOIN messages ON messages.id = item.value"
                " ORDER BY item.key",
                (prompt,),
            )
            messages = tuple(self._message(body) for (body,) in bodies)
            yield Call(model, messages, _reply(*reply))

    def _message(self, body: str) -> Message:
        stored = json.loads(body)
        query = "SELECT body FROM messages WHERE digest = ?"
        images = tuple(
            self._db.execute(query, (bytes.fromhex(key),)).fetchone()[0]
            for key in stored.get("images", ())
        )
        return Message(stored["role"], stored["content"], images=images)

    def usage(self, job: str) -> tuple[Usage, Usage]:
        """What the job took to play, and to judge."""
        playing, judging = Usage(), Usage()
        for played, notes, calls, tokens_in, tokens_out, cost, priced, seconds in self._db.execute(
            "SELECT scope = ?, notes, count(*), sum(input_tokens), sum(output_tokens), total(cost),"
            " count(cost), sum(seconds) FROM calls WHERE job = ? GROUP BY 1, 2",
            (PLAY, job),
        ):
            noted = Counter(dict.fromkeys(json.loads(notes), calls))
            known = cost if priced == calls else None
            part = Usage(calls, tokens_in, tokens_out, known, seconds, noted)
            (playing if played else judging).add(part)
        return playing, judging

    def spent(self) -> float:
        """The cost of all calls whose price was known."""
        return float(self._db.execute("SELECT total(cost) FROM calls").fetchone()[0])

    def unpriced(self) -> list[tuple[str, int, int]]:
        """Model, input tokens and output tokens of the calls whose price was not known."""
        return self._db.execute(
            "SELECT model, sum(input_tokens), sum(output_tokens) FROM calls"
            " WHERE cost IS NULL GROUP BY model"
        ).fetchall()
