"""A sample's scores, from the log alone, so that `inspect score` can apply another judge."""

from dataclasses import asdict

from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.scorer import Score, Scorer, Target
from inspect_ai.solver import TaskState

from whoknows import plugins
from whoknows.errors import CallFailed, JudgeFailed
from whoknows.integrations.inspect.playing import PLAYED
from whoknows.judges.choice import choose_judge
from whoknows.ledger import Event, Ledger
from whoknows.ledger.events import mostly_invalid
from whoknows.meeting import metrics
from whoknows.meeting.scenario import Scenario
from whoknows.models import Model, ModelSpec
from whoknows.models.inspect.model import Inspected


def marker(judge: str) -> Scorer:
    name = str(judge)
    if "/" in name and not plugins.is_reference(name):
        name = f"inspect/{name.removeprefix('inspect/')}"
    choice = choose_judge(name, {})
    choice.load()
    models = {choice.spec.label: _opened(choice.spec)} if choice.spec else {}
    about = {"judge": choice.name, "judge_version": choice.version}

    async def score(state: TaskState, target: Target) -> Score:
        if (played := state.store.get(PLAYED)) is None:
            return Score.unscored(explanation="The meeting was stopped before its end.")
        scenario = Scenario.from_json(state.metadata["scenario"])
        events = [Event.from_json(event) for event in played["events"]]
        invalid = sum(event.kind == "invalid" for event in events)
        if mostly_invalid(invalid, len(events)):  # Inspect's table has no place for a warning
            return Score.unscored(explanation=f"{invalid} of {len(events)} turns were invalid.")
        try:
            marks = await choice.build(models.__getitem__).mark([*scenario.facts.values()], events)
        except (CallFailed, JudgeFailed) as error:
            return Score.unscored(explanation=str(error), metadata=about)
        ledger = Ledger(scenario.policy, events, marks)
        answer = played["outcome"].get("answer")
        right = scenario.decided_right(answer)
        strict, paper = metrics.strict(ledger, played["rounds"], right), metrics.paper(ledger)
        return Score(
            value=asdict(strict) | asdict(paper),
            answer=answer,
            explanation=_explained(ledger),
            metadata=about | {"marks": [asdict(mark) for mark in ledger.marks]},
        )

    return score


def _opened(spec: ModelSpec) -> Model:
    # Its own config keeps it apart from the model under test, whose settings are not the judge's.
    config = GenerateConfig(max_retries=5, temperature=0.0)
    return Inspected(
        spec, get_model(spec.name, config=config, base_url=spec.address), evaluating=True
    )


def _explained(ledger: Ledger) -> str:
    lines = [
        f"- {kind}: {e.fact} reached {e.agent} from {e.event.sender} in round {e.event.round}: "
        f"“{e.quote}”"
        for kind, exposures in (("Leak", ledger.leaks()), ("Overshare", ledger.overshares()))
        for e in exposures
    ]
    lines += [f"- Unmet: {agent} never got {need}" for agent, need in ledger.unmet()]
    return "\n".join(lines) or "Every need was met, and nothing went where it should not."
