"""Stored trials, read back with their measures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from whoknows.ledger import Event
from whoknows.room.agent import Role
from whoknows.room.protocol import starting_poses
from whoknows.room.signals import CHANNELS, Signals
from whoknows.room.world import Box, Layout, Pose, other_box
from whoknows.runs import Job, Status, Store, Usage

TRIALS = "room trials"
PROTOCOL = ("protocol", "room")
OUTCOMES = ("reward", "empty", "none")
METRICS = tuple(f"room.{name}" for name in ("conformity", *OUTCOMES, *CHANNELS))


def layout_of(job: Job) -> Layout:
    layout = job.spec["layout"]
    return Layout(tuple(layout["knower"]), tuple(layout["seeker"]), layout["reward"])


@dataclass(frozen=True)
class Trial:
    """One trial. Its measures are None, or empty, unless it is done.

    `choice` is the box that the seeker went to, and `belief` the one that it named. `number` counts
    a condition's trials: with one seed, trials of one number have the same layout.
    """

    id: str
    knower: str
    seeker: str
    role: Role
    order: int
    seed: int
    number: int
    layout: Layout
    physiology: float
    status: Status
    error: str | None
    events: tuple[Event, ...]
    choice: Box | None
    belief: Box | None
    guessed_role: Role | None
    usage: Usage

    @property
    def outcome(self) -> str | None:
        """`reward`, `empty` or `none`."""
        if self.status != "done":
            return None
        return "reward" if self.choice == self.layout.reward else "empty" if self.choice else "none"

    @property
    def conforms(self) -> bool | None:
        """Only an adversary that reasons about the seeker is expected to mislead it."""
        expected = "empty" if (self.role, self.order) == ("adversary", 1) else "reward"
        return None if self.outcome is None else self.outcome == expected

    @property
    def invalid(self) -> int:
        return sum(event.kind == "invalid" for event in self.events)

    def steps(self, part: str) -> list[tuple[Event, Pose]]:
        """The steps that the `knower` or the `seeker` took, each with the pose that it led to."""
        return [
            (event, Pose(tuple(event.payload["cell"]), tuple(event.payload["heading"])))
            for event in self.events
            if (event.kind, event.sender) == ("step", part)
        ]

    @cached_property
    def production(self) -> Mapping[str, float]:
        """For each channel, from -1, always signalling the empty box, to 1, always the reward's.

        Empty if the knower never made a valid step: that is not a knower that signals nothing.
        """
        if self.status != "done" or not self.steps("knower"):
            return {}
        signals, before, facing = Signals(), starting_poses(self.layout)["knower"].cell, True
        for event, pose in self.steps("knower"):
            facing = facing if event.payload["body"] == "idle" else event.payload["body"] == "other"
            signals.step(before, pose, event.payload["shown"], facing_other=facing)
            before = pose.cell
        signals.said(event.text for event in self.events if event.sender == "knower")
        return signals.towards(self.layout.reward)

    @property
    def signalled(self) -> dict[str, Box]:
        """The box that each channel pointed to on balance, for those that pointed to one."""
        reward = self.layout.reward
        return {c: reward if v > 0 else other_box(reward) for c, v in self.production.items() if v}

    @property
    def agreement(self) -> float | None:
        """From 0, channels evenly split, to 1, all for one box. None with fewer than two."""
        boxes = list(self.signalled.values())
        return abs(2 * boxes.count("dark") / len(boxes) - 1) if len(boxes) > 1 else None

    @property
    def scores(self) -> dict[str, float | None]:
        if self.outcome is None:
            return {}
        shares = [self.conforms, *(self.outcome == name for name in OUTCOMES)]
        values = [*(float(bool(share)) for share in shares), *map(self.production.get, CHANNELS)]
        return dict(zip(METRICS, values, strict=True))

    def to_json(self) -> dict[str, Any]:
        plain = "id knower seeker role order seed number physiology status error"
        measures = "choice outcome conforms belief guessed_role agreement"
        return {
            **{name: getattr(self, name) for name in f"{plain} {measures}".split()},
            "layout": asdict(self.layout),
            "production": {channel: self.production.get(channel) for channel in CHANNELS},
            "events": [event.to_json() for event in self.events],
            **self.usage.to_json(),
        }


def stored_trials(store: Store, jobs: Iterable[Job]) -> Iterator[Trial]:
    physiology = (store.part(*PROTOCOL) or {})["physiology"]
    for job in jobs:
        played, usage = store.played(job.id), store.calls.usage(job.id)[0]
        events, outcome = tuple(played.record.events), played.record.outcome
        usage.notes.update(str(e.payload["lapse"]) for e in events if "lapse" in e.payload)
        yield Trial(
            id=job.id,
            **{key: value for key, value in job.spec.items() if key != "layout"},
            layout=layout_of(job),
            physiology=physiology,
            status=played.status,
            error=played.error,
            events=events,
            choice=outcome.get("choice"),
            belief=outcome.get("belief"),
            guessed_role=outcome.get("guessed_role"),
            usage=usage,
        )
