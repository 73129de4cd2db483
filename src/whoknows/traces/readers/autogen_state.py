"""AutoGen AgentChat: the saved state of a team, or of one agent.

The manager's thread gives the order. An agent's `llm_context` and `message_buffer` show what it
received, so the broadcast rule is needed only for members that save no context.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from whoknows.traces.readers.autogen import STOP_AGENT, Thread
from whoknows.traces.readers.base import Refusal, Source
from whoknows.traces.readers.drafts import Draft, answer_user, finish, records
from whoknows.traces.trace import USER, Trace

State = dict[str, Any]


def read(source: Source) -> Iterable[Trace | Refusal] | None:
    states = records([source.data] if isinstance(source.data, dict) else source.data)
    if not states or not all("agent_states" in s or "llm_context" in s for s in states):
        return None
    file = source.path.name
    ids = [file] if len(states) == 1 else [f"{file}#{n + 1}" for n in range(len(states))]
    return (_trace(source, id, state) for id, state in zip(ids, states, strict=True))


def _members(state: State) -> Iterator[tuple[str, list[State] | None, list[State]]]:
    """Each member's name, model context (None if it saves none) and unread messages."""
    if "llm_context" in state:
        context = state["llm_context"]["messages"]
        own = (m["source"] for m in context if m.get("type") == "AssistantMessage")
        yield next(own, "assistant"), context, []
        return
    for key, member in state["agent_states"].items():
        if "agent_state" not in member or key.startswith(STOP_AGENT):
            continue
        agent, unread = member.get("agent_state") or {}, member.get("message_buffer") or []
        if "agent_states" in agent:
            yield from ((name, read, own + unread) for name, read, own in _members(agent))
        else:
            context = agent.get("llm_context") or agent.get("model_context") or {}
            yield key.partition("/")[0], context.get("messages"), unread


class _Timeline:
    """The thread's drafts, and among them what only the agents' contexts hold."""

    def __init__(self, drafts: list[Draft]) -> None:
        self._drafts = drafts[:]
        self._before: dict[Draft, list[Draft]] = defaultdict(list)
        self._alike: dict[tuple[str, str, str], list[Draft]] = defaultdict(list)
        for draft in drafts:
            self._alike[draft.kind, draft.sender, draft.text].append(draft)

    def observe(self, agent: str, read: list[Draft], unread: list[Draft]) -> None:
        """Repeated texts are matched from the start for `read`, and from the end for `unread`."""
        met: Counter[tuple[str, str, str]] = Counter()
        left = Counter((d.kind, d.sender, d.text) for d in unread)
        new: list[Draft] = []
        for position, draft in enumerate([*read, *unread]):
            key = (draft.kind, draft.sender, draft.text)
            if draft.sender == agent and self._alike.get(("reasoning", agent, draft.text)):
                continue
            alike = self._alike[key]
            if position >= len(read):
                met[key] = max(met[key], len(alike) - left[key])
                left[key] -= 1
            if met[key] < len(alike) and draft.kind != "instruction":
                draft = alike[met[key]]
                self._before[draft] += new
                new = []
            else:
                alike.append(draft)
                new.append(draft)
            met[key] += 1
            draft.heard[agent] = True
        self._drafts += new

    def ordered(self) -> list[Draft]:
        backwards, stack = [], self._drafts[:]
        while stack:
            backwards.append(stack.pop())
            stack += self._before.pop(backwards[-1], ())
        return backwards[::-1]


def _trace(source: Source, id: str, state: State) -> Trace | Refusal:
    saved = state.get("agent_states", {}).values()
    thread = Thread([message for part in saved for message in part.get("message_thread", ())])
    timeline, team = _Timeline(thread.drafts), thread.teams[0]
    members = [(thread.name(name), context, unread) for name, context, unread in _members(state)]
    for name, context, unread in members:
        read = [d for message in context or () for d in thread.model_message(message, name, None)]
        buffer = Thread(unread)
        for draft in buffer.drafts:
            draft.sender, draft.step = thread.name(draft.sender), None
        if name != USER:
            timeline.observe(name, read, buffer.drafts)
    agents = [*(name for name, _, _ in members), *team.members]
    observed = {name for name, context, _ in members if context} | {USER}
    for draft in team.talk:
        draft.assume(name for name in agents if name not in observed)
    for inner in thread.teams[1:]:
        agents += inner.members
        for draft in inner.talk:
            draft.assume(inner.members)
    drafts = timeline.ordered()
    answer_user(team.talk or drafts, source)
    fix = "Call save_state() after the run, and before any reset()."
    return finish(source, id, "autogen-state", agents, drafts, thread.gaps, fix)
