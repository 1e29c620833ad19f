"""Looking back on a game: winning chances over time, best steps, turning points, and luck.

A chance is the share of playouts won from a position, with the planner in every seat. So a change
across a decision is that player's choice, measured against the planner's, and any other is luck.
"""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from paleolithic.bots import kernel
from paleolithic.bots.expert import chances, step_chances
from paleolithic.rules import Game, Moment, Phase, Position, Step, apply, legal_steps

MOST_TURNING_POINTS = 3
MOST_DECISIONS = 2000
MOST_SECONDS = 20.0
"""Of processor time, so that a busy machine gives the same answer."""
_WORK = 9_000_000
"""Playouts for one estimate, times the game's decisions, times its length."""
_PLAYOUTS = (300, 3000)
_FIRST_LOOK = 1 / 6
"""The share of those playouts for each legal step."""
_SECOND_LOOKS, _SECOND_LOOK_PLAYOUTS = 4, 2000
_WORTH_TELLING = 0.03

Chances = tuple[float, ...]


class Comparison(NamedTuple):
    """A step that was played, beside another that could have been."""

    at: int
    """How many steps came before it."""
    played: Step
    other: Step
    played_chance: float
    other_chance: float

    @property
    def margin(self) -> float:
        return self.played_chance - self.other_chance


class Verdict(NamedTuple):
    """One player's game. Choices and luck add up to the change in their chance over it."""

    best_step: Comparison | None
    turning_points: tuple[Comparison, ...]
    own_choices: float
    others_choices: float
    luck: float
    error: float
    """The standard error of `luck`, which is the least certain of the three."""


class Review(NamedTuple):
    chances: dict[int, Chances]
    """Each seat's chance of winning as each turn begins and at the end, by the steps made."""
    verdicts: tuple[Verdict, ...]


NO_REVIEW = Review({}, ())


class _Decision(NamedTuple):
    at: int
    moment: Moment
    before: Chances
    after: Chances
    options: dict[Step, float]

    @property
    def begins_turn(self) -> bool:
        return self.moment.before.phase is Phase.ACTION


def review_game(game: Game) -> Review:
    """The same review every time: `NO_REVIEW` if the kernel can't play it out in good time."""
    if not kernel.fits(game.edition):
        return NO_REVIEW
    moments = [
        (at, moment)
        for at, moment in enumerate(game.moments())
        if not moment.before.chance and len(legal_steps(moment.before)) > 1
    ]
    if not 0 < len(moments) <= MOST_DECISIONS:
        return NO_REVIEW
    kernel.warm_up()
    fewest, most = _PLAYOUTS
    playouts = max(fewest, min(most, _WORK // (len(moments) * len(game.steps))))
    deadline, decisions = time.thread_time() + MOST_SECONDS, []
    for at, moment in moments:
        if time.thread_time() > deadline:
            return NO_REVIEW
        decisions.append(_weigh(at, moment, playouts))
    timeline = {each.at: each.before for each in decisions if each.begins_turn}
    timeline[len(game.steps)] = last = chances(game.position, Random(0), playouts)
    seats = range(len(game.seats))
    verdicts = tuple(_verdict(seat, decisions, last[seat], playouts) for seat in seats)
    return Review(timeline, verdicts)


def _weigh(at: int, moment: Moment, playouts: int) -> _Decision:
    """One seed for all three, so that they share their dice and differ only by the step."""
    return _Decision(
        at,
        moment,
        before=chances(moment.before, Random(at), playouts),
        after=chances(moment.after, Random(at), playouts),
        options=step_chances(moment.before, Random(at), round(_FIRST_LOOK * playouts)),
    )


def _verdict(seat: int, decisions: Sequence[_Decision], last: float, playouts: int) -> Verdict:
    own = [each for each in decisions if each.moment.before.seat == seat]
    by_self = sum(each.after[seat] - each.before[seat] for each in own)
    by_all = sum(each.after[seat] - each.before[seat] for each in decisions)
    unlike_planner = [each for each in decisions if each.before != each.after]
    estimates = [chance[seat] for each in unlike_planner for chance in (each.before, each.after)]
    error = _error(estimates, playouts)
    playouts = max(playouts, _SECOND_LOOK_PLAYOUTS)
    turning = sorted(_turning_points(own, playouts), key=lambda point: point.margin)
    told = {point.at for point in turning}
    return Verdict(
        best_step=_best_step([each for each in own if each.at not in told], playouts),
        turning_points=tuple(sorted(turning[:MOST_TURNING_POINTS])),
        own_choices=by_self,
        others_choices=by_all - by_self,
        luck=last - decisions[0].before[seat] - by_all,
        error=error,
    )


def _regret(decision: _Decision) -> float:
    return max(decision.options.values()) - decision.options[decision.moment.step]


def _turning_points(own: Sequence[_Decision], playouts: int) -> Iterator[Comparison]:
    """The best of many estimates flatters itself, so each must pass a second look with new dice."""

    def suspicion(decision: _Decision) -> float:
        seat = decision.moment.before.seat
        return _regret(decision) + decision.before[seat] - decision.after[seat]

    for decision in sorted(own, key=suspicion, reverse=True)[:_SECOND_LOOKS]:
        if _regret(decision) > 0:
            better = max(decision.options, key=decision.options.__getitem__)
            point = _second_look(decision, better, playouts)
            error = _error([point.played_chance, point.other_chance], playouts)
            if -point.margin > max(_WORTH_TELLING, 2 * error):
                yield point


def _error(estimates: Sequence[float], playouts: int) -> float:
    """The standard error of a sum or difference of chances. Shared dice make it a little less."""
    return math.sqrt(sum(chance * (1 - chance) for chance in estimates) / playouts)


def _best_step(own: Sequence[_Decision], playouts: int) -> Comparison | None:
    """The step that most beat a middling choice: if possible no discard, and not the last."""

    def merit(decision: _Decision) -> tuple[bool, float]:
        edge = decision.options[decision.moment.step] - fmean(decision.options.values())
        memorable = decision.begins_turn and not decision.moment.after.over
        return edge > 0 and memorable, edge - _regret(decision)

    for decision in sorted(own, key=merit, reverse=True)[:_SECOND_LOOKS]:
        others = [step for step in decision.options if step != decision.moment.step]
        middling = sorted(others, key=decision.options.__getitem__)[(len(others) - 1) // 2]
        if (point := _second_look(decision, middling, playouts)).margin > 0:
            return point
    return None


def _second_look(decision: _Decision, other: Step, playouts: int) -> Comparison:
    before, played = decision.moment.before, decision.moment.step
    chance = [_after(before, step, playouts) for step in (played, other)]
    return Comparison(decision.at, played, other, *chance)


def _after(position: Position, step: Step, playouts: int) -> float:
    return chances(apply(position, step)[0], Random("second look"), playouts)[position.seat]
