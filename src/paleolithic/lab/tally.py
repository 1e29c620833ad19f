"""Running sums over many games, in memory that does not grow with their number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from paleolithic.lab.facts import Array
from paleolithic.lab.intervals import Z95, mean_interval, wilson

Key = TypeVar("Key", bound=Hashable)


class Figure(NamedTuple):
    """A measured value, and its interval."""

    value: float
    low: float
    high: float


class Rates(Generic[Key]):
    """For each key, how often something happened out of the times that it could."""

    def __init__(self, keys: Iterable[Key]) -> None:
        self.keys = list(keys)
        self._hits, self._trials = np.zeros((2, len(self.keys)))

    def add(self, hits: Array, trials: Array | None = None) -> None:
        """Add a row for each game. With no `trials`, every game is one for every key."""
        self._hits += hits.sum(axis=0)
        self._trials += len(hits) if trials is None else trials.sum(axis=0)

    def figures(self, z: float = Z95) -> dict[Key, Figure]:
        """The rate of each key that has had a trial."""
        counts = zip(self.keys, self._hits.tolist(), self._trials.tolist(), strict=True)
        return {key: rate(hits, trials, z) for key, hits, trials in counts if trials}


class Means(Generic[Key]):
    """For each key, the mean of a number that every game has."""

    def __init__(self, keys: Iterable[Key]) -> None:
        self.keys = list(keys)
        self._totals, self._squares = np.zeros((2, len(self.keys)))
        self._games = 0

    def add(self, values: Array) -> None:
        self._totals += values.sum(axis=0)
        self._squares += np.square(values, dtype=float).sum(axis=0)
        self._games += len(values)

    def figures(self) -> dict[Key, Figure]:
        if not self._games:
            return {}
        sums = zip(self.keys, self._totals.tolist(), self._squares.tolist(), strict=True)
        return {key: mean(total, squares, self._games) for key, total, squares in sums}


class Spread:
    """How many games had each value of a whole number."""

    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()

    def add(self, values: Array) -> None:
        distinct, counts = np.unique(values, return_counts=True)
        self.counts.update(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))

    def mean(self) -> Figure:
        total = sum(value * count for value, count in self.counts.items())
        squares = sum(value * value * count for value, count in self.counts.items())
        return mean(total, squares, self.counts.total())

    def quantile(self, part: float) -> int:
        """The least value that at least this part of the games did not exceed."""
        left = part * self.counts.total()
        for value in sorted(self.counts):
            left -= self.counts[value]
            if left <= 0:
                return value
        return max(self.counts, default=0)

    def share(self, least: float, most: float) -> Figure:
        """The part of the games whose value lay within these bounds."""
        within = sum(count for value, count in self.counts.items() if least <= value <= most)
        return rate(within, self.counts.total())


def rate(hits: float, trials: float, z: float = Z95) -> Figure:
    return Figure(hits / trials if trials else 0.0, *wilson(hits, trials, z))


def mean(total: float, squares: float, count: int) -> Figure:
    """Of numbers that are never negative."""
    low, high = mean_interval(total, squares, count)
    return Figure(total / count if count else 0.0, max(low, 0.0), high)
