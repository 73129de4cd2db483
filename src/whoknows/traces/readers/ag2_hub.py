"""AG2 1.x: a hub's channel log (`wal.jsonl`), with the agents' names from the hub's audit log."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.drafts import Draft, as_text, finish, person, records
from whoknows.traces.trace import Trace

Record = dict[str, Any]

_AUDIT_KINDS = ("agent_", "channel_", "task_", "resume_", "rule_", "skill_", "expectation_")
_PROTOCOL = ("ag2.channel.", "ag2.expectation.")


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    lines = records([source.data] if isinstance(source.data, dict) else source.data)
    if not lines or not (_is_envelope(lines[0]) or _is_audit(lines[0])):
        return None
    channels: dict[str, list[Record]] = {}
    for line in filter(_is_envelope, lines):
        channels.setdefault(line["channel_id"], []).append(line)
    names = _names_near(source.path) | _names(lines) if channels else {}
    return [_trace(source, id, envelopes, names) for id, envelopes in channels.items()]


def _is_envelope(line: Record) -> bool:
    return {"channel_id", "sender_id", "event_type"} <= line.keys()


def _is_audit(line: Any) -> bool:
    return (
        isinstance(line, dict) and "at" in line and str(line.get("kind")).startswith(_AUDIT_KINDS)
    )


def _names(lines: Iterable[Any]) -> dict[str, str]:
    named = (line for line in lines if _is_audit(line) and line.get("name"))
    return {line["agent_id"]: person(line["name"]) for line in named if "agent_id" in line}


def _names_near(log: Path) -> dict[str, str]:
    """From audit logs in the log's folder, or where the hub's store keeps its own."""
    folder = log.resolve().parent
    places = (folder.parent.parent / "audit", folder)
    files = [f for p in places if p.is_dir() for f in _audit_logs(p, p.stat().st_mtime_ns)]
    return {k: v for file in files for k, v in _names_in(file, file.stat().st_size).items()}


@lru_cache(maxsize=8)
def _audit_logs(folder: Path, changed: int) -> list[Path]:
    files = sorted(folder.glob("*.jsonl*"))
    return [file for file in files if _is_audit(next(_lines(file), None))]


@lru_cache(maxsize=8)
def _names_in(file: Path, size: int) -> dict[str, str]:
    return _names(_lines(file))


def _lines(file: Path) -> Iterator[Any]:
    """The lines up to the first unreadable one. A name lost that way is reported by `_trace`."""
    try:
        with gzip.open(file) if file.suffix == ".gz" else file.open("rb") as lines:
            yield from (json.loads(line) for line in lines if line.strip())
    except (OSError, EOFError, ValueError, RecursionError, zlib.error):
        return


def _text(envelope: Record) -> str:
    data = envelope.get("event_data") or {}
    if envelope["event_type"] == "ag2.msg.text":
        return as_text(data.get("text"))
    if envelope["event_type"] == "ag2.packet":
        routing = data.get("routing") or {}
        reason = routing.get("reason") if routing.get("kind") == "handoff" else None
        return "\n".join(as_text(part) for part in (reason, data.get("body")) if part)
    return as_text(data or None)


def _trace(
    source: Source, channel: str, envelopes: list[Record], names: dict[str, str]
) -> Trace | Refusal:
    sent = (e for e in envelopes if not e["event_type"].startswith("ag2.expectation."))
    ids = dict.fromkeys(id for e in sent for id in (e["sender_id"], *(e.get("audience") or ())))
    talk = [(n, e) for n, e in enumerate(envelopes) if not e["event_type"].startswith(_PROTOCOL)]
    for envelope in envelopes:
        if envelope["event_type"] == "ag2.channel.invite.reject":
            ids.pop(envelope["sender_id"], None)
    members = [names.get(id, id) for id in ids]
    drafts = []
    for step, envelope in talk:
        if not (text := _text(envelope)):
            continue
        sender = names.get(envelope["sender_id"]) or envelope["sender_id"]
        audience = envelope.get("audience")
        to = tuple(names.get(id, id) for id in audience or ())
        if envelope["event_type"] == "ag2.context.set":  # workflow state: no model is shown it
            drafts.append(Draft("reasoning", sender, text, step))
        else:
            drafts.append(Draft("message", sender, text, step, to))
            drafts[-1].assume(members if audience is None else to)
    gaps = []
    if unnamed := [id for id in ids if id not in names]:
        gaps.append(
            f"These agents have no name: {', '.join(unnamed)}. "
            "Put the hub's audit/audit.jsonl beside this log."
        )
    fix = "Save the channel's wal.jsonl after its agents have spoken."
    return finish(source, channel, "ag2-hub", members, drafts, gaps, fix)
