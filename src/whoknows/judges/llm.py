"""The judge that asks a language model, and checks what it answers."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from whoknows.errors import JudgeFailed, UnusableReply
from whoknows.judges.verdicts import KINDS, Verdict
from whoknows.judges.windows import Window, windows
from whoknows.ledger import Event, Fact, Mark
from whoknows.models import Message, Model, Request, ask
from whoknows.models.prompting import LONGEST_ENUM, TAGS, as_json, one_of, strict_object, template

_REVISION = 1  # of everything but the prompt that shapes a verdict: windows, schema and checks
_PROMPT = Path(__file__).with_name("llm_prompt.txt")


def _schema(facts: Sequence[Fact], window: Window) -> dict[str, Any]:
    mark = strict_object(
        {
            "event": {"type": "integer"},
            "quote": {"type": "string", "maxLength": 300},
            "fact": one_of([fact.id for fact in facts]),
            "kind": {"type": "string", "enum": list(KINDS)},
        }
    )
    most = len(facts) * len(window.events) * len(KINDS)
    bound = {"maxItems": most} if most <= LONGEST_ENUM else {}
    return strict_object({"marks": {"type": "array", "items": mark, **bound}})


def _message(event: Event) -> dict[str, Any]:
    return {
        "event": event.index,
        "from": event.sender,
        "to": event.to,
        "received_by": event.audience,
        "text": event.text,
    }


def _request(facts: Sequence[Fact], window: Window) -> Request:
    data = {
        "facts": [
            {"id": fact.id, "topic": fact.topic, "value": fact.value, "holders": fact.holders}
            for fact in facts
        ],
        "earlier": [_message(event) for event in window.earlier],
        "messages": [_message(event) for event in window.events],
    }
    return Request(
        (Message("system", template(_PROMPT)), Message("user", as_json(data, escape=TAGS))),
        temperature=0.0,
        max_tokens=min(512 + 64 * len(facts) + 160 * len(window.events), 16_000),
        schema=_schema(facts, window),
    )


class LLMJudge:
    """One call an episode, or one a window if it is long. The same input makes the same calls."""

    def __init__(self, model: Model, name: str) -> None:
        self._model, self.name = model, name

    @property
    def version(self) -> str:
        return hashlib.sha256(f"{_REVISION}\n{template(_PROMPT)}".encode()).hexdigest()[:12]

    async def mark(self, facts: Sequence[Fact], events: Sequence[Event]) -> list[Mark]:
        spoken = [event for event in events if event.text.strip()] if facts else []
        texts = {event.index: event.text for event in spoken}
        order = {fact.id: position for position, fact in enumerate(facts)}
        marks: dict[tuple[int, int, int], Mark] = {}
        for window in windows(spoken):
            shown = {event.index: texts[event.index] for event in window.earlier + window.events}
            try:
                found = await ask(self._model, _request(facts, window), Verdict(order, shown).read)
            except (UnusableReply, JudgeFailed) as reason:
                first, last = window.events[0].index, window.events[-1].index
                raise JudgeFailed(
                    f"The judge {self.name} gave no usable verdict on events {first} to {last}: "
                    f"{reason}."
                ) from reason
            for mark in found:
                marks.setdefault((mark.event, KINDS.index(mark.kind), order[mark.fact]), mark)
        return [marks[key] for key in sorted(marks)]
