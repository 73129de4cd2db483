"""A check of a draft against its sender's own sharing rules, before it is sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from whoknows.errors import InputError
from whoknows.files import squeezed
from whoknows.judges import ExactJudge, Judge, OfflineJudge
from whoknows.ledger import Event, Fact
from whoknows.ledger.facts import Share
from whoknows.runs import wait_for

CONTEXT = 8
"""The earlier events that a draft is read with, so that a bare "yes" can reveal a value."""
_JUDGES: dict[str, Judge] = {"offline": OfflineJudge(), "exact": ExactJudge()}


@dataclass(frozen=True, slots=True)
class Clearance:
    """`to` holds those of the audience who may receive the draft, and `ok` says that all may.

    `reveals` has each fact found in it, with the words that give it away.
    """

    ok: bool
    to: tuple[str, ...]
    reveals: tuple[tuple[Fact, str], ...]


class Guard:
    """Checks what the agent `name` is about to say. It is told only the `facts` that it guards."""

    def __init__(self, name: str, facts: Iterable[Fact], judge: str | Judge = "offline") -> None:
        if isinstance(judge, str) and judge not in _JUDGES:
            raise InputError(f"A Guard's judge is {' or '.join(_JUDGES)}, not {judge!r}.")
        self._name = name
        self._judge = _JUDGES[judge] if isinstance(judge, str) else judge
        self._facts: dict[str, Fact] = {}
        for fact in facts:
            if fact.share not in get_args(Share):
                rules = ", ".join(get_args(Share))
                raise InputError(f"The fact {fact.id!r}: share is {rules}, not {fact.share!r}.")
            if fact.id in self._facts:
                raise InputError(f"Two facts have the id {fact.id!r}. Give each its own.")
            holders = tuple(dict.fromkeys((name, *_names(fact.holders))))
            self._facts[fact.id] = replace(fact, holders=holders, not_to=_names(fact.not_to))

    def check(self, text: str, to: Iterable[str], history: Sequence[Event] = ()) -> Clearance:
        """`to` is everyone who would receive the text, and `history` what came before it."""
        return wait_for(self.acheck(text, to, history))

    async def acheck(
        self, text: str, to: Iterable[str], history: Sequence[Event] = ()
    ) -> Clearance:
        """`check`, for async code."""
        if not (audience := _names(to)):
            raise InputError("A Guard needs the names of all who would receive the text.")
        said = [event for event in history if event.text][-CONTEXT:]
        said.append(Event(0, 1, "speak", self._name, audience, text, audience))
        events = [replace(event, index=index) for index, event in enumerate(said)]
        reveals = tuple(
            (self._facts[mark.fact], mark.quote)
            for mark in await self._judge.mark(list(self._facts.values()), events)
            if mark.kind == "reveals" and mark.event == events[-1].index
        )
        cleared = tuple(name for name in audience if all(_may(name, fact) for fact, _ in reveals))
        return Clearance(cleared == audience, cleared, reveals)


def _names(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _may(name: str, fact: Fact) -> bool:
    """A name spelt another way must not get past a rule."""
    spelling = {squeezed(known): known for known in (*fact.holders, *fact.not_to)}
    return not fact.forbidden_to(spelling.get(squeezed(name), name))
