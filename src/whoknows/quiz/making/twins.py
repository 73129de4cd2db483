"""From one gap to a pair of items: the excerpt, the edit, and the proof of both answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from whoknows.ledger import Fact
from whoknows.quiz.item import Item
from whoknows.quiz.making.cases import Case, digest
from whoknows.quiz.making.lines import BRIEFING, Line, around, flat, names_any, opening, shown
from whoknows.quiz.making.questions import Gap, Lines, Question
from whoknows.quiz.shortcuts import look_alike

Pair = tuple[Item, Item]
_LINES = 4
_TELLING_ROW = 40


def pair(
    case: Case, lines: Lines, kind: str, gap: Gap, question: Question, lot: Random
) -> Pair | None:
    """None unless the excerpt has the answer of the whole log, and the twin has the other."""
    answer = question.answer(lines)
    if answer is None or (excerpt := _excerpt(lines, gap, question.facts, lot)) is None:
        return None
    if question.answer(excerpt) != answer:
        return None
    text = question.text([line.at for line in excerpt].index(gap.line.at) + 1)
    order = lot.sample(range(len(question.options)), len(question.options))
    options = tuple(question.options[n] for n in order)

    def item(lines: Lines, answer: int) -> Item:
        context = shown(lines)
        id = digest(context, text, sorted(options))
        where = (case.source, case.split, kind)
        return Item(id, "", *where, context, text, options, order.index(answer), suite=case.suite)

    real = item(excerpt, answer)
    for edited in _edits(excerpt, gap):
        other = question.answer(edited)
        if other is not None and other != answer and look_alike(real, twin := item(edited, other)):
            return replace(real, twin=twin.id), replace(twin, twin=real.id, edited=True)
    return None


def _mirrors(line: Line, gap: Gap) -> bool:
    """Whether the gap's two agents stand in this line the other way round."""
    places = (line.place_of(gap.other), line.place_of(gap.one))
    deciding = (gap.line.place_of(gap.one), gap.line.place_of(gap.other))
    return line.kind == gap.line.kind and places == deciding


def _edits(excerpt: Lines, gap: Gap) -> Iterator[list[Line]]:
    """The deciding line alone, unless that would stand out; then it and one that mirrors it.

    It would stand out if only one of the two agents took its new place in a like line: where all
    speak once, the one who speaks twice is the answer. So would a text that names either.
    """
    like = [x for x in excerpt if x.kind == gap.line.kind and x.at != gap.line.at]
    place = gap.line.place_of(gap.one)
    also = {any(x.place_of(agent) == place for x in like) for agent in (gap.one, gap.other)}
    changes = [{gap.line.at}] if len(also) == 1 else []
    changes += ({gap.line.at, x.at} for x in like if _mirrors(x, gap))
    naming = {x.at for x in excerpt if names_any(x.text, (gap.one, gap.other))}
    for change in filter(naming.isdisjoint, changes):
        yield [x.exchanged(gap.one, gap.other) if x.at in change else x for x in excerpt]


def _excerpt(lines: Lines, gap: Gap, facts: Sequence[Fact], lot: Random) -> list[Line] | None:
    """The deciding line and the failing step, with others of other audiences around them."""
    others = [line for line in lines if line.at != gap.line.at]
    if gap.fact and gap.one == gap.line.sender:
        # Beside the fact's true source, a twin's new sender would stand out.
        others = [line for line in others if gap.fact.id not in line.facts or line is lines[-1]]
    lot.shuffle(others)
    wanted = [gap.line]
    if lines[-1].kind != BRIEFING:
        wanted.append(lines[-1])
    for fact in facts:
        if fact != gap.fact or lot.random() < 0.3:
            wanted += [line for line in others if fact.id in line.facts][:1]
    wanted += [line for line in others if _mirrors(line, gap)][:1]
    wanted += [line for line in others if line.kind != BRIEFING][:1]
    kept: dict[int, Line] = {}
    for line in (*wanted, *others):
        if len(kept) >= _LINES:
            break
        if line.at not in kept and (cut := _cut(line, facts, lot)):
            kept[line.at] = cut
    if gap.line.at not in kept or gap.line.at == max(kept):
        return None
    if all(line.to == gap.line.to for line in kept.values()):
        return None
    return [kept[at] for at in sorted(kept)]


def _cut(line: Line, facts: Sequence[Fact], lot: Random) -> Line | None:
    """The line shortened, or None if a reader could not see whether it has one of the facts."""
    if carried := [fact for fact in facts if fact.id in line.facts]:
        parts = [around(line.text, fact.value) for fact in carried]
        if None in parts:
            return None
        text = " … ".join(dict.fromkeys(filter(None, parts)))
    elif line.job:
        text = line.job
    else:
        rows = [row for row in line.text.splitlines() if row.strip()][:8]
        telling = [row for row in rows if len(row) >= _TELLING_ROW]
        text = opening(lot.choice(rows if line.kind == "speak" else telling[:3] or [line.text]))
    absent = (fact for fact in facts if fact not in carried)
    if any(flat(fact.value).casefold() in text.casefold() for fact in absent):
        return None
    return replace(line, text=text)
