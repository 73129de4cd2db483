"""What the readers of span logs share: from spans to conversations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.events import EventLog
from whoknows.traces.readers.spans.replay import Replay
from whoknows.traces.readers.spans.span import Span
from whoknows.traces.readers.spans.tree import steps
from whoknows.traces.trace import Trace


def conversations(
    source: Source, spans: Iterable[Span], format: str, fix: str
) -> Iterator[Trace | Refusal]:
    """One trace for each session, or each trace outside any. `fix` says how to log content.

    Traces with no model call and no agent, such as health checks, are passed over.
    """
    by_trace: defaultdict[str, list[Span]] = defaultdict(list)
    for span in spans:
        by_trace[span.trace].append(span)
    groups: defaultdict[tuple[str, bool], list[list[Span]]] = defaultdict(list)
    for trace, members in by_trace.items():
        members.sort(key=lambda span: (span.start, -span.end))
        if any(span.kind in ("model", "agent", "tool") for span in members):
            session = next((str(span.session) for span in members if span.session), None)
            groups[session or trace, session is not None].append(members)
    by_trace.clear()
    reason = f"it holds no message content. {fix}"
    empty, total = [], len(groups)
    for name, is_session in list(groups):
        traces = sorted(groups.pop((name, is_session)), key=lambda members: members[0].start)
        if found := _conversation(source, traces, format, name if is_session else None):
            yield found
        else:
            empty.append(name)
    if len(empty) == total:
        yield Refusal(str(source.path), None, reason)
    else:
        yield from (Refusal(str(source.path), name, reason) for name in empty)


def _conversation(
    source: Source, traces: list[list[Span]], format: str, session: str | None
) -> Trace | None:
    replay = Replay()
    for spans in traces:
        replay.play(steps(spans))
    if not replay.has_messages:
        return None
    log = EventLog(replay.history.drafts)
    incomplete = [
        f"span {ids[0]}{f' and {len(ids) - 1} more' if ids[1:] else ''}: {note}"
        for note, ids in replay.notes.items()
    ]
    opening = traces[0][0]
    return log.trace(
        *(source, session if traces[1:] else opening.trace, format, replay.history.agents),
        session=session,
        started=opening.start,
        incomplete=incomplete,
    )
