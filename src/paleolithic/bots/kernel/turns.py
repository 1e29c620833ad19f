"""What every kind of turn shares: the supply, passing the turn, and the end."""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import compiled, inlined
from paleolithic.bots.kernel.dice import fresh_dice
from paleolithic.bots.kernel.goods import limited_to, resources
from paleolithic.bots.kernel.layout import ACTION, NO_CARD, OVER, Record


@inlined
def take(table: Record, wanted: int) -> None:
    """Take goods from the supply, as far as it has them."""
    taken = limited_to(wanted, table.supply)
    table.players[table.seat].goods += taken
    table.supply -= taken


@inlined
def pay(table: Record, cost: int) -> None:
    table.players[table.seat].goods -= cost
    table.supply += cost


@inlined
def over_limit(edition: Record, table: Record) -> bool:
    return bool(resources(table.players[table.seat].goods) > edition.resources)


@inlined
def add_piece(player: Record, site: int) -> None:
    player.pieces[site] += 1
    player.sites |= 1 << site


@compiled
def _can_still_build(edition: Record, table: Record) -> bool:
    tile_on_offer = hut_left = False
    for slot in range(edition.artifact_slots, edition.slots):
        tile_on_offer |= table.market[slot] != NO_CARD
    for seat in range(table.seats):
        hut_left |= table.players[seat].huts < edition.huts
    return tile_on_offer and hut_left


@inlined
def end_turn(edition: Record, table: Record) -> None:
    """Pass the turn, unless the last round is complete or the game has stalled."""
    next_seat = table.seat + 1 if table.seat + 1 < table.seats else 0
    if table.goal_reached and next_seat == 0:
        table.phase = OVER
    elif table.idle_turns >= table.idle_limit or not (
        table.artifacts_on_offer or _can_still_build(edition, table)
    ):
        table.stalled = True
        table.phase = OVER
    else:
        fresh_dice(table)
        table.seat = next_seat
        table.phase = ACTION
