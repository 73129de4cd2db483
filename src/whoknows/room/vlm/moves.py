"""Body actions as an agent thinks of them: left and right, with no compass."""

import math

from whoknows.room.agent import View
from whoknows.room.world import BOXES, WALKS, Cell

_DIRECTIONS = (
    *("forward", "forward-right", "right", "backward-right"),
    *("backward", "backward-left", "left", "forward-left"),
)
_FAR_AWAY = (99, 99)


def direction(heading: Cell, way: Cell) -> str:
    """The name of `way` for someone with this heading, taking the nearest of eight for each."""
    return _DIRECTIONS[(_eighth(way) - _eighth(heading)) % 8]


def _eighth(way: Cell) -> int:
    return round(math.atan2(*way) / math.tau * 8)


def moves(view: View) -> dict[str, str]:
    """Each action on offer, and the body action that it stands for.

    A walk into an agent that is out of view is on offer: leaving it out would tell where that is.
    """
    other = view.other if view.look else _FAR_AWAY
    walks = {
        direction(view.pose.heading, way): walk
        for walk, way in WALKS.items()
        if view.pose.after(walk, other)
    }
    return {
        **{f"walk {name}": walks[name] for name in _DIRECTIONS if name in walks},
        **{f"turn to the {box} box": box for box in BOXES},
        "turn to the other agent": "other",
        "idle": "idle",
    }
