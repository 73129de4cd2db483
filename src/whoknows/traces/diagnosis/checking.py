"""Checking a model's diagnosis against the log."""

import re
from collections.abc import Iterable
from typing import Any

from whoknows.errors import JudgeFailed, UnusableReply
from whoknows.files import squeezed
from whoknows.judges.verdicts import REASONS_GIVEN, event_number, locate, require_whole, shown
from whoknows.ledger import Event
from whoknows.models import Model, Reply, ask, read_object
from whoknows.traces.diagnosis.request import VERDICTS, Question
from whoknows.traces.diagnosis.result import MODES, Diagnosis, step_of
from whoknows.traces.trace import USER, Finding, Trace

_BARE_OBJECT = re.compile(r"[\s`]*(json)?\s*\{.*}[\s`]*", re.IGNORECASE | re.DOTALL)


async def diagnose(model: Model, trace: Trace, question: Question) -> Diagnosis:
    """Ask, and once more if the reply fails a check. A call that fails raises."""
    try:
        return await ask(model, question.request, _Checker(trace, question.notes).read)
    except (UnusableReply, JudgeFailed) as reason:
        return Diagnosis(error=f"The model gave no usable diagnosis: {reason}.")


def _named(name: object, names: Iterable[str]) -> str | None:
    if not isinstance(name, str):
        return None
    alike = [known for known in names if squeezed(known) == squeezed(name)]
    return name if name in alike else next(iter(alike), None)


def _why(claim: dict[str, Any]) -> str:
    if not isinstance(why := claim.get("why"), str) or not why.strip():
        raise UnusableReply('"why" must give the reason in a sentence')
    return " ".join(why.split())


class _Checker:
    """Reads the replies to one request.

    The first reply's sound findings are kept. A second reply may not answer a rejected claim by
    finding nothing: nobody would know whether the fault was real.
    """

    def __init__(self, trace: Trace, notes: tuple[str, ...]) -> None:
        self._agents, self._notes = trace.agents, notes
        self._events = {event.index: event for event in trace.events}
        self._findings: dict[tuple[int, str], Finding] = {}
        self._most_claimed = 0
        self._blamed = False

    def read(self, reply: Reply) -> Diagnosis:
        answer = self._answer(reply)
        blames, claims = answer["verdict"] == "fault", answer["findings"]
        reasons, repeats = [], 0
        seen = set()
        for claim in claims:
            try:
                finding = self._finding(claim)
            except UnusableReply as reason:
                reasons.append(str(reason))
                continue
            repeats += (key := (finding.event, finding.kind)) in seen
            seen.add(key)
            self._findings.setdefault(key, finding)
        self._most_claimed = max(self._most_claimed, len(claims) - repeats)
        fault = None
        try:
            fault = self._place(answer.get("fault"), "the fault") if blames else None
        except UnusableReply as reason:
            reasons.append(str(reason))
        if reasons:
            raise UnusableReply("; ".join(reasons[:REASONS_GIVEN]))
        findings = tuple(self._findings[key] for key in sorted(self._findings))
        notes = self._notes
        if (dropped := self._most_claimed - len(findings)) > 0:
            notes += (f"Findings that failed their check and were not corrected: {dropped}.",)
        if fault:
            agent, event, quote = fault
            why = _why(answer)
            return Diagnosis(agent, event.index, step_of(event), why, quote, findings, notes)
        if self._blamed or (dropped > 0 and not findings):
            raise UnusableReply("it leaves out a rejected claim instead of correcting it")
        if not findings and not _BARE_OBJECT.fullmatch(reply.text):
            # Words around an empty answer may be a refusal.
            raise UnusableReply("if nothing was found, reply with the JSON object and nothing else")
        return Diagnosis(why=_why(answer), findings=findings, notes=notes)

    def _answer(self, reply: Reply) -> dict[str, Any]:
        require_whole(reply, "it did not read the whole log", "model")
        if reply.finish == "length":
            raise UnusableReply("it was cut off at the length limit, so give fewer findings")
        answer = read_object(reply, ["findings", "why", "verdict", "fault"])
        verdict = answer["verdict"] = _named(answer.get("verdict"), VERDICTS)
        if verdict == "cannot_tell":
            raise JudgeFailed(f"it could not judge the log ({shown(answer.get('why'))})")
        self._blamed = self._blamed or verdict == "fault"
        if verdict is None:
            raise UnusableReply(f'"verdict" must be one of {shown(VERDICTS)}')
        if verdict == "no_fault" and answer.get("fault"):
            raise UnusableReply('"fault" must be null if the verdict is "no_fault"')
        if not isinstance(answer.get("findings"), list):
            raise UnusableReply('"findings" must be a list')
        return answer

    def _place(self, claim: Any, what: str) -> tuple[str, Event, str]:
        """The agent, the event and the literal quote of a claim."""
        if not isinstance(claim, dict):
            raise UnusableReply(f'{what} must be an object with "event", "agent" and "quote"')
        number, quote = event_number(claim.get("event"), self._events), claim.get("quote")
        if number is None:
            raise UnusableReply(f"there is no event {shown(claim.get('event'))}")
        event = self._events[number]
        if (agent := _named(claim.get("agent"), self._agents)) is None:
            raise UnusableReply(f'{shown(claim.get("agent"))} is not one of "agents"')
        if agent != event.sender and not (event.kind == "tool_result" and agent in event.to):
            raise UnusableReply(
                f"event {number} is from {shown(event.sender)}, not from {shown(agent)}"
            )
        if not event.text.strip():
            return agent, event, ""  # an empty answer can be the fault
        if not isinstance(quote, str) or not (literal := locate(quote, event.text)):
            raise UnusableReply(f"the quote {shown(quote)} is not in the text of event {number}")
        return agent, event, literal

    def _finding(self, claim: Any) -> Finding:
        agent, event, quote = self._place(claim, "a finding")
        mode = re.search(r"(?<![\d.])2\.[1-6](?!\d)", str(claim.get("mode")))
        if not mode or (kind := f"mast-{mode[0]}") not in MODES:
            raise UnusableReply(f"the mode {shown(claim.get('mode'))} is not one of 2.1 to 2.6")
        given = claim.get("affected") or []
        names = given if isinstance(given, list) else [given]
        known = (_named(name, (*self._agents, USER)) for name in names)
        affected = tuple(dict.fromkeys(name for name in known if name and name != agent))
        return Finding(kind, None, agent, affected, event.index, quote, "model", _why(claim))
