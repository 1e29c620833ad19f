"""The judge's sizes and units, which plain Python, the kernel and the trainer share."""

CARD_FEATURES, PLAYER_FEATURES = 30, 52
UNITS = 32
"""Of the card layer and of the last. The layers between have twice as many."""

LAYERS = {
    "card": (CARD_FEATURES, UNITS),
    "player": (2 * UNITS + PLAYER_FEATURES, 2 * UNITS),
    "table": (2 * UNITS, 2 * UNITS),
    "verdict": (1, UNITS),
}
"""Inputs and outputs. There are no biases: a card's and a player's first feature is always 1."""

TURN = 64
"""The effort of what three pieces gather in a turn, at an average site."""
LANE = 12
"""The efforts of the five goods share one number, with so many bits each."""
MOST_EFFORT = 400
"""Of one good, so that two costs together stay within a lane, and so does their total."""
STRIDE = 20
"""The effort that a piece's walk along one path is taken to cost."""
FARTHEST = 6
MOST_OUTCOMES = 1024
"""A gathering with more ways to fall than this is judged by its mean."""
USUAL_SLOTS = 8
EVEN_PLAYOUTS = 23
"""The kernel spreads each die's faces evenly over so many playouts. It must be a prime."""
