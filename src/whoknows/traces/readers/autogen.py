"""AutoGen AgentChat: a task result, a list of results, or a list of messages.

A `*Message` reaches every member of the team, and an `*Event` stays with its agent.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.drafts import (
    Draft,
    answer_user,
    as_text,
    content_text,
    finish,
    person,
    records,
    tool_call,
)
from whoknows.traces.trace import SYSTEM, USER, Trace

Message = dict[str, Any]

STOP_AGENT = "DiGraphStopAgent"
"""Added to a graph flow by some versions, only to announce its end."""
_NO_TALK = (
    "ModelClientStreamingChunkEvent",
    "SelectSpeakerEvent",
    "SelectorEvent",
    "UserInputRequestedEvent",
)
_FIX = "Save [message.dump() for message in result.messages], which keeps each one's content."


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    messages = list(_messages(source.data))
    if not messages or not all(map(_is_message, messages)):
        return None
    thread = Thread(messages)
    for team in thread.teams:
        for draft in team.talk:
            draft.assume(name for name in team.members if name != USER)
    answer_user(thread.teams[0].talk, source)
    agents = [name for team in thread.teams for name in team.members]
    return [finish(source, source.path.name, "autogen", agents, thread.drafts, thread.gaps, _FIX)]


def _messages(data: Any) -> Iterator[Any]:
    if isinstance(data, list):
        for item in data:
            yield from _messages(item)
    elif isinstance(data, dict) and "chat_message" in data:
        yield from [*(data.get("inner_messages") or ()), data["chat_message"]]
    elif isinstance(data, dict) and (inner := data.get("task_result") or data.get("messages")):
        yield from _messages(inner)
    else:
        yield data


def _is_message(message: Any) -> bool:
    if not isinstance(message, dict) or not isinstance(message.get("source"), str):
        return False
    return "models_usage" in message or _kind(message).endswith(("Message", "Event"))


def _kind(message: Message) -> str:
    return str(message.get("type", "")).partition("[")[0]


@dataclass(slots=True)
class Team:
    """Those who hear one another: the outer team, or the one that `caller` runs as a tool."""

    caller: str | None = None
    members: dict[str, None] = field(default_factory=dict)
    talk: list[Draft] = field(default_factory=list)


class Thread:
    """A team's messages as drafts. What is broadcast is left, with no audience, in its team."""

    def __init__(self, messages: list[Message]) -> None:
        self.drafts: list[Draft] = []
        self.gaps: list[str] = []
        self.teams = [Team()]
        self.calls: dict[str, Draft] = {}
        self._results: dict[str, Draft] = {}
        self._open = self.teams[:]
        self._people = {m["source"] for m in messages if _kind(m) == "UserInputRequestedEvent"}
        seen = set()
        for step, message in enumerate(messages):
            key = (message.get("id") or step, _kind(message))
            if (
                key not in seen
                and _kind(message) not in _NO_TALK
                and message["source"] != STOP_AGENT
            ):
                seen.add(key)
                self._add(message, step)

    def name(self, source: str) -> str:
        return USER if source in self._people else person(source)

    def model_message(self, message: Message, owner: str, step: int | None) -> list[Draft]:
        """The drafts of one message in `owner`'s model context."""
        content, sender = message.get("content"), self.name(message.get("source", owner))
        if _kind(message) == "SystemMessage":
            return [Draft("instruction", SYSTEM, as_text(content), step, (owner,))]
        if _kind(message) == "FunctionExecutionResultMessage":
            return [self._result(part, owner, step) for part in records(content)]
        drafts = []
        if thought := message.get("thought"):
            drafts.append(Draft("message", sender, thought, step))
        if _kind(message) == "AssistantMessage" and records(content):
            return drafts + [self._call(part, sender, step) for part in records(content)]
        text = content_text(content, self.gaps)
        return [*drafts, Draft("message", sender, text, step)] if text else drafts

    def _call(self, part: Message, agent: str, step: int | None) -> Draft:
        self.calls[part["id"]] = tool_call(
            agent, part["name"] or "tool", part.get("arguments"), step
        )
        return self.calls[part["id"]]

    def _result(self, part: Message, agent: str, step: int | None) -> Draft:
        call = self.calls.get(part["call_id"])
        tool, caller = (call.to[0], call.sender) if call else (part.get("name") or "tool", agent)
        return Draft("tool_result", tool, as_text(part.get("content")), step, (caller,))

    def _add(self, message: Message, step: int) -> None:
        kind, content, sender = _kind(message), message.get("content"), self.name(message["source"])
        callers = [team.caller for team in self._open]
        if sender in callers:
            del self._open[callers.index(sender) :]
        team = self._open[-1]
        if sender == USER and team.caller:
            sender = team.caller  # AutoGen names the task of an agent used as a tool "user"
        else:
            team.members[sender] = None
        if kind in ("ToolCallRequestEvent", "ToolCallMessage"):
            self.drafts += [self._call(part, sender, step) for part in message["content"]]
            self.teams.append(Team(sender))
            self._open.append(self.teams[-1])
        elif kind in ("ToolCallExecutionEvent", "ToolCallResultMessage"):
            for part in message["content"]:
                self._results[part["call_id"]] = self._private(self._result(part, sender, step))
        elif kind == "MemoryQueryEvent":
            for part in message["content"]:
                self._private(
                    Draft("tool_result", "memory", as_text(part["content"]), step, (sender,))
                )
        elif kind == "CodeExecutionEvent":
            output = as_text(message["result"]["output"])
            self._private(Draft("tool_result", "code_executor", output, step, (sender,)))
        elif kind.endswith("Event"):
            self.drafts.append(Draft("reasoning", sender, content_text(content, self.gaps), step))
        else:
            self._hand_over(message.get("context") or [], sender, step, team)
            to = (self.name(message["target"]),) if message.get("target") else ()
            team.members |= dict.fromkeys(to)
            if "content" not in message:
                self.gaps.append(f"Some messages have no content. {_FIX}")
            if text := content_text(content, self.gaps):
                self.drafts.append(Draft("message", sender, text, step, to))
                team.talk.append(self.drafts[-1])

    def _private(self, result: Draft) -> Draft:
        result.assume(result.to)
        self.drafts.append(result)
        return result

    def _hand_over(self, context: list[Message], sender: str, step: int, team: Team) -> None:
        """A handoff's context is broadcast with it, and may repeat tool calls and results."""
        for message in context:
            parts = records(message.get("content"))
            known = [
                self.calls.get(p.get("id", "")) or self._results.get(p.get("call_id", ""))
                for p in parts
            ]
            if parts and all(known):
                team.talk += filter(None, known)
                message = {**message, "content": None}
            drafts = self.model_message(message, sender, step)
            self.drafts += drafts
            team.talk += drafts
