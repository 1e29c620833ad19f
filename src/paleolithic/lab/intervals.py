"""95% intervals for what is measured over many games."""

from __future__ import annotations

from math import sqrt
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: float, z: float = Z95) -> tuple[float, float]:
    """Wilson's interval for a rate. Shared wins vary less than whole ones, so it errs wide."""
    if not games:
        return 0.0, 1.0
    rate = wins / games
    centre = wins + z * z / 2
    reach = z * sqrt(wins * (1 - rate) + z * z / 4)
    low, high = (centre - reach) / (games + z * z), (centre + reach) / (games + z * z)
    return max(0.0, min(low, rate)), min(1.0, max(high, rate))


def mean_interval(total: float, squares: float, count: float) -> tuple[float, float]:
    """The interval for a mean, from the sum of the values and the sum of their squares."""
    mean = total / count if count else 0.0
    variance = max(0.0, squares - total * mean) / (count - 1) if count > 1 else 0.0
    reach = Z95 * sqrt(variance / count) if count else 0.0
    return mean - reach, mean + reach
