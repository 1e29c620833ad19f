"""The expert: it plays each legal step out many times, and takes the one that wins most.

It sees only the position, which holds no secret. Importing this loads neither NumPy nor Numba.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from paleolithic.bots import kernel
from paleolithic.bots.levels import NormalBot
from paleolithic.bots.wishes import ends_in_defeat
from paleolithic.rules import (
    Build,
    Craft,
    Game,
    Move,
    Position,
    Step,
    apply,
    leaders,
    legal_steps,
    outcomes,
)

if TYPE_CHECKING:
    from paleolithic.bots.kernel.runs import Playouts

PLAYOUTS = 8000
_TRUST = 4.0
"""The planner's own step starts so many wins ahead, so that a few lucky playouts can't oust it."""
_POINT = 0.02
"""What a point of lead is worth beside a win, as a steadier signal than wins alone."""
_BETWEEN_LOOKS = 250
"""Playouts of each step between two looks at the clock."""
_SLOWER_ON_RULES = 200
_LONGEST_ON_RULES = 400


@dataclass(frozen=True)
class Expert:
    """Searches with `playouts` games a decision, or until `deadline` seconds have passed."""

    playouts: int = PLAYOUTS
    deadline: float | None = None

    def __post_init__(self) -> None:
        if self.playouts < 1:
            raise ValueError(f"the expert needs at least one playout, not {self.playouts}")

    def choose(self, game: Game, rng: Random) -> Step:
        """Sequential halving: each round spends the same playouts, on half as many steps."""
        position = game.position
        if not kernel.fits(position.edition):
            return NormalBot().choose(game, rng)
        steps = {_effect(step): step for step in game.legal_steps()}
        if len(steps) == 1:
            return steps.popitem()[1]
        playouts = _playouts(position, rng)
        stop = time.monotonic() + (math.inf if self.deadline is None else self.deadline)
        first_idea = playouts.suggestion()
        del steps[_effect(first_idea)]
        hopeful = [step for step in steps.values() if not _resigns(position, step)]
        if not hopeful:
            return first_idea
        totals = {first_idea: _TRUST} | dict.fromkeys(hopeful, 0.0)
        each_round = self.playouts // math.ceil(math.log2(len(totals)))
        played = 0
        while len(totals) > 1:
            goal = played + each_round // len(totals)
            while played < goal and time.monotonic() < stop:
                numbers = range(played, min(goal, played + _BETWEEN_LOOKS))
                for step in totals:
                    totals[step] += playouts.reward(step, numbers, _POINT)
                played = numbers.stop
            ranked = sorted(totals, key=lambda step: -totals[step])
            totals = {step: totals[step] for step in ranked[: math.ceil(len(ranked) / 2)]}
        return next(iter(totals))


def chances(position: Position, rng: Random, playouts: int = 2000) -> tuple[float, ...]:
    """Each seat's chance of winning, with a shared win split, if all play on as planners."""
    return _estimator(position, rng)(None, playouts)


def step_chances(position: Position, rng: Random, playouts: int = 1000) -> dict[Step, float]:
    """The mover's chance of winning after each legal decision, from `playouts` games each."""
    if position.chance or position.over:
        return {}
    estimate, steps = _estimator(position, rng), legal_steps(position)
    distinct = {_effect(step): step for step in steps}
    found = {key: estimate(step, playouts)[position.seat] for key, step in distinct.items()}
    return {step: found[_effect(step)] for step in steps}


def _effect(step: Step) -> object:
    """The same for steps that come to the same: a caveman and the animal gather alike."""
    return (step.origin, step.target) if isinstance(step, Move) else step


def _resigns(position: Position, step: Step) -> bool:
    """A sure loss by a little must not outweigh a slim chance."""
    return isinstance(step, Craft | Build) and ends_in_defeat(position, step.card)


def _playouts(position: Position, rng: Random) -> Playouts:
    from paleolithic.bots.kernel.runs import Playouts

    return Playouts(position, rng.getrandbits(63))


def _estimator(position: Position, rng: Random) -> Callable[[Step | None, int], tuple[float, ...]]:
    if kernel.fits(position.edition):
        return _playouts(position, rng).chances
    return partial(_rough_chances, position, rng.getrandbits(63))


def _rough_chances(
    position: Position, seed: int, step: Step | None, playouts: int
) -> tuple[float, ...]:
    """Beyond the kernel's limits: a few short playouts on `rules`, with `normal` in every seat."""
    count, bot = math.ceil(playouts / _SLOWER_ON_RULES), NormalBot()
    wins = [0.0] * len(position.players)
    for number in range(count):
        rng = Random(seed + number)
        now = position if step is None else apply(position, step)[0]
        for _ in range(_LONGEST_ON_RULES):
            if now.over:
                break
            now = apply(now, rng.choice(outcomes(now)) if now.chance else bot.step(now, rng))[0]
        for seat in (best := leaders(now)):
            wins[seat] += 1 / len(best) / count
    return tuple(wins)
