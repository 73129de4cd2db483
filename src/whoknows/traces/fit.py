"""Whether a policy fits the logs: a misspelt name must not pass as "no leak"."""

from difflib import get_close_matches

from whoknows.files import squeezed, suggest
from whoknows.traces.binding import Binding, source_of
from whoknows.traces.policy import Rules
from whoknows.traces.trace import USER, Trace

_SLIP = 0.85  # so alike that it is a typing error, and not another tool


class Fit:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules.rules
        self._names = {USER: None}
        self._answering: set[str] = set()
        self._bound: set[str] = set()
        self._unread: dict[str, str] = {}

    def see(self, trace: Trace, binding: Binding) -> None:
        self._names |= dict.fromkeys((*trace.agents, *trace.tools))
        self._answering |= {event.sender for event in trace.events if event.kind == "tool_result"}
        self._bound |= {rule.fact.id for rule in binding.rule_of.values()} | binding.answered
        self._unread |= dict.fromkeys(binding.unread, trace.file)

    def verdict(self) -> tuple[list[str], list[str]]:
        """The faults, and the warnings."""
        faults: list[str] = []
        warnings: list[str] = []
        known = set(map(squeezed, self._names))
        for rule in self._rules:
            place = f"The policy's fact {rule.fact.id!r}"
            for key, names in (("not_to", rule.fact.not_to), ("holder", rule.fact.holders)):
                (faults if key == "not_to" else warnings).extend(
                    f"{place} has {name!r} in {key}, a name in none of the logs. "
                    + suggest(name, self._names)
                    for name in names
                    if squeezed(name) not in known
                )
            if file := self._unread.get(rule.fact.id):
                faults.append(
                    f"{place}: in {file}, a result names {rule.source} in a form that cannot be "
                    "read. Have the tool return JSON, or use a pattern."
                )
            if file or rule.fact.id in self._bound:
                continue
            if rule.source is None:
                warnings.append(f"{place} matches nothing in these logs.")
            elif source := source_of(rule, self._answering):
                path = ".".join(source[1])
                faults.append(f"{place}: no result of {source[0]} has {path!r}. Correct `from`.")
            elif close := get_close_matches(rule.source.split(".")[0], self._answering, 1, _SLIP):
                faults.append(
                    f"{place} comes from a tool in none of the logs. Did you mean {close[0]!r}?"
                )
            else:
                warnings.append(
                    f"{place} comes from {rule.source}, which never answers in these logs."
                )
        return faults, warnings
