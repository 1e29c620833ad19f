"""All of the judge that Python calls for one decision. Importing this compiles it."""

from __future__ import annotations

from numba import from_dtype, types
from numpy import int64

from paleolithic.bots.judge.shape import LANE
from paleolithic.bots.kernel import explore, foresight, judging, play, workshop
from paleolithic.bots.kernel.compiler import entry, lowest_bit, pasted
from paleolithic.bots.kernel.goods import one
from paleolithic.bots.kernel.layout import (
    EDITION,
    GATHER,
    NO_GOOD,
    NONE,
    REFILL,
    Array,
    Record,
)
from paleolithic.bots.kernel.mind import MIND, PLAYOUT, ROOT, SURVEY, TRIAL
from paleolithic.bots.kernel.turns import take

ESTIMATE, WEIGH, EXPECT, PLAY_ON = range(4)


@pasted
def _fall(survey: Record, table: Record, number: int) -> float:
    """Gather as one numbered way of the dice has it, and give its chance: 0 past the last."""
    player, chance = table.players[table.seat], 1.0
    while table.to_gather:
        stack = survey.stacks[
            lowest_bit(table.to_gather), player.pieces[lowest_bit(table.to_gather)]
        ]
        table.to_gather &= table.to_gather - 1
        outcome = number % stack.outcomes
        number //= stack.outcomes
        for good in range(NO_GOOD):
            take(table, one(good) * (stack.goods[outcome] >> LANE * good & 0xFF))
        chance *= stack.odds[outcome]
    return chance * (number == 0)


@pasted
def _expect(edition: Record, survey: Record, mind: Record, step: int, sums: Array) -> None:
    mind.tables[PLAYOUT] = mind.tables[ROOT]
    table, trial, number = mind.tables[PLAYOUT], mind.tables[TRIAL], 0
    play.apply(edition, table, step)
    while True:
        mind.tables[TRIAL] = mind.tables[PLAYOUT]
        chance = 1.0 * (number == 0)
        if table.phase == GATHER:
            chance = _fall(survey, trial, number)
            explore.finish_exploring(edition, trial)
        elif table.phase == REFILL:
            deck = table.decks[workshop.deck_for(edition, workshop.slot_to_fill(edition, table))]
            chance = (number < deck.size) / deck.size
            workshop.draw(edition, trial, min(number, deck.size - 1))
        if not chance:
            return
        judging.estimate(edition, survey, mind, trial)
        for seat in range(table.seats):
            sums[seat] += chance * mind.chances[seat]
        number += 1


@entry(*map(from_dtype, (EDITION, SURVEY, MIND)), types.float64[::1], *[types.int64] * 6)
def ask(
    edition: Record,
    survey: Record,
    mind: Record,
    sums: Array,
    question: int,
    step: int,
    seed: int,
    first: int,
    playouts: int,
    rounds: int,
) -> int:
    """Answer one of four questions about `mind`'s root: one entry compiles faster than four.

    `WEIGH` gives the count of options. The others add each seat's chances to `sums`.
    """
    if question == WEIGH:
        return judging.weigh(edition, survey, mind, int64(ROOT))
    if question == EXPECT:
        _expect(edition, survey, mind, step, sums)
        return NONE
    if question == ESTIMATE:
        judging.estimate(edition, survey, mind, mind.tables[ROOT])
        for seat in range(len(sums)):
            sums[seat] += mind.chances[seat]
        return NONE
    for number in range(first, first + playouts):
        mind.tables[PLAYOUT] = mind.tables[ROOT]
        foresight.play_on(edition, survey, mind, sums, step, seed, number, rounds)
    return NONE
