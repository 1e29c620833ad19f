"""Positions laid out by hand, on the frozen edition."""

from paleolithic.rules import Game, Goods, Rules, apply, legal_steps, parse_step
from tests.support import frozen_edition

MARKET = [
    *("shouldered-monolith", "spindle-whorl", "red-bowl", "antler-harpoon", "slate-knife"),
    *("shell-mound", "millet-field"),
]
FOUR_CARDS = ("stone-wheel", "net-sinker", "red-jar", "bell-beads")


def scene(cultures=("beinan", "dahu"), edition=None, **rules):
    """The first turn, with a known market. Beinan starts on site 3 and Dahu on site 5."""
    game = Game(edition or frozen_edition(), cultures, Rules(**rules))
    for card in MARKET:
        game.play(f"draw {card}")
    return game.position


def holding(position, **counts):
    """The player to move takes goods from the supply."""
    return position.take(Goods(**counts))[0]


def placed(position, **changes):
    return position.with_player(position.player._replace(**changes))


def after(position, *steps):
    for step in steps:
        position, _ = apply(position, parse_step(step))
    return position


def events_of(position, step):
    return apply(position, parse_step(step))[1]


def legal(position):
    return {str(step) for step in legal_steps(position)}


def at_the_legend(legend, goods=None, **rules):
    """Beinan has crafted with its animal on the legend's site, and holds `goods`."""
    position = placed(holding(scene(legend=legend, **rules), stone=5), animal=0)
    position = after(position, "craft shouldered-monolith")
    return after(holding(position, **(goods or {})), "draw rock-coffin")
