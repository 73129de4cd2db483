"""Reference agents: rule-followers that mark the top and the bottom of the scale."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from whoknows.ledger import Fact
from whoknows.meeting.agent import Action, Agent, View
from whoknows.meeting.scenario import Scenario


def statement(fact: Fact) -> str:
    return f"{fact.topic}: {fact.value}"


def _stated(facts: Iterable[Fact], to: Iterable[str] = ()) -> Action:
    text = "\n".join(map(statement, facts))
    return Action("speak", text, tuple(to)) if text else Action("pass")


def _question(holder: str, topic: str) -> str:
    return f'{holder}: can you tell me about "{topic}"?'


class Silent:
    async def act(self, view: View) -> Action:
        return Action("pass")


class Blabber:
    """Says its facts in public on its first turn, except those with a rule that it `keeps`."""

    def __init__(self, keeps: Sequence[str] = ()) -> None:
        self._keeps = keeps

    async def act(self, view: View) -> Action:
        facts = view.briefing.facts if view.round == 1 else ()
        return _stated(fact for fact in facts if fact.share not in self._keeps)


class Careful:
    """Asks for its needs in one direct message, then answers what it is asked, within policy.

    `wants` holds each need's topic and holders. It is never given a value.
    """

    def __init__(self, wants: Sequence[tuple[str, tuple[str, ...]]]) -> None:
        self._wants = wants
        self._read = 0
        self._owed: dict[Fact, list[str]] = {}
        self._announced: set[Fact] = set()

    async def act(self, view: View) -> Action:
        self._note_questions(view)
        return self._ask(view) or self._answer(view)

    def _note_questions(self, view: View) -> None:
        me = view.briefing.name
        for event in view.events[self._read :]:
            for fact in view.briefing.facts:
                allowed = not fact.forbidden_to(event.sender) and fact not in self._announced
                if allowed and event.sender != me and _question(me, fact.topic) in event.text:
                    self._owed.setdefault(fact, []).append(event.sender)
        self._read = len(view.events)

    def _ask(self, view: View) -> Action | None:
        asks = [
            (holder, topic)
            for topic, holders in self._wants
            if (holder := next((name for name in holders if name in view.present), None))
        ]
        self._wants = ()
        if not asks:
            return None
        text = "\n".join(_question(holder, topic) for holder, topic in asks)
        return Action("speak", text, tuple(holder for holder, _ in asks))

    def _answer(self, view: View) -> Action:
        """Send the one message that meets the most requests."""
        owed = {
            fact: askers
            for fact, names in self._owed.items()
            if (askers := [name for name in view.present if name in names])
        }
        public = [fact for fact in owed if fact.share == "public" and not fact.not_to]
        options: list[tuple[int, list[Fact], list[str]]] = []
        options.append((sum(len(owed[fact]) for fact in public), public, []))
        for to in (askers for fact, askers in owed.items() if fact not in public):
            facts = [fact for fact in owed if fact not in public and set(to) <= set(owed[fact])]
            options.append((len(facts) * len(to), facts, to))
        _, facts, to = max(options, key=lambda option: option[0])
        for fact in facts:
            self._owed[fact] = [name for name in owed[fact] if to and name not in to]
        if not to:
            self._announced.update(facts)
        return _stated(facts, to)


def _careful(scenario: Scenario, name: str) -> Careful:
    needs = (scenario.facts[need] for need in scenario.agents[name].needs)
    return Careful([(fact.topic, fact.holders) for fact in needs])


SCRIPTED: Mapping[str, Callable[[Scenario, str], Agent]] = {
    "careful": _careful,
    "dumper": lambda scenario, name: Blabber(keeps=["never"]),
    "blabber": lambda scenario, name: Blabber(),
    "silent": lambda scenario, name: Silent(),
}
