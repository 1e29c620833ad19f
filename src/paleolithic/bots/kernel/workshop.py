"""The workshop and its market: craft, build, draw, and the points that come of it."""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import compiled, inlined
from paleolithic.bots.kernel.goods import covers
from paleolithic.bots.kernel.layout import ACTION, NO_CARD, NONE, OVER, REFILL, SET_UP, Record
from paleolithic.bots.kernel.legends import offer_skill
from paleolithic.bots.kernel.turns import add_piece, pay


@inlined
def completes_set(culture: Record, player: Record, card: Record) -> bool:
    return covers(player.categories + card.category, culture.set) & bool(culture.set)


@inlined
def worth(edition: Record, player: Record, card: Record) -> int:
    """What an artifact or tile would add to a player's score, achievements included."""
    culture = edition.cultures[player.culture]
    own = culture.own_points * (card.culture == player.culture)
    return int(card.points + own + culture.set_points * completes_set(culture, player, card))


@inlined
def deck_for(edition: Record, slot: int) -> int:
    return int(slot >= edition.artifact_slots)


@compiled
def slot_to_fill(edition: Record, table: Record) -> int:
    """The market's first empty slot whose deck has a card."""
    for slot in range(edition.slots):
        if table.market[slot] == NO_CARD and table.decks[deck_for(edition, slot)].size:
            return slot
    return NONE


@compiled
def _continue_drawing(edition: Record, table: Record) -> None:
    """Wait for a draw while one is due, and then carry on."""
    if slot_to_fill(edition, table) != NONE:
        return
    if table.phase == SET_UP:
        table.phase = ACTION
    else:
        offer_skill(edition, table)


@compiled
def buy(edition: Record, table: Record, slot: int, site: int) -> None:
    """Craft the artifact in a slot, or build the tile there with a hut on `site`."""
    player, card = table.players[table.seat], edition.cards[table.market[slot]]
    culture = edition.cultures[player.culture]
    pay(table, card.cost)
    player.score += worth(edition, player, card)
    player.categories += card.category - culture.set * completes_set(culture, player, card)
    player.purchases += 1
    if slot < edition.artifact_slots:
        table.artifacts_on_offer -= 1
    else:
        player.huts += 1
        if table.full:
            add_piece(player, site)
    table.market[slot] = NO_CARD
    table.idle_turns = 0
    table.goal_reached |= player.purchases >= table.goal
    if table.goal_reached and not table.finish_round:
        table.phase = OVER
    else:
        table.phase = REFILL
        _continue_drawing(edition, table)


@compiled
def draw(edition: Record, table: Record, place: int) -> None:
    slot = slot_to_fill(edition, table)
    deck = table.decks[deck_for(edition, slot)]
    table.market[slot] = deck.cards[place]
    table.artifacts_on_offer += slot < edition.artifact_slots
    deck.size -= 1
    deck.cards[place] = deck.cards[deck.size]
    _continue_drawing(edition, table)
