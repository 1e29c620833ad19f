"""The judge's short playouts, on dice that leave little to luck when steps are compared."""

from __future__ import annotations

from numpy import int64

from paleolithic.bots.kernel import judging, play, workshop
from paleolithic.bots.kernel.compiler import inlined, lowest_bit, pasted
from paleolithic.bots.kernel.dice import evenly_below
from paleolithic.bots.kernel.layout import (
    ACTION,
    DRAW,
    GATHER,
    MAX_PIECES,
    NONE,
    OVER,
    REFILL,
    ROLL,
    SKILL_ROLL,
    WANDER,
    WHAT,
    Array,
    Record,
)
from paleolithic.bots.kernel.mind import PLAYOUT

_SKILL_DIE, _FIRST_WANDERING_DIE, _DICE_A_TURN = MAX_PIECES, MAX_PIECES + 1, MAX_PIECES + 3


@inlined
def _which_die(table: Record) -> int:
    """A turn's dice go by the size of their stacks, so that like meets like in two lines."""
    if table.phase != GATHER:
        second = table.first_die != NONE
        return _SKILL_DIE if table.phase == SKILL_ROLL else _FIRST_WANDERING_DIE + second
    player, site, before = table.players[table.seat], lowest_bit(table.to_gather), 0
    sites = player.sites
    while sites:
        other = lowest_bit(sites)
        sites &= sites - 1
        before += player.pieces[other] + (other < site) > player.pieces[site]
    return before


@pasted
def _play_chance(edition: Record, table: Record, seed: int, number: int, turn: int) -> None:
    """A deck deals the same cards in the same order, in whichever turns they are drawn."""
    while table.phase in (GATHER, SKILL_ROLL, WANDER, REFILL):
        if table.phase == REFILL:
            deck = workshop.deck_for(edition, workshop.slot_to_fill(edition, table))
            size = int64(table.decks[deck].size)
            step = DRAW | evenly_below(seed, number, -2 * size - deck, size) << WHAT
        else:
            die = turn * _DICE_A_TURN + _which_die(table)
            step = ROLL | edition.die[evenly_below(seed, number, die, edition.faces)] << WHAT
        play.apply(edition, table, step)


@pasted
def play_on(
    edition: Record,
    survey: Record,
    mind: Record,
    sums: Array,
    step: int,
    seed: int,
    number: int,
    rounds: int,
) -> None:
    """Make the step, play on, and add to `sums` the chances at the player's next few turns.

    Early turns hold less luck, and late ones less of the judge's error: the nth counts n times.
    """
    table = mind.tables[PLAYOUT]
    player, turn, ahead = table.seat, 0, 1
    while ahead <= rounds:
        if table.phase != OVER:
            play.apply(edition, table, step)
            _play_chance(edition, table, seed, number, turn)
        if table.phase == OVER:
            judging.share_win(mind, table)
        else:
            count = judging.weigh(edition, survey, mind, int64(PLAYOUT))
            best = judging.best_option(mind, 0, count, int(table.seat))
            step = int(mind.options[best])
            turn += table.phase == ACTION
            if table.phase != ACTION or table.seat != player:
                continue
            for seat in range(table.seats):
                mind.chances[seat] = mind.prospects[best, seat]
        for seat in range(table.seats):
            sums[seat] += mind.chances[seat] * ahead / (rounds * (rounds + 1) // 2)
        ahead += 1
