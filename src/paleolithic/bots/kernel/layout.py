"""An edition, a position and a step, as the kernel holds them.

Cards, cultures and legends go by their place in the edition, artifacts before tiles.
A count of all five goods is one word, a byte a good (see `goods`).
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from paleolithic.bots.kernel import limits
from paleolithic.rules import MAX_PLAYERS, Phase

Record: TypeAlias = Any
"""One value of a structured type below. Compiled code gets it by reference."""
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]

PHASES = tuple(Phase)
SET_UP, ACTION, GATHER, DISCARDING, REFILL, OFFER, SKILL_ROLL, SKILL_DISCARD, WANDER, OVER = range(
    len(PHASES)
)

# A step is `kind | what << 4 | where << 11`.
(
    STAY,
    MOVE,  # what: the walker; where: the site
    CRAFT,  # what: the market's slot
    BUILD,  # what: the market's slot; where: the site
    DISCARD,  # what: the good
    SKILL,  # what: the good paid; where: the cube taken
    SKIP,
    ROLL,  # what: the face
    DRAW,  # what: the card's place in its deck
) = range(9)
WHAT, WHERE = 4, 11

RANDOM, GREEDY, PLANNER = range(3)
FOOD, NO_GOOD, CUBE = 4, 5, 6
NO_CARD = limits.MAX_CARDS
"""Lies in an empty slot. Nobody can pay for it."""
NONE = -1
DEAL = -2

MAX_WALKERS = limits.MAX_CAVEMEN + 1
MAX_PIECES = MAX_WALKERS + limits.MAX_HUTS
MAX_TOTAL = limits.MAX_FACE + MAX_PIECES
MAX_STEPS = 1 + MAX_WALKERS * (limits.MAX_PATHS + limits.MAX_SLOTS) + limits.MAX_PATHS


def record(**fields: Any) -> np.dtype[Any]:
    """A structured type. A field is a type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


WORD, BYTE, STEP = np.int64, np.uint8, np.uint16

SITE = record(
    harvest=(WORD, MAX_TOTAL + 1),  # by total
    rows=(STEP, MAX_TOTAL + 1),  # by total: its place in `USAGE.rolls`
    moves=(STEP, limits.MAX_PATHS),  # one for each path, with no walker filled in
    paths=WORD,
)
CARD = record(cost=WORD, points=WORD, culture=WORD, category=WORD)  # category: one good, or none
CULTURE = record(home=WORD, own_points=WORD, set=WORD, set_points=WORD)
LEGEND = record(back=WORD, uses=WORD, cubes=WORD, pay=WORD, gain=WORD, recruit=WORD, roll_for=WORD)

# The planner's weights, by their unit: see `plan`.
BY_EFFORT = ("thrift", "wait", "long_wait", "plenty")
FRACTIONS = ("second", "third", "sequel")
POINTS = (
    *("set", "hut", "scarce", "winning", "legend", "ready", "rivalry", "denial"),
    *("haste", "haste_by_point", "haste_by_hand"),
)
STAGES = EARLY, LATE, RIVALS_LAST, OWN_LAST = range(4)
PLAN = record(
    **dict.fromkeys(("point", *BY_EFFORT, *FRACTIONS, *POINTS), WORD),
    prices=(WORD, 5),
    costs=(WORD, NO_CARD + 1),
    harvests=(WORD, (limits.MAX_SITES, MAX_PIECES + 2)),  # by site and pieces there
    one_more=(WORD, (limits.MAX_SITES, MAX_PIECES + 1)),  # what another piece would add
)

EDITION = record(
    die=(BYTE, limits.MAX_FACES),
    faces=WORD,
    resources=WORD,
    cavemen=WORD,
    huts=WORD,
    artifact_slots=WORD,
    slots=WORD,
    culture_count=WORD,
    sites=(SITE, limits.MAX_SITES),
    cards=(CARD, NO_CARD + 1),
    cultures=(CULTURE, limits.MAX_CULTURES),
    legends=(LEGEND, limits.MAX_LEGENDS),
    plans=(PLAN, len(STAGES)),
)

PLAYER = record(
    goods=WORD,
    score=WORD,
    categories=WORD,  # of the artifacts that are in no whole set
    purchases=WORD,
    huts=WORD,
    sites=WORD,  # a bit for each site with pieces that gather
    pieces=(BYTE, limits.MAX_SITES),  # how many gather there
    walkers=(BYTE, MAX_WALKERS),  # the animal's site, then the cavemen's
    walker_count=WORD,
    culture=BYTE,
    policy=BYTE,
)
DECK = record(cards=(BYTE, NO_CARD), size=BYTE)

TABLE = record(
    dice=np.uint64,
    phase=WORD,
    seat=BYTE,
    seats=WORD,
    full=np.bool_,
    finish_round=np.bool_,
    goal_reached=np.bool_,
    stalled=np.bool_,
    goal=WORD,
    idle_turns=WORD,
    idle_limit=WORD,
    supply=WORD,
    to_gather=WORD,  # a bit for each site
    artifacts_on_offer=WORD,
    legend=WORD,
    legend_site=WORD,
    uses=WORD,
    cubes=WORD,
    rolling_for=WORD,
    first_die=WORD,
    players=(PLAYER, MAX_PLAYERS),
    market=(BYTE, limits.MAX_SLOTS),  # artifacts, then tiles
    decks=(DECK, 2),  # artifacts, then tiles
    # Room to think in, which is no part of the position.
    steps=(STEP, MAX_STEPS),
    values=(WORD, limits.MAX_SLOTS),
    needs=(WORD, limits.MAX_SLOTS),
)

RESULT = record(scores=(np.int32, MAX_PLAYERS), cultures=(BYTE, MAX_PLAYERS), stalled=np.bool_)
USAGE = record(
    turns=np.int32,
    rolls=(np.int32, limits.MAX_ROWS + limits.MAX_SITES),  # for each site: no row, then each row
    skills=(np.int32, limits.MAX_LEGENDS),
    buyers=(np.int8, NO_CARD + 1),  # the seat, or NONE
    offered=(BYTE, NO_CARD + 1),  # in the market as a turn began
    short=(BYTE, 5),  # the supply could not give a whole harvest
)
