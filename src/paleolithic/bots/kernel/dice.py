"""Random numbers: SplitMix64 of a counter, so that any game of a run can be played alone."""

from __future__ import annotations

from typing import Any

from numpy import int64, uint64

from paleolithic.bots.judge.shape import EVEN_PLAYOUTS
from paleolithic.bots.kernel.compiler import inlined
from paleolithic.bots.kernel.layout import Record

_ODD = (uint64(0x9E3779B97F4A7C15), uint64(0xBF58476D1CE4E5B9), uint64(0x94D049BB133111EB))


@inlined
def _mix(counter: Any) -> Any:
    bits = counter * _ODD[0]
    bits = (bits ^ (bits >> uint64(30))) * _ODD[1]
    return (bits ^ (bits >> uint64(27))) * _ODD[2]


@inlined
def seed_dice(table: Record, seed: int, number: int) -> None:
    """Give the table the dice of one game of a run."""
    table.dice = _mix(_mix(uint64(seed)) + uint64(number))


@inlined
def fresh_dice(table: Record) -> None:
    """Skip to the next turn's numbers, so that lines of play compared on one seed share luck."""
    table.dice |= uint64(0xFF)


@inlined
def below(table: Record, count: int) -> Any:
    """One of 0 to `count` - 1, all alike."""
    table.dice += uint64(1)
    return int64(((_mix(table.dice) >> uint64(32)) * uint64(count)) >> uint64(32))


@inlined
def evenly_below(seed: int, number: int, event: Any, count: Any) -> Any:
    """One of 0 to `count` - 1, for an event of a playout. A playout's events are independent,
    but over each `EVEN_PLAYOUTS` playouts an event falls every way about equally often.
    """
    bits = _mix(_mix(_mix(uint64(seed)) + uint64(number // EVEN_PLAYOUTS)) + uint64(event))
    stride = 1 + int64(bits >> uint64(48)) % (EVEN_PLAYOUTS - 1)
    part = (number * stride % EVEN_PLAYOUTS << 32) // EVEN_PLAYOUTS
    return ((part + int64(bits >> uint64(16))) & 0xFFFF_FFFF) * count >> 32
