"""What the planning policy works out about an edition before it plays."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from paleolithic.bots.kernel.layout import MAX_PIECES, Array, Record
from paleolithic.bots.kernel.planner import LANE, MAX_EFFORT, WHOLE
from paleolithic.rules import Edition

POINT = 1 << 20

# Found by self-play. An effort of 1 is about what three pieces gather in a turn.
TASTE = {
    # How goods are priced, and how much of a mean harvest is counted on.
    "best_site": 0.39,
    "food_price": 0.6,
    "harvest": 1.27,
    "food_harvest": 1.62,
    # Points for an effort of 1.
    "thrift": 2.1,
    "wait": 3.4,
    "long_wait": 5.63,
    "plenty": 0.2,
    # Fractions: of the second and third best cards, and of the best card after a purchase.
    "second": 0.45,
    "third": 0.3,
    "sequel": 0.44,
    # Points.
    "set": 0.69,
    "hut": 0.83,
    "scarce": 1.5,
    "winning": 7.13,
    "legend": 0.9,
    "haste": 0.93,
    "haste_by_point": 1.08,
    "denial": 0.42,
}
_BY_EFFORT = ("thrift", "wait", "long_wait", "plenty")
_FRACTIONS = ("second", "third", "sequel")
_POINTS = ("set", "hut", "scarce", "winning", "legend", "haste", "haste_by_point", "denial")


def prepare(plan: Record, edition: Edition, taste: Mapping[str, float] = TASTE) -> None:
    """Fill in a `PLAN`, on a scale at which no sum of efforts overflows its twelve bits."""
    harvests = _mean_harvests(edition)
    prices = _prices(harvests[list(edition.sites)], taste)
    harvests *= [*[taste["harvest"]] * 4, taste["food_harvest"]]
    cards = (*edition.artifacts, *edition.villages)
    costs = np.array([edition.card(card).cost for card in cards]).reshape(-1, 5)

    most_pieces = max(edition.limits.cavemen, 2) + 2 + edition.limits.huts
    for_one_piece = (harvests @ prices)[:, 1:] / np.arange(1, MAX_PIECES + 2)
    scale = MAX_EFFORT / max(for_one_piece.max() * most_pieces, (costs @ prices).max(initial=1))
    whole_prices = (prices * scale).astype(np.int64)

    plan["prices"] = whole_prices
    plan["costs"][: len(costs)] = _packed(costs * whole_prices)
    plan["harvests"][: len(harvests)] = _packed(harvests * whole_prices)
    plan["one_more"] = np.diff(plan["harvests"])
    plan["point"] = POINT
    for names, unit in ((_BY_EFFORT, POINT / scale), (_FRACTIONS, WHOLE), (_POINTS, POINT)):
        for name in names:
            plan[name] = round(taste[name] * unit)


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


def _packed(efforts: Array) -> Array:
    lanes = np.minimum(efforts, MAX_EFFORT).astype(np.int64)
    return np.asarray((lanes << LANE * np.arange(5)).sum(axis=-1))
