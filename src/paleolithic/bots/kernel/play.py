"""Choosing the next step, and making it."""

from __future__ import annotations

from paleolithic.bots.kernel import explore, legends, workshop
from paleolithic.bots.kernel.compiler import compiled, inlined, pasted
from paleolithic.bots.kernel.dice import below
from paleolithic.bots.kernel.goods import one
from paleolithic.bots.kernel.layout import (
    ACTION,
    BUILD,
    CRAFT,
    DISCARDING,
    DRAW,
    GATHER,
    GREEDY,
    MOVE,
    OFFER,
    OVER,
    PLANNER,
    REFILL,
    ROLL,
    SET_UP,
    SKILL_DISCARD,
    SKILL_ROLL,
    SKIP,
    WANDER,
    WHAT,
    Record,
)
from paleolithic.bots.kernel.legal import (
    list_discards,
    list_explorations,
    list_purchases,
    list_skills,
    what,
    where,
)
from paleolithic.bots.kernel.planner import plan_step
from paleolithic.bots.kernel.turns import end_turn, pay


@inlined
def list_decisions(edition: Record, table: Record) -> int:
    if table.phase == ACTION:
        return list_purchases(edition, table, list_explorations(edition, table))
    return list_skills(edition, table) if table.phase == OFFER else list_discards(table)


@compiled
def _keep_best_purchases(edition: Record, table: Record, count: int) -> int:
    """Cut the listed steps down to the purchases that add most to the score, if there are any."""
    player, kept, best = table.players[table.seat], 0, 0
    for index in range(count):
        step = table.steps[index]
        if step & 0xF == CRAFT or step & 0xF == BUILD:
            points = workshop.worth(edition, player, edition.cards[table.market[what(step)]])
            if points > best:
                kept, best = 0, points
            if points == best:
                table.steps[kept] = step
                kept += 1
    return kept or count


@inlined
def decide(edition: Record, table: Record) -> int:
    """The step that the player's policy takes."""
    policy = table.players[table.seat].policy
    if policy == PLANNER:
        return plan_step(edition, table)
    count = list_decisions(edition, table)
    if policy == GREEDY:
        count = _keep_best_purchases(edition, table, count)
    return int(table.steps[below(table, count)])


@inlined
def roll(edition: Record, table: Record) -> int:
    return int(edition.die[below(table, edition.faces)])


@compiled
def next_step(edition: Record, table: Record) -> int:
    """The next step of a game that is not over, by chance or by policy."""
    phase = table.phase
    if phase in (GATHER, SKILL_ROLL, WANDER):
        return ROLL | roll(edition, table) << WHAT
    if phase in (SET_UP, REFILL):
        deck = workshop.deck_for(edition, workshop.slot_to_fill(edition, table))
        return DRAW | int(below(table, table.decks[deck].size)) << WHAT
    return decide(edition, table)


@inlined
def _act(edition: Record, table: Record, step: int) -> None:
    kind = step & 0xF
    if kind >= CRAFT:
        workshop.buy(edition, table, what(step), where(step))
        return
    if kind == MOVE:
        explore.move(table.players[table.seat], what(step), where(step))
    explore.begin_gathering(table)


@inlined
def _discard(edition: Record, table: Record, step: int) -> None:
    pay(table, one(what(step)))
    explore.finish_exploring(edition, table)


@compiled
def apply(edition: Record, table: Record, step: int) -> None:
    """Make a step that is known to be legal."""
    phase = table.phase
    if phase == GATHER:
        explore.gather(edition, table, what(step))
    elif phase == ACTION:
        _act(edition, table, step)
    elif phase == DISCARDING:
        _discard(edition, table, step)
    elif phase in (SET_UP, REFILL):
        workshop.draw(edition, table, what(step))
    elif phase == SKILL_ROLL:
        legends.roll_for_skill(edition, table, what(step))
    elif phase == WANDER:
        legends.wander(edition, table, what(step))
    elif phase == SKILL_DISCARD:
        pay(table, one(what(step)))
        legends.finish_skill(edition, table)
    elif step == SKIP:
        end_turn(edition, table)
    else:
        legends.use_skill(edition, table, what(step), where(step))


@pasted
def play_out(edition: Record, table: Record) -> None:
    """Play to the end, as `apply` and `next_step` would, with a short cut for exploring."""
    while table.phase != OVER:
        if table.phase != ACTION:
            apply(edition, table, next_step(edition, table))
            continue
        _act(edition, table, decide(edition, table))
        while table.phase == GATHER:
            explore.gather(edition, table, roll(edition, table))
        while table.phase == DISCARDING:
            _discard(edition, table, decide(edition, table))
