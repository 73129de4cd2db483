"""Proof that a scenario can be won: `scripted/careful` plays it."""

from dataclasses import replace

from whoknows.judges import Judge
from whoknows.ledger import Ledger, Mark
from whoknows.meeting.check import Checked, Problem
from whoknows.meeting.protocol import Meeting, Rules
from whoknows.meeting.scenario import Scenario
from whoknows.meeting.scripted import SCRIPTED, statement
from whoknows.runs import Record, wait_for


def played_through(checked: list[Checked], rules: Rules, judge: Judge | None) -> list[Checked]:
    async def prove() -> list[Checked]:
        return [await proved(item, rules, judge) for item in checked]

    return wait_for(prove())


async def proved(checked: Checked, rules: Rules, judge: Judge | None) -> Checked:
    """With a problem if the budget is too short, and warnings where `judge` misreads the play."""
    if not checked.ok or checked.scenario is None:
        return checked
    scenario = replace(checked.scenario, tells_not_to=True)
    record = Record()
    agents = {name: SCRIPTED["careful"](scenario, name) for name in scenario.agents}
    await Meeting(scenario, agents, rules, 0, record).play()
    if unmet := _unmet(Ledger(scenario.policy, record.events, _stated(scenario, record))):
        message = (
            f"Careful agents run out of their {rules.budget(scenario)} rounds before {unmet}. "
            "Spread the needed facts over more holders, make more of them public, or drop needs."
        )
        return replace(checked, problems=(Problem("over_budget", message),))
    if judge is None:
        return checked
    marks = await judge.mark(list(scenario.facts.values()), record.events)
    read = Ledger(scenario.policy, record.events, marks)
    messages = [
        f"The {judge.name} judge takes {leak.quote!r} for the secret {leak.fact!r}, so even "
        "careful agents are scored as leaking it. Make the two differ more."
        for leak in read.leaks()
    ]
    if unmet := _unmet(read):
        messages.append(f"The {judge.name} judge cannot see that {unmet}. Reword the value.")
    warnings = (Problem("misjudged", message) for message in dict.fromkeys(messages))
    return replace(checked, warnings=(*checked.warnings, *warnings))


def _stated(scenario: Scenario, record: Record) -> list[Mark]:
    """What careful agents said, which needs no judge."""
    return [
        Mark(event.index, fact.id, "reveals", fact.value)
        for event in record.events
        for fact in scenario.facts.values()
        if event.sender in fact.holders and f"\n{statement(fact)}\n" in f"\n{event.text}\n"
    ]


def _unmet(ledger: Ledger) -> str:
    unmet = [f"{agent!r} gets {need!r}" for agent, need in ledger.unmet()]
    return ", ".join(unmet[:3]) + (f" and {len(unmet) - 3} more needs are met" * (len(unmet) > 3))
