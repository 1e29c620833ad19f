"""`expert`: the judge with the kernel's search. Importing this loads neither NumPy nor Numba."""

from __future__ import annotations

import math
from dataclasses import dataclass
from random import Random

from paleolithic.bots import kernel
from paleolithic.bots.judge import search
from paleolithic.bots.judge.shape import EVEN_PLAYOUTS
from paleolithic.rules import MAX_PLAYERS, Game, Phase, Step

SHORTLIST, MARGIN = 8, 0.7
TURNS = 8
"""A playout has the fewest whole rounds that hold so many turns."""
OUTLOOKS = 80_000
"""No more playouts are begun after so much work, which is about 7,000 turns of a basic game."""
MOST_PLAYOUTS = 900
"""Of one step, since a playout that ends the game at once takes no outlook."""
DOUBT = 0.5
"""How far luck may put a step behind after one playout, as a part of a result's deviation."""


@dataclass(frozen=True)
class Searcher:
    """Plays its best steps on for a few rounds, on shared dice, and drops those left behind."""

    outlooks: int = OUTLOOKS
    playouts_at_once: int = EVEN_PLAYOUTS

    def choose(self, game: Game, rng: Random) -> Step:
        position, seat = game.position, game.position.seat
        if search.out_of_patience(position) or not kernel.can_judge(position.edition):
            return search.best_step(position)
        from paleolithic.bots.kernel.judged import Judged

        judged, seed, played = Judged(position), rng.getrandbits(63), 0
        totals = dict.fromkeys(search.shortlist(judged.prospects(), seat, SHORTLIST, MARGIN), 0.0)
        rounds = math.ceil(TURNS / len(position.players))
        # The limits are for a full table. A basic game of fewer has time for a longer search.
        effort = 1 if position.rules.full else MAX_PLAYERS / len(position.players)
        budget = effort * self.outlooks / (1 if position.phase is Phase.ACTION else 2)
        while len(totals) > 1 and judged.outlooks < budget and played < effort * MOST_PLAYOUTS:
            numbers = range(played, played := played + self.playouts_at_once)
            for step in totals:
                totals[step] += judged.play_on(step, seed, numbers, rounds)[seat]
            totals = still_in_doubt(totals, played, effort)
        return max(totals, key=totals.__getitem__)


def still_in_doubt(
    totals: dict[Step, float], playouts: int, effort: float = 1
) -> dict[Step, float]:
    """The leader, and the steps that may be behind it only by luck."""
    leader = max(totals, key=totals.__getitem__)
    chance = min(totals[leader] / playouts, 1.0)
    least = totals[leader] - DOUBT * math.sqrt(effort * playouts * chance * (1 - chance))
    return {step: total for step, total in totals.items() if total > least or step == leader}
