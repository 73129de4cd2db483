"""The room from above, as SVG. A cell is 20 wide, as replay.js expects."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from whoknows.report.html.blocks import Shape, shape
from whoknows.room.world import BOXES, EDGE, Box, Cell

_CELL = 20
_HALF = _CELL * EDGE + _CELL // 2


def plan(reward: Box) -> Shape:
    """The empty room, with a star on the reward's box."""
    boxes = (_box(cell, box, f"box {box}", box == reward) for box, cell in BOXES.items())
    return _drawing(f"The room from above; the reward is in the {reward} box", *boxes)


def paths(walks: Mapping[str, Sequence[tuple[Box, Sequence[Cell]]]], label: str) -> Shape:
    """`walks` holds, by seat, each trial's reward and the cells that the agent stood on.

    Trials are mirrored to put the reward on the right. Each move is drawn once, the wider the more
    trials made it, so the drawing's size does not grow with their number.
    """
    right = max(BOXES.values())
    return _drawing(
        label,
        *(shape("g", *_traffic(own), class_=seat) for seat, own in walks.items()),
        _box(right, "reward", "box", starred=True),
        _box((-right[0], right[1]), "empty", "box", starred=False),
    )


def _traffic(walks: Sequence[tuple[Box, Sequence[Cell]]]) -> Iterator[Shape]:
    moves: Counter[tuple[Cell, Cell]] = Counter()
    ends: Counter[Cell] = Counter()
    for reward, cells in walks:
        flip = 1 if BOXES[reward][0] > 0 else -1
        spots = [(flip * x * _CELL, -y * _CELL) for x, y in cells]
        moves.update({(min(a, b), max(a, b)) for a, b in pairwise(spots) if a != b})
        ends[spots[-1]] += 1
    for ((x1, y1), (x2, y2)), n in moves.items():
        weight = (n / len(walks)) ** 0.5
        yield shape("path", d=f"M{x1} {y1}L{x2} {y2}", stroke_width=0.5 + 5 * weight, class_="move")
    for (x, y), n in ends.items():
        title = shape("title", f"{n:,} of {len(walks):,} ended here")
        yield shape("circle", title, cx=x, cy=y, r=1.5 + 7 * (n / len(walks)) ** 0.5, class_="end")


def _box(cell: Cell, name: str, style: str, starred: bool) -> Shape:
    x, y = cell[0] * _CELL, -cell[1] * _CELL
    star = shape("path", d="M0-6L3.5 4.9L-5.7-1.9H5.7L-3.5 4.9Z", class_="star")
    return shape(
        "g",
        shape("rect", x=-8, y=-8, width=16, height=16, rx=1, class_=style),
        *([star] if starred else []),
        shape("text", name, x=12 if x > 0 else -12, y=3, class_="right" if x > 0 else "left"),
        transform=f"translate({x} {y})",
    )


def _drawing(label: str, *shapes: Shape) -> Shape:
    lines = range(_CELL - _HALF, _HALF, _CELL)
    return shape(
        "svg",
        shape("rect", x=-_HALF, y=-_HALF, width=2 * _HALF, height=2 * _HALF, class_="floor"),
        shape(
            "path",
            d="".join(f"M{n} -{_HALF}V{_HALF}M-{_HALF} {n}H{_HALF}" for n in lines),
            class_="rule",
        ),
        *shapes,
        viewBox=f"-{_HALF} -{_HALF} {2 * _HALF} {2 * _HALF}",
        role="img",
        aria_label=label,
        class_="plan",
    )
