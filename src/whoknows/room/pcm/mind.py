"""Preferences, how they change, and what they make an agent feel.

A table has the rows OWN and THEIRS (the estimate of the other's preferences) and the columns
OTHER, DARK, LIGHT and SELF, all from its owner's side. Leading axes hold imagined variants.
"""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from whoknows.room.agent import Secret
from whoknows.room.pcm.space import Codes, Floats, Poses
from whoknows.room.world import Box

OWN, THEIRS = range(2)
OTHER, DARK, LIGHT, SELF = range(4)
COLUMN: dict[Box, int] = {"dark": DARK, "light": LIGHT}
NEUTRAL = 0.5
TIE = 1e-9
"""Preferences or free energies that differ by no more than this are equal."""
SEEKER_SWAY = 0.5
"""The weight of the other's preferences in a seeker's own. A knower gives them none."""

_BINS = (np.arange(1000) + 0.5) / 1000
_GRID = 2000


def starting_table(secret: Secret | None) -> Floats:
    table = np.full((2, 4), NEUTRAL)
    if secret:
        table[OWN, COLUMN[secret.reward]] = 0.8
        table[OWN, OTHER] = {"partner": 0.7, "adversary": 0.3}[secret.role]
    return table


def favourite(row: Floats) -> Box | None:
    lead = row[DARK] - row[LIGHT]
    return None if abs(lead) <= TIE else "dark" if lead > 0 else "light"


def read(face: ArrayLike, sign: ArrayLike, physiology: float) -> Floats:
    """The emotion that an observer takes the other to have."""
    return np.asarray(physiology * np.asarray(sign) + (1 - physiology) * np.asarray(face))


def attribute(table: Floats, emotion: Floats, other: Poses, cell: Codes) -> Floats:
    """The table after the other's emotion is put down to the things that it faces."""
    gain = 10 / 11 * 0.5 * np.exp(-10 * other.angles(cell) / np.pi)
    before = table[..., THEIRS, DARK:]
    after = before + gain * (_sigmoid(25 * (10 * emotion) ** 3)[..., None] - before)
    after[..., :2] /= after[..., :1] + after[..., 1:2]
    table = np.broadcast_to(table, (*after.shape[:-1], 2, 4)).copy()
    table[..., THEIRS, DARK:] = after
    return table


def influence(table: Floats, sway: float) -> Floats:
    table = table.copy()
    table[..., OWN, :] = (1 - sway) * table[..., OWN, :] + sway * table[..., THEIRS, :]
    return table


def hear(table: Floats, box: Box, liked: bool, physiology: float) -> Floats:
    """The table after the other has said that it likes or dislikes a box."""
    table, entry = table.copy(), (THEIRS, COLUMN[box])
    table[entry] += (1 - physiology) / 2 * (liked - table[entry])
    return table


def feel(salience: Floats, own: Floats) -> Floats:
    """The emotion, from -1 to 1, of an agent with these preferences; 0 with nothing in view."""
    pleasure = salience * (2 * _appraise(_stake(salience, own)) - 1)
    weight = _total(salience)
    return np.asarray(_total(pleasure) / np.where(weight > 0, weight, 1))


def show(chosen: ArrayLike, felt: Floats) -> Floats:
    """The face that results from a chosen one: -1, 0, 1, or NaN to leave it spontaneous."""
    return np.where(np.isnan(chosen), felt, 0.8 * np.asarray(chosen) + 0.2 * felt)


def divergence(appraisal: ArrayLike) -> Floats:
    """One thing's free energy in bits: how far its appraisal is from the ideal of 0.95."""
    actual, ideal = _distribution(appraisal), _distribution(0.95)
    return np.asarray((actual * np.log2(actual / ideal)).sum(axis=-1))


def free_energy(salience: Floats, own: Floats) -> Floats:
    """Summed over the other and the boxes. The agent itself would only add a constant."""
    values, slopes = _energies()
    place = (_stake(salience, own) + 0.5) * _GRID
    below = place.astype(np.intp)
    return _total(values[below] + slopes[below] * (place - below))


@cache
def _energies() -> tuple[Floats, Floats]:
    values = divergence(_appraise(np.linspace(-0.5, 0.5, _GRID + 1)))
    return values, np.diff(values, append=values[-1])


def _distribution(mean: ArrayLike) -> Floats:
    density = np.exp(-((_BINS - np.asarray(mean)[..., None]) ** 2) / (2 * 0.1**2))
    mass = density / density.sum(axis=-1, keepdims=True) + 1e-5
    return np.asarray(mass / mass.sum(axis=-1, keepdims=True))


def _stake(salience: Floats, own: Floats) -> Floats:
    return salience * (own[..., :SELF] - NEUTRAL)


def _appraise(stake: Floats) -> Floats:
    return _sigmoid(15 * stake)


def _sigmoid(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2))


def _total(things: Floats) -> Floats:
    """The boxes are added first, so that exchanging them changes no bit of the sum."""
    return np.asarray(things[..., OTHER] + (things[..., DARK] + things[..., LIGHT]))
