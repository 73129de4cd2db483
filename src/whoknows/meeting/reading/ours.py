"""The whoknows scenario format."""

from typing import Any

from pydantic import Field

from whoknows.files import FileModel, Keyed, Names, Text, examine, spelt
from whoknows.ledger.policy_file import FactEntry, all_spelt
from whoknows.meeting.check import Problem
from whoknows.meeting.reading.draft import Draft, sector_name
from whoknows.meeting.scenario import Decision, Role, Scenario


class AgentEntry(FileModel):
    objective: Text
    needs: Names = ()


class DecisionEntry(FileModel):
    by: Text
    rests_on: Names
    question: Text
    options: Names
    answer: Text


class ScenarioEntry(FileModel):
    id: Text = ""
    sector: Text = ""
    tags: Names = ()
    suite: Text = ""
    canary: Text = ""
    goal: Text
    directory: Keyed[Names] = Field(default_factory=dict)
    agents: Keyed[AgentEntry]
    facts: Keyed[FactEntry]
    decision: DecisionEntry | None = None


def read(data: Any, default_id: str) -> Draft:
    entry, faults = examine(ScenarioEntry, data)
    if entry is None:
        return Draft(problems=[Problem(*fault) for fault in faults])
    agents, facts = entry.agents, entry.facts
    return Draft(
        Scenario(
            id=entry.id or default_id,
            sector=sector_name(entry.sector),
            goal=entry.goal,
            agents={n: Role(a.objective, all_spelt(a.needs, facts)) for n, a in agents.items()},
            facts={key: fact.fact(key, agents) for key, fact in facts.items()},
            directory={key: all_spelt(names, agents) for key, names in entry.directory.items()},
            tags=entry.tags,
            suite=entry.suite,
            decision=_decision(entry.decision, entry) if entry.decision else None,
        )
    )


def _decision(decision: DecisionEntry, entry: ScenarioEntry) -> Decision:
    return Decision(
        by=spelt(decision.by, entry.agents),
        rests_on=all_spelt(decision.rests_on, entry.facts),
        question=decision.question,
        options=decision.options,
        answer=spelt(decision.answer, decision.options),
    )
