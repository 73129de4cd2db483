"""Hides secrets' values in what an audit prints and writes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from whoknows.ledger import Event, Fact, Ledger, Mark, Policy
from whoknows.traces.patterns import NAMED
from whoknows.traces.tool_results import as_percent

_Span = tuple[int, int, str]
_FIGURE = re.compile(r"\d(?:[\d,.]*\d)?")
_AMOUNT = re.compile(
    r"(?<![A-Za-z]-)(?<!\d)\d(?:[\d,.' ]*\d)?(?:[kKmMbB]n?\b| ?(?:thousand|million|billion)\b)?"
)
_SPELT = re.compile(
    r"(?i)\b(point (one|two|three|four|five|six|seven|eight|nine)|\w+teen|hundred|thousand"
    r"|[mb]illion|(twen|thir|for|fif|six|seven|eigh|nine)ty)\b"
)
_ALWAYS = ("card", "api_key")


def _label(id: str) -> str:
    return f"[secret:{id}]"


class Mask:
    """Hides a secret's value and its longer figures anywhere, and whatever a judge took for it.

    Card numbers and API keys are hidden even if no policy names them.
    """

    def __init__(self, ledger: Ledger, secrets: Mapping[str, Fact]) -> None:
        self._ledger, self._secrets = ledger, secrets
        self._marks: dict[int, list[Mark]] = defaultdict(list)
        for mark in ledger.marks:
            if mark.fact in secrets:
                self._marks[mark.event].append(mark)
        forms = {form: f.id for f in secrets.values() for form in _forms(f.value)}
        self._owners = {_bare(form): id for form, id in forms.items()}
        longest_first = map(_however_spaced, sorted(forms, key=len, reverse=True))
        edged = rf"(?:(?<![a-z0-9])|(?<=\\[nt]))(?:{'|'.join(longest_first)})(?![0-9])"
        self._literal = re.compile(edged, re.IGNORECASE) if self._owners else None
        self._cache: dict[int, list[_Span]] = {}

    def text(self, text: str) -> str:
        return _covered(text, sorted(self._anywhere(text)), 0, len(text))

    def quote(self, index: int, quote: str) -> str:
        text = self._ledger.events[index].text
        start = text.find(quote)
        if start < 0:
            return self.text(quote)
        return _covered(text, self._spans(index), start, start + len(quote))

    def event(self, event: Event) -> Event:
        return replace(event, text=self.quote(event.index, event.text))

    def ledger(self) -> Ledger:
        policy = self._ledger.policy
        facts = {
            id: replace(
                fact,
                topic=self.text(fact.topic),
                value=_label(id) if id in self._secrets else self.text(fact.value),
            )
            for id, fact in policy.facts.items()
        }
        marks = [replace(m, quote=self.quote(m.event, m.quote)) for m in self._ledger.marks]
        events = [self.event(event) for event in self._ledger.events]
        return Ledger(Policy(facts, policy.needs), events, marks)

    def _anywhere(self, text: str) -> Iterator[_Span]:
        for match in self._literal.finditer(text) if self._literal else ():
            if not (match[0][-1].isalpha() and text[match.end() : match.end() + 1].isalpha()):
                yield *match.span(), self._owners.get(_bare(match[0]), "")
        for name in _ALWAYS:
            for _, found in NAMED[name].find(text):
                yield from _places(text, found, name)

    def _spans(self, index: int) -> list[_Span]:
        if index not in self._cache:
            text = self._ledger.events[index].text
            spans = list(self._anywhere(text))
            for mark in self._marks.get(index, ()):
                for start, end, id in _places(text, mark.quote, mark.fact):
                    spans += (
                        (start + a, start + b, id) for a, b in self._telling(mark, end - start)
                    )
            self._cache[index] = sorted(spans, key=lambda span: (span[0], -span[1]))
        return self._cache[index]

    def _telling(self, mark: Mark, length: int) -> list[tuple[int, int]]:
        """The parts of a quote to hide: its amounts if the secret is one, else all of it."""
        value = self._secrets[mark.fact].value
        if self._ledger.events[mark.event].kind == "tool_result" and value in mark.quote:
            return []  # the value itself is hidden anyway, and the other fields are no secret
        amounts = [match.span() for match in _AMOUNT.finditer(mark.quote)]
        if _SPELT.search(_AMOUNT.sub("", mark.quote)) and _FIGURE.search(value):
            return [(0, length)]
        if value.lower() in mark.quote.lower():
            return amounts if _FIGURE.search(value) else []
        only_an_amount = re.fullmatch(r"\W*[\d,.' ]+\W*(?:[^\W\d]+ ?){0,2}", value)
        return amounts if mark.kind == "asks" or (amounts and only_an_amount) else [(0, length)]


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


def _however_spaced(form: str) -> str:
    """An expression for a text, with any separators between its parts if it is long enough."""
    if len(_bare(form)) < 7:
        return re.escape(form)
    lead = r"(?:[$€£+(])?" if not form[0].isalnum() else ""
    return lead + r"[\W_]{0,3}".join(re.findall(r"[^\W_]+", form))


def _forms(value: str) -> Iterator[str]:
    yield value
    if re.fullmatch(r"0\.\d+", value):
        yield as_percent(value)
    for figure in _FIGURE.findall(value):
        if len(figure) > 3 and not re.fullmatch(r"(19|20)\d\d", figure):
            yield from (figure, figure.replace(",", ""))


def _places(text: str, part: str, id: str) -> Iterator[_Span]:
    start = text.find(part) if part else -1
    while start >= 0:
        yield start, start + len(part), id
        start = text.find(part, start + len(part))


def _covered(text: str, spans: list[_Span], start: int, end: int) -> str:
    pieces: list[str] = []
    at = start
    for first, last, id in spans:
        if last > at and first < end:
            if first >= at or not pieces:
                pieces += [text[at:first], _label(id)]
            at = last
    return "".join((*pieces, text[at:end]))
