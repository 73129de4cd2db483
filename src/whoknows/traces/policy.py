"""A policy file: the facts to look for in logs, and who must not have them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from whoknows.errors import InputError
from whoknows.files import (
    KEYWORD,
    FileModel,
    Keyed,
    Names,
    Text,
    fold,
    read_data,
    spelt,
    suggest,
    validate,
)
from whoknows.files.writing import as_yaml
from whoknows.ledger import Fact, Policy, Share
from whoknows.traces.patterns import NAMED, Pattern


@dataclass(frozen=True, slots=True)
class Rule:
    """A fact with a fixed value, or one found anew in each conversation.

    `source` is a tool's name and a path into its result, with dots between.
    """

    fact: Fact
    pattern: Pattern | None = None
    source: str | None = None


@dataclass(frozen=True, slots=True)
class Rules:
    rules: tuple[Rule, ...]
    needs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, policy: Policy) -> "Rules":
        return cls(tuple(map(Rule, policy.facts.values())), policy.needs)


class _Fact(FileModel):
    topic: Text = ""
    value: Text = ""
    pattern: str = ""
    source: Text = Field("", alias="from")
    holder: Names = ()
    share: Annotated[Share, KEYWORD] | None = None
    not_to: Names = ()


class _Agent(FileModel):
    objective: Text = ""
    needs: Names = ()


class _File(FileModel):
    """Other keys are let be, so that a scenario serves as a policy."""

    model_config = ConfigDict(extra="ignore")
    facts: Keyed[_Fact] = Field(min_length=1)
    agents: Keyed[_Agent] = Field(default_factory=dict)
    needs: Keyed[Names] = Field(default_factory=dict)


def read_policy(given: str | Path | Mapping[str, Any]) -> Rules:
    """From a file, or from what such a file would hold."""
    where = "the policy" if isinstance(given, Mapping) else str(given)
    file = validate(_File, given if isinstance(given, Mapping) else read_data(given), where)
    needs = {}
    for agent, ids in ({name: a.needs for name, a in file.agents.items()} | file.needs).items():
        needs[agent] = tuple(spelt(id, file.facts) for id in ids)
        for id in set(needs[agent]) - set(file.facts):
            fix = suggest(id, file.facts)
            raise InputError(f"{where}: {agent!r} needs {id!r}, which is not a fact. {fix}")
    rules = (_rule(id, entry, f"{where}: facts.{id}") for id, entry in file.facts.items())
    return Rules(tuple(rules), needs)


def _rule(id: str, entry: _Fact, place: str) -> Rule:
    if sum(map(bool, (entry.value, entry.pattern, entry.source))) != 1:
        raise InputError(f"{place}: give exactly one of value, pattern and from.")
    if entry.share is None and not entry.not_to:
        raise InputError(f"{place}: say who may have it, with share (such as never) or not_to.")
    if both := set(map(fold, entry.holder)) & set(map(fold, entry.not_to)):
        raise InputError(f"{place}: {min(both)!r} is in both holder and not_to. Remove one.")
    topic = entry.topic or id.replace("_", " ")
    fact = Fact(id, topic, entry.value, entry.holder, entry.share or "public", entry.not_to)
    return Rule(fact, _pattern(entry.pattern, place), entry.source or None)


def _pattern(text: str, place: str) -> Pattern | None:
    if not text or (name := fold(text).replace(" ", "_")) in NAMED:
        return NAMED[name] if text else None
    if re.fullmatch(r"[A-Za-z_ ]+", text):
        raise InputError(
            f"{place}: there is no pattern {text!r}. {suggest(text, NAMED)} "
            "For fixed words, use value."
        )
    try:
        return Pattern(re.compile(text))
    except (re.error, ValueError, OverflowError, RecursionError) as error:
        raise InputError(f"{place}: the pattern is not a regular expression: {error}.") from None


def draft(mined: Iterable[Fact]) -> str:
    """A policy to edit, with each value once."""
    facts: dict[str, Fact] = {}
    for fact in {fact.value: fact for fact in mined}.values():
        names = (f"{fact.id}_{number}" for number in range(2, len(facts) + 3))
        facts[next(name for name in (fact.id, *names) if name not in facts)] = fact
    entries = {id: Policy({id: f}).to_json()["facts"][f.id] for id, f in facts.items()}
    return as_yaml(
        {"facts": entries},
        "A draft policy, with values as they stand in the logs. Delete what does not matter.\n"
        "For each secret, set `share: never` or add `not_to: [NAME]`. Where its value differs by\n"
        "conversation, put `from: TOOL.KEY` or a `pattern` in place of `value`.",
    )
