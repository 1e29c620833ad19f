"""The advanced rules: a legend's skill, turning its card over, and its wandering."""

from __future__ import annotations

from paleolithic.rules.events import (
    Event,
    LegendMoved,
    LegendRolled,
    LegendTurned,
    Recruited,
    SkillRolled,
    SkillUsed,
    Skipped,
)
from paleolithic.rules.goods import Good, Goods
from paleolithic.rules.position import LegendCard, Phase, Position
from paleolithic.rules.steps import Skill
from paleolithic.rules.turns import end_turn


def card_in_play(position: Position) -> LegendCard:
    assert position.legend is not None, "only a game with a legend reaches its phases"
    return position.legend


def lay_card(position: Position, legend_id: str, site: int) -> Position:
    """Lay a side face up, with its cubes as far as the supply has them."""
    cubes = position.edition.legends[legend_id].cubes.limited_to(position.supply)
    card = LegendCard(legend_id, site, uses=0, cubes=cubes)
    return position._replace(legend=card, supply=position.supply.minus(cubes))


def offer_skill(position: Position, events: list[Event]) -> Position:
    """After a purchase, offer the skill to a player who walks on the legend's site."""
    card, player = position.legend, position.player
    if card and card.site in player.walkers and skill_steps(position):
        return position._replace(phase=Phase.SKILL)
    return end_turn(position, events)


def skill_steps(position: Position) -> list[Skill]:
    """Every way to use the skill: none if it must be paid for and the player has nothing."""
    card = card_in_play(position)
    takes: list[Good | None] = [*card.cubes.kinds()] or [None]
    if position.edition.legends[card.id].pay:
        pays = position.player.goods.kinds()
        return [Skill(pay, take) for pay in pays for take in takes]
    return [Skill(take=take) for take in takes]


def skip(position: Position, events: list[Event]) -> Position:
    events.append(Skipped(position.seat, card_in_play(position).id))
    return end_turn(position, events)


def use_skill(position: Position, step: Skill, events: list[Event]) -> Position:
    """Do the skill's parts in order: pay, take a cube, gain, recruit, roll."""
    card = card_in_play(position)
    legend = position.edition.legends[card.id]
    if step.pay:
        position = position.pay(Goods.of(step.pay))
    cube = Goods.of(step.take) if step.take else Goods()
    player = position.player
    position = position._replace(
        players=position.players_with(player._replace(goods=player.goods.plus(cube))),
        legend=card._replace(uses=card.uses + 1, cubes=card.cubes.minus(cube)),
    )
    position, gained = position.take(legend.gain)
    short = legend.gain.minus(gained)
    events.append(SkillUsed(position.seat, card.id, step.pay, step.take, gained, short))
    if legend.recruit:
        position = _recruit(position, card.site, events)
    rolling_for = step.take if legend.roll_for == "cube" else legend.roll_for
    if rolling_for:
        return position._replace(phase=Phase.SKILL_ROLL, rolling_for=rolling_for)
    return finish_skill(position, events)


def _recruit(position: Position, site: int, events: list[Event]) -> Position:
    player = position.player
    if len(player.cavemen) >= position.edition.limits.cavemen:
        return position
    events.append(Recruited(position.seat, site))
    return position.with_player(player._replace(cavemen=tuple(sorted((*player.cavemen, site)))))


def roll_for_skill(position: Position, die: int, events: list[Event]) -> Position:
    assert position.rolling_for is not None, "set together with the phase"
    wanted = Goods.of(position.rolling_for, die)
    position, taken = position.take(wanted)
    events.append(SkillRolled(position.seat, die, taken, wanted.minus(taken)))
    return finish_skill(position._replace(rolling_for=None), events)


def finish_skill(position: Position, events: list[Event]) -> Position:
    """Once the player is within the limit, turn a used-up card over and let the figure wander."""
    if position.over_limit:
        return position._replace(phase=Phase.SKILL_DISCARD)
    card = card_in_play(position)
    legend = position.edition.legends[card.id]
    if card.uses >= legend.uses:
        position = position._replace(supply=position.supply.plus(card.cubes))
        position = lay_card(position, legend.back, card.site)
        events.append(LegendTurned(legend.back, card_in_play(position).cubes))
    return position._replace(phase=Phase.WANDER)


def wander(position: Position, die: int, events: list[Event]) -> Position:
    """With the second die, the figure goes to the site of their sum."""
    events.append(LegendRolled(die))
    if position.first_die is None:
        return position._replace(first_die=die)
    card = card_in_play(position)
    target = position.first_die + die
    events.append(LegendMoved(card.id, card.site, target))
    return end_turn(position._replace(legend=card._replace(site=target), first_die=None), events)
