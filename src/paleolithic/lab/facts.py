"""What the balance lab needs to know of each game, from the kernel or from `rules`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from paleolithic.bots import make_bot
from paleolithic.rules import GOODS, Edition, Game, Phase, Rules, events, scores

if TYPE_CHECKING:
    from paleolithic.bots.kernel.runs import Run

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
NOBODY = -1


class Facts(NamedTuple):
    """A row for each game. Cultures, cards and legends go by their place in the edition."""

    cultures: Array
    """By seat, like `scores`."""
    scores: Array
    stalled: Array
    turns: Array
    rolls: Array
    """For each site: the rolls that reached no row, then those that reached each row."""
    skills: Array
    """How often each legend's skill was used."""
    buyers: Array
    """The seat that bought each artifact, then each tile, or `NOBODY`."""
    offered: Array
    """Whether each card lay in the market as a turn began."""
    short: Array
    """Whether the supply could not give all of a harvest, for each good."""


def site_starts(edition: Edition) -> list[int]:
    """Where each site's columns begin in `Facts.rolls`, and where the last one's end."""
    return [0, *accumulate(1 + len(site.harvest) for site in edition.sites.values())]


def facts_from_kernel(run: Run, numbers: range) -> Facts:
    edition, (results, usages) = run.edition, run.watch(numbers)
    cards = len(edition.artifacts) + len(edition.villages)
    return Facts(
        cultures=results["cultures"][:, : run.players],
        scores=results["scores"][:, : run.players],
        stalled=results["stalled"],
        turns=usages["turns"],
        rolls=usages["rolls"][:, : site_starts(edition)[-1]],
        skills=usages["skills"][:, : len(edition.legends)],
        buyers=usages["buyers"][:, :cards],
        offered=usages["offered"][:, :cards].astype(bool),
        short=usages["short"].astype(bool),
    )


def facts_from_rules(
    edition: Edition, rules: Rules, bots: Sequence[str], seed: int, numbers: range
) -> Facts:
    return facts_of([_play(edition, rules, bots, Random(f"{seed}/{n}")) for n in numbers])


def _play(edition: Edition, rules: Rules, names: Sequence[str], rng: Random) -> Game:
    bots = [make_bot(name) for name in names]
    game = Game(edition, rng.sample(list(edition.cultures), len(bots)), rules)
    game.play_chance(rng)
    while not game.over:
        game.play(bots[game.position.seat].choose(game, rng))
        game.play_chance(rng)
    return game


def facts_of(games: Sequence[Game]) -> Facts:
    """The facts of finished games of one edition."""
    return Facts(*map(np.array, zip(*map(_row, games), strict=True)))


def _row(game: Game) -> tuple[object, ...]:
    edition, turns = game.edition, 0
    starts = site_starts(edition)
    first_column = dict(zip(edition.sites, starts, strict=False))
    rolls, short = np.zeros(starts[-1], int), np.zeros(len(GOODS), bool)
    skills = dict.fromkeys(edition.legends, 0)
    buyers = dict.fromkeys([*edition.artifacts, *edition.villages], NOBODY)
    offered: set[str] = set()
    for moment in game.moments():
        if moment.before.phase is Phase.ACTION:
            turns += 1
            offered.update(moment.before.market)
        for event in moment.events:
            match event:
                case events.Gathered():
                    rolls[
                        first_column[event.site] + (0 if event.row is None else event.row + 1)
                    ] += 1
                    short |= np.array(event.short, bool)
                case events.Crafted() | events.Built():
                    buyers[event.card] = event.seat
                case events.SkillUsed():
                    skills[event.legend] += 1
    return (
        [list(edition.cultures).index(seat.culture) for seat in game.seats],
        [itemised.total for itemised in scores(game.position)],
        game.position.stalled,
        turns,
        rolls,
        np.array([*skills.values()], int),
        np.array([*buyers.values()], int),
        np.array([card in offered for card in buyers], bool),
        short,
    )
