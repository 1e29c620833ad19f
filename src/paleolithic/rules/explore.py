"""Exploring: move, gather, and keep to the limit."""

from __future__ import annotations

from paleolithic.rules.events import Event, Gathered, Moved, Stayed
from paleolithic.rules.goods import NOTHING
from paleolithic.rules.position import Phase, Player, Position
from paleolithic.rules.steps import Move
from paleolithic.rules.turns import end_turn


def moved(player: Player, step: Move) -> Player:
    """The player with one piece at the other end of a path."""
    if step.piece == "animal":
        return player._replace(animal=step.target)
    cavemen = list(player.cavemen)
    cavemen[cavemen.index(step.origin)] = step.target
    return player._replace(cavemen=tuple(sorted(cavemen)))


def move(position: Position, step: Move, events: list[Event]) -> Position:
    events.append(Moved(position.seat, step.piece, step.origin, step.target))
    return _begin_gathering(position, moved(position.player, step))


def stay(position: Position, events: list[Event]) -> Position:
    events.append(Stayed(position.seat))
    return _begin_gathering(position, position.player)


def _begin_gathering(position: Position, player: Player) -> Position:
    return position._replace(
        players=position.players_with(player),
        phase=Phase.GATHER,
        to_gather=tuple(sorted(set(position.gatherers(player)))),
        idle_turns=position.idle_turns + 1,
    )


def gather(position: Position, die: int, events: list[Event]) -> Position:
    """Take what the next site yields for the die plus the player's own pieces there."""
    site = position.edition.sites[position.to_gather[0]]
    pieces = position.gatherers(position.player).count(site.number)
    row = site.row_for(die + pieces)
    wanted = NOTHING if row is None else site.harvest[row].goods
    position, taken = position.take(wanted)
    short = NOTHING if taken is wanted else wanted.minus(taken)
    events.append(Gathered(position.seat, site.number, die, pieces, row, taken, short))
    position = position._replace(to_gather=position.to_gather[1:])
    return position if position.to_gather else finish_exploring(position, events)


def finish_exploring(position: Position, events: list[Event]) -> Position:
    """End the turn once the player is within the limit."""
    if position.over_limit:
        return position._replace(phase=Phase.DISCARD)
    return end_turn(position, events)
