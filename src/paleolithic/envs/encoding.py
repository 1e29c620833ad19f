"""Steps as numbers and positions as vectors, fixed for one edition and number of players."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from paleolithic.rules import (
    GOODS,
    RESOURCES,
    Build,
    Craft,
    Discard,
    Draw,
    Edition,
    Goods,
    Move,
    Phase,
    Piece,
    Player,
    Position,
    Roll,
    Skill,
    Skip,
    Stay,
    Step,
    winners,
)

_PIECES: tuple[Piece, ...] = ("caveman", "animal")


class Numbering:
    """Some steps, numbered from 0."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self.steps = tuple(steps)
        self.numbers = {step: number for number, step in enumerate(self.steps)}

    def step(self, number: int) -> Step:
        if not 0 <= number < len(self.steps):
            raise ValueError(f"an action is a number from 0 to {len(self.steps) - 1}, not {number}")
        return self.steps[number]


def decisions(edition: Edition) -> Numbering:
    """Every step that a player could ever make, under any rule set."""
    paths = [(site.number, target) for site in edition.sites.values() for target in site.paths]
    return Numbering(
        [
            Stay(),
            *(Move(piece, *path) for piece in _PIECES for path in paths),
            *map(Craft, edition.artifacts),
            *(Build(tile, site) for tile in edition.villages for site in edition.sites),
            *map(Discard, RESOURCES),
            *(Skill(pay, take) for pay in (None, *GOODS) for take in (None, *GOODS)),
            Skip(),
        ]
    )


def chance_steps(edition: Edition) -> Numbering:
    cards = (*edition.artifacts, *edition.villages)
    return Numbering([*map(Roll, sorted(set(edition.die))), *map(Draw, cards)])


def rewards(position: Position) -> list[float]:
    """Nothing until the end, and then 1 split among the winners."""
    won = winners(position)
    return [1 / len(won) if seat in won else 0.0 for seat in range(len(position.players))]


def observe(position: Position, seat: int) -> NDArray[np.float32]:
    """The whole position as numbers from 0 to 1, with the players in turn order from `seat`."""
    edition, legend, count = position.edition, position.legend, len(position.players)
    order = [(seat + offset) % count for offset in range(count)]
    values = [
        *_marks(range(count), [seat]),
        *_marks(order, [position.seat]),
        *_marks(Phase, [position.phase]),
        position.rules.full,
        position.rules.finish_round,
        position.idle_turns / max(edition.limits.idle_rounds * count, 1),
        *_shares(edition, position.supply),
        *_marks([*edition.artifacts, *edition.villages], position.market),
        *_marks(edition.sites, position.to_gather),
        *_marks(GOODS, [position.rolling_for]),
        *_marks(sorted(set(edition.die)), [position.first_die]),
        *_marks(edition.legends, [legend and legend.id]),
        *_marks(edition.sites, [legend and legend.site]),
        legend.uses / max(edition.legends[legend.id].uses, 1) if legend else 0,
        *_shares(edition, legend.cubes if legend else Goods()),
    ]
    for each in order:
        values += _player(edition, position.players[each])
    return np.minimum(np.array(values, dtype=np.float32), 1)


def _player(edition: Edition, player: Player) -> list[float]:
    return [
        *_marks(edition.cultures, [player.culture]),
        *_marks(edition.sites, player.cavemen, edition.limits.cavemen),
        *_marks(edition.sites, [player.animal]),
        *_marks(edition.sites, player.huts, edition.limits.huts),
        *_shares(edition, player.goods),
        *_marks(edition.artifacts, player.artifacts),
        *_marks(edition.villages, player.villages),
    ]


def _marks(possible: Iterable[object], present: Sequence[object], most: int = 1) -> list[float]:
    return [present.count(item) / max(most, 1) for item in possible]


def _shares(edition: Edition, goods: Goods) -> list[float]:
    return [count / max(whole, 1) for count, whole in zip(goods, edition.supply, strict=True)]
