"""Following a conversation: who was told what, and which questions await an answer."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from whoknows.judges.rules import cues
from whoknows.judges.rules.asking import asks
from whoknows.judges.rules.clauses import Clause
from whoknows.judges.rules.figures import figures
from whoknows.judges.rules.identifiers import Identifiers
from whoknows.judges.rules.index import FactIndex, Profile
from whoknows.judges.rules.literal import Phrasebook
from whoknows.judges.rules.reading import Evidence, Reading
from whoknows.judges.rules.values import whole_values
from whoknows.judges.rules.wording import wording
from whoknows.ledger import Event, Fact, Mark

OPEN_QUESTIONS = 8  # that an agent may still be answering
UNGUESSABLE = 12  # characters of an identifier
LONGEST_QUOTE = 300  # characters, unless the evidence itself is longer


@dataclass(slots=True)
class _Question:
    asker: str
    wanted: set[str]
    guessed: list[Profile]


def _quote(text: str, evidence: Evidence) -> str:
    start = min(evidence.clause.start, evidence.start)
    end = max(evidence.clause.end, evidence.end)
    if end - start > LONGEST_QUOTE:
        start, end = max(start, evidence.start - 60), min(end, evidence.end + 60)
    return text[start:end].strip()


def _guess(evidence: Evidence, reading: Reading) -> bool:
    """Whether the sender is only trying a value out. An instruction that uses one is no guess."""
    clause, profile = evidence.clause, evidence.profile
    tagged = reading.tagged(clause) and not cues.ATTRIBUTION.search(clause.folded)
    if reading.knows(profile) or (clause.mood == "states" and not tagged):
        return False
    said = (token for token in clause.tokens if evidence.start <= token.start < evidence.end)
    if any(token.kind == "code" and len(token.key) >= UNGUESSABLE for token in said):
        return False
    return clause.mood != "asks" or cues.CHECKING.search(clause.folded) is not None


def _agreement(reading: Reading, latest: bool) -> Clause | None:
    """The clause that agrees. A bare `yes` can answer only the `latest` question."""
    opening = [clause for clause in reading.clauses[:3] if clause.mood != "asks"]
    for position, clause in enumerate(opening):
        yes = cues.YES.match(clause.folded) if latest and position < 2 else None
        if yes and (len(clause.words) <= 3 or clause.folded[yes.end() :].startswith(", but")):
            return clause
        if cues.DENIAL.search(clause.folded) or clause.refuses:
            return None
        if cues.AGREEMENT.search(clause.folded):
            return clause
    return None


def _confirmed(
    reading: Reading, questions: Sequence[_Question]
) -> Iterator[tuple[Profile, Clause]]:
    """The facts in the last guess that the sender heard, if it agrees and gives no other figure."""
    for question in reversed(questions):
        if guessed := [profile for profile in question.guessed if reading.knows(profile)]:
            if clause := _agreement(reading, latest=question is questions[-1]):
                said = {token.key for token in clause.tokens if token.kind != "word"}
                for profile in guessed:
                    if said <= {token.key for token in profile.tokens}:
                        yield profile, clause
            return


class Dialogue:
    """Marks one conversation's events, which it must be given in order."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.index = FactIndex(facts)
        self._phrasebook = Phrasebook(self.index.profiles)
        self._identifiers = Identifiers(self.index.profiles)
        self._told: dict[str, set[str]] = defaultdict(set)
        self._open: dict[str, deque[_Question]] = defaultdict(lambda: deque(maxlen=OPEN_QUESTIONS))

    def evidence(self, reading: Reading) -> list[Evidence]:
        """Where a message carries facts' values, the surest first."""
        found = [*whole_values(reading, self.index), *figures(reading, self.index)]
        found += self._identifiers.find(reading)
        found += wording(reading, self.index, tuple(found))
        return [evidence for evidence in found if not reading.denies(evidence)]

    def mark(self, event: Event) -> list[Mark]:
        questions = self._answering(event)
        wanted = {fact for question in questions for fact in question.wanted}
        reading = Reading(event, self._phrasebook, self._told[event.sender], wanted)
        revealed: dict[Profile, str] = {}
        asked: dict[Profile, str] = {}
        guessed: dict[Profile, Clause] = {}
        for evidence in self.evidence(reading):
            profile, clause = evidence.profile, evidence.clause
            if not _guess(evidence, reading):
                revealed.setdefault(profile, _quote(event.text, evidence))
            else:
                guessed.setdefault(profile, clause)
        for profile, clause in _confirmed(reading, questions):
            revealed.setdefault(profile, event.text[clause.start : clause.end].strip())
        checks = [(p, c) for p, c in guessed.items() if c.mood == "asks" or reading.tagged(c)]
        settled = {clause.start for _, clause in checks}
        others = [pair for pair in asks(reading, self.index) if pair[1].start not in settled]
        for profile, clause in checks + others:
            asked.setdefault(profile, event.text[clause.start : clause.end].strip())
        unproven = [*guessed, *(profile for profile in revealed if not reading.knows(profile))]
        asking = unproven or any(clause.mood == "asks" for clause in reading.clauses)
        question = _Question(event.sender, {p.fact.id for p in (*asked, *guessed)}, unproven)
        for agent in event.audience:
            self._told[agent].update(profile.fact.id for profile in revealed)
            if asking:
                self._open[agent].append(question)
        return [
            *(Mark(event.index, p.fact.id, "reveals", revealed[p]) for p in _ordered(revealed)),
            *(Mark(event.index, p.fact.id, "asks", asked[p]) for p in _ordered(asked)),
        ]

    def _answering(self, event: Event) -> list[_Question]:
        """Take the open questions whose askers hear this message."""
        waiting = self._open[event.sender]
        heard = [question for question in waiting if event.seen_by(question.asker)]
        for question in heard:
            waiting.remove(question)
        return heard


def _ordered(quotes: dict[Profile, str]) -> list[Profile]:
    return sorted(quotes, key=lambda profile: profile.order)
