"""The advanced rules: a legend's skill, turning its card over, and its wandering."""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import compiled, inlined
from paleolithic.bots.kernel.goods import limited_to, one
from paleolithic.bots.kernel.layout import (
    CUBE,
    NO_GOOD,
    NONE,
    OFFER,
    SKILL_DISCARD,
    SKILL_ROLL,
    WANDER,
    Record,
)
from paleolithic.bots.kernel.turns import add_piece, end_turn, over_limit, pay, take


@inlined
def walker_sites(player: Record) -> int:
    """A bit for each site with a caveman or the animal."""
    sites = 0
    for walker in range(player.walker_count):
        sites |= 1 << player.walkers[walker]
    return sites


@inlined
def offer_skill(edition: Record, table: Record) -> None:
    """After a purchase, offer the skill to a player who walks on the legend's site."""
    player = table.players[table.seat]
    present = table.legend != NONE and (walker_sites(player) >> table.legend_site) & 1
    if present and (player.goods or not edition.legends[table.legend].pay):
        table.phase = OFFER
    else:
        end_turn(edition, table)


@compiled
def finish_skill(edition: Record, table: Record) -> None:
    """Once the player is within the limit, turn a used-up card over and let the figure wander."""
    if over_limit(edition, table):
        table.phase = SKILL_DISCARD
        return
    if table.uses >= edition.legends[table.legend].uses:
        table.supply += table.cubes
        table.legend = edition.legends[table.legend].back
        table.uses = 0
        table.cubes = limited_to(edition.legends[table.legend].cubes, table.supply)
        table.supply -= table.cubes
    table.phase = WANDER


@compiled
def use_skill(edition: Record, table: Record, paid: int, cube: int) -> None:
    """Do the skill's parts in order: pay, take a cube, gain, recruit, roll."""
    legend, player = edition.legends[table.legend], table.players[table.seat]
    table.uses += 1
    if paid != NO_GOOD:
        pay(table, one(paid))
    if cube != NO_GOOD:
        table.cubes -= one(cube)
        player.goods += one(cube)
    take(table, legend.gain)
    if legend.recruit and player.walker_count <= edition.cavemen:
        player.walkers[player.walker_count] = table.legend_site
        player.walker_count += 1
        add_piece(player, table.legend_site)
    table.rolling_for = cube if legend.roll_for == CUBE else legend.roll_for
    if table.rolling_for != NO_GOOD:
        table.phase = SKILL_ROLL
    else:
        finish_skill(edition, table)


@inlined
def roll_for_skill(edition: Record, table: Record, die: int) -> None:
    take(table, die * one(table.rolling_for))
    table.rolling_for = NO_GOOD
    finish_skill(edition, table)


@inlined
def wander(edition: Record, table: Record, die: int) -> None:
    """With the second die, the figure goes to the site of their sum."""
    if table.first_die == NONE:
        table.first_die = die
    else:
        table.legend_site = table.first_die + die
        table.first_die = NONE
        end_turn(edition, table)
