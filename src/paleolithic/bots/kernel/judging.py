"""The judge's network, and the chances after each step of a decision: see `judge/`."""

from __future__ import annotations

import math
from typing import Any

from numpy import int64

from paleolithic.bots.judge.shape import CARD_FEATURES, PLAYER_FEATURES, UNITS, USUAL_SLOTS
from paleolithic.bots.kernel import explore, play, workshop
from paleolithic.bots.kernel.compiler import compiled, inlined, lowest_bit, pasted
from paleolithic.bots.kernel.dice import below
from paleolithic.bots.kernel.features import note_rows
from paleolithic.bots.kernel.layout import (
    ACTION,
    BUILD,
    DISCARDING,
    DRAW,
    MOVE,
    OFFER,
    OVER,
    REFILL,
    ROLL,
    SET_UP,
    SKILL_DISCARD,
    WHAT,
    Array,
    Record,
)
from paleolithic.bots.kernel.legal import what, where
from paleolithic.bots.kernel.mind import TRIAL
from paleolithic.bots.kernel.scene import CARD_SHARED, PLAYER_SHARED, set_scene
from paleolithic.bots.kernel.vectors import add_times, dot, larger, load, positives, store, zeros

_WIDTH = 2 * UNITS


@inlined
def _add_card(mind: Record, view: Record, slot: int, places: Any, even: Any, odd: Any) -> Any:
    """Two sums, so that neither waits for the other."""
    for at in range(places[0], places[1], 2):
        even = add_times(even, load(mind.card_weights, at * UNITS), view.cards[slot, at])
        odd = add_times(odd, load(mind.card_weights, (at + 1) * UNITS), view.cards[slot, at + 1])
    return even, odd


@inlined
def _add_player(mind: Record, view: Record, places: Any, low: Any, high: Any) -> Any:
    for at in range(places[0], places[1]):
        row_at = (_WIDTH + at) * _WIDTH
        low = add_times(low, load(mind.player_weights, row_at), view.player[at])
        high = add_times(high, load(mind.player_weights, row_at + UNITS), view.player[at])
    return low, high


@inlined
def _layer(weights: Array, units: Array, first: Any, second: Any) -> Any:
    """The sums for two vectors of inputs. Most inputs are 0, and their weights are never read."""
    store(units, 0, first)
    store(units, UNITS, second)
    low, high, lit = zeros(), zeros(), positives(first) | positives(second) << UNITS
    while lit:
        at = lowest_bit(lit)
        lit &= lit - 1
        low = add_times(low, load(weights, at * _WIDTH), units[at])
        high = add_times(high, load(weights, at * _WIDTH + UNITS), units[at])
    return low, high


@pasted
def _sum_scene(edition: Record, mind: Record, view: Record) -> None:
    """Add up the features that no walk changes, once for all of a seat's walks."""
    for slot in range(edition.slots):
        if view.offers[slot].open:
            even, odd = _add_card(mind, view, slot, (0, CARD_SHARED), zeros(), zeros())
            store(view.card_sums, slot * _WIDTH, even)
            store(view.card_sums, slot * _WIDTH + UNITS, odd)
    low, high = _add_player(mind, view, (0, PLAYER_SHARED), zeros(), zeros())
    store(view.player_sums, 0, low)
    store(view.player_sums, UNITS, high)


@compiled
def _look(edition: Record, survey: Record, mind: Record, table: Record, seat: Any) -> None:
    """Work out a seat's outlook, once the scene is set and summed."""
    note_rows(edition, survey, mind, table, seat)
    mind.outlooks += 1
    view, summed, most, cards = mind.views[seat], zeros(), zeros(), 0
    for slot in range(edition.slots):
        if view.offers[slot].open:
            at = slot * _WIDTH
            even, odd = load(view.card_sums, at), load(view.card_sums, at + UNITS)
            even, odd = _add_card(mind, view, slot, (CARD_SHARED, CARD_FEATURES), even, odd)
            lit = larger(add_times(even, odd, 1.0), zeros())
            summed, most, cards = add_times(summed, lit, 1.0), larger(most, lit), cards + 1
    summed = add_times(zeros(), summed, min(USUAL_SLOTS / max(cards, 1), 1.0) / 2)
    low, high = load(view.player_sums, 0), load(view.player_sums, UNITS)
    own_low, own_high = _add_player(mind, view, (PLAYER_SHARED, PLAYER_FEATURES), low, high)
    low, high = _layer(mind.player_weights, mind.units, summed, most)
    low = larger(add_times(low, own_low, 1.0), zeros())
    high = larger(add_times(high, own_high, 1.0), zeros())
    low, high = _layer(mind.table_weights, mind.units, low, high)
    store(view.outlook, 0, low)
    store(view.outlook, UNITS, high)


@compiled
def _compare(mind: Record, seats: int) -> None:
    """Turn the seats' outlooks into `mind.chances`."""
    best, whole = -math.inf, 0.0
    for seat in range(seats):
        sums = load(mind.views[seat].outlook, 0)
        for other in range(seats):
            if other != seat:
                sums = add_times(sums, load(mind.views[other].outlook, UNITS), 1 / (seats - 1))
        mind.chances[seat] = dot(larger(sums, zeros()), load(mind.verdict_weights, 0))
        best = max(best, mind.chances[seat])
    for seat in range(seats):
        mind.chances[seat] = math.exp(mind.chances[seat] - best)
        whole += mind.chances[seat]
    for seat in range(seats):
        mind.chances[seat] /= whole


@inlined
def is_settled(table: Record) -> bool:
    """Whether no more points can be scored."""
    last_turn = table.goal_reached and table.seat == table.seats - 1
    stalls = table.idle_turns >= table.idle_limit
    return bool(table.phase == OVER or (table.phase > ACTION and (last_turn or stalls)))


@compiled
def share_win(mind: Record, table: Record) -> None:
    best = level = 0
    for seat in range(table.seats):
        best = max(best, table.players[seat].score)
    for seat in range(table.seats):
        level += table.players[seat].score == best
    for seat in range(table.seats):
        mind.chances[seat] = (table.players[seat].score == best) / level


@pasted
def _wins_at_once(edition: Record, mind: Record, table: Record) -> bool:
    ends = table.phase == ACTION and (not table.finish_round or table.seat == table.seats - 1)
    wins = False
    for slot in range(edition.slots * ends):
        offer = mind.views[table.seat].offers[slot]
        wins |= offer.open and offer.wins == 1 and offer.lacking == 0
    return wins


@compiled
def estimate(edition: Record, survey: Record, mind: Record, table: Record) -> None:
    """Put each seat's chance in `mind.chances`."""
    if is_settled(table):
        share_win(mind, table)
        return
    set_scene(edition, survey, mind, table)
    if _wins_at_once(edition, mind, table):
        for seat in range(table.seats):
            mind.chances[seat] = seat == table.seat
        return
    for seat in range(table.seats):
        _sum_scene(edition, mind, mind.views[seat])
        _look(edition, survey, mind, table, seat)
    _compare(mind, table.seats)


@pasted
def _list_options(edition: Record, mind: Record, table: Record) -> int:
    """The legal steps, less those that come to the same as an earlier one."""
    count, walkers = 0, table.players[table.seat].walkers
    for index in range(play.list_decisions(edition, table)):
        step = table.steps[index]
        kind, same = step & 0xF, False
        if kind == MOVE:
            same = what(step) > 0 and walkers[what(step)] == walkers[0]
        elif kind == BUILD and not table.full:
            same = what(step) == what(mind.options[count - 1])
            same &= mind.options[count - 1] & 0xF == BUILD
        mind.options[count] = step
        count += not same
    return count


@compiled
def weigh(edition: Record, survey: Record, mind: Record, at: Any) -> int:
    """Fill in `mind.options` and `mind.prospects` for one of `mind.tables`, and count them.

    Staying comes first and then the walks, which change no outlook but the walker's.
    `at` is an `int64`, because Numba would compile this once more for each plain constant.
    """
    table, trial = mind.tables[at], mind.tables[TRIAL]
    count = _list_options(edition, mind, table)
    for index in range(count):
        step = mind.options[index]
        if step & 0xF != MOVE:
            mind.tables[TRIAL] = mind.tables[at]
            play.apply(edition, trial, int(step))
            estimate(edition, survey, mind, trial)
        elif not is_settled(trial):
            player = trial.players[trial.seat]
            origin = int(player.walkers[what(step)])
            explore.move(player, what(step), where(step))
            trial.to_gather = player.sites
            _look(edition, survey, mind, trial, int64(trial.seat))
            _compare(mind, trial.seats)
            explore.move(player, what(step), origin)
        for seat in range(table.seats):
            mind.prospects[index, seat] = mind.chances[seat]
    return count


@inlined
def best_option(mind: Record, first: int, count: int, seat: int) -> int:
    best = first
    for index in range(first + 1, count):
        if mind.prospects[index, seat] > mind.prospects[best, seat]:
            best = index
    return best


@compiled
def play_chance(edition: Record, table: Record) -> None:
    """Roll and draw until a player must decide or the game is over."""
    while table.phase not in (ACTION, DISCARDING, OFFER, SKILL_DISCARD, OVER):
        if table.phase != REFILL and table.phase != SET_UP:
            step = ROLL | play.roll(edition, table) << WHAT
        else:
            deck = workshop.deck_for(edition, workshop.slot_to_fill(edition, table))
            step = DRAW | int(below(table, table.decks[deck].size)) << WHAT
        play.apply(edition, table, step)
