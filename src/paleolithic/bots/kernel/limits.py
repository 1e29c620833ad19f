"""How large an edition the kernel has room for. Importing this loads neither NumPy nor Numba."""

from __future__ import annotations

from paleolithic.rules import Edition

MAX_GOOD = 127
MAX_RESOURCES = 255
MAX_SITES = 32
MAX_PATHS = 8
MAX_ROWS = 160
MAX_CARDS = 127
MAX_SLOTS = 12
MAX_CULTURES = 16
MAX_LEGENDS = 16
MAX_FACES = 32
MAX_FACE = 15
MAX_CAVEMEN = 7
MAX_HUTS = 8
MAX_IDLE_ROUNDS = 100
MAX_NUMBER = 10_000


def fits(edition: Edition) -> bool:
    """Whether the kernel can play this edition."""
    has_goal = min(edition.limits.goal, edition.limits.full_goal) > 0
    return has_goal and _is_whole(edition) and all(size <= room for size, room in _sizes(edition))


def _is_whole(edition: Edition) -> bool:
    """A record may carry an edition with loose ends in parts that its own game never touches."""
    sites = {culture.home for culture in edition.cultures.values()}
    sites.update(*(site.paths for site in edition.sites.values()))
    backs = {legend.back for legend in edition.legends.values()}
    return sites <= edition.sites.keys() and backs <= edition.legends.keys()


def _sizes(edition: Edition) -> list[tuple[int, int]]:
    limits, cultures, legends = edition.limits, edition.cultures.values(), edition.legends.values()
    cards = [edition.card(card) for card in (*edition.artifacts, *edition.villages)]
    counts = [edition.supply, *(card.cost for card in cards), *(each.set for each in cultures)]
    numbers = [
        *(limits.goal, limits.full_goal, limits.resources, limits.village_points),
        *(artifact.points for artifact in edition.artifacts.values()),
        *(max(culture.own_points, culture.set_points) for culture in cultures),
        *(legend.uses for legend in legends),
    ]
    return [
        (max(map(max, counts)), MAX_GOOD),
        (edition.supply.resources, MAX_RESOURCES),
        (max(edition.sites) + 1, MAX_SITES),
        (max(len(site.paths) for site in edition.sites.values()), MAX_PATHS),
        (sum(len(site.harvest) for site in edition.sites.values()), MAX_ROWS),
        (len(cards), MAX_CARDS),
        (limits.artifact_slots + limits.village_slots, MAX_SLOTS),
        (len(cultures), MAX_CULTURES),
        (len(legends), MAX_LEGENDS),
        (len(edition.die), MAX_FACES),
        (max(edition.die), MAX_FACE),
        (limits.cavemen, MAX_CAVEMEN),
        (limits.huts, MAX_HUTS),
        (limits.idle_rounds, MAX_IDLE_ROUNDS),
        (max(numbers), MAX_NUMBER),
    ]
