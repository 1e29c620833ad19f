"""Which steps may come next. Each function lists them in `table.steps` and gives the count.

A step is written first and counted only if it is legal: that is faster than a branch.
"""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import compiled, inlined, lowest_bit
from paleolithic.bots.kernel.goods import covers, held
from paleolithic.bots.kernel.layout import (
    BUILD,
    CRAFT,
    DISCARD,
    FOOD,
    NO_GOOD,
    SKILL,
    SKIP,
    STAY,
    WHAT,
    WHERE,
    Record,
)
from paleolithic.bots.kernel.legends import walker_sites
from paleolithic.bots.kernel.limits import MAX_PATHS


@inlined
def what(step: int) -> int:
    return (step >> WHAT) & 0x7F


@inlined
def where(step: int) -> int:
    return (step >> WHERE) & 0x1F


@inlined
def list_explorations(edition: Record, table: Record) -> int:
    player = table.players[table.seat]
    table.steps[0] = STAY
    count = 1
    listed = 0  # a bit for each site whose cavemen's moves are listed
    for walker in range(player.walker_count):
        origin = player.walkers[walker]
        site = edition.sites[origin]
        for path in range(MAX_PATHS):
            table.steps[(count & 0xFF) + path] = site.moves[path] | walker << WHAT
        count += site.paths * (~listed >> origin & 1)
        listed |= int(walker > 0) << origin
    return count


@inlined
def list_purchases(edition: Record, table: Record, count: int) -> int:
    player = table.players[table.seat]
    for slot in range(edition.artifact_slots):
        table.steps[count & 0xFF] = CRAFT | slot << WHAT
        count += covers(player.goods, edition.cards[table.market[slot]].cost)
    if player.huts < edition.huts:
        for slot in range(edition.artifact_slots, edition.slots):
            if covers(player.goods, edition.cards[table.market[slot]].cost):
                sites = walker_sites(player)
                while sites:
                    table.steps[count] = BUILD | slot << WHAT | lowest_bit(sites) << WHERE
                    count += 1
                    sites &= sites - 1
    return count


@inlined
def list_discards(table: Record) -> int:
    goods, count = table.players[table.seat].goods, 0
    for good in range(FOOD):
        table.steps[count] = DISCARD | good << WHAT
        count += held(goods, good) > 0
    return count


@compiled
def list_skills(edition: Record, table: Record) -> int:
    goods, count = table.players[table.seat].goods, 0
    must_pay = edition.legends[table.legend].pay
    for paid in range(NO_GOOD + 1):
        if held(goods, paid) > 0 if must_pay else paid == NO_GOOD:
            for cube in range(NO_GOOD + 1):
                table.steps[count] = SKILL | paid << WHAT | cube << WHERE
                count += held(table.cubes, cube) > 0 if table.cubes else cube == NO_GOOD
    table.steps[count] = SKIP
    return count + 1
