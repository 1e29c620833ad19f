"""The judge as the kernel holds it: an edition's survey, the weights, and room to think in."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import numpy as np

from paleolithic.bots.judge import network, shape
from paleolithic.bots.judge.survey import survey_of
from paleolithic.bots.kernel import limits
from paleolithic.bots.kernel.layout import (
    BYTE,
    MAX_PIECES,
    MAX_STEPS,
    MAX_WALKERS,
    NO_CARD,
    STEP,
    TABLE,
    WORD,
    Array,
    Record,
    record,
)
from paleolithic.bots.kernel.packing import card_ids, numbering
from paleolithic.rules import MAX_PLAYERS, Edition

FLOAT, EXACT = np.float32, np.float64
_SITES, _SLOTS = limits.MAX_SITES, limits.MAX_SLOTS
ROOT, PLAYOUT, TRIAL = range(3)

STACK = record(
    resources=EXACT,
    outcomes=WORD,
    most=WORD,  # of each good. This and `goods` are counts, in the lanes of efforts
    goods=(WORD, limits.MAX_FACES),
    odds=(EXACT, limits.MAX_FACES),
)
SURVEY = record(
    prices=(EXACT, 5),
    point=EXACT,
    usual_cost=WORD,
    mean_roll=WORD,
    site_count=WORD,
    sites=(BYTE, _SITES),
    two_stacks=(WORD, _SITES),  # in the order of `sites`
    distances=(BYTE, (_SITES, _SITES)),
    landings=(EXACT, _SITES),
    gifts=(EXACT, limits.MAX_LEGENDS),
    efforts=(WORD, NO_CARD + 1),
    incomes=(WORD, (_SITES, MAX_PIECES + 2)),  # by site and pieces there
    stacks=(STACK, (_SITES, MAX_PIECES + 2)),
)

OFFER = record(
    points=WORD,
    worth=EXACT,
    lack=WORD,
    lacking=WORD,  # counts, in the lanes of efforts
    wins=EXACT,
    open=np.bool_,
    in_supply=np.bool_,
    uncontested=np.bool_,
    stack_lacks=(np.int32, _SITES),
)
VIEW = record(  # of one seat
    hand=WORD,
    efforts=WORD,
    left=WORD,
    lead=WORD,
    set_hope=EXACT,
    offers=(OFFER, _SLOTS),
    cards=(FLOAT, (_SLOTS, shape.CARD_FEATURES)),
    player=(FLOAT, shape.PLAYER_FEATURES),
    card_sums=(FLOAT, (_SLOTS, 2 * shape.UNITS)),  # of the features that no walk changes
    player_sums=(FLOAT, 2 * shape.UNITS),
    outlook=(FLOAT, 2 * shape.UNITS),
)
MIND = record(
    **{f"{name}_weights": (FLOAT, size) for name, size in shape.LAYERS.items()},
    units=(FLOAT, 2 * shape.UNITS),
    tables=(TABLE, 3),
    views=(VIEW, MAX_PLAYERS),
    chances=(EXACT, MAX_PLAYERS),
    outlooks=WORD,  # how many have been worked out
    next_incomes=(WORD, 1 + MAX_WALKERS * limits.MAX_PATHS),
    treks=(np.int32, _SITES),
    outcomes=(WORD, shape.MOST_OUTCOMES),
    odds=(EXACT, shape.MOST_OUTCOMES),
    options=(STEP, MAX_STEPS),
    prospects=(EXACT, (MAX_STEPS, MAX_PLAYERS)),  # the chances after each option
)
_CACHE_LINE = 64


def pack_survey(edition: Edition) -> Record:
    """A `SURVEY` of an edition that fits the kernel, which nothing may change."""
    return _pack_survey(edition, numbering(edition))


@lru_cache(maxsize=8)
def _pack_survey(edition: Edition, _order: tuple[object, ...]) -> Record:
    survey, packed, sites = survey_of(edition), np.zeros(1, SURVEY)[0], list(edition.sites)
    for name in ("prices", "point", "usual_cost", "mean_roll"):
        packed[name] = getattr(survey, name)
    packed["site_count"], packed["sites"][: len(sites)] = len(sites), sites
    packed["gifts"][: len(edition.legends)] = [survey.gifts[name] for name in edition.legends]
    packed["efforts"][: len(survey.cards)] = [survey.cards[c].effort for c in card_ids(edition)]
    two_stacks = dict(zip(survey.edition.sites, survey.two_stacks, strict=True))
    packed["two_stacks"][: len(sites)] = [two_stacks[site] for site in sites]
    for site in sites:
        packed["landings"][site] = survey.landings[site]
        packed["distances"][site, sites] = [survey.distance(site, other) for other in sites]
        for pieces in range(1, survey.most_pieces + 2):
            packed["incomes"][site, pieces] = survey.income(site, pieces)
            stack = packed["stacks"][site, pieces]
            goods, odds = zip(*survey.harvests(site, pieces), strict=True)
            stack["resources"], stack["outcomes"] = sum(survey.mean(site, pieces)[:-1]), len(odds)
            stack["most"] = _in_lanes(map(max, zip(*goods, strict=True)))
            stack["goods"][: len(odds)] = [*map(_in_lanes, goods)]
            stack["odds"][: len(odds)] = odds
    return packed


def _in_lanes(counts: Any) -> int:
    return sum(count << shape.LANE * good for good, count in enumerate(counts))


@cache
def learnt_weights() -> dict[str, Array]:
    layers = network.learnt()["layers"]
    return {name: np.array(rows, FLOAT) / network.WEIGHT_ONE for name, rows in layers.items()}


def new_mind(weights: Mapping[str, Array] | None = None) -> Record:
    """A `MIND` for one thread, with the shipped weights unless others are given."""
    room = np.zeros(MIND.itemsize + _CACHE_LINE, BYTE)
    first = -room.ctypes.data % _CACHE_LINE
    mind = room[first : first + MIND.itemsize].view(MIND)[0]
    for name, layer in (weights or learnt_weights()).items():
        mind[f"{name}_weights"] = layer
    return mind
