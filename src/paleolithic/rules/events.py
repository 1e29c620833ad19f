"""What happened in a step, for pages to animate and logs to tell.

Where an event has `short`, that is what the supply could not give.
"""

from __future__ import annotations

from dataclasses import dataclass

from paleolithic.rules.goods import Good, Goods
from paleolithic.rules.steps import Piece


@dataclass(frozen=True, slots=True)
class Drawn:
    card: str
    slot: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class Stayed:
    seat: int


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    piece: Piece
    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class Gathered:
    seat: int
    site: int
    die: int
    pieces: int
    row: int | None
    goods: Goods
    short: Goods


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    good: Good


@dataclass(frozen=True, slots=True)
class Crafted:
    seat: int
    card: str
    cost: Goods


@dataclass(frozen=True, slots=True)
class Built:
    seat: int
    card: str
    site: int
    cost: Goods


@dataclass(frozen=True, slots=True)
class SkillUsed:
    seat: int
    legend: str
    paid: Good | None
    cube: Good | None
    goods: Goods
    short: Goods


@dataclass(frozen=True, slots=True)
class Recruited:
    seat: int
    site: int


@dataclass(frozen=True, slots=True)
class SkillRolled:
    seat: int
    die: int
    goods: Goods
    short: Goods


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int
    legend: str


@dataclass(frozen=True, slots=True)
class LegendTurned:
    legend: str
    cubes: Goods


@dataclass(frozen=True, slots=True)
class LegendRolled:
    """One of the two dice that move the legend."""

    die: int


@dataclass(frozen=True, slots=True)
class LegendMoved:
    legend: str
    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class LastRoundBegan:
    """The goal was reached under equal turns."""

    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]
    stalled: bool


Event = (
    Drawn
    | TurnBegan
    | Stayed
    | Moved
    | Gathered
    | Discarded
    | Crafted
    | Built
    | SkillUsed
    | Recruited
    | SkillRolled
    | Skipped
    | LegendTurned
    | LegendRolled
    | LegendMoved
    | LastRoundBegan
    | GameEnded
)
