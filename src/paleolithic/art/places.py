"""Where an edition's sites and footpaths lie on the island."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from paleolithic.art.geography import Place
from paleolithic.art.layouts import LAYOUTS, Layout, Point
from paleolithic.rules import Edition

GAP = 20
"""The least room between two panels."""


def panel_size(edition: Edition, layout: str) -> tuple[float, float]:
    """The width and height of a site's panel. Panels shrink when a map has very many sites."""
    return _berths(LAYOUTS[layout], len(edition.sites))[1]


def site_places(edition: Edition, layout: str) -> dict[int, Point]:
    """The centre of each site's panel: near its true place, and overlapping no other."""
    true_places = tuple(site.at for site in edition.sites.values())
    return dict(zip(edition.sites, _arrange(LAYOUTS[layout], true_places), strict=True))


def footpaths(edition: Edition, layout: str) -> dict[tuple[int, int], str]:
    """SVG path data for each pair of neighbours, from the lower number's centre to the higher's."""
    places = site_places(edition, layout)
    panel = panel_size(edition, layout)
    pairs = {
        (min(site.number, other), max(site.number, other))
        for site in edition.sites.values()
        for other in site.paths
        if other in places and other != site.number
    }
    # On a huge tangled map no bend is clear, and looking for one would take seconds.
    obstacles = list(places.values()) if len(pairs) * len(places) <= 1000 else []
    paths = {}
    for first, second in sorted(pairs):
        start, end = places[first], places[second]
        others = [place for place in obstacles if place not in (start, end)]
        bend = _bend(LAYOUTS[layout], start, end, others, panel)
        paths[first, second] = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(
            *start, *bend, *end
        )
    return paths


def _berths(layout: Layout, count: int) -> tuple[Sequence[Point], tuple[float, float]]:
    """At least `count` centres, and the panel size at which they keep apart."""
    if count <= len(layout.berths):
        return layout.berths, layout.panel
    width, height = layout.panel
    step = 2 if layout.quartered else 1  # With even rows and columns, seams run between panels.

    def rows_for(columns: int) -> int:
        return step * math.ceil(count / columns / step)

    def scale(columns: int) -> float:
        rows = rows_for(columns)
        return min((layout.width / columns - GAP) / width, (layout.height / rows - GAP) / height)

    columns = max(range(step, count + 1, step), key=scale)
    rows = rows_for(columns)
    grid = [
        (round((column + 0.5) * layout.width / columns), round((row + 0.5) * layout.height / rows))
        for row in range(rows)
        for column in range(columns)
    ]
    shrink = min(1.0, scale(columns))
    return grid, (math.floor(width * shrink), math.floor(height * shrink))


@lru_cache(maxsize=64)
def _arrange(layout: Layout, true_places: tuple[Place, ...]) -> tuple[Point, ...]:
    """Deal out the berths, then swap two whenever that brings sites nearer their true places."""
    wanted = _wanted_points(layout, true_places)
    berths = list(_berths(layout, len(wanted))[0])

    # The table's layouts of one kind are stretched copies, and must all deal alike.
    stretch = (
        layout.height / layout.width * (1.4 if layout.turn > 45 else 0.78) if layout.table else 1
    )

    def strain(site: int, berth: Point) -> float:
        if site >= len(wanted):
            return 0
        return ((wanted[site][0] - berth[0]) * stretch) ** 2 + (wanted[site][1] - berth[1]) ** 2

    swapped = True
    while swapped:
        swapped = False
        for a, b in combinations(range(len(berths)), 2):
            now = strain(a, berths[a]) + strain(b, berths[b])
            if strain(a, berths[b]) + strain(b, berths[a]) < now - 1:
                berths[a], berths[b] = berths[b], berths[a]
                swapped = True
    return tuple(berths[: len(wanted)])


def _wanted_points(layout: Layout, true_places: Sequence[Place]) -> list[Point]:
    """The sites' points, stretched over the picture: a map of another land works too."""
    xs, ys = zip(*map(layout.point, true_places), strict=True)
    if layout.table:
        # These berths ring the island's own axis evenly, so only the order of places counts.
        points = map(replace(layout, turn=layout.turn + 14).point, true_places)
        xs, ys = (tuple(map(sorted(axis).index, axis)) for axis in zip(*points, strict=True))

    def stretched(values: Sequence[float], size: int) -> list[float]:
        low, span = min(values), max(values) - min(values)
        return [(value - low) / span * size if span else size / 2 for value in values]

    return list(zip(stretched(xs, layout.width), stretched(ys, layout.height), strict=True))


def _bend(
    layout: Layout, start: Point, end: Point, others: Sequence[Point], panel: tuple[float, float]
) -> Point:
    """The control point of a path that leans inland, unless that takes it under another panel."""
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    length = math.dist(start, end)
    across = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)
    to_centre = (layout.width / 2 - middle[0], layout.height / 2 - middle[1])
    inland = across[0] * to_centre[0] + across[1] * to_centre[1]
    lean = max(-100, min(100, inland * (0.12 if layout.table else 0.55)))

    wide, high = panel[0] / 2 + 10, panel[1] / 2 + 10

    def hidden(bend: Point) -> int:
        points = [_along(start, bend, end, step / 16) for step in range(1, 16)]
        return sum(
            1 for x, y in points for a, b in others if abs(x - a) < wide and abs(y - b) < high
        )

    offsets = [lean, lean / 2, 0, 35, -35, 70, -70, 130, -130, 190, -190]
    bends = [(middle[0] + across[0] * offset, middle[1] + across[1] * offset) for offset in offsets]
    return next((bend for bend in bends if not hidden(bend)), None) or min(bends, key=hidden)


def _along(start: Point, bend: Point, end: Point, part: float) -> Point:
    a, b, c = (1 - part) ** 2, 2 * part * (1 - part), part**2
    return a * start[0] + b * bend[0] + c * end[0], a * start[1] + b * bend[1] + c * end[1]
