"""An agent's own ledger: what it can tell from its own facts and from the events that it saw."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from whoknows.judges import Judge
from whoknows.ledger import Event, Fact
from whoknows.meeting.agent import Action, Briefing, View
from whoknows.meeting.guard import CONTEXT
from whoknows.meeting.terms import terms


class Notebook:
    """`told` and `asked` hold, for each of the agent's facts, who has it and who asked for it."""

    def __init__(self, briefing: Briefing, judge: Judge) -> None:
        self.told: dict[str, set[str]] = defaultdict(set)
        self.asked: dict[str, set[str]] = defaultdict(set)
        self._briefing = briefing
        self._judge = judge
        self._questions: list[Event] = []
        self._read = -1

    async def read(self, view: View) -> None:
        """Enter the events that are new."""
        said = [event for event in view.events if event.text]
        new = {event.index: event for event in said if event.index > self._read}
        if not new:
            return
        self._read = max(new)
        for mark in await self._judge.mark(self._briefing.facts, said[-len(new) - CONTEXT :]):
            if event := new.get(mark.event):
                if mark.kind == "reveals":
                    self.told[mark.fact].update((event.sender, *event.audience))
                else:
                    self.asked[mark.fact].add(event.sender)

    def enter(self, sent: Action, facts: Iterable[Fact], view: View) -> None:
        """The agent's own message, which a short memory may drop before its next turn."""
        audience = sent.to or view.others
        for fact in facts:
            self.told[fact.id].update(audience)
        if _asks(sent.text):
            me = self._briefing.name
            self._questions.append(Event(0, view.round, "speak", me, audience, sent.text, sent.to))

    def lacking(self, fact: Fact, view: View) -> list[str]:
        """Those present who may have the fact, and were not seen to get it."""
        has = {*self.told[fact.id], *fact.holders}
        return [name for name in view.present if name not in has and not fact.forbidden_to(name)]

    def unasked(self, view: View) -> Iterator[tuple[str, list[str]]]:
        """Those present to whom the agent has put no question, with what they know about."""
        for name in view.others:
            subjects = [s for s, names in self._briefing.directory.items() if name in names]
            heard = [event for event in self._questions if name in event.audience]
            if any(event.direct or name.casefold() in event.text.casefold() for event in heard):
                continue
            left = [s for s in subjects if not any(terms(s) & terms(e.text) for e in heard)]
            if left or not (subjects or heard):
                yield name, left


def _asks(text: str) -> bool:
    return any(mark in text for mark in "?？؟")
