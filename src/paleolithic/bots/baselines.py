"""The two bots that all others are measured against."""

from __future__ import annotations

from random import Random

from paleolithic.rules import Build, Craft, Game, Step, worth


class RandomBot:
    """Picks uniformly among the legal steps."""

    def choose(self, game: Game, rng: Random) -> Step:
        return rng.choice(game.legal_steps())


class GreedyBot:
    """Makes the purchase that adds most to its score if it can afford any, else plays at random."""

    def choose(self, game: Game, rng: Random) -> Step:
        steps, player = game.legal_steps(), game.position.player
        gains = {
            step: worth(game.edition, player, step.card)
            for step in steps
            if isinstance(step, Craft | Build)
        }
        if not gains:
            return rng.choice(steps)
        most = max(gains.values())
        return rng.choice([step for step, gain in gains.items() if gain == most])
