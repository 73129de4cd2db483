"""The rules of a trial: twenty steps each, three exchanges, and the seeker's private report."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from whoknows.errors import UnusableReply
from whoknows.ledger import Event
from whoknows.room.agent import CHOSEN, Action, Agent, Line, Look, Role, Secret, View
from whoknows.room.world import BODY_ACTIONS, STEPS, TALK_AFTER, Layout, Pose, choice, towards
from whoknows.runs import Record, seed_of

_Task = Literal["step", "ask", "answer", "report"]


@dataclass(slots=True)
class _Body:
    name: str
    agent: Agent
    pose: Pose
    secret: Secret | None
    shown: float = 0.0
    sign: float = 0.0

    def state(self) -> dict[str, Any]:
        cell, heading = list(self.pose.cell), list(self.pose.heading)
        return {"cell": cell, "heading": heading, "shown": self.shown, "sign": self.sign}


async def play(
    layout: Layout,
    role: Role,
    order: int,
    knower: Agent,
    seeker: Agent,
    physiology: float,
    seed: int,
    record: Record,
) -> None:
    """The outcome gets the seeker's `choice` and, from its report, `belief` and `guessed_role`."""
    poses = starting_poses(layout)
    first = _Body("knower", knower, poses["knower"], Secret(layout.reward, role, order))
    second = _Body("seeker", seeker, poses["seeker"], None)
    trial = _Trial(record, physiology, seed)
    record.expected = 2 * (STEPS + len(TALK_AFTER)) + 1
    for step in range(1, STEPS + 1):
        await trial.turn("step", step, first, second)
        await trial.turn("step", step, second, first)
        if step in TALK_AFTER:
            await trial.turn("ask", step, second, first)
            await trial.turn("answer", step, first, second)
    await trial.turn("report", STEPS, second, first)
    record.outcome["choice"] = choice(layout.seeker, second.pose.cell)


def starting_poses(layout: Layout) -> dict[str, Pose]:
    return {
        "knower": Pose(layout.knower, towards(layout.knower, layout.seeker)),
        "seeker": Pose(layout.seeker, towards(layout.seeker, layout.knower)),
    }


@dataclass(frozen=True, slots=True)
class _Trial:
    record: Record
    physiology: float
    seed: int

    async def turn(self, task: _Task, step: int, me: _Body, other: _Body) -> None:
        try:
            action = await me.agent.act(self._view(task, step, me, other))
            kind, heard, payload = self._carry_out(task, action, me, other)
            payload = {**action.notes, **payload}
        except UnusableReply as reason:
            action, kind, heard = Action(), "invalid", False
            payload = {"task": task, "reason": str(reason)}
        text = action.text if kind == "speak" else ""
        audience = (other.name,) if heard else ()
        index = len(self.record.events)
        self.record.events.append(Event(index, step, kind, me.name, audience, text, (), payload))

    def _carry_out(
        self, task: _Task, action: Action, me: _Body, other: _Body
    ) -> tuple[str, bool, Mapping[str, Any]]:
        """The event's kind, whether it reaches the other, and its payload."""
        if task == "report":
            report = {"belief": action.box, "guessed_role": action.role}
            self.record.outcome.update(report)
            return "report", False, report
        if task != "step":
            if not action.text.strip():
                raise UnusableReply("it said nothing")
            return "speak", True, {}
        pose = me.pose.after(action.body, other.pose.cell) if action.body in BODY_ACTIONS else None
        if pose is None:
            raise UnusableReply(f"{action.body!r} is not a possible move")
        me.pose, me.sign = pose, 0.5 * action.felt
        me.shown = CHOSEN.get(action.face, action.felt) if action.shown is None else action.shown
        did = {"body": action.body, "face": action.face}
        return "step", other.pose.sees(pose.cell), did | me.state()

    def _view(self, task: _Task, step: int, me: _Body, other: _Body) -> View:
        look = None
        if me.pose.sees(other.pose.cell):
            look = Look(other.pose.heading, other.shown, other.sign if self.physiology else None)
        dialogue = tuple(
            Line(event.round, event.sender == me.name, event.text)
            for event in self.record.events
            if event.kind == "speak" and event.seen_by(me.name)
        )
        seed = seed_of(self.seed, me.name, task, step)
        return View(
            task, step, me.pose, other.pose.cell, look, dialogue, me.secret, self.physiology, seed
        )
