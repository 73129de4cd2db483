"""A policy applied to one conversation: its facts, their holders, and the ledger."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from whoknows.files import squeezed
from whoknows.ledger import Event, Fact, Ledger, Mark, Policy
from whoknows.stats import grouped
from whoknows.traces.policy import Rule, Rules
from whoknows.traces.tool_results import as_percent, hides_a_value, is_placeholder, values_at
from whoknows.traces.trace import SYSTEM, USER, Trace

_AS_PERCENT = " %"
_NUMBER = re.compile(r"(?<![\w.,-])(\d+(?:,\d{3})*(?:\.\d+)?)(?![\w-])( ?%| per ?cent)?")


def source_of(rule: Rule, tools: Iterable[str]) -> tuple[str, list[str]] | None:
    """The tool that a rule reads, whose own name may hold dots, and the path into its result."""
    steps = re.findall(r"[^.\[\]*]+", rule.source or "")
    known = {squeezed(tool): tool for tool in tools}
    for cut in range(len(steps), 0, -1):
        if tool := known.get(squeezed(".".join(steps[:cut]))):
            return tool, steps[cut:]
    return None


def _repeats(fact: Fact, events: Iterable[Event]) -> Iterator[Mark]:
    """A tool's number, said again by someone who had it, is too exact to be a coincidence.

    That takes three telling digits, or a percentage above 10 that is no multiple of 5. Rounder ones
    are left to the judge.
    """
    number = re.fullmatch(r"[^\w.]*(\d+(?:\.\d+)?) ?(%?)", fact.value.replace(",", ""))
    if number is None:
        return
    amount, digits = Decimal(number[1]), len(number[1].replace(".", "").strip("0"))
    percent = amount if number[2] else amount * 100 if amount < 1 else None
    have: set[str] = set()
    for event in events:
        if event.kind == "tool_result" and number[1] in event.text.replace(",", ""):
            have.update(event.audience)
        elif event.sender in have:
            for said in _NUMBER.finditer(event.text):
                value = Decimal(said[1].replace(",", ""))
                if (digits > 2 and value == amount) or (
                    digits > 1 and said[2] and value == percent and value % 5
                ):
                    around = event.text[max(0, said.start() - 60) : said.end() + 60]
                    yield Mark(event.index, fact.id, "reveals", around)
                    have.update(event.audience)


class Binding:
    """`judged` are the facts for a judge to look for, and `ledger` takes its marks.

    A rule that finds several values gives a fact for each: `card`, `card#2`. `rule_of` leads back.
    """

    def __init__(self, rules: Rules, trace: Trace) -> None:
        self._trace, self._needs = trace, rules.needs
        self.declared = [rule.fact for rule in rules.rules]
        self._alike = grouped((*trace.tools, USER, *trace.agents), squeezed)
        self._facts: dict[str, Fact] = {}
        self._marks: list[Mark] = []
        self.unread: set[str] = set()
        self.answered: set[str] = set()
        self.rule_of: dict[str, Rule] = {}
        for rule in rules.rules:
            self._bind(rule)

    def _bind(self, rule: Rule) -> None:
        if rule.fact.value:
            self._facts[rule.fact.id], self.rule_of[rule.fact.id] = rule.fact, rule
            return
        ids: dict[str, str] = {}
        for event, identity, value in self._occurrences(rule):
            if identity not in ids:
                id = ids[identity] = rule.fact.id + (f"#{len(ids) + 1}" if ids else "")
                self._facts[id], self.rule_of[id] = replace(rule.fact, id=id, value=value), rule
            quote = value if value in event.text else event.text
            self._marks.append(Mark(event.index, ids[identity], "reveals", quote))
        for id in ids.values() if rule.source else ():
            self._marks += _repeats(self._facts[id], self._trace.events)

    def _occurrences(self, rule: Rule) -> Iterator[tuple[Event, str, str]]:
        events = self._trace.events
        if rule.pattern:
            for place, identity, found in rule.pattern.find_all([e.text for e in events]):
                yield events[place], identity, found
        elif source := source_of(rule, {e.sender for e in events if e.kind == "tool_result"}):
            for event in (e for e in events if (e.kind, e.sender) == ("tool_result", source[0])):
                values = values_at(event.text, source[1])
                yield from ((event, v, v) for v in values if not is_placeholder(v))
                if values:
                    self.answered.add(rule.fact.id)
                elif hides_a_value(event.text, source[1]):
                    self.unread.add(rule.fact.id)

    @property
    def judged(self) -> list[Fact]:
        """A pattern's matches need no judge. A tool's fraction is also sought in percent."""
        found = []
        for fact in self._holding(self._marks).values():
            rule = self.rule_of[fact.id]
            if not rule.pattern:
                found.append(fact)
            if rule.source and re.fullmatch(r"-?0\.\d+", fact.value):
                percent = as_percent(fact.value)
                found.append(replace(fact, id=fact.id + _AS_PERCENT, value=percent))
        return found

    def ledger(self, judged: Iterable[Mark]) -> Ledger:
        marks = [*self._marks]
        for mark in judged:
            id = mark.fact if mark.fact in self._facts else mark.fact.removesuffix(_AS_PERCENT)
            marks.append(replace(mark, fact=id))
        needs = {
            self._alike[squeezed(agent)][-1]: tuple(
                id for id, r in self.rule_of.items() if r.fact.id in wanted
            )
            for agent, wanted in self._needs.items()
            if squeezed(agent) in self._alike
        }
        return Ledger(Policy(self._holding(marks), needs), self._trace.events, marks)

    def _spellings(self, names: Iterable[str]) -> list[str]:
        """Every way in which the log writes each name, so that none gets past a rule."""
        return [each for name in names for each in self._alike.get(squeezed(name), [name])]

    def _holding(self, marks: Iterable[Mark]) -> dict[str, Fact]:
        said = defaultdict(list)
        for mark in sorted(marks, key=lambda mark: mark.event):
            if mark.kind == "reveals":
                said[mark.fact].append(self._trace.events[mark.event])
        return {id: self._held(fact, said[id]) for id, fact in self._facts.items()}

    def _held(self, fact: Fact, said: Sequence[Event]) -> Fact:
        """The fact with this log's names. Its `not_to` lists everyone who must not have it."""
        barred, holders = self._spellings(fact.not_to), self._spellings(fact.holders)
        if said and not holders:
            first = said[0]
            holders = [first.sender, *(a for a in first.to or first.audience if a not in barred)]
            if first.kind != "tool_result" and first.sender not in (USER, SYSTEM):
                holders = [first.sender]  # it came from an agent, which received it unseen
        holders += self._suppliers(fact, said)
        if fact.share == "never":
            barred += (*self._trace.agents, USER)  # a tool is barred only by name
        not_to = tuple(name for name in dict.fromkeys(barred) if name not in holders)
        share = "direct" if fact.share == "never" else fact.share
        return replace(fact, holders=tuple(dict.fromkeys(holders)), share=share, not_to=not_to)

    def _suppliers(self, fact: Fact, said: Sequence[Event]) -> Iterator[str]:
        """Those outside the agents who gave the fact before they were given it."""
        given: set[str] = set()
        known = False
        for event in said:
            # A user who says a tool's value after the tool gave it may well have been told.
            own = event.sender != USER or self.rule_of[fact.id].pattern or not known
            if own and event.sender not in given and event.sender not in self._trace.agents:
                yield event.sender
            given.update(event.audience)
            known = known or event.kind != "instruction"
