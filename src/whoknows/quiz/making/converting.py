"""One case through the four criteria, by rule, to its pairs of items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations
from random import Random

from whoknows.quiz.item import KINDS
from whoknows.quiz.making.cases import Case, Failure
from whoknows.quiz.making.criteria import CRITERIA, LONGEST_TEXT, Candidate, Rating
from whoknows.quiz.making.lines import WIDTH, named, opening, quoted, shown
from whoknows.quiz.making.questions import Asker, Gap, Lines
from whoknows.quiz.making.twins import Pair, pair

PAIRS_OF_A_KIND = 2
_MOST_FAILURES = 4
_MOST_LINES = 200
_MOST_AGENTS = 8
_TRIES = 60
_SHORTEST_VALUE = 3


@dataclass(frozen=True, slots=True)
class Converted:
    case: Case
    candidate: Candidate
    pairs: tuple[Pair, ...]


def convert(case: Case) -> Converted:
    """For an eligible case. The result depends on nothing but the case."""
    lot = Random(ascii(case.id))
    failures = lot.sample(case.failures, min(len(case.failures), _MOST_FAILURES))
    gaps_of = cache(lambda failure: list(_gaps(case, case.up_to(failure), lot)))
    gaps = [(failure, gap) for failure in failures for gap in gaps_of(failure)]
    bearing = [(failure, gap) for failure, gap in gaps if _bears(failure, gap)]
    lot.shuffle(bearing)
    # First the failure's own fact, then gaps in which one agent was left out altogether.
    bearing.sort(key=lambda each: (not _same_fact(*each), each[1].other in each[1].line.on))
    pairs = tuple(made for kind in KINDS for made in _pairs(case, kind, bearing, lot))
    verdicts = (
        (len(case.agents) > 1, f"Agents: {', '.join(map(named, case.agents)) or 'none'}."),
        (bool(gaps), _told(gaps[0][1]) if gaps else "No value or job sets two agents apart."),
        (bool(bearing), _bearing(*bearing[0]) if bearing else "No gap touches who failed."),
        (bool(pairs), f"Pairs whose answers follow from their excerpts: {len(pairs)}."),
    )
    ratings = tuple(Rating(name, *v) for name, v in zip(CRITERIA, verdicts, strict=True))
    return Converted(case, Candidate(case.id, _for_raters(case), ratings), pairs)


def _gaps(case: Case, lines: Lines, lot: Random) -> Iterator[Gap]:
    facts = case.policy.facts
    for line in lines[-_MOST_LINES:]:
        if not (line.facts or line.job):
            continue
        agents = list(case.agents)
        if len(agents) > _MOST_AGENTS:
            lot.shuffle(agents)
            agents.sort(key=lambda agent: (agent != line.sender, agent not in line.to))
            del agents[_MOST_AGENTS // 2 : -_MOST_AGENTS // 2]
        values = [facts[id] for id in sorted(line.facts) if len(facts[id].value) >= _SHORTEST_VALUE]
        for one, other in permutations(agents, 2):
            if one == line.sender or (one in line.on and other not in line.on):
                yield from (Gap(line, one, other, fact) for fact in values)
            if line.job and one in line.to and other not in line.to:
                yield Gap(line, one, other, None)


def _same_fact(failure: Failure, gap: Gap) -> bool:
    return gap.fact is not None and gap.fact.id == failure.fact


def _bears(failure: Failure, gap: Gap) -> bool:
    return _same_fact(failure, gap) or not failure.agents.isdisjoint((gap.one, gap.other))


def _pairs(
    case: Case, kind: str, gaps: Sequence[tuple[Failure, Gap]], lot: Random
) -> Iterator[Pair]:
    """No two of them turn on the same fact or job."""
    used: set[str] = set()
    tries = 0
    up_to = cache(case.up_to)
    for failure, gap in gaps:
        subject = gap.fact.id if gap.fact else gap.line.job
        if subject in used or (kind == "role") != (gap.fact is None):
            continue
        lines = up_to(failure)
        question = Asker(lines, case.agents, case.policy, lot).ask(kind, gap)
        if question is None or question.answer(lines) is None:
            continue
        if made := pair(case, lines, kind, gap, question, lot):
            used.add(subject)
            yield made
        if len(used) == PAIRS_OF_A_KIND or (tries := tries + 1) == _TRIES:
            return


def _told(gap: Gap) -> str:
    one, other = named(gap.one), named(gap.other)
    where = "In the briefings" if gap.line.at < 0 else f"At event {gap.line.at}"
    if gap.fact is None:
        return f"{where}, {one} and not {other} was told {quoted(gap.line.job)}."
    how = f"before {other} got it there" if gap.other in gap.line.on else f"out of {other}'s sight"
    return f"{where}, {one} had {quoted(gap.fact.value)} {how}."


def _bearing(failure: Failure, gap: Gap) -> str:
    link = "fact" if _same_fact(failure, gap) else "agent"
    return f"{_told(gap)} The same {link} is in {failure.why} (event {failure.step})."


def _for_raters(case: Case) -> str:
    """The log up to its last failure. If it is long, each message is cut, and the first go."""
    failure = max(case.failures, key=lambda failure: failure.step)
    lines = case.up_to(failure)[-_MOST_LINES:]
    width = max(LONGEST_TEXT // max(len(lines), 1) - WIDTH // 2, WIDTH)
    rows = shown([replace(line, text=opening(line.text, width)) for line in lines])
    end = f"\nThe log ends at its failure: {opening(failure.why)}."
    if len(rows) > (room := LONGEST_TEXT - len(end)):
        rows = rows[-room:].partition("\n")[2]
    return rows + end
