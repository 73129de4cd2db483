"""The user's side of one trace: which words are theirs, and which they receive."""

from dataclasses import dataclass, field

from whoknows.traces.readers.spans.history import Draft, History, key_of
from whoknows.traces.readers.spans.parts import decoded, read_parts
from whoknows.traces.readers.spans.tree import Node
from whoknows.traces.trace import USER


@dataclass(slots=True)
class Turn:
    """The work of the outermost agents, from the event at `start`.

    `entry` spoke first and `speaker` last, in `node`. `answer` is what they would end on now, and
    `last` their latest event of any kind.
    """

    start: int
    entry: str | None = None
    node: Node | None = None
    speaker: str | None = None
    answer: list[Draft] = field(default_factory=list)
    last: Draft | None = None

    def is_user(self, node: Node, agent: str, held: list[Draft]) -> bool:
        """Whether new words in the user's role are a person's, and not the program's own prompt."""
        if self.node is None:
            return True
        if node.aside or (node.run and node.run is self.node.run):
            return False
        if held and held[-1].sender == USER and held[-1].payload["span"] == node.span.id:
            return True
        follows = bool(held) and held[-1] in self.answer
        return bool(self.answer) and (follows or (node.run is not None and agent == self.entry))

    def finish(self, history: History, closed: list[Node]) -> None:
        """The user gets what the outermost span returned, or else the last answer."""
        outer = (n for n in reversed(closed) if n.span.kind == "agent" and not (n.tool or n.aside))
        root, answer = closed[-1], self.answer
        if not root.span.output and (agent := next(outer, root)).span.output:
            root = agent
        returned = None if root.speaks or root.span.kind == "tool" else decoded(root.span.output)
        parts = read_parts(returned, "assistant", []) if returned and self.speaker else []
        same = history.latest(key_of(parts[-1])) if parts and parts[-1].kind == "text" else None
        if same and same.sender != USER and same.index >= self.start:
            answer = answer if same in answer else [same]
        elif parts and isinstance(returned, str) and returned[0] not in "[{":
            ended = self.last is not None and self.last.text == returned
            answer = [self.last if self.last and ended else self._add(history, root, returned)]
        elif not answer and self.last:
            broke = any(node.span.failed and node.span.kind != "tool" for node in closed)
            stopped = self.last.kind != "tool_call" and not (returned or broke or root.span.parent)
            given = (returned, decoded(parts[-1].text)) if parts else ()
            answer = [self.last] if stopped or decoded(self.last.text) in given else []
        deliver(answer)

    def _add(self, history: History, root: Node, text: str) -> Draft:
        history.span = root.span.id
        return history.add("message", str(self.speaker), text)


def deliver(answer: list[Draft]) -> None:
    """Gives `answer` to the user. If a delegate's, it has passed by the caller unread."""
    for draft in answer:
        if draft.kind == "message" and not any(draft.heard.get(name) for name in draft.to):
            draft.heard = {name: seen for name, seen in draft.heard.items() if name not in draft.to}
            draft.to = (USER,)
        draft.hear(USER, observed=False)
