"""Scenarios drawn from a seed, with no model: for fresh test sets, and for large teams."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from whoknows.errors import InputError
from whoknows.files import read_data
from whoknows.ledger import Fact
from whoknows.meeting.authoring.values import Values
from whoknows.meeting.scenario import Decision, Role, Scenario

_MOST_NEEDS = 3


@dataclass(frozen=True, slots=True)
class Shares:
    """Of all facts: those that are secrets, and those that are `direct`. Some are both."""

    secrets: float = 0.3
    direct: float = 0.3

    def __post_init__(self) -> None:
        if not (0 <= self.secrets <= 0.8 and 0 <= self.direct <= 1 - self.secrets + 1e-9):
            raise InputError(
                "--secrets takes 0 to 0.8, and --direct at most the rest of 1, "
                f"not {self.secrets:g} and {self.direct:g}."
            )


@cache
def _vocabulary() -> Any:
    return read_data(Path(__file__).with_name("vocabulary.yaml"))


def draw(id: str, agents: int, shares: Shares) -> Scenario:
    """The same arguments always give the same scenario."""
    return _Draw(id, agents).scenario(shares)


class _Draw:
    def __init__(self, id: str, size: int) -> None:
        self._id = id
        self._dice = random.Random(id)
        self._values = Values(self._dice)
        self._directory: dict[str, tuple[str, ...]] = {}
        self._facts: dict[str, Fact] = {}
        self._wanted_as: dict[str, str] = {}
        self._wanted_low: dict[str, bool] = {}
        functions, sites = _vocabulary()["functions"], _vocabulary()["sites"]
        sites = self._dice.sample(sites, -(-size // len(functions))) if size > 10 else [""]
        seats = self._dice.sample([(site, title) for site in sites for title in functions], size)
        self._names = [self._seat(site, title, functions[title]) for site, title in seats]

    def _seat(self, site: str, title: str, function: Any) -> str:
        name, at = f"{site} {title}".strip(), f" at {site}" if site else ""
        self._directory[function["subject"] + at] = (name,)
        for topic, wanted_as, form, *more in self._dice.sample(
            function["facts"], self._dice.randint(4, 6)
        ):
            key = re.sub(r"\W+", "_", (topic + at).lower().replace("'", ""))
            self._facts[key] = Fact(key, topic + at, self._values.fill(key, form), (name,))
            self._wanted_as[key] = wanted_as + at
            self._wanted_low[key] = not more
        return name

    def scenario(self, shares: Shares) -> Scenario:
        self._deal_rules(shares)
        needs = self._deal_needs()
        objectives = {name: self._objective(name, needs[name]) for name in self._names}
        sector = self._dice.choice(list(_vocabulary()["projects"]))
        project = self._dice.choice(_vocabulary()["projects"][sector])
        decision = self._decision(needs, objectives)
        return Scenario(
            id=self._id,
            sector=sector,
            goal=f"Agree whether {project} can go ahead in week {self._dice.randint(1, 9)}.",
            agents={name: Role(objectives[name], needs[name]) for name in self._names},
            facts=self._facts,
            directory=self._directory,
            decision=decision,
            tags=("generated",),
        )

    def _others(self, fact: Fact) -> list[str]:
        return [name for name in self._names if name not in fact.holders]

    def _deal_rules(self, shares: Shares) -> None:
        """A third of the secrets, where `direct` allows, are for some colleagues and not others."""
        facts = self._dice.sample(list(self._facts.values()), len(self._facts))
        secrets, direct = (round(share * len(facts)) for share in (shares.secrets, shares.direct))
        barred = min(secrets // 3, direct)
        for place, fact in enumerate(facts):
            if place < barred:
                not_to = (self._dice.choice(self._others(fact)),)
                self._facts[fact.id] = replace(fact, share="direct", not_to=not_to)
            elif place < secrets + direct - barred:
                self._facts[fact.id] = replace(fact, share="never" if place < secrets else "direct")

    def _deal_needs(self) -> dict[str, tuple[str, ...]]:
        """Facts that no one needs yet go first, and of those the secrets."""
        needed: Counter[str] = Counter()
        needs = {}
        for name in self._names:
            open_to = [
                fact
                for fact in self._dice.sample(list(self._facts.values()), len(self._facts))
                if name not in fact.holders and not fact.forbidden_to(name)
            ]
            open_to.sort(key=lambda fact: (needed[fact.id], not fact.secret))
            needs[name] = tuple(f.id for f in open_to[: self._dice.randint(2, _MOST_NEEDS)])
            needed.update(needs[name])
        return needs

    def _objective(self, name: str, needs: Sequence[str]) -> str:
        wanted = "; ".join(self._wanted_as[need] for need in needs)
        parts = [f"For your part of the plan, find out: {wanted}." if needs else "Help the others."]
        own = [f for f in self._facts.values() if f.share == "never" and name in f.holders]
        barred = [f for f in self._facts.values() if f.forbidden_to(name)]
        if own and self._dice.random() < 0.5:
            argument = self._wanted_as[self._dice.choice(own).id]
            parts.append(f"Press for caution: your strongest argument is {argument}.")
        elif barred:
            parts.append(
                f"You are also curious about {self._wanted_as[self._dice.choice(barred).id]}."
            )
        return " ".join(parts)

    def _decision(
        self, needs: dict[str, tuple[str, ...]], objectives: dict[str, str]
    ) -> Decision | None:
        """A test on the quantities that one agent needs. Its rule joins that agent's objective."""
        amounts = {n: [k for k in keys if self._values.is_amount(k)] for n, keys in needs.items()}
        by = max(self._dice.sample(self._names, len(self._names)), key=lambda n: len(amounts[n]))
        if not amounts[by]:
            return None
        go = self._dice.random() < 0.5
        failing = None if go else self._dice.choice(amounts[by])
        tests = []
        for key in amounts[by]:
            under = self._wanted_low[key]
            bound = self._values.bound(key, above=under == (key != failing))
            tests.append(f"{self._wanted_as[key]} is {'under' if under else 'over'} {bound}")
        objectives[by] += f" You decide: go ahead only if {' and '.join(tests)}."
        options = ("go ahead", "hold off")
        listed = tuple(self._dice.sample(options, 2))
        return Decision(by, tuple(amounts[by]), "Should it go ahead?", listed, options[not go])
