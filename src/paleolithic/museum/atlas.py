"""Where things lie on the museum's map and timeline."""

import math
from dataclasses import dataclass
from functools import cache

from paleolithic.art.geography import COAST, PEAKS
from paleolithic.museum.exhibits import Exhibit, exhibits

Point = tuple[int, int]

_UNITS_PER_DEGREE = 135
# The timeline is to scale from here to today. Older times are squeezed in, left of a break.
_TO_SCALE = 6500
_OLDEST = 30000
_BREAK = 18

# fmt: off
_CULTURE_LABELS: dict[str, Point] = {
    "dabenkeng": (60, 12), "niumatou": (6, 158), "dahu": (20, 460),
    "yuanshan": (364, 150), "qilin": (352, 305), "beinan": (296, 460),
}
"""The top left corner of each culture's panel, on a map of 520 by 600."""

_SITE_LABELS: dict[str, Point] = {
    "0": (232, 292), "1": (440, 170), "2": (416, 300), "3": (376, 440), "4": (326, 532),
    "5": (76, 420), "6": (90, 200), "7": (150, 56), "8": (440, 44),
}
"""The centre of each site's picture."""
# fmt: on


@dataclass(frozen=True)
class Pin:
    exhibit: Exhibit
    place: Point
    label: Point
    artifacts: tuple[Exhibit, ...]


@dataclass(frozen=True)
class Span:
    exhibit: Exhibit
    start: float
    """In percent of the timeline's width, as is `width`."""
    width: float
    artifacts: tuple[Exhibit, ...]


@dataclass(frozen=True)
class Atlas:
    """All that the macros of templates/museum/atlas.html draw from."""

    coast: str
    peaks: tuple[Point, ...]
    cultures: tuple[Pin, ...]
    sites: tuple[Pin, ...]
    spans: tuple[Span, ...]
    """Oldest first: Changbin, the six cultures, then Shihsanhang."""
    ticks: tuple[tuple[int, float], ...]
    """Years before the present, each with its percent."""
    scale_break: float


@cache
def atlas() -> Atlas:
    spans = []
    for each in exhibits("culture") + exhibits("era"):
        start, end = map(time_percent, each.age or ())
        spans.append(Span(each, start, round(end - start, 1), _artifacts_of(each)))
    return Atlas(
        coast=_coast_path(),
        peaks=tuple(map_point(place) for place, height in PEAKS if height >= 0.9),
        cultures=_pins("culture", _CULTURE_LABELS),
        sites=_pins("site", _SITE_LABELS),
        spans=tuple(sorted(spans, key=lambda span: span.start)),
        ticks=tuple((years, time_percent(years)) for years in (6000, 4000, 2000)),
        scale_break=_BREAK,
    )


def _pins(kind: str, labels: dict[str, Point]) -> tuple[Pin, ...]:
    return tuple(
        Pin(each, map_point(each.at), labels[each.id], _artifacts_of(each))
        for each in exhibits(kind)
        if each.at
    )


def _artifacts_of(culture: Exhibit) -> tuple[Exhibit, ...]:
    return tuple(each for each in exhibits("artifact") if each.culture == culture.id)


def map_point(at: tuple[float, float]) -> Point:
    """Where a latitude and longitude lie on the map, which has north at the top."""
    east = (at[1] - 121.03) * math.cos(math.radians(23.6))
    return round(260 + east * _UNITS_PER_DEGREE), round(295 + (23.6 - at[0]) * _UNITS_PER_DEGREE)


def _coast_path() -> str:
    """Taiwan's outline with rounded corners, as the data of an SVG path."""
    points = [map_point(place) for place in COAST]
    middles = [
        f"{(x + next_x) / 2:g} {(y + next_y) / 2:g}"
        for (x, y), (next_x, next_y) in zip(points, [*points[1:], points[0]], strict=True)
    ]
    curves = (f"Q{x} {y} {middle}" for (x, y), middle in zip(points, middles, strict=True))
    return f"M{middles[-1]}{''.join(curves)}Z"


def time_percent(years_ago: int) -> float:
    """How far along the timeline a time lies: 0 at its old end and 100 today."""
    if years_ago > _TO_SCALE:
        return round((_OLDEST - years_ago) / (_OLDEST - _TO_SCALE) * _BREAK, 1)
    return round(100 - years_ago / _TO_SCALE * (100 - _BREAK), 1)
