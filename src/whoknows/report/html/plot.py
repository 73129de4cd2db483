"""A scatter plot of two fractions with their intervals, as SVG."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from whoknows.report.html.blocks import Block, Shape, figure, shape

Span = tuple[float, float | None, float | None]
_Spot = tuple[float, float]
_LEFT, _TOP, _SIDE = 52, 22, 360
_ROOM = 15  # between the centres of any two labels or dots


@dataclass(frozen=True, slots=True)
class Point:
    """`x` and `y` are each a mean with the ends of its interval."""

    label: str
    x: Span
    y: Span


def scatter(points: Sequence[Point], x_name: str, y_name: str, caption: str) -> Block:
    """Points are numbered, since names as long as models' would cover each other."""
    x_least, y_least = _least([p.x for p in points]), _least([p.y for p in points])

    def across(value: float) -> float:
        return _LEFT + _SIDE * (value - x_least) / (1 - x_least)

    def up(value: float) -> float:
        return _TOP + _SIDE * (1 - value) / (1 - y_least)

    shapes = list(_axes(x_least, y_least, x_name, y_name))
    dots = [(across(point.x[0]), up(point.y[0])) for point in points]
    for point, (x, y) in zip(points, dots, strict=True):
        if point.x[1] is not None and point.x[2] is not None:
            shapes.append(_line((across(point.x[1]), y), (across(point.x[2]), y), "whisker"))
        if point.y[1] is not None and point.y[2] is not None:
            shapes.append(_line((x, up(point.y[1])), (x, up(point.y[2])), "whisker"))
    taken, labels = list(dots), []
    for number, (point, dot) in enumerate(zip(points, dots, strict=True), 1):
        spot = _free_spot(dot, taken)
        taken.append(spot)
        title = shape("title", f"{point.label}: {point.x[0]:.2f}, {point.y[0]:.2f}")
        shapes.append(_line(dot, spot, "leader"))
        labels.append(shape("circle", title, cx=dot[0], cy=dot[1], r=4, class_="dot"))
        labels.append(shape("text", str(number), x=spot[0], y=spot[1] + 4, class_="label"))
    box = f"0 0 {_LEFT + _SIDE + 24} {_TOP + _SIDE + 46}"
    drawing = shape("svg", *shapes, *labels, viewBox=box, role="img", aria_label=caption)
    return figure(drawing, caption, ((str(n), p.label) for n, p in enumerate(points, 1)))


def _least(spans: Sequence[Span]) -> float:
    """Where an axis starts: at 0, 0.5 or 0.75, which all give round ticks."""
    lowest = min(mean if low is None else low for mean, low, _ in spans)
    return next((start for start in (0.75, 0.5) if lowest > start), 0.0)


def _line(start: _Spot, end: _Spot, style: str) -> Shape:
    return shape("line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], class_=style)


def _axes(x_least: float, y_least: float, x_name: str, y_name: str) -> Iterator[Shape]:
    bottom = _TOP + _SIDE
    for part in (step / 5 for step in range(6)):
        x, y = _LEFT + _SIDE * part, bottom - _SIDE * part
        yield _line((x, _TOP), (x, bottom), "rule")
        yield _line((_LEFT, y), (_LEFT + _SIDE, y), "rule")
        yield shape("text", f"{x_least + (1 - x_least) * part:.2f}", x=x, y=bottom + 18)
        yield shape("text", f"{y_least + (1 - y_least) * part:.2f}", x=_LEFT - 19, y=y + 4)
    yield shape("text", x_name, x=_LEFT + _SIDE / 2, y=bottom + 38)
    yield shape("text", y_name, transform=f"translate(11 {_TOP + _SIDE / 2}) rotate(-90)")


def _free_spot(dot: _Spot, taken: Sequence[_Spot]) -> _Spot:
    """The nearest place for a label that is clear of all that is `taken`."""
    around = [
        (dot[0] + radius * math.cos(angle), dot[1] + radius * math.sin(angle))
        for radius in range(_ROOM + 7, _SIDE, 8)
        for angle in (math.tau * (step / 16 - 1 / 8) for step in range(16))
    ]
    clear = (
        (x, y)
        for x, y in around
        if _LEFT + 6 <= x <= _LEFT + _SIDE + 16 and 6 <= y <= _TOP + _SIDE - 6
        if all(abs(x - other[0]) >= _ROOM + 2 or abs(y - other[1]) >= _ROOM for other in taken)
    )
    return next(clear, around[0])
