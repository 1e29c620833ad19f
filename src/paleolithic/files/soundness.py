"""Whether an edition's parts fit together.

These checks see the edition with every misshapen value taken out, so that one
reading finds all faults. They pass over what is absent: that has been reported already.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from paleolithic.art import drawing_names
from paleolithic.files.faults import Fault, Place, Severity, nearest, quote, with_guess
from paleolithic.locale import _
from paleolithic.locale.story import good_name
from paleolithic.rules import GOODS, RESOURCES
from paleolithic.rules.play import LEGEND_START, STARTING_CAVEMEN

Data = dict[str, Any]
UNSOUND = Severity.UNSOUND

DRAWING_GROUPS = {
    "cultures": "animal",
    "sites": "site",
    "artifacts": "artifact",
    "villages": "village",
    "legends": "legend",
}
"""Each list of parts, and the group of drawings that its `art` is looked up in."""


class InPlay(NamedTuple):
    """The parts that one game uses. A fault in any other can't stop that game."""

    cultures: Collection[str] = ()
    legend: str | None = None


def parts(data: Data, kind: str) -> list[tuple[Place, Data]]:
    return [((kind, index), part) for index, part in enumerate(data.get(kind, [])) if part]


def repeats(data: Data) -> Iterator[Fault]:
    yield from _repeats(data, "sites", key="number")
    yield from _repeats(data, "artifacts", "villages")
    yield from _repeats(data, "cultures")
    yield from _repeats(data, "legends")


def unsound(data: Data, in_play: InPlay) -> Iterator[Fault]:
    yield from repeats(data)
    yield from _limits(data.get("limits", {}))
    yield from _names_and_drawings(data)
    yield from _costs(data)
    yield from _card_cultures(data)
    if (sites := _all(data, "sites", "number")) is not None:
        yield from _homes(data, sites, in_play)
        yield from _paths(data, sites)
        yield from _legend_sites(data, sites, in_play)
    yield from _legends(data, in_play)


def _all(data: Data, kind: str, key: str = "id") -> dict[Any, Data] | None:
    """The parts by id, unless one's id can't be read: any reference might then be to that one."""
    items = data.get(kind, [None])
    return (
        {part[key]: part for part in items} if all(part and key in part for part in items) else None
    )


def _stops_play(in_play: bool) -> Severity:
    return Severity.UNPLAYABLE if in_play else UNSOUND


def _repeats(data: Data, *kinds: str, key: str = "id") -> Iterator[Fault]:
    seen = set()
    for place, part in (entry for kind in kinds for entry in parts(data, kind)):
        if key in part and part[key] in seen:
            cause = _("{value} is used twice, and must be unique.", value=quote(part[key]))
            yield Fault((*place, key), cause)
        seen.add(part.get(key))


def _at_least(table: Data, place: Place, key: str, least: int) -> Iterator[Fault]:
    if table.get(key, least) < least:
        cause = _("This must be at least {limit}, not {value}.", limit=least, value=table[key])
        yield Fault((*place, key), cause, UNSOUND)


def _limits(limits: Data) -> Iterator[Fault]:
    for key in ("goal", "full_goal", "idle_rounds"):
        yield from _at_least(limits, ("limits",), key, 1)
    yield from _at_least(limits, ("limits",), "cavemen", STARTING_CAVEMEN)


def _names_and_drawings(data: Data) -> Iterator[Fault]:
    yield from _blank_names((), data)
    drawings = drawing_names()
    for kind, group in DRAWING_GROUPS.items():
        for place, part in parts(data, kind):
            yield from _blank_names(place, part)
            art = part.get("art")
            if art is not None and art not in drawings and f"{group}-{art}" not in drawings:
                cause = _("There is no built-in drawing {value}.", value=quote(art))
                own = [
                    name.removeprefix(f"{group}-") for name in drawings if name.startswith(group)
                ]
                yield Fault((*place, "art"), with_guess(cause, nearest(art, own)), UNSOUND)


def _blank_names(place: Place, part: Data) -> Iterator[Fault]:
    for key in ("name", "animal", "figure"):
        text = part.get(key, "?")
        if not "".join(text.values() if isinstance(text, dict) else text).strip():
            yield Fault((*place, key), _("A name is needed, in at least one language."), UNSOUND)


def _costs(data: Data) -> Iterator[Fault]:
    limit, supply = data.get("limits", {}).get("resources"), data.get("supply", {})
    for place, card in parts(data, "artifacts") + parts(data, "villages"):
        cost = card.get("cost", {})
        resources = sum(cost.get(good, 0) for good in RESOURCES)
        if limit is not None and resources > limit:
            cause = _(
                "This costs {count} resources, but the limit lets a player hold only {limit}.",
                count=resources,
                limit=limit,
            )
            yield Fault((*place, "cost"), cause, UNSOUND)
        for good in GOODS:
            if good in supply and cost.get(good, 0) > supply[good]:
                cause = _(
                    "This costs {count} {good}, but the supply has only {limit}.",
                    count=cost[good],
                    good=good_name(good),
                    limit=supply[good],
                )
                yield Fault((*place, "cost", good), cause, UNSOUND)


def no_culture(culture: str, known: Collection[str]) -> str:
    cause = _("The edition has no culture {value}.", value=quote(culture))
    return with_guess(cause, nearest(culture, known))


def no_legend(legend: str, known: Collection[str]) -> str:
    cause = _("The edition has no legend {value}.", value=quote(legend))
    return with_guess(cause, nearest(legend, known))


def _no_site(number: int) -> str:
    return _("There is no site {number}.", number=number)


def _card_cultures(data: Data) -> Iterator[Fault]:
    cultures = _all(data, "cultures")
    for place, card in parts(data, "artifacts"):
        if cultures is not None and "culture" in card and card["culture"] not in cultures:
            yield Fault((*place, "culture"), no_culture(card["culture"], cultures), UNSOUND)
    for place, culture in parts(data, "cultures"):
        if culture.get("set", {}).get("food"):
            yield Fault(
                (*place, "set", "food"), _("Only resources can be here, not food."), UNSOUND
            )


def _homes(data: Data, sites: Collection[int], in_play: InPlay) -> Iterator[Fault]:
    for place, culture in parts(data, "cultures"):
        if "home" in culture and culture["home"] not in sites:
            severity = _stops_play(culture.get("id") in in_play.cultures)
            yield Fault((*place, "home"), _no_site(culture["home"]), severity)


def _paths(data: Data, sites: dict[int, Data]) -> Iterator[Fault]:
    readable = all(None not in site.get("paths", [None]) for site in sites.values())
    neighbours: dict[int, set[int]] = {number: set() for number in sites}
    for place, site in parts(data, "sites"):
        here = site["number"]
        for index, there in enumerate(site.get("paths", [])):
            if there is None:
                continue
            if there not in sites:
                yield Fault((*place, "paths", index), _no_site(there))
                continue
            neighbours[here].add(there)
            neighbours[there].add(here)
            back = sites[there].get("paths", [None])
            if there == here:
                yield Fault(
                    (*place, "paths", index), _("A path must lead to another site."), UNSOUND
                )
            elif here not in back and None not in back:
                cause = _(
                    "The path from site {here} to site {there} runs one way only: "
                    "site {there} has no path back.",
                    here=here,
                    there=there,
                )
                yield Fault((*place, "paths", index), cause, UNSOUND)
    if readable:
        yield from _cut_off(data, neighbours)


def _cut_off(data: Data, neighbours: dict[int, set[int]]) -> Iterator[Fault]:
    mainland = max((_reach(number, neighbours) for number in neighbours), key=len)
    for place, site in parts(data, "sites"):
        if site["number"] not in mainland:
            cause = _(
                "No paths reach site {number} from the rest of the map.", number=site["number"]
            )
            yield Fault((*place, "paths"), cause, UNSOUND)


def _reach(start: int, neighbours: dict[int, set[int]]) -> set[int]:
    reached, frontier = set(), {start}
    while frontier:
        reached |= frontier
        frontier = {there for here in frontier for there in neighbours[here]} - reached
    return reached


def _legend_sites(data: Data, sites: Collection[int], in_play: InPlay) -> Iterator[Fault]:
    if not data.get("legends"):
        return
    severity = _stops_play(in_play.legend is not None)
    faces = {face for face in data.get("die", []) if face is not None}
    sums = {first + second for first in faces for second in faces}
    if lacking := sorted(sums.difference(sites)):
        cause = _(
            "A legend goes to the site with the sum of two dice, "
            "but these sums are no site: {sums}.",
            sums=", ".join(map(str, lacking)),
        )
        yield Fault(("die",), cause, severity)
    if LEGEND_START not in sites and LEGEND_START not in sums:
        cause = _("A legend starts on site {number}, and there is none.", number=LEGEND_START)
        yield Fault(("sites",), cause, severity)


def _legends(data: Data, in_play: InPlay) -> Iterator[Fault]:
    legends = _all(data, "legends")
    reachable, side = set(), in_play.legend
    while legends and side in legends and side not in reachable:
        reachable.add(side)
        side = legends[side].get("back")
    for place, legend in parts(data, "legends"):
        severity = _stops_play(legend.get("id") in reachable)
        if legends is not None and "back" in legend and legend["back"] not in legends:
            yield Fault((*place, "back"), no_legend(legend["back"], legends), severity)
        if legend.get("cubes", {}).get("food"):
            yield Fault(
                (*place, "cubes", "food"), _("Only resources can be here, not food."), severity
            )
        yield from _at_least(legend, place, "uses", 1)
