"""What the planning policy works out about an edition before it plays."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from paleolithic.bots.kernel.layout import MAX_PIECES, Array, Record
from paleolithic.bots.kernel.planner import LANE, MAX_EFFORT
from paleolithic.rules import Edition

POINT = 1 << 20

# Found by self-play. An effort of 1 is about what three pieces gather in a turn.
TASTE = {
    # How goods are priced, and how far ahead harvests are counted, in turns.
    "best_site": 0.5,
    "food_price": 1.0,
    "next_turn": 1.0,
    "few_turns": 2.5,
    "neighbours": 0.5,
    # Points for an effort of 1.
    "thrift": 0.7,
    "last_thrift": 0.3,
    "soon": 1.0,
    "later": 1.0,
    "plenty": 0.5,
    # The weight of the second-best card, and of a card toward a set.
    "second": 0.4,
    "set": 0.7,
    # Points.
    "hut": 0.3,
    "scarce": 3.0,
    "winning": 4.0,
    "legend": 0.3,
    "haste": 1.0,
    "haste_when_full": 1.0,
    "haste_when_behind": 0.3,
    "haste_at_the_end": 1.0,
}
_BY_EFFORT = ("thrift", "last_thrift", "soon", "later", "plenty")
_BY_POINT = ("set", "hut", "scarce", "winning", "legend", *(k for k in TASTE if "haste" in k))


def prepare(plan: Record, edition: Edition, taste: Mapping[str, float] = TASTE) -> None:
    """Fill in a `PLAN`, on a scale at which no sum of efforts overflows its twelve bits."""
    harvests = _mean_harvests(edition)
    prices = _prices(harvests[list(edition.sites)], taste)
    costs = np.array([edition.card(card).cost for card in (*edition.artifacts, *edition.villages)])
    soon = harvests * taste["next_turn"]
    later = harvests * taste["few_turns"] + _next_door(edition, harvests) * taste["neighbours"]

    pieces = max(edition.limits.cavemen, 2) + 2 + edition.limits.huts
    for_one_piece = (np.maximum(soon, later) @ prices)[:, 1:] / np.arange(1, MAX_PIECES + 2)
    costs = costs.reshape(-1, 5)
    scale = MAX_EFFORT / max(for_one_piece.max() * pieces, (costs @ prices).max(initial=1))
    whole_prices = (prices * scale).astype(np.int64)

    plan["prices"] = whole_prices
    plan["costs"][: len(costs)] = _packed(costs * whole_prices)
    plan["next_turn"][: len(harvests)] = _packed(soon * whole_prices)
    plan["few_turns"][: len(harvests)] = _packed(later * whole_prices)
    plan["point"] = POINT
    plan["second"] = round(taste["second"] * 256)
    for name in _BY_EFFORT:
        plan[name] = round(taste[name] * POINT / scale)
    for name in _BY_POINT:
        plan[name] = round(taste[name] * POINT)


def _mean_harvests(edition: Edition) -> Array:
    """The mean of each good, by site and by the number of pieces there."""
    harvests = np.zeros((max(edition.sites) + 1, MAX_PIECES + 2, 5))
    totals = np.add.outer(np.arange(1, MAX_PIECES + 2), edition.die)
    for number, site in edition.sites.items():
        rows = [site.yields(total).limited_to(edition.supply) for total in range(totals.max() + 1)]
        harvests[number, 1:] = np.array(rows)[totals].mean(axis=1)
    return harvests


def _prices(harvests: Array, taste: Mapping[str, float]) -> Array:
    """The effort of one of each good: the more slowly it comes, the dearer it is."""
    three = harvests[:, 3]
    rates = taste["best_site"] * three.max(axis=0) + (1 - taste["best_site"]) * three.mean(axis=0)
    prices = 1 / np.maximum(rates, 0.2)
    prices[-1] *= taste["food_price"]
    return np.asarray(prices / max((three @ prices).mean(), 0.2))


def _next_door(edition: Edition, harvests: Array) -> Array:
    """For each good, the pieces' share of what three gather at the best site within one path."""
    nearby = np.zeros_like(harvests)
    for number, site in edition.sites.items():
        best = harvests[[number, *site.paths], 3].max(axis=0)
        nearby[number] = np.outer(np.arange(MAX_PIECES + 2) / 3, best)
    return nearby


def _packed(efforts: Array) -> Array:
    lanes = np.minimum(efforts, MAX_EFFORT).astype(np.int64)
    return np.asarray((lanes << LANE * np.arange(5)).sum(axis=-1))
