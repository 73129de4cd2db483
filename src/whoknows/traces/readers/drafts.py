"""Events whose audience is still open, for logs that are a list of messages."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.events import EventLog
from whoknows.traces.trace import USER, Trace

_MEDIA = ("image", "audio", "video", "file", "document")


@dataclass(slots=True, eq=False)
class Draft:
    """`heard` maps each recipient to whether the log shows it receiving the event."""

    kind: str
    sender: str
    text: str
    step: int | None = None
    to: tuple[str, ...] = ()
    heard: dict[str, bool] = field(default_factory=dict)

    def assume(self, names: Iterable[str]) -> None:
        for name in names:
            self.heard.setdefault(name, False)


def tool_call(agent: str, tool: str, arguments: Any, step: int | None) -> Draft:
    return Draft("tool_call", agent, as_text(arguments), step, (tool,), {tool: True})


def person(name: str) -> str:
    """`USER` for any spelling of it, and other names as they are."""
    return USER if name.strip("_ ").lower() == USER else name


def as_text(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def content_text(content: Any, gaps: list[str]) -> str:
    """The text of a string or a list of parts. Media, which no judge reads, is noted in `gaps`."""
    if not isinstance(content, list):
        return as_text(content)
    texts = []
    for part in content:
        fields = part if isinstance(part, dict) else {}
        if isinstance(fields.get("text"), str):
            texts.append(fields["text"])
        elif fields.keys() == {"data"} or any(m in str(fields.get("type")) for m in _MEDIA):
            gaps.append("Pictures, sound and attached files were not read.")
        else:
            texts.append(as_text(part))
    return "\n".join(texts)


def records(value: Any) -> list[dict[str, Any]]:
    """`value` if it is a list of objects, and else an empty list."""
    return value if isinstance(value, list) and all(isinstance(v, dict) for v in value) else []


def answer_user(drafts: Sequence[Draft], source: Source, direct: Collection[str] = ()) -> None:
    """Give `USER` the last message of each turn. A cut log's last turn has no known end.

    The result of a tool in `direct` can end a turn as a message does.
    """
    last: list[Draft] = []
    for draft in drafts:
        if draft.kind != "message" and not (draft.kind == "tool_result" and draft.sender in direct):
            continue
        if draft.sender == USER:
            for reply in last:
                reply.assume([USER])
            last = []
        elif last and last[-1].sender == draft.sender and _only_closes(draft):
            last.append(draft)
        else:
            last = [draft]
    for reply in () if source.cut else last:
        reply.assume([USER])


def _only_closes(draft: Draft) -> bool:
    return draft.to == (USER,) or draft.text.strip() == "TERMINATE"


def finish(
    source: Source,
    id: str | None,
    format: str,
    agents: Iterable[str],
    drafts: Sequence[Draft],
    gaps: Iterable[str],
    fix: str,
) -> Trace | Refusal:
    """The trace of `drafts`, or a refusal that gives `fix` if none of them has any text."""
    if not any(draft.text.strip() for draft in drafts):
        return Refusal(str(source.path), id, f"it holds no message content. {fix}")
    log = EventLog()
    for draft in drafts:
        index = log.add(
            draft.kind, draft.sender, draft.text, to=draft.to, assumed=True, step=draft.step
        )
        for name, observed in draft.heard.items():
            log.hear(index, name, assumed=not observed)
    return log.trace(source, id, format, agents, incomplete=gaps)
