"""Counts of the five goods in one word, a byte each, so that `+` and `-` work on all at once.

A count stays under 128. The top bit of each byte is free, and tells which subtractions borrowed.
"""

from __future__ import annotations

from paleolithic.bots.kernel.compiler import inlined

_TOP_BITS = 0x80_80_80_80_80


@inlined
def one(good: int) -> int:
    return 1 << (8 * good)


@inlined
def held(goods: int, good: int) -> int:
    return (goods >> (8 * good)) & 0xFF


@inlined
def resources(goods: int) -> int:
    """How many count toward the limit: the product's fourth byte sums the first four."""
    return ((goods * 0x01_01_01_01) >> 24) & 0xFF


@inlined
def covers(goods: int, cost: int) -> bool:
    return ((goods | _TOP_BITS) - cost) & _TOP_BITS == _TOP_BITS


@inlined
def limited_to(wanted: int, available: int) -> int:
    """The smaller count of each good."""
    enough = ((available | _TOP_BITS) - wanted) & _TOP_BITS
    keep = enough - (enough >> 7)
    return (wanted & keep) | (available & ~keep)
