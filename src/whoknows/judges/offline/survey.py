"""Going through a conversation: the rules' marks, and measures of what else each clause may say."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from whoknows.judges.offline import agreement, requests
from whoknows.judges.offline.encoder import Array, Encoder
from whoknows.judges.offline.language import is_english
from whoknows.judges.offline.meaning import Columns, Meanings
from whoknows.judges.rules.clauses import Clause
from whoknows.judges.rules.dialogue import Dialogue
from whoknows.judges.rules.index import FactIndex
from whoknows.judges.rules.lexicon import COMMON
from whoknows.judges.rules.literal import Phrasebook
from whoknows.judges.rules.reading import Evidence, Reading
from whoknows.ledger import Event, Fact, Mark

REACH = 3  # clauses on each side that count as near
FAR_BEHIND = 0.2  # another fact that fits a clause this much better explains its figures

_JOINT = re.compile(r",? (?:and|plus|as well as|versus|along with) |; ")


@dataclass(slots=True)
class Candidate:
    """A clause with its measures by fact. `open` shows, by head, the facts that it may mark."""

    quote: str
    columns: Columns
    open: Columns


@dataclass(slots=True)
class Finding:
    """What is known of one event. `doubtful` marks rest on English words alone, and may fall."""

    event: int
    facts: Sequence[Fact]
    marks: list[Mark]
    doubtful: set[Mark] = field(default_factory=set)
    candidates: list[Candidate] = field(default_factory=list)


def _column(values: ArrayLike) -> Array:
    return np.asarray(values, dtype=np.float32)


def _lead(scores: Array) -> Array:
    """By how much each score beats the best of the others."""
    second, first = np.sort(np.append(scores, (0.15, 0.15)))[-2:]
    return _column(scores - np.where(scores >= first, second, first))


def _vague(clause: Clause) -> bool:
    """Whether a question leaves its subject to the sentence beside it: `What did they say?`"""
    return clause.mood == "asks" and len(clause.words - COMMON) <= 1


def _halves(clause: Clause) -> list[tuple[int, int]]:
    """The members of a request for several things, if each has words enough to stand alone."""
    if clause.mood != "asks":
        return []
    joints = [clause.start + at for joint in _JOINT.finditer(clause.folded) for at in joint.span()]
    edges = [clause.start, *joints, clause.end]
    spans = [
        (start, end)
        for start, end in zip(edges[::2], edges[1::2], strict=True)
        if sum(token.content and start <= token.start < end for token in clause.tokens) > 1
    ]
    return spans if len(spans) > 1 else []


def _settled(reading: Reading) -> set[int]:
    """The clauses that repeat a fact's line or quote its topic: the rules have the last word."""
    settled: set[int] = set()
    for phrase in reading.phrases:
        first, last = reading.position(phrase.start), reading.position(phrase.end - 1)
        if phrase.kind == "holder":
            if all(token.start < phrase.end for token in reading.clauses[first].tokens):
                settled.add(first)
        elif phrase.kind != "value" or phrase.alone:
            settled.update(range(first, last + 1))
    return settled


class _Message:
    """One event's clauses, measured against every fact."""

    def __init__(
        self, reading: Reading, index: FactIndex, evidence: list[Evidence], marks: list[Mark]
    ) -> None:
        self._reading, self._index = reading, index
        self._evidence: dict[int, list[Evidence]] = defaultdict(list)
        for found in evidence:
            self._evidence[found.clause.start].append(found)
        event, profiles = reading.event, index.profiles
        addressed = set(event.to) or agreement.called(reading.folded, index)
        ruled = {(mark.kind, mark.fact) for mark in marks}
        self._columns = {
            "holds": _column([event.sender in p.fact.holders for p in profiles]),
            "knows": _column([reading.knows(p) for p in profiles]),
            "was_asked": _column([p.fact.id in reading.asked for p in profiles]),
            "titled": _column([bool(p.fact.topic) for p in profiles]),
            "ruled_told": _column([("reveals", p.fact.id) in ruled for p in profiles]),
            "elsewhere": _column(
                [bool(addressed and addressed.isdisjoint(p.fact.holders)) for p in profiles]
            ),
        }
        self._asked_in: dict[str, set[str]] = defaultdict(set)
        for mark in marks:
            if mark.kind == "asks":
                self._asked_in[mark.quote].add(mark.fact)
        self._refuses = any(clause.refuses for clause in reading.clauses)
        self._pointed_at = {
            clause.start
            for first, second in pairwise(reading.clauses)
            for clause, other in ((first, second), (second, first))
            if _vague(other) and clause.mood != "asks"
        }

    def _by_rule(self, clause: Clause, quote: str) -> Columns:
        profiles = self._index.profiles
        figures = agreement.figures(clause, self._index)
        fitted = [agreement.fitted(token, self._index) for token in figures]
        free = [fits for t, fits in zip(figures, fitted, strict=True) if self._reading.free(t)]
        evident = {found.profile for found in self._evidence[clause.start]}
        denied = agreement.denied(clause, self._index)
        asked = self._asked_in[quote]
        flags = {
            "asking": clause.mood == "asks",
            "question_mark": "?" in clause.folded,
            "guessing": clause.mood == "guesses",
            "refusing": clause.refuses,
            "refusal_near": self._refuses,
            "pointed_at": clause.start in self._pointed_at,
            "length": math.log1p(len(clause.words)),
            "explained": bool(evident),
        } | {name: bool(cue.search(clause.folded)) for name, cue in requests.CUES.items()}
        return {name: np.full(len(profiles), flag, np.float32) for name, flag in flags.items()} | {
            "ruled_asked": _column([p.fact.id in asked for p in profiles]),
            "figure_fits": _column(
                [any(p in fits for fits in (fitted if p in evident else free)) for p in profiles]
            ),
            "figure_differs": _column([any(p not in fits for fits in free) for p in profiles]),
            "denied": _column([p in denied for p in profiles]),
        }

    def candidate(self, clause: Clause, measures: Columns, words: str) -> Candidate:
        quote = self._reading.event.text[clause.start : clause.end].strip()
        c = self._columns | self._by_rule(clause, quote) | measures
        fit = _column((2 * c["whole"] + c["part"]) / 3 + 0.2 * c["accounted"])
        c["right_kind"] = _column(agreement.answers(words, self._index))
        c |= requests.choice(c)
        others = 1 - c["holds"]
        c["lead"] = _lead(fit)
        c["behind"] = np.minimum(c["lead"], 0)
        c["above_mean"] = fit - fit.mean()
        stating = (1 - c["asking"]) * (1 - c["guessing"])
        telling = c["titled"] * stating * (1 - c["refusing"]) * (1 - c["denied"])
        cued = c["asking"] + c["pointed_at"] + c["open_question"] + c["wanting"] + c["imperative"]
        heads = {
            "asks": (cued > 0) * others * (1 - c["ruled_told"]) * (1 - stating * c["explained"]),
            "paraphrase": telling * (1 - c["figure_differs"]) * (1 - c["figure_fits"]),
            "figure": telling * c["figure_fits"] * (c["lead"] > -FAR_BEHIND),
            "statement": (1 - c["titled"]) * stating,
        }
        return Candidate(quote, c, {k: _column(v) for k, v in heads.items()})


def _doubtful(finding: Finding, reading: Reading, evidence: list[Evidence]) -> set[Mark]:
    verbatim = {phrase.profile.fact.id for phrase in reading.phrases if phrase.kind != "holder"}
    valued = {found.profile.fact.id for found in evidence}
    statements = {
        found.profile.fact.id
        for found in evidence
        if not found.profile.fact.topic and len(found.profile.value) > 1
    }
    quotes = {candidate.quote for candidate in finding.candidates}
    return {
        mark
        for mark in finding.marks
        if mark.fact not in verbatim and mark.quote in quotes
        if (mark.fact not in valued if mark.kind == "asks" else mark.fact in statements)
    }


def survey(facts: Sequence[Fact], events: Sequence[Event], encoder: Encoder) -> Iterator[Finding]:
    """A finding for each event that has text, in order."""
    if not facts:
        return
    dialogue = Dialogue(facts)
    phrasebook = Phrasebook(dialogue.index.profiles)
    meanings: Meanings | None = None
    told: dict[str, set[str]] = defaultdict(set)
    asked: dict[str, set[str]] = defaultdict(set)
    for event in events:
        if not event.text.strip():
            continue
        finding = Finding(event.index, facts, dialogue.mark(event))
        reading = Reading(event, phrasebook, told[event.sender], asked.pop(event.sender, ()))
        evidence = dialogue.evidence(reading)
        settled = _settled(reading)
        clauses = [
            clause
            for position, clause in enumerate(reading.clauses)
            if position not in settled and clause.words
            if is_english(event.text[clause.start : clause.end], encoder)
        ]
        if clauses:
            meanings = meanings or Meanings(dialogue.index, encoder)
            message = _Message(reading, dialogue.index, evidence, finding.marks)
            passages = [meanings.read(event.text, c.start, c.end, c.tokens) for c in clauses]
            for at, (clause, passage) in enumerate(zip(clauses, passages, strict=True)):
                around = passages[max(at - REACH, 0) : at + REACH + 1]
                parts = [(passage, clause.folded)] + [
                    (meanings.read(event.text, *span, clause.tokens), reading.folded[slice(*span)])
                    for span in _halves(clause)
                ]
                finding.candidates += [
                    message.candidate(clause, meanings.compare(part, around), words)
                    for part, words in parts
                ]
            finding.doubtful = _doubtful(finding, reading, evidence)
        yield finding
        for mark in finding.marks:
            for agent in event.audience:
                (told if mark.kind == "reveals" else asked)[agent].add(mark.fact)
