"""Reading a drawing by its shapes on the screen. Bearings are in clock points, with 12 at the top."""

import math
from statistics import fmean
from typing import NamedTuple

_SHAPES = """drawing => [...drawing.querySelectorAll("path, polyline, polygon, line")].map(shape => {
    const { fill, stroke, strokeDasharray } = getComputedStyle(shape);
    const points = Array.from({ length: 201 }, (_, n) =>
        shape.getPointAtLength(shape.getTotalLength() * n / 200).matrixTransform(shape.getScreenCTM()));
    return [points.map(({ x, y }) => [x, y]), fill !== "none", strokeDasharray !== "none", stroke];
})"""


class Shape(NamedTuple):
    points: list
    filled: bool
    dashed: bool
    ink: str

    @property
    def middle(self):
        return middle_of(self.points)

    @property
    def tip(self):
        middle = self.middle
        return max(self.points, key=lambda point: math.dist(point, middle))

    @property
    def size(self):
        return math.dist(self.middle, self.tip)

    @property
    def points_to(self):
        return bearing(self.middle, self.tip)


def middle_of(points):
    return [fmean(each) for each in zip(*points, strict=True)]


def centre(element):
    box = element.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def bearing(start, end):
    """To the nearest half point."""
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) / 15) / 2 % 12 or 12


def shapes(drawing):
    return [Shape(*each) for each in drawing.evaluate(_SHAPES)]


def bow(drawing):
    """The ship is the largest solid shape."""
    return max((each for each in shapes(drawing) if each.filled), key=lambda each: each.size)


def arrowhead(drawing):
    return min((each for each in shapes(drawing) if each.filled), key=lambda each: each.size)


def dotted(drawing):
    (shape,) = (each for each in shapes(drawing) if each.dashed)
    return shape


def lines(drawing):
    return [each for each in shapes(drawing) if not each.filled and not each.dashed]
