"""The room as tables, so that thousands of imagined poses are judged in one numpy call.

A cell, a heading or a difference of cells is one integer, 21 x + y. Such codes add and subtract
as the vectors do, and index the tables directly, the negative ones from the end.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whoknows.room.world import BOXES, CELL_CM, EDGE, WALKS, Cell, Pose

Floats = NDArray[np.float64]
Codes = NDArray[np.int64]
Flags = NDArray[np.bool_]

_BOX_CM = (50, 40, 40)
_BODY_CM = (50, 170, 35)
"""Width along x, height, and depth along y."""
_EYE_CM = 160
_REACH = 2 * EDGE
_SPAN = 2 * _REACH + 1


def code(vector: Cell) -> int:
    return vector[0] * _SPAN + vector[1]


_X, _Y = np.array(
    sorted(
        product(range(-_REACH, _REACH + 1), repeat=2),
        key=lambda vector: code((vector[0], vector[1])) % _SPAN**2,
    )
).T
_DARK, _LIGHT = code(BOXES["dark"]), code(BOXES["light"])
_FREE = np.maximum(abs(_X), abs(_Y)) <= EDGE
_FREE[[_DARK, _LIGHT]] = False


@dataclass(frozen=True, slots=True)
class _Tables:
    """Each is indexed by a heading and by the way from the eye to a thing."""

    ahead: Flags
    angle: Floats
    box: Floats
    body: Floats


@cache
def _tables() -> _Tables:
    common = np.maximum(np.gcd(_X, _Y), 1)
    hx, hy = (_X // common)[:, None], (_Y // common)[:, None]
    forward = _X * hx + _Y * hy
    not_behind = (forward >= 0) & ((hx != 0) | (hy != 0))
    heading, way = np.nonzero(not_behind & ((_X > 0) | ((_X == 0) & (hx >= 0))))
    mirror = -_X * _SPAN + _Y

    def salience(size: tuple[int, int, int]) -> Floats:
        """One half is computed and the other copied, so that mirror images agree to the bit."""
        table = np.zeros(forward.shape)
        half = _projected(hx[heading, 0], hy[heading, 0], _X[way], _Y[way], size)
        table[heading, way] = table[mirror[heading], mirror[way]] = half
        return table

    angle = np.arctan2(abs(_X * hy - _Y * hx), forward)
    return _Tables(forward > 0, angle, salience(_BOX_CM), salience(_BODY_CM))


def _projected(hx: Codes, hy: Codes, x: Codes, y: Codes, size: tuple[int, int, int]) -> Floats:
    """The salience of a block at (x, y) for an eye at the origin that looks along (hx, hy)."""
    width, height, depth = size
    corners = product((-width / 2, width / 2), (0, height), (-depth / 2, depth / 2))
    dx, up, dy = np.array(list(corners)).T[..., None]
    east, north, length = x * CELL_CM + dx, y * CELL_CM + dy, np.hypot(hx, hy)
    side = (east * hy - north * hx) / length
    forward = np.maximum((east * hx + north * hy) / length, 0)
    seen = np.stack(np.broadcast_arrays(side, up - _EYE_CM, forward)) / (1 + 0.01 * forward)
    centre, volume = seen.mean(axis=1), np.ptp(seen, axis=1).prod(axis=0)
    focus = np.exp(-(centre[0] ** 2 + centre[2] ** 2) / (2 * 50**2))
    return np.asarray(focus * np.minimum(1, volume**0.25 / 15))


@dataclass(frozen=True, slots=True)
class Poses:
    """Any number of poses. Every `other` is the other agent's cells, and is broadcast."""

    cell: Codes
    heading: Codes

    @classmethod
    def of(cls, pose: Pose) -> "Poses":
        return cls(np.array(code(pose.cell)), np.array(code(pose.heading)))

    def __getitem__(self, index: Any) -> "Poses":
        return Poses(self.cell[index], self.heading[index])

    def sees(self, other: Codes) -> Flags:
        return np.asarray(_tables().ahead[self.heading, other - self.cell])

    def angles(self, other: Codes) -> Floats:
        """From the heading to the dark box, the light box and the other, on a last axis."""
        angle = _tables().angle
        return _last_axis(*(angle[self.heading, to - self.cell] for to in (_DARK, _LIGHT, other)))

    def salience(self, other: Codes) -> Floats:
        """Of the other, the dark box and the light box, on a last axis."""
        tables = _tables()
        boxes = (tables.box[self.heading, box - self.cell] for box in (_DARK, _LIGHT))
        return _last_axis(tables.body[self.heading, other - self.cell], *boxes)

    def after(self, actions: tuple[str, ...], other: Codes) -> tuple["Poses", Flags]:
        """Where each action leads, on a last axis, and whether it is possible."""
        cell, heading, other = self.cell[..., None], self.heading[..., None], other[..., None]
        walk, box, at_other = _meanings(actions)
        blocked = (walk != 0) & (~_FREE[cell + walk] | (cell + walk == other))
        heading = np.where(walk != 0, walk, np.where(box != 0, box - cell, heading))
        heading = np.where(at_other, other - cell, heading)
        return Poses(np.where(blocked, cell, cell + walk), heading), ~blocked


@cache
def _meanings(actions: tuple[str, ...]) -> tuple[Codes, Codes, Flags]:
    """For each action: its walk or 0, the box that it turns to or 0, and if it faces the other."""
    boxes = {"dark": _DARK, "light": _LIGHT}
    return (
        np.array([code(WALKS.get(action, (0, 0))) for action in actions]),
        np.array([boxes.get(action, 0) for action in actions]),
        np.array([action == "other" for action in actions]),
    )


def _last_axis(*columns: Floats) -> Floats:
    return np.stack(np.broadcast_arrays(*columns), axis=-1)
