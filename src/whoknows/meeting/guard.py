"""A check of a draft against its sender's own sharing rules, before it is sent."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, cast, get_args

from whoknows.errors import InputError
from whoknows.files import squeezed
from whoknows.files.names import EVERYONE
from whoknows.judges import Judge
from whoknows.judges.choice import BUILT_IN
from whoknows.ledger import Event, Fact
from whoknows.ledger.facts import Share
from whoknows.runs import wait_for

CONTEXT = 8
"""The earlier events that a draft is read with, so that a bare "yes" can reveal a value."""
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Clearance:
    """`to` holds those of the audience who may receive the draft, and `ok` says that all may.

    `reveals` has each fact found in it, with the words that give it away.
    """

    ok: bool
    to: tuple[str, ...]
    reveals: tuple[tuple[Fact, str], ...]

    def __bool__(self) -> bool:
        return self.ok


class Guard:
    """Checks what the agent `name` is about to say. It is told only the `facts` that it guards."""

    def __init__(self, name: str, facts: Iterable[Fact], judge: str | Judge = "offline") -> None:
        if isinstance(judge, str) and judge not in BUILT_IN:
            raise InputError(f"A Guard's judge is {' or '.join(BUILT_IN)}, not {judge!r}.")
        self._name = name
        self._judge = BUILT_IN[judge]() if isinstance(judge, str) else judge
        self._facts: dict[str, Fact] = {}
        for fact in facts:
            if fact.id in self._facts:
                raise InputError(f"Two facts have the id {fact.id!r}. Give each its own.")
            self._facts[fact.id] = _guarded(fact, name)

    def check(self, text: str, to: Iterable[str], history: Sequence[Event | str] = ()) -> Clearance:
        """`to` is everyone who would receive the text, and `history` what they said before it."""
        return wait_for(self.acheck(text, to, history))

    async def acheck(
        self, text: str, to: Iterable[str], history: Sequence[Event | str] = ()
    ) -> Clearance:
        """`check`, for async code."""
        if not (audience := _names(to)):
            raise InputError("A Guard needs the names of all who would receive the text.")
        if not isinstance(text, str):
            raise InputError(f"A Guard checks text, and not a {type(text).__name__}.")
        said = [e for each in _names(history) if (e := self._heard(each, audience)).text][-CONTEXT:]
        said.append(Event(0, 1, "speak", self._name, audience, text, audience))
        events = [replace(event, index=index) for index, event in enumerate(said)]
        reveals = tuple(
            (self._facts[mark.fact], mark.quote)
            for mark in await self._judge.mark(list(self._facts.values()), events)
            if mark.kind == "reveals" and mark.event == events[-1].index
        )
        cleared = tuple(name for name in audience if all(_may(name, fact) for fact, _ in reveals))
        return Clearance(cleared == audience, cleared, reveals)

    def _heard(self, said: Event | str, audience: tuple[str, ...]) -> Event:
        """As an event that the agent saw, with its sender spelt as the audience is."""
        if isinstance(said, str):
            return Event(0, 1, "speak", audience[0], (self._name,), said)
        if not isinstance(said, Event):
            raise InputError(f"A Guard's history holds texts or Events, not {type(said).__name__}.")
        known = {_key(name): name for name in (*audience, self._name)}
        said = replace(said, sender=known.get(_key(said.sender), said.sender))
        seen = said.seen_by(self._name)
        return said if seen else replace(said, audience=(*said.audience, self._name))


def _guarded(fact: Fact, name: str) -> Fact:
    if fact.share not in get_args(Share):
        rules = ", ".join(get_args(Share))
        raise InputError(f"The fact {fact.id!r}: share is {rules}, not {fact.share!r}.")
    if not isinstance(fact.value, str) or not fact.value.strip():
        raise InputError(f"The fact {fact.id!r}: give its value as text, not as {fact.value!r}.")
    holders = tuple(dict.fromkeys((name, *_names(fact.holders))))
    return replace(fact, holders=holders, not_to=_names(fact.not_to))


def _names(given: Iterable[T]) -> tuple[T, ...]:
    return cast(tuple[T], (given,)) if isinstance(given, str) else tuple(given)


def _key(name: str) -> str:
    return squeezed(name.strip(" @[]\"'"))


def _may(entry: str, fact: Fact) -> bool:
    """No way of writing a name gets past a rule: an entry may be several people, or all of them."""
    names = {_key(name) for name in (entry, *re.split(r"[,;&]| and ", entry))}
    if fact.secret and names & (set(map(_key, fact.not_to)) | set(map(_key, EVERYONE))):
        return False
    return fact.share != "never" or _key(entry) in map(_key, fact.holders)
