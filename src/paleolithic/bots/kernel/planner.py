"""The planning policy: value each card of the market, and head for the best that is near.

It counts in effort: goods weighted by how slowly the map yields them (see `plan`). The efforts of
the five goods share one word, twelve bits each, as their counts do in `goods`.
"""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import compiled, inlined, lowest_bit
from paleolithic.bots.kernel.goods import covers, held, limited_to, one, resources
from paleolithic.bots.kernel.layout import (
    ACTION,
    BUILD,
    CRAFT,
    FOOD,
    NO_CARD,
    NO_GOOD,
    NONE,
    OFFER,
    STAY,
    WHAT,
    WHERE,
    Record,
)
from paleolithic.bots.kernel.legal import list_discards, list_skills, what, where
from paleolithic.bots.kernel.workshop import worth

LANE = 12
MAX_EFFORT = (1 << LANE - 1) - 1
_ONES = sum(1 << LANE * good for good in range(5))
_TOP_BITS = _ONES << LANE - 1
_WORTHLESS = -(1 << 50)
_PATIENCE = 4
"""After so many rounds with no purchase, it buys what it can, even if that loses."""


@inlined
def _effort_of(plan: Record, goods: int) -> int:
    efforts = 0
    for good in range(NO_GOOD):
        efforts |= min(held(goods, good) * plan.prices[good], MAX_EFFORT) << LANE * good
    return efforts


@inlined
def _beyond(efforts: int, met: int) -> int:
    """What is left of each effort."""
    left = (efforts | _TOP_BITS) - met
    unmet = left & _TOP_BITS
    return left & (unmet - (unmet >> LANE - 1))


@inlined
def _total(efforts: int) -> int:
    return (efforts * _ONES >> 4 * LANE) & ((1 << LANE) - 1)


@inlined
def _rivals(table: Record) -> tuple[int, int]:
    """The highest score and the most purchases among the other players."""
    score = purchases = 0
    for seat in range(table.seats):
        other = seat != table.seat
        score = max(score, table.players[seat].score * other)
        purchases = max(purchases, table.players[seat].purchases * other)
    return score, purchases


@inlined
def _appraise(edition: Record, table: Record, plan: Record) -> None:
    """Put in `table.values` what each slot's card is worth having, less what it uses up."""
    player = table.players[table.seat]
    culture = edition.cultures[player.culture]
    to_beat, rival_purchases = _rivals(table)
    left = table.goal - player.purchases
    thrift = plan.thrift if left > 1 and table.goal - rival_purchases > 1 else plan.last_thrift
    toward_set = resources(limited_to(player.categories, culture.set))
    missing = resources(culture.set) - toward_set
    set_bonus = plan.set * culture.set_points // max(missing, 1) * (1 < missing <= left)
    hut_bonus = plan.hut * (left - 1) * table.full
    for slot in range(edition.slots):
        number = table.market[slot]
        card, is_tile = edition.cards[number], slot >= edition.artifact_slots
        points = worth(edition, player, card)
        value = plan.point * points - thrift * _total(plan.costs[number]) + hut_bonus * is_tile
        counted = resources(limited_to(player.categories + card.category, culture.set))
        value += set_bonus * (counted - toward_set)
        value += plan.winning * ((left == 1) & (player.score + points >= to_beat))
        value -= plan.scarce * (not covers(player.goods + table.supply, card.cost))
        barred = (number == NO_CARD) | (is_tile & (player.huts >= edition.huts))
        table.values[slot] = _WORTHLESS if barred else value


@inlined
def _note_needs(edition: Record, table: Record, plan: Record, goods: int) -> None:
    """Put in `table.needs` the effort that each slot's card still takes with these goods."""
    efforts = _effort_of(plan, goods)
    for slot in range(edition.slots):
        table.needs[slot] = _beyond(plan.costs[table.market[slot]], efforts)


@inlined
def _harvests(plan: Record, player: Record) -> tuple[int, int]:
    """What the player's pieces should gather in the next turn, and in the next few."""
    soon = later = 0
    sites = player.sites
    while sites:
        site = lowest_bit(sites)
        soon += plan.next_turn[site, player.pieces[site]]
        later += plan.few_turns[site, player.pieces[site]]
        sites &= sites - 1
    return soon, later


@inlined
def _shift(harvests: Record, player: Record, site: int, pieces: int) -> int:
    """How a harvest changes with more or fewer pieces on a site."""
    now = player.pieces[site]
    return int(harvests[site, (now + pieces) & 0xFF] - harvests[site, now])


@inlined
def _prospects(
    edition: Record, table: Record, plan: Record, soon: int, later: int
) -> tuple[int, int]:
    """How good the market looks with such harvests to come, and its best card alone."""
    best = second = _WORTHLESS
    for slot in range(edition.slots):
        need = table.needs[slot]
        wait = plan.soon * _total(_beyond(need, soon)) + plan.later * _total(_beyond(need, later))
        value = table.values[slot] - wait
        second = max(second, min(best, value))
        best = max(best, value)
    return best + (second >> 8) * plan.second + plan.plenty * _total(soon), best


@inlined
def _best_exploration(edition: Record, table: Record, plan: Record) -> tuple[int, int]:
    """The best way to explore, and the value of the card that it heads for."""
    player = table.players[table.seat]
    soon, later = _harvests(plan, player)
    choice = STAY
    best, target = _prospects(edition, table, plan, soon, later)
    tried = 0
    for walker in range(player.walker_count):
        origin = player.walkers[walker]
        if tried >> origin & 1:
            continue
        tried |= 1 << origin
        soon_without = soon + _shift(plan.next_turn, player, origin, NONE)
        later_without = later + _shift(plan.few_turns, player, origin, NONE)
        leaving = (origin == table.legend_site) & (player.pieces[origin] == 1)
        for path in range(edition.sites[origin].paths):
            step = edition.sites[origin].moves[path] | walker << WHAT
            site = where(step)
            value, card = _prospects(
                edition,
                table,
                plan,
                soon_without + _shift(plan.next_turn, player, site, 1),
                later_without + _shift(plan.few_turns, player, site, 1),
            )
            arriving = (site == table.legend_site) & (player.pieces[site] == 0)
            value += plan.legend * (int(arriving) - int(leaving))
            if value > best:
                choice, best, target = step, value, card
    return choice, target


@inlined
def _best_purchase(edition: Record, table: Record) -> int:
    """The slot of the most valuable card that the player can pay for."""
    goods = table.players[table.seat].goods
    choice, best = NONE, _WORTHLESS
    for slot in range(edition.slots):
        can_pay = covers(goods, edition.cards[table.market[slot]].cost)
        if can_pay & (table.values[slot] > best):
            choice, best = slot, table.values[slot]
    return choice


@inlined
def _purchase(edition: Record, table: Record, plan: Record, slot: int) -> int:
    """The step that buys a slot's card. A hut goes where it adds most."""
    if slot < edition.artifact_slots:
        return CRAFT | slot << WHAT
    player = table.players[table.seat]
    choice, best = 0, _WORTHLESS
    for walker in range(player.walker_count):
        site = player.walkers[walker]
        gain = _total(plan.next_turn[site, player.pieces[site] + 1])
        if gain > best:
            choice, best = int(site), gain
    return BUILD | slot << WHAT | choice << WHERE


@inlined
def _haste(edition: Record, table: Record, plan: Record) -> int:
    """How much better another card must be, to explore for it instead of buying now."""
    player = table.players[table.seat]
    rival_purchases = _rivals(table)[1]
    return int(
        plan.haste
        + plan.haste_when_full * resources(player.goods) // max(edition.resources, 1)
        + plan.haste_when_behind * (rival_purchases - player.purchases)
        + plan.haste_at_the_end * (rival_purchases + 1 == table.goal)
    )


@inlined
def _act(edition: Record, table: Record, plan: Record) -> int:
    player = table.players[table.seat]
    slot = _best_purchase(edition, table)
    if slot != NONE:
        final_score = player.score + worth(edition, player, edition.cards[table.market[slot]])
        ends = player.purchases + 1 == table.goal
        wins = ends and final_score >= _rivals(table)[0]
        if wins or table.goal_reached or table.idle_turns > _PATIENCE * table.seats:
            return _purchase(edition, table, plan, slot)
        if ends:
            slot = NONE
    _note_needs(edition, table, plan, player.goods)
    exploration, target = _best_exploration(edition, table, plan)
    if slot != NONE and table.values[slot] + _haste(edition, table, plan) >= target:
        return _purchase(edition, table, plan, slot)
    return exploration


@compiled
def _trade(edition: Record, table: Record, plan: Record) -> int:
    """The discard or use of a skill that leaves the best hand. It never skips."""
    player = table.players[table.seat]
    soon, later = _harvests(plan, player)
    is_skill = table.phase == OFFER
    count = list_skills(edition, table) - 1 if is_skill else list_discards(table)
    choice, best = 0, 4 * _WORTHLESS
    for index in range(count):
        step = table.steps[index]
        given, goods = what(step), player.goods
        if given <= FOOD:
            goods -= one(given)
        if is_skill and where(step) <= FOOD:
            goods += one(where(step))
        _note_needs(edition, table, plan, goods)
        value = _prospects(edition, table, plan, soon, later)[0] + held(player.goods, given)
        if value > best:
            choice, best = int(step), value
    return choice


@compiled
def plan_step(edition: Record, table: Record) -> int:
    plan = edition.plans[table.players[table.seat].policy - 2]
    _appraise(edition, table, plan)
    return _act(edition, table, plan) if table.phase == ACTION else _trade(edition, table, plan)
