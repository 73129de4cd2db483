"""Joins the three records of a tool's use: the model's call, the span, the result shown later."""

from collections import defaultdict

from whoknows.traces.readers.spans.history import Draft, History, key_of
from whoknows.traces.readers.spans.parts import Part, decoded, text_of
from whoknows.traces.readers.spans.span import Span
from whoknows.traces.readers.spans.tree import Node

_PARALLEL = 256
"""How many waiting calls of one tool are compared with a span's arguments."""


class Tools:
    def __init__(self, history: History) -> None:
        self.history = history
        self.running: dict[Node, Draft] = {}
        self.by_id: dict[str, Draft] = {}
        self._waiting: defaultdict[str, list[Draft]] = defaultdict(list)

    def call(self, part: Part, agent: str, *, waits: bool = False) -> Draft:
        tool = str(part.name)
        draft = self.history.add("tool_call", agent, part.text, tool, key=key_of(part))
        draft.hear(tool)
        if part.id:
            self.by_id[part.id] = draft
        if waits:
            self._waiting[tool].append(draft)
        return draft

    def open(self, node: Node, agent: str) -> None:
        span = node.span
        if node.tool in self.running and node.tool.span.name == span.name and not node.tool.callee:
            return  # A second tracer's record of the same use.
        part = Part("call", "assistant", text_of(span.input), span.name, span.call_id)
        waiting = self._waiting[span.name]
        waiting[:] = [d for d in waiting[-_PARALLEL:] if not d.results]
        named, arguments = self.by_id.get(span.call_id or ""), decoded(part.text)
        call = max(
            waiting,
            key=lambda d: (d is named, d.sender == agent, _agree(decoded(d.text), arguments)),
            default=None,
        )
        if call:
            waiting.remove(call)
        elif span.name.startswith("handoff") or span.name.endswith("(merged)"):
            return  # The tracer's own bookkeeping.
        else:
            self.history.agents[agent] = None
            call = self.call(part, agent)
        self.running[node] = call
        if node.callee and not node.covered:
            self.history.agents[node.callee] = None
            call.hear(node.callee, observed=False)

    def close(self, node: Node, answer: Draft | None) -> Draft | None:
        """`answer` is the last word of the agent that ran inside the tool."""
        call = self.running.pop(node, None)
        if call is None or call.results or node.span.output is None:
            return None
        text = _result_text(node.span)
        if (
            answer
            and answer.kind == "message"
            and decoded(text) in (answer.text, decoded(answer.text))
        ):
            answer.to, call.results[text] = (call.sender,), answer
            call.results[answer.text] = result = answer
        else:
            call.unread = result = self.history.add("tool_result", call.to[0], text, call.sender)
        result.hear(call.sender, observed=False)
        return result

    def shown(self, part: Part, call: Draft) -> Draft:
        """The result of `call` as a model saw it, which replaces the span's own account."""
        if part.text not in call.results:
            result = call.unread or self.history.add("tool_result", call.to[0], "", call.sender)
            result.text, call.unread = part.text, None
            result.heard.pop(call.sender, None)
            call.results[part.text] = result
        return call.results[part.text]


def _agree(asked: object, given: object) -> bool:
    """LangChain logs a lone argument without its name."""
    return asked == given or (isinstance(asked, dict) and list(asked.values()) == [given])


def _result_text(span: Span) -> str:
    message = decoded(span.output)
    if isinstance(message, dict) and message.get("type") == "tool":
        return text_of(message.get("data", message).get("content"))
    return text_of(span.output)
