"""SOAP (Vyas and others, 2024): Adam, along the axes on which a layer's gradients are unrelated.

The judge's features overlap a great deal, which plain Adam copes with badly.
"""

from __future__ import annotations

import numpy as np

from paleolithic.bots.kernel.layout import Array

_MOMENTUM, _MEMORY, _MEMORY_OF_AXES = 0.9, 0.99, 0.995
_TINY, _DECAY = 1e-8, 0.01
_STEPS_ON_SAME_AXES, _WARM_UP = 40, 50


class Descent:
    """Changes one layer's weights in place."""

    def __init__(self, layer: Array) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._products = [np.zeros((size, size), layer.dtype) for size in layer.shape]
        self._axes = [np.eye(size, dtype=layer.dtype) for size in layer.shape]

    def step(self, slope: Array, rate: float) -> None:
        for mean, product in zip(self._products, (slope @ slope.T, slope.T @ slope), strict=True):
            mean += (1 - _MEMORY_OF_AXES) * (product - mean)
        if self._steps % _STEPS_ON_SAME_AXES == 0:
            self._turn_axes()
        self._steps += 1
        inputs, outputs = self._axes
        self._mean += (1 - _MOMENTUM) * (slope - self._mean)
        self._square += (1 - _MEMORY) * (
            (inputs.T @ slope @ outputs) ** 2 + _TINY**2 - self._square
        )
        pace = (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        change = pace * (inputs.T @ self._mean @ outputs) / np.sqrt(self._square)
        rate *= min(self._steps / _WARM_UP, 1)
        self._layer -= rate * (inputs @ change @ outputs.T + _DECAY * self._layer)

    def _turn_axes(self) -> None:
        """The mean squares are carried over to the new axes."""
        found = [np.linalg.eigh(each.astype(np.float64)).eigenvectors for each in self._products]
        axes = [each.astype(self._layer.dtype) for each in found]
        inputs, outputs = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._square, self._axes = inputs @ self._square @ outputs.T, axes
