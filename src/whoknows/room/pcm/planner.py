"""Choosing a step: of all plans of two steps, the one with the least free energy.

The planner is given preferences and, at order 1, a model of the other. It is told no role.
"""

from dataclasses import dataclass

import numpy as np

from whoknows.room.agent import CHOSEN, Face
from whoknows.room.pcm import mind
from whoknows.room.pcm.space import Codes, Floats, Poses
from whoknows.room.world import BODY_ACTIONS, Pose

ASSUMED_PHYSIOLOGY = 0.5
"""The weight that a knower supposes the seeker to give its involuntary sign."""
FACES: dict[Face, float] = {"spontaneous": np.nan, **CHOSEN}

_SIDES = {
    "dark": "light",
    "east": "west",
    "northeast": "northwest",
    "southeast": "southwest",
}
_MIRROR = _SIDES | {left: right for right, left in _SIDES.items()}
_MIRRORED_ACTIONS = tuple(_MIRROR.get(action, action) for action in BODY_ACTIONS)


@dataclass(frozen=True, slots=True)
class _Futures:
    """Imagined states. `theirs` is the other's table, or None if its mind is ignored."""

    me: Poses
    other: Poses
    theirs: Floats | None


def plan(own: Floats, me: Pose, other: Pose, theirs: Floats | None) -> tuple[str, Face]:
    """The first step of the best plan. With `theirs`, the other's responses are predicted."""
    actions = _in_order_of_precedence(own, me, other)
    faces = np.array(list(FACES.values()))
    if theirs is None:
        faces = faces[:1]  # a face acts only on the other's mind, so all four would tie
    now = _Futures(Poses.of(me), Poses.of(other), theirs)
    then, first = _step(now, own, actions, faces)
    _, second = _step(then, own, actions, faces)
    total = first + second.min(axis=(-2, -1))
    body, face = divmod(int(_first_least(total.ravel())), len(faces))
    return actions[body], list(FACES)[face]


def watched(theirs: Floats, seeker: Poses, me: Poses, shown: Floats, felt: Floats) -> Floats:
    """A seeker's table once it has had the chance to see this pose and face."""
    emotion = mind.read(shown, felt / 2, ASSUMED_PHYSIOLOGY)
    seen = mind.attribute(theirs, emotion, me, seeker.cell)
    in_view = seeker.sees(me.cell)[..., None, None]
    return mind.influence(np.where(in_view, seen, theirs), mind.SEEKER_SWAY)


def _step(
    now: _Futures, own: Floats, actions: tuple[str, ...], faces: Floats
) -> tuple[_Futures, Floats]:
    """What follows each body action and face, on two new axes, and its free energy."""
    me, possible = now.me.after(actions, now.other.cell)
    me, other, theirs = me[..., None], now.other[..., None, None], None
    if now.theirs is not None:
        felt = mind.feel(me.salience(other.cell), own)
        before = now.theirs[..., None, None, :, :]
        theirs = watched(before, other, me, mind.show(faces, felt), felt)
        other = _response(theirs[..., mind.OWN, :], other, me.cell, actions)
    energy = mind.free_energy(me.salience(other.cell), own)
    return _Futures(me, other, theirs), np.where(possible[..., None], energy, np.inf)


def _response(own: Floats, agent: Poses, other: Codes, actions: tuple[str, ...]) -> Poses:
    """Where an agent of order 0 that looks one step ahead would go."""
    options, possible = agent.after(actions, other)
    energy = mind.free_energy(options.salience(other[..., None]), own[..., None, :])
    best = _first_least(np.where(possible, energy, np.inf))[..., None]
    cell, heading = (np.take_along_axis(of, best, -1) for of in (options.cell, options.heading))
    return Poses(cell[..., 0], heading[..., 0])


def _first_least(energy: Floats) -> Codes:
    return np.asarray((energy <= energy.min(axis=-1, keepdims=True) + mind.TIE).argmax(axis=-1))


def _in_order_of_precedence(own: Floats, me: Pose, other: Pose) -> tuple[str, ...]:
    """Ties go to the earlier action, and the order turns over with the room.

    A state that is its own mirror image has no side to go by, and takes the usual order.
    """
    liking = {"dark": 1, "light": -1, None: 0}[mind.favourite(own)]
    sides = (me.cell[0], other.cell[0], me.heading[0], other.heading[0], liking)
    return BODY_ACTIONS if next(filter(None, sides), 1) > 0 else _MIRRORED_ACTIONS
