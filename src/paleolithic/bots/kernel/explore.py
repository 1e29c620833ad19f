"""Exploring: move, gather, and keep to the limit."""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import inlined, lowest_bit
from paleolithic.bots.kernel.layout import DISCARDING, GATHER, Record
from paleolithic.bots.kernel.turns import add_piece, end_turn, over_limit, take


@inlined
def move(player: Record, walker: int, target: int) -> None:
    origin = player.walkers[walker]
    player.walkers[walker] = target
    player.pieces[origin] -= 1
    player.sites ^= int(player.pieces[origin] == 0) << origin
    add_piece(player, target)


@inlined
def begin_gathering(table: Record) -> None:
    table.to_gather = table.players[table.seat].sites
    table.idle_turns += 1
    table.phase = GATHER


@inlined
def finish_exploring(edition: Record, table: Record) -> None:
    """End the turn once the player is within the limit."""
    if over_limit(edition, table):
        table.phase = DISCARDING
    else:
        end_turn(edition, table)


@inlined
def gather(edition: Record, table: Record, die: int) -> None:
    """Take what the next site yields for the die plus the player's own pieces there."""
    site = lowest_bit(table.to_gather)
    total = die + table.players[table.seat].pieces[site]
    take(table, edition.sites[site].harvest[total])
    table.to_gather &= table.to_gather - 1
    if not table.to_gather:
        finish_exploring(edition, table)
