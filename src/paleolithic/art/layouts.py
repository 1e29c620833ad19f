"""The two ways in which the island is laid on a screen."""

import math
from dataclasses import dataclass
from functools import cached_property

from paleolithic.art.geography import COAST, Place

Point = tuple[float, float]


@dataclass(frozen=True)
class Layout:
    """A picture's size, and how the island is turned and stretched to lie in it."""

    width: int
    height: int
    panel: tuple[int, int]
    """The width and height of a site's panel."""
    turn: float
    """Degrees anticlockwise from north-up."""
    frame: tuple[int, int, int, int]
    """The left, top, right and bottom that the coast touches."""
    berths: tuple[Point, ...]
    """Centres for panels that leave the capes, the ranges and the footpaths in view."""

    def point(self, place: Place) -> Point:
        """Where a latitude and longitude lie in the picture."""
        x, y = self._turned(place)
        left, top, right, bottom = self.frame
        x_min, y_min, x_max, y_max = self._bounds
        return (
            left + (x - x_min) / (x_max - x_min) * (right - left),
            top + (y - y_min) / (y_max - y_min) * (bottom - top),
        )

    def _turned(self, place: Place) -> Point:
        east, south = place[1] * math.cos(math.radians(23.7)), -place[0]
        sin, cos = math.sin(math.radians(self.turn)), math.cos(math.radians(self.turn))
        return east * cos + south * sin, south * cos - east * sin

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*map(self._turned, COAST), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


# fmt: off
LAYOUTS = {
    "wide": Layout(900, 520, (180, 135), turn=104, frame=(19, 70, 883, 478), berths=(
        (236, 72), (450, 72), (664, 76),
        (160, 262), (455, 262), (808, 322),
        (172, 446), (388, 449), (604, 449),
    )),
    "tall": Layout(520, 760, (160, 140), turn=9, frame=(48, 17, 478, 744), berths=(
        (100, 165), (295, 116), (440, 276),
        (80, 335), (260, 385), (440, 438),
        (80, 510), (408, 604), (158, 686),
    )),
}
# fmt: on
