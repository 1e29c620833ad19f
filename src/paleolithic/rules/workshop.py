"""The workshop and its market: craft, build, draw."""

from __future__ import annotations

from paleolithic.rules.events import Built, Crafted, Drawn, Event, LastRoundBegan
from paleolithic.rules.legends import offer_skill
from paleolithic.rules.position import Phase, Player, Position
from paleolithic.rules.steps import Build, Craft
from paleolithic.rules.turns import begin_turn, end_game

Slots = tuple[str | None, ...]


def craft(position: Position, step: Craft, events: list[Event]) -> Position:
    cost = position.edition.artifacts[step.card].cost
    events.append(Crafted(position.seat, step.card, cost))
    position = position.pay(cost)._replace(artifacts=_swap(position.artifacts, step.card, None))
    player = position.player
    return _buy(position, player._replace(artifacts=(*player.artifacts, step.card)), events)


def build(position: Position, step: Build, events: list[Event]) -> Position:
    cost = position.edition.villages[step.card].cost
    events.append(Built(position.seat, step.card, step.site, cost))
    position = position.pay(cost)._replace(villages=_swap(position.villages, step.card, None))
    player = position.player
    buyer = player._replace(villages=(*player.villages, step.card), huts=(*player.huts, step.site))
    return _buy(position, buyer, events)


def _buy(position: Position, buyer: Player, events: list[Event]) -> Position:
    first_to_goal = buyer.purchases >= position.goal and not position.goal_reached
    position = position._replace(
        players=position.players_with(buyer), phase=Phase.REFILL, idle_turns=0
    )
    if first_to_goal:
        if not position.rules.finish_round:
            return end_game(position, events)
        events.append(LastRoundBegan(position.seat))
    return continue_drawing(position, events)


def deck_to_draw(position: Position) -> tuple[str, ...]:
    """The deck that fills the market's next empty place. Empty if nothing can be filled."""
    if position.artifact_deck and None in position.artifacts:
        return position.artifact_deck
    return position.village_deck if None in position.villages else ()


def draw(position: Position, card: str, events: list[Event]) -> Position:
    if card in position.edition.artifacts:
        events.append(Drawn(card, position.artifacts.index(None)))
        position = position._replace(
            artifacts=_swap(position.artifacts, None, card),
            artifact_deck=_without(position.artifact_deck, card),
        )
    else:
        events.append(Drawn(card, position.villages.index(None)))
        position = position._replace(
            villages=_swap(position.villages, None, card),
            village_deck=_without(position.village_deck, card),
        )
    return continue_drawing(position, events)


def continue_drawing(position: Position, events: list[Event]) -> Position:
    """Wait for a draw while one is due, and then carry on."""
    if deck_to_draw(position):
        return position
    if position.phase is Phase.SET_UP:
        return begin_turn(position, 0, events)
    return offer_skill(position, events)


def _swap(slots: Slots, old: str | None, new: str | None) -> Slots:
    index = slots.index(old)
    return (*slots[:index], new, *slots[index + 1 :])


def _without(deck: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = deck.index(card)
    return deck[:index] + deck[index + 1 :]
